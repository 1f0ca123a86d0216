//! A small fitted function from the features of a word or a phrase to the chance that an editor would keep it.
//!
//! The `fit` example makes the weights. All languages share them.

/// The size of the one hidden layer.
pub const HIDDEN: usize = 16;

/// A perceptron with one layer of rectified units.
#[derive(Clone, Debug)]
pub struct Network<const FEATURES: usize> {
    pub inputs: [[f32; HIDDEN]; FEATURES],
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    pub bias: f32,
}

impl<const FEATURES: usize> Network<FEATURES> {
    /// Reads the fields in their order, as numbers separated by spaces or lines.
    pub fn parse(weights: &str) -> Self {
        let mut numbers = weights.split_whitespace().map(str::parse);
        let mut next = || numbers.next().and_then(Result::ok).expect("the weights were fitted for these features");
        let mut row = || std::array::from_fn(|_| next());
        Self { inputs: std::array::from_fn(|_| row()), biases: row(), outputs: row(), bias: next() }
    }

    pub fn hidden(&self, features: &[f32; FEATURES]) -> [f32; HIDDEN] {
        let mut sums = self.biases;
        for (feature, weights) in features.iter().zip(&self.inputs) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += feature * weight);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub fn chance(&self, features: &[f32; FEATURES]) -> f32 {
        let sum = self.hidden(features).iter().zip(&self.outputs).map(|(unit, weight)| unit * weight).sum::<f32>();
        1.0 / (1.0 + (-sum - self.bias).exp())
    }
}

/// A yes or no as a feature.
pub(super) fn flag(is_set: bool) -> f32 {
    f32::from(u8::from(is_set))
}
