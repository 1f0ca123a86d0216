//! The map of many stories at once.

use foldhash::HashMap;

use super::grow;
use crate::analysis::keywords::{Keyword, Label, Ranked, key};
use crate::model::MindMap;

/// One for each branch.
const LEADING_KEYWORDS: usize = 7;
const KEYWORDS: usize = 60;

/// One story of the day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// Best first.
    pub keywords: Vec<String>,
    /// How many outlets tell it.
    pub sources: usize,
}

/// The map of the topics that have `centre`, around it. Unrelated stories have no common keyword, so the map of all
/// `topics` has an empty centre, for the caller to name.
pub fn of_day(topics: &[Topic], centre: Option<&str>) -> Option<MindMap> {
    let centre = centre.map(key);
    let mut indexes: HashMap<String, usize> = HashMap::default();
    let mut keywords: Vec<Ranked> = Vec::new();
    for (topic, number) in topics.iter().zip(0..) {
        let keys = topic.keywords.iter().map(|phrase| key(phrase)).collect::<Vec<_>>();
        if centre.as_ref().is_some_and(|centre| !keys.contains(centre)) {
            continue;
        }
        for (place, (key, phrase)) in keys.into_iter().zip(&topic.keywords).enumerate() {
            let index = *indexes.entry(key).or_insert(keywords.len());
            if index == keywords.len() {
                keywords
                    .push(Ranked { keyword: Keyword { phrase: phrase.clone(), weight: 0.0 }, passages: Vec::new() });
            }
            keywords[index].keyword.weight += topic.sources.max(1) as f32 / (place + 1) as f32;
            keywords[index].passages.push(number);
        }
    }
    let best = keywords.iter().map(|ranked| ranked.keyword.weight).fold(0.0, f32::max);
    for ranked in &mut keywords {
        ranked.keyword.weight /= best;
    }
    let chosen = centre.and_then(|centre| indexes.get(&centre)).map(|&index| keywords.remove(index));
    let is_whole_day = chosen.is_none() && !keywords.is_empty();
    let day = Ranked { keyword: Keyword { phrase: String::new(), weight: 1.0 }, passages: Vec::new() };
    keywords.sort_by(|a, b| b.keyword.weight.total_cmp(&a.keyword.weight));
    grow(is_whole_day.then_some(day).into_iter().chain(spread(chosen.into_iter().chain(keywords))).collect())
}

/// Drops variants, and moves forward the best keyword of each story, so that one story does not take every branch.
fn spread(keywords: impl Iterator<Item = Ranked>) -> Vec<Ranked> {
    let (mut leading, mut rest): (Vec<Ranked>, Vec<Ranked>) = (Vec::new(), Vec::new());
    let mut labels: Vec<Label> = Vec::new();
    for ranked in keywords {
        let label = Label::of(&ranked.keyword.phrase);
        if labels.iter().any(|other| other.is_variant_of(&label)) {
            continue;
        }
        labels.push(label);
        let is_told = |story: &&u32| leading.iter().any(|lead| lead.passages.binary_search(story).is_ok());
        let is_fresh = 2 * ranked.passages.iter().filter(is_told).count() <= ranked.passages.len();
        if is_fresh && leading.len() < LEADING_KEYWORDS { &mut leading } else { &mut rest }.push(ranked);
        if labels.len() == KEYWORDS {
            break;
        }
    }
    leading.extend(rest);
    leading
}
