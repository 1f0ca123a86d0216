//! Made-up words with the frequencies of a real language.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use newsloupe::model::Language;
use regex::Regex;

const WORDS: usize = 100_000;
/// Words beyond this rank are rare enough to mark one event.
const COMMON_WORDS: usize = 500;

/// Words by rank: first those of the sample news, and then blends of two of them, which keep real endings.
pub struct Vocabulary(Vec<String>);

impl Vocabulary {
    pub fn new(language: Language, random: &mut Rng) -> Self {
        let mut words = sample_words(language);
        let real = words.len();
        while words.len() < WORDS {
            let [front, back] = [(); 2].map(|()| words[random.usize(..real)].chars().collect::<Vec<_>>());
            words.push(front[..front.len().div_ceil(2)].iter().chain(&back[back.len() / 2..]).collect());
        }
        Self(words)
    }

    /// A word by Zipf's law.
    pub fn any(&self, random: &mut Rng) -> &str {
        self.ranked_from(1, random)
    }

    pub fn rare(&self, random: &mut Rng) -> &str {
        self.ranked_from(COMMON_WORDS, random)
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the rank is from 1 to WORDS")]
    fn ranked_from(&self, first: usize, random: &mut Rng) -> &str {
        let rank = first as f64 * (WORDS as f64 / first as f64).powf(random.f64());
        &self.0[rank as usize - 1]
    }
}

/// The most frequent first.
fn sample_words(language: Language) -> Vec<String> {
    let (paragraph, word) = (Regex::new("<p>(.*?)</p>").unwrap(), Regex::new(r"\p{L}+").unwrap());
    let mut counts = BTreeMap::<String, usize>::new();
    for file in fs::read_dir(Path::new("assets/samples").join(language.code())).unwrap() {
        let feed = fs::read_to_string(file.unwrap().path()).unwrap();
        for (_, [text]) in paragraph.captures_iter(&feed).map(|found| found.extract()) {
            for found in word.find_iter(text) {
                *counts.entry(found.as_str().to_lowercase()).or_default() += 1;
            }
        }
    }
    let mut words: Vec<_> = counts.keys().cloned().collect();
    words.sort_by_key(|word| Reverse(counts[word]));
    words
}
