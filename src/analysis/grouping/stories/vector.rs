//! An article as weighted terms, of length 1.

use crate::analysis::grouping::profile::Kind;
use crate::analysis::grouping::sorted::range_of;

/// A weight of 1 in an index. The product of two vectors then fits a `u32`.
pub(super) const INDEX_UNIT: u16 = 32_767;
/// Neighbours are sought by the heaviest terms alone, and then compared on all.
const INDEXED_TERMS: usize = 24;
const SLOTS: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct WeightedTerm {
    pub key: u32,
    pub weight: f32,
    pub kind: Kind,
    /// Most articles that have it write it as a name.
    pub is_name: bool,
    pub is_in_headline: bool,
    /// Another article has it too.
    pub is_shared: bool,
}

pub(super) struct Vector {
    /// The terms that another article has, ascending by key.
    shared: Vec<WeightedTerm>,
    /// Over all its terms.
    pub whole: Mass,
}

/// A vector that is compared with many others. Finding a term by the top of its hash is faster than merging.
pub(super) struct Directory<'a> {
    terms: &'a [WeightedTerm],
    /// The place of the first term in each slot, or else one past all terms.
    starts: [u8; SLOTS],
}

/// Sums over some of a vector's terms.
#[derive(Clone, Copy, Default)]
pub(super) struct Mass {
    pub terms: f32,
    /// Fourth powers of the weights, which the few heaviest terms decide.
    pub gist: f32,
    /// This and the rest are squares of the weights.
    pub names: f32,
    pub numbers: f32,
    pub headline: f32,
    pub headline_names: f32,
    pub headline_numbers: f32,
}

/// What two vectors have in common.
#[derive(Clone, Copy, Default)]
pub(super) struct Agreement {
    pub cosine: f32,
    /// The terms that both have, as each of the two weighs them.
    pub shared: [Mass; 2],
}

impl Mass {
    fn add(&mut self, term: &WeightedTerm) {
        let square = term.weight * term.weight;
        let square_if = |is_counted: bool| f32::from(is_counted) * square;
        self.terms += 1.0;
        self.gist += square * square;
        self.names += square_if(term.is_name);
        self.numbers += square_if(term.kind == Kind::Number);
        self.headline += square_if(term.is_in_headline);
        self.headline_names += square_if(term.is_name && term.is_in_headline);
        self.headline_numbers += square_if(term.kind == Kind::Number && term.is_in_headline);
    }
}

impl Vector {
    pub(super) fn new(mut terms: Vec<WeightedTerm>) -> Self {
        let norm = terms.iter().map(|term| term.weight * term.weight).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        let mut whole = Mass::default();
        for term in &mut terms {
            term.weight /= norm;
            whole.add(term);
        }
        terms.retain(|term| term.is_shared);
        Self { shared: terms, whole }
    }

    /// The heaviest terms, with integer weights.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a weight is between 0 and 1")]
    pub(super) fn index_keys(&self) -> Vec<(u32, u16)> {
        let quantised = |term: &WeightedTerm| (term.key, ((term.weight * f32::from(INDEX_UNIT)) as u16).max(1));
        let mut keys: Vec<_> = self.shared.iter().map(quantised).collect();
        if keys.len() > INDEXED_TERMS {
            keys.select_nth_unstable_by_key(INDEXED_TERMS, |&(key, weight)| u64::from(!weight) << 32 | u64::from(key));
            keys.truncate(INDEXED_TERMS);
        }
        keys
    }
}

impl<'a> Directory<'a> {
    pub(super) fn of(vector: &'a Vector) -> Self {
        let mut starts = [u8::MAX; SLOTS];
        for (place, term) in (0..u8::MAX).zip(&vector.shared).rev() {
            starts[range_of::<SLOTS>(term.key)] = place;
        }
        Self { terms: &vector.shared, starts }
    }

    pub(super) fn agreement(&self, other: &Vector) -> Agreement {
        let mut agreement = Agreement::default();
        for other in &other.shared {
            let Some(onwards) = self.terms.get(self.starts[range_of::<SLOTS>(other.key)].into()..) else { continue };
            if let Some(one) = onwards.iter().find(|one| one.key >= other.key).filter(|one| one.key == other.key) {
                agreement.cosine += one.weight * other.weight;
                agreement.shared[0].add(one);
                agreement.shared[1].add(other);
            }
        }
        agreement
    }
}
