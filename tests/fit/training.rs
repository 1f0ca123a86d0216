//! Stochastic gradient descent on the log loss. It is seeded, so the same sets give the same weights.

use fastrand::Rng;
use newsloupe::analysis::network::{HIDDEN, Network};

const STEPS: usize = 6_000_000;
const FIRST_RATE: f32 = 0.01;
/// Pulls weights towards zero, so that they do not learn single articles.
const DECAY: f32 = 0.00025;
const FIRST_WEIGHT: f32 = 0.2;

pub struct Example<const FEATURES: usize> {
    pub features: [f32; FEATURES],
    pub label: f32,
}

/// The weights as text. Each set gives as many steps as any other, whatever its size.
pub fn train<const FEATURES: usize>(sets: &[Vec<Example<FEATURES>>]) -> String {
    let scales = scales(&sets.iter().flatten().collect::<Vec<_>>());
    let mut random = Rng::with_seed(1);
    let mut row = || -> [f32; HIDDEN] { std::array::from_fn(|_| (2.0 * random.f32() - 1.0) * FIRST_WEIGHT) };
    let mut network: Network<FEATURES> =
        Network { inputs: std::array::from_fn(|_| row()), biases: row(), outputs: row(), bias: -3.0 };
    for (step, set) in sets.iter().cycle().take(STEPS).enumerate() {
        let example = &set[random.usize(..set.len())];
        let features: [f32; FEATURES] =
            std::array::from_fn(|index| (example.features[index] - scales[index].0) / scales[index].1);
        descend(&mut network, &features, example.label, FIRST_RATE * (1.0 - step as f32 / STEPS as f32));
    }
    // Folds the scaling into the weights, so that the program can give features as they are.
    for (weights, (mean, deviation)) in network.inputs.iter_mut().zip(scales) {
        for (weight, bias) in weights.iter_mut().zip(&mut network.biases) {
            *weight /= deviation;
            *bias -= *weight * mean;
        }
    }
    let line = |row: &[f32]| row.iter().map(|weight| format!("{weight:.4}")).collect::<Vec<_>>().join(" ") + "\n";
    network.inputs.iter().chain([&network.biases, &network.outputs]).map(|row| line(row)).collect::<String>()
        + &line(&[network.bias])
}

fn descend<const FEATURES: usize>(network: &mut Network<FEATURES>, features: &[f32; FEATURES], label: f32, rate: f32) {
    let hidden = network.hidden(features);
    let step = rate * (network.chance(features) - label);
    let steps: [f32; HIDDEN] =
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { step * network.outputs[unit] } else { 0.0 });
    let kept = 1.0 - rate * DECAY;
    network.bias -= step;
    for unit in 0..HIDDEN {
        network.outputs[unit] = network.outputs[unit] * kept - step * hidden[unit];
        network.biases[unit] -= steps[unit];
    }
    for (weights, feature) in network.inputs.iter_mut().zip(features) {
        weights.iter_mut().zip(steps).for_each(|(weight, step)| *weight = *weight * kept - step * feature);
    }
}

/// The mean and the standard deviation of each feature. One that never varies gets no say.
fn scales<const FEATURES: usize>(examples: &[&Example<FEATURES>]) -> [(f32, f32); FEATURES] {
    std::array::from_fn(|index| {
        let values = || examples.iter().map(|example| example.features[index]);
        let mean = values().sum::<f32>() / examples.len() as f32;
        let deviation = (values().map(|value| (value - mean).powi(2)).sum::<f32>() / examples.len() as f32).sqrt();
        (mean, if deviation > 0.001 { deviation } else { f32::INFINITY })
    })
}
