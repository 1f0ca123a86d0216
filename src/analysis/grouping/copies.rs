//! Finds reprints: articles whose text is mostly that of an earlier one, though shortened or lightly edited.

use rayon::prelude::*;

use super::index::{Index, Row, Search, pairs};
use super::profile::{Kind, Profile, Term};
use super::scorer::Scorer;
use super::shingles::MIN_SHARED;
use super::sorted::for_each_shared;

const SEARCH: Search = Search { reach: 16, floor: MIN_SHARED as u32, limit: 8 };
/// Reports that only quote the same statement share less than this.
const MIN_CONTAINMENT: f32 = 0.55;
/// An outlet repeats its own templates and background paragraphs in different news.
const MIN_CONTAINMENT_IN_ONE_OUTLET: f32 = 0.85;
/// A text with fewer shingles, such as "Weather forecast", may be other news when it comes again the next day.
const MIN_TIMELESS_SHINGLES: usize = 12;
const SAME_DAY: f32 = 0.75;
/// A shorter headline says too little to rule a copy out.
const MIN_HEADLINE_WORDS: usize = 3;
const MIN_HEADLINE_SHARE: f32 = 0.34;
const MIN_HEADLINE_SHARE_IN_ONE_OUTLET: f32 = 0.7;

/// For each article, the earlier one that it reprints most closely. Only pairs with one of `new_rows` are compared.
pub(super) fn reprinted(profiles: &[&Profile], new_rows: &[Row], scorer: &Scorer) -> Vec<Option<Row>> {
    let index = Index::new(profiles.iter().map(|profile| profile.sketch.index_keys()), SEARCH);
    let pairs = pairs(new_rows, &scorer.neighbours(&index, new_rows));
    let matched = |&(earlier, later): &(Row, Row)| {
        Some((earlier, later, closeness(profiles[earlier as usize], profiles[later as usize])?))
    };
    let mut closest = vec![(None, 0.0); profiles.len()];
    for (earlier, later, closeness) in pairs.par_iter().filter_map(matched).collect::<Vec<_>>() {
        if closeness > closest[later as usize].1 {
            closest[later as usize] = (Some(earlier), closeness);
        }
    }
    closest.into_iter().map(|(earlier, _)| earlier).collect()
}

/// The containment of two articles, if one is a copy of the other.
fn closeness(one: &Profile, other: &Profile) -> Option<f32> {
    let is_brief = one.sketch.0.len().min(other.sketch.0.len()) < MIN_TIMELESS_SHINGLES;
    if is_brief && one.days_from(other).is_some_and(|days| days > SAME_DAY) {
        return None;
    }
    let (min_containment, min_headline_share) = if one.has_source_of(other) {
        (MIN_CONTAINMENT_IN_ONE_OUTLET, MIN_HEADLINE_SHARE_IN_ONE_OUTLET)
    } else {
        (MIN_CONTAINMENT, MIN_HEADLINE_SHARE)
    };
    let containment = one.sketch.containment(&other.sketch);
    // Different news can have one text, when that is only a notice such as "Subscribe to read this article".
    let headlines_fit = || headline_share(one, other).max(headline_share(other, one)) >= min_headline_share;
    (containment >= min_containment && headlines_fit()).then_some(containment)
}

/// How much of the headline of `one` stands anywhere in `other`.
fn headline_share(one: &Profile, other: &Profile) -> f32 {
    let is_headline_word = |term: &Term| term.is_in_headline() && term.kind != Kind::Pair;
    let words = one.terms.iter().filter(|term| is_headline_word(term)).count();
    let mut found = 0;
    for_each_shared(&one.terms, &other.terms, |term| term.key, |term, _| found += usize::from(is_headline_word(term)));
    if words < MIN_HEADLINE_WORDS { 1.0 } else { found as f32 / words as f32 }
}
