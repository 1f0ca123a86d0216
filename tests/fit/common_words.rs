//! Lists each language's commonest words.

use std::collections::{BTreeMap, HashSet};

use newsloupe::analysis::keywords::key;
use newsloupe::model::Language;
use newsloupe::text::grammar::{Document, Part, Sentence, key_of_words};

use crate::sets::Item;

const LISTED_WORDS: usize = 2500;
/// Stands in for a share of zero.
const RARE: f64 = 2e-5;

/// Words are ranked by the geometric mean of their shares in the sets, so that one set's topic does not look common.
pub fn lists(sets: &[Vec<Item>]) -> Vec<(String, String)> {
    let mut scores: BTreeMap<Language, BTreeMap<String, f64>> = BTreeMap::new();
    for set in sets {
        let mut counts: BTreeMap<(Language, String), f64> = BTreeMap::new();
        for report in set.iter().flat_map(Item::reports) {
            let document = Document::read(report.title, report.body);
            let Some(language) = document.language else { continue };
            let mut seen = HashSet::new();
            let tokens = document.sentences.iter().flat_map(Sentence::news);
            for token in tokens.filter(|token| !token.is_name() && !matches!(token.part, Part::Function | Part::Number))
            {
                let spellings = || [key(token.text), token.text.to_lowercase()].into_iter();
                let word = seen.insert(token.term).then(|| spellings().find(|word| key_of_words(word) == token.term));
                word.into_iter().flatten().for_each(|word| *counts.entry((language, word)).or_default() += 1.0);
            }
        }
        let total = counts.values().sum::<f64>();
        for ((language, word), count) in counts {
            *scores.entry(language).or_default().entry(word).or_default() += (count / total / RARE).ln_1p();
        }
    }
    let list = |(language, scores): (Language, BTreeMap<String, f64>)| {
        let mut ranked = scores.into_iter().collect::<Vec<_>>();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let lines = ranked.into_iter().take(LISTED_WORDS).map(|(word, _)| word + "\n");
        (format!("{}/common.txt", language.code()), lines.collect())
    };
    scores.into_iter().map(list).collect()
}
