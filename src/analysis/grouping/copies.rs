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

/// What the texts that it shares say of an article.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    /// The earlier article that it reprints most closely.
    pub reprints: Option<Row>,
    /// Other news has the same text, so that is only a notice such as "Subscribe to read this article".
    pub is_notice: bool,
}

enum Match {
    /// With the containment.
    Copy(f32),
    Notice,
}

/// A finding for each article. Only pairs with one of `new_rows` are compared.
pub(super) fn find(profiles: &[&Profile], new_rows: &[Row], scorer: &Scorer) -> Vec<Finding> {
    let pairs = pairs(new_rows, &scorer.neighbours(&index(profiles), new_rows));
    let matched = |&(earlier, later): &(Row, Row)| {
        Some((earlier, later as usize, compare(profiles[earlier as usize], profiles[later as usize])?))
    };
    let (mut findings, mut closest) = (vec![Finding::default(); profiles.len()], vec![0.0; profiles.len()]);
    for (earlier, later, found) in pairs.par_iter().filter_map(matched).collect::<Vec<_>>() {
        match found {
            Match::Copy(containment) if containment > closest[later] => {
                (findings[later].reprints, closest[later]) = (Some(earlier), containment);
            }
            Match::Copy(_) => {}
            Match::Notice => {
                for (row, other) in [(earlier as usize, later), (later, earlier as usize)] {
                    findings[row].is_notice |=
                        profiles[row].sketch.share_in(&profiles[other].sketch) >= MIN_CONTAINMENT;
                }
            }
        }
    }
    findings
}

/// The articles by their shingles.
pub fn index(profiles: &[&Profile]) -> Index {
    Index::new(profiles.iter().map(|profile| profile.sketch.index_keys()), SEARCH)
}

fn compare(one: &Profile, other: &Profile) -> Option<Match> {
    let containment = one.sketch.share_in(&other.sketch).max(other.sketch.share_in(&one.sketch));
    if containment < MIN_CONTAINMENT {
        return None;
    }
    let headline_share = headline_share(one, other).max(headline_share(other, one));
    if headline_share < MIN_HEADLINE_SHARE {
        return Some(Match::Notice);
    }
    let is_template = one.has_source_of(other)
        && (containment < MIN_CONTAINMENT_IN_ONE_OUTLET || headline_share < MIN_HEADLINE_SHARE_IN_ONE_OUTLET);
    let is_brief = one.sketch.0.len().min(other.sketch.0.len()) < MIN_TIMELESS_SHINGLES;
    let is_recurring = is_brief && one.days_from(other).is_some_and(|days| days > SAME_DAY);
    (!is_template && !is_recurring).then_some(Match::Copy(containment))
}

/// How much of the headline of `one` stands anywhere in `other`.
fn headline_share(one: &Profile, other: &Profile) -> f32 {
    let is_headline_word = |term: &Term| term.is_in_headline() && term.kind != Kind::Pair;
    let words = one.terms.iter().filter(|term| is_headline_word(term)).count();
    let mut found = 0;
    for_each_shared(&one.terms, &other.terms, |term| term.key, |term, _| found += usize::from(is_headline_word(term)));
    if words < MIN_HEADLINE_WORDS { 1.0 } else { found as f32 / words as f32 }
}
