//! Lists each language's commonest words, and how much articles repeat each.

use std::collections::BTreeMap;

use newsloupe::analysis::keywords::key;
use newsloupe::model::Language;
use newsloupe::text::grammar::{Document, Part, Sentence, key_of_words};
use newsloupe::text::tokens::fold;

use crate::sets::Item;

const LISTED_WORDS: usize = 6000;
/// Stands in for a share of zero.
const RARE: f64 = 2e-5;
/// A word seen in this many articles gets half of its measured topicality.
const DOUBT_ARTICLES: f64 = 5.0;

#[derive(Default)]
struct Tally {
    /// The sum of the logarithms of its shares in the sets, so that one set's topic does not look common.
    commonness: f64,
    articles: f64,
    /// How much more it is repeated than the other words of its articles.
    repeats: f64,
}

/// The name and the text of each list.
pub fn lists(sets: &[Vec<Item>]) -> Vec<(String, String)> {
    let mut tallies: BTreeMap<Language, BTreeMap<String, Tally>> = BTreeMap::new();
    for set in sets {
        let mut articles: BTreeMap<(Language, String), f64> = BTreeMap::new();
        for report in set.iter().flat_map(Item::reports) {
            let document = Document::read(report.title, report.body);
            let Some(language) = document.language else { continue };
            let counts = count_words(&document);
            let usual = counts.values().map(|count| count.ln()).sum::<f64>() / counts.len() as f64;
            for (word, count) in counts {
                let tally = tallies.entry(language).or_default().entry(word.clone()).or_default();
                tally.articles += 1.0;
                tally.repeats += count.ln() - usual;
                *articles.entry((language, word)).or_default() += 1.0;
            }
        }
        let total = articles.values().sum::<f64>();
        for ((language, word), count) in articles {
            tallies.entry(language).or_default().entry(word).or_default().commonness += (count / total / RARE).ln_1p();
        }
    }
    tallies.into_iter().map(|(language, tallies)| (format!("{}/common.tsv", language.code()), list(tallies))).collect()
}

fn count_words(document: &Document) -> BTreeMap<String, f64> {
    let mut counts = BTreeMap::new();
    let tokens = document.sentences.iter().flat_map(Sentence::news);
    for token in tokens.filter(|token| !matches!(token.part, Part::Function | Part::Number)) {
        if let Some(word) =
            [key(token.text), fold(token.text)].into_iter().find(|word| key_of_words(word) == token.term)
        {
            *counts.entry(word).or_default() += 1.0;
        }
    }
    counts
}

fn list(tallies: BTreeMap<String, Tally>) -> String {
    let mut ranked = tallies.into_iter().collect::<Vec<_>>();
    ranked.sort_by(|a, b| b.1.commonness.total_cmp(&a.1.commonness));
    let line =
        |(word, tally): (String, Tally)| format!("{word}\t{:.2}", tally.repeats / (tally.articles + DOUBT_ARTICLES));
    ranked.into_iter().take(LISTED_WORDS).map(line).collect::<Vec<_>>().join("\n") + "\n"
}
