//! An article as weighted terms, of length 1.

use crate::analysis::grouping::profile::{Kind, Term};
use crate::analysis::grouping::sorted::for_each_shared;

/// A weight of 1 in an index. The product of two vectors then fits a `u32`.
pub(super) const INDEX_UNIT: u16 = 32_767;
const INDEXED_TERMS: usize = 40;
/// Names this early say who and where.
const LEAD_WORDS: u8 = 60;

#[derive(Clone, Copy)]
pub(super) struct WeightedTerm {
    pub term: Term,
    pub weight: f32,
    /// Another article has it too.
    pub is_shared: bool,
}

pub(super) struct Vector {
    /// Those that another article has, ascending by key.
    shared: Vec<WeightedTerm>,
    lead_names: f32,
    pub length: usize,
}

/// What two vectors have in common.
#[derive(Clone, Copy, Default)]
pub(super) struct Agreement {
    pub cosine: f32,
    pub terms: u16,
    pub names: f32,
    pub headline_numbers: f32,
}

impl WeightedTerm {
    fn as_lead_name(&self) -> f32 {
        if self.term.kind == Kind::Name && self.term.first_place <= LEAD_WORDS { self.weight } else { 0.0 }
    }
}

impl Vector {
    pub(super) fn new(mut terms: Vec<WeightedTerm>) -> Self {
        let norm = terms.iter().map(|term| term.weight * term.weight).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        for term in &mut terms {
            term.weight /= norm;
        }
        let (length, lead_names) = (terms.len(), terms.iter().map(WeightedTerm::as_lead_name).sum());
        terms.retain(|term| term.is_shared);
        Self { shared: terms, lead_names, length }
    }

    /// The heaviest terms, with integer weights.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a weight is between 0 and 1")]
    pub(super) fn index_keys(&self) -> Vec<(u32, u16)> {
        let quantised = |term: &WeightedTerm| (term.term.key, ((term.weight * f32::from(INDEX_UNIT)) as u16).max(1));
        let mut keys: Vec<_> = self.shared.iter().map(quantised).collect();
        if keys.len() > INDEXED_TERMS {
            keys.select_nth_unstable_by_key(INDEXED_TERMS, |&(key, weight)| (!weight, key));
            keys.truncate(INDEXED_TERMS);
        }
        keys
    }

    pub(super) fn agreement(&self, other: &Self) -> Agreement {
        let mut agreement = Agreement::default();
        let mut names = [0.0; 2];
        let visit = |one: &WeightedTerm, other: &WeightedTerm| {
            agreement.cosine += one.weight * other.weight;
            agreement.terms += 1;
            names = [names[0] + one.as_lead_name(), names[1] + other.as_lead_name()];
            for term in [one, other] {
                if term.term.kind == Kind::Number && term.term.is_in_headline() {
                    agreement.headline_numbers += term.weight * term.weight / 2.0;
                }
            }
        };
        for_each_shared(&self.shared, &other.shared, |term| term.term.key, visit);
        Agreement { names: (names[0] / (self.lead_names + 0.1)).max(names[1] / (other.lead_names + 0.1)), ..agreement }
    }
}
