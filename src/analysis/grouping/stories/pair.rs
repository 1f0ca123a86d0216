//! Two neighbouring articles, and the evidence that they tell one event.

use super::circle::Circle;
use super::outlets::Outlets;
use super::vector::{Agreement, Mass, Vector};
use crate::analysis::grouping::Profile;
use crate::analysis::grouping::index::Row;

/// The number of figures that describe a pair.
pub const FEATURES: usize = 17;

const MIN_LIKENESS: f32 = 0.05;
/// In a small library even "years" is a rare word, and alone it must not join two headlines.
const MIN_SHARED_TERMS: f32 = 3.0;
const MIN_SHARE_OF_CLOSEST: f32 = 0.3;
/// Likeness fades with the days between two articles, on this scale.
const FADING_DAYS: f32 = 5.0;
/// What never fades, as a verdict may come months after the crime.
const LASTING_SHARE: f32 = 0.3;
/// The model has seen no pairs that are further apart.
const MAX_DAYS: f32 = 365.0;
/// Keeps a missing headline from dividing by zero.
const NEGLIGIBLE_MASS: f32 = 0.01;

pub(super) struct Pair {
    pub rows: [Row; 2],
    /// The cosine, faded by the time between the two.
    pub likeness: f32,
    agreement: Agreement,
    days: f32,
    one_outlet: f32,
}

impl Pair {
    /// Gives `None` for two that are too unlike to matter.
    pub(super) fn new(rows: [Row; 2], profiles: &[&Profile], outlets: &Outlets, agreement: Agreement) -> Option<Self> {
        let [one, other] = rows.map(|row| profiles[row as usize]);
        // Articles in two languages can share only figures and brands, and a reader may know just one of the two.
        if one.language.zip(other.language).is_some_and(|(one, other)| one != other) {
            return None;
        }
        let days = one.days_from(other).unwrap_or(0.0).min(MAX_DAYS);
        let likeness = agreement.cosine * (LASTING_SHARE + (1.0 - LASTING_SHARE) * (-days / FADING_DAYS).exp());
        let one_outlet = outlets.sameness(one, other);
        let is_alike = likeness > MIN_LIKENESS && agreement.shared[0].terms >= MIN_SHARED_TERMS;
        is_alike.then_some(Self { rows, likeness, agreement, days, one_outlet })
    }

    /// Whether it is worth the model's time. Nearly all pairs are far weaker than the best of both articles.
    pub(super) fn stands_out(&self, circles: &[Circle]) -> bool {
        self.rows.iter().any(|&row| self.likeness >= MIN_SHARE_OF_CLOSEST * circles[row as usize].closest)
    }

    /// The inputs of the model. None depends on which article is the first, or on the language.
    pub(super) fn features(&self, vectors: &[Vector], circles: &[Circle]) -> [f32; FEATURES] {
        let [one, other] = self.rows.map(|row| &circles[row as usize]);
        let (shared, wholes) = (self.agreement.shared, self.rows.map(|row| vectors[row as usize].whole));
        let shared_part = |part: fn(Mass) -> f32| f32::midpoint(part(shared[0]), part(shared[1])).sqrt();
        let least = |of: &dyn Fn(Mass, Mass) -> f32| of(shared[0], wholes[0]).min(of(shared[1], wholes[1]));
        let unshared_part =
            |part: fn(Mass) -> f32| least(&|shared, whole| (part(whole) - part(shared)).max(0.0).sqrt());
        [
            // What they share.
            self.agreement.cosine,
            shared[0].terms.ln(),
            shared_part(|mass| mass.names),
            shared_part(|mass| mass.headline),
            shared_part(|mass| mass.headline_numbers),
            least(&|shared, whole| shared.gist / whole.gist),
            least(&|shared, whole| shared.headline / (whole.headline + NEGLIGIBLE_MASS)),
            // What each has that the other lacks, as the same bulletin from two regions does.
            unshared_part(|mass| mass.numbers),
            unshared_part(|mass| mass.names),
            unshared_part(|mass| mass.headline_names),
            // How they stand among their neighbours.
            one.overlap(other),
            (self.likeness.powi(2) / one.crowd.min(other.crowd)).ln(),
            self.likeness / one.closest.max(other.closest),
            self.likeness / one.closest.min(other.closest),
            // Their circumstances.
            self.days.ln_1p(),
            self.one_outlet,
            wholes[0].terms.max(wholes[1].terms).ln(),
        ]
    }
}
