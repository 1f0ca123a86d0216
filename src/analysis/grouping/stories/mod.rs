//! Which articles tell one event: each meets its nearest neighbours, and a small model weighs each pair.

mod linkage;
mod vector;
mod vocabulary;

pub(super) use linkage::Linkage;
use rayon::prelude::*;
use vector::{INDEX_UNIT, Vector};
pub(super) use vocabulary::Vocabulary;

use super::Profile;
use super::index::{Index, Row, Search, pairs};
use super::scorer::Scorer;
use super::sorted::{distinct, for_each_shared};

const SEARCH: Search = Search { reach: 64, floor: (INDEX_UNIT as u32).pow(2) / 20, limit: 24 };
const WEIGHTS: [f32; 8] = [-2.64, 2.17, -1.79, 5.48, 0.98, -2.01, -1.1, 0.66];

pub(super) struct Pair {
    pub earlier: Row,
    pub later: Row,
    evidence: [f32; 8],
}

impl Pair {
    pub(super) fn chance(&self) -> f32 {
        let log_odds: f32 = self.evidence.iter().zip(WEIGHTS).map(|(value, weight)| value * weight).sum();
        1.0 / (1.0 + (-log_odds).exp())
    }
}

/// The pairs of neighbours that have one of `open` rows.
pub(super) fn weigh(profiles: &[&Profile], open: &[Row], scorer: &Scorer) -> Vec<Pair> {
    let vocabulary = Vocabulary::of(profiles);
    let vectors: Vec<_> = profiles.par_iter().map(|profile| vocabulary.vector(profile)).collect();
    let index = Index::new(vectors.par_iter().map(Vector::index_keys).collect::<Vec<_>>().into_iter(), SEARCH);
    let mut neighbours = scorer.neighbours(&index, open);
    let met = distinct(neighbours.iter().flatten().copied().filter(|row| open.binary_search(row).is_err()));
    neighbours.extend(scorer.neighbours(&index, &met));
    let compare = |(earlier, later): (Row, Row)| {
        let agreement = vectors[earlier as usize].agreement(&vectors[later as usize]);
        let days = profiles[earlier as usize].days_from(profiles[later as usize]).unwrap_or(0.0);
        (earlier, later, agreement, agreement.cosine * (0.3 + 0.7 * (-days / 5.0).exp()))
    };
    let pairs = pairs(&[open, &met].concat(), &neighbours).into_par_iter();
    let compared: Vec<_> = pairs.map(compare).filter(|pair| pair.3 > 0.06).collect();
    let mut circles = vec![Vec::new(); profiles.len()];
    for &(earlier, later, _, likeness) in &compared {
        circles[earlier as usize].push((later, likeness * likeness));
        circles[later as usize].push((earlier, likeness * likeness));
    }
    for (row, circle) in (0..).zip(&mut circles) {
        circle.push((row, circle.iter().map(|member| member.1).fold(0.09, f32::max)));
        circle.sort_unstable_by_key(|member| member.0);
        let norm = circle.iter().map(|member| member.1 * member.1).sum::<f32>().sqrt();
        for member in circle {
            member.1 /= norm;
        }
    }
    let weighed = compared.into_par_iter().map(|(earlier, later, agreement, likeness)| {
        let [one, other] = [earlier as usize, later as usize];
        let mut company = 0.0;
        for_each_shared(&circles[one], &circles[other], |member| member.0, |one, other| company += one.1 * other.1);
        let evidence = [
            1.0,
            likeness,
            profiles[one].has_source_of(profiles[other]).into(),
            company,
            agreement.names,
            agreement.headline_numbers.sqrt(),
            (vectors[one].length.min(vectors[other].length) as f32 + 1.0).ln(),
            f32::from(agreement.terms).ln(),
        ];
        Pair { earlier, later, evidence }
    });
    weighed.collect()
}
