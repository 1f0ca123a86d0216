//! Koluto's test for similar texts: they share over half of the shorter one.

use std::ops::Range;

use foldhash::HashSet;

use super::IndexKey;
use super::shingles::shingles;
use super::sorted::distinct;
use crate::text::tokens::{WordKey, words};

/// A shared passage has at least this many words in a row.
const PASSAGE_WORDS: usize = 4;
/// A key's run is longer, so that a stock phrase does not lead to thousands of articles.
const KEY_WORDS: usize = 5;
/// A stored text has a key at least this often, so any 20 words in a row of it will find it.
const MAX_KEY_STRIDE: usize = 16;
/// A short text has its keys closer together, so that a few edits cannot break them all.
const MIN_KEYS: usize = 8;
const MIN_SHARE: f32 = 0.5;

/// The keys to file a stored text under, so that a [`Probe`] finds it.
pub fn passage_keys(text: &str) -> Vec<IndexKey> {
    let words = word_keys(text);
    let stride = (words.len() / MIN_KEYS).clamp(1, MAX_KEY_STRIDE);
    distinct(shingles(&words, KEY_WORDS).step_by(stride))
}

/// A text for which similar ones are sought.
pub struct Probe {
    words: Vec<WordKey>,
    runs: Vec<u32>,
    run_set: HashSet<u32>,
}

/// What a stored text shares with a probe.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlap {
    /// The part of the shorter text's words that stand in shared passages.
    pub share: f32,
    /// As the stored text has them, in its order.
    pub passages: Vec<String>,
}

impl Probe {
    pub fn new(text: &str) -> Self {
        let words = word_keys(text);
        let runs: Vec<_> = shingles(&words, PASSAGE_WORDS).collect();
        Self { run_set: runs.iter().copied().collect(), runs, words }
    }

    /// The keys to look up. A stored text has only some of its own, so these are all of the probe's.
    pub fn keys(&self) -> Vec<IndexKey> {
        distinct(shingles(&self.words, KEY_WORDS))
    }

    /// Gives `None` unless the two share over half of the shorter text.
    pub fn compare(&self, stored_text: &str) -> Option<Overlap> {
        let (keys, ranges): (Vec<_>, Vec<_>) = words(stored_text).map(|word| (word.key, word.range())).unzip();
        let runs: Vec<_> = shingles(&keys, PASSAGE_WORDS).collect();
        let passages = shared_passages(&runs, &self.run_set, keys.len());
        let share = if keys.len() <= self.words.len() {
            share(&passages, keys.len())
        } else {
            share(&shared_passages(&self.runs, &runs.into_iter().collect(), self.words.len()), self.words.len())
        };
        let quote = |words: &Range<usize>| stored_text[ranges[words.start].start..ranges[words.end - 1].end].to_owned();
        (share > MIN_SHARE).then(|| Overlap { share, passages: passages.iter().map(quote).collect() })
    }
}

/// The stretches of a text's words that are covered by runs that the other text has too.
fn shared_passages(runs: &[u32], others: &HashSet<u32>, words: usize) -> Vec<Range<usize>> {
    let mut passages: Vec<Range<usize>> = Vec::new();
    for (start, _) in runs.iter().enumerate().filter(|(_, run)| others.contains(run)) {
        let end = words.min(start + PASSAGE_WORDS);
        match passages.last_mut() {
            Some(last) if last.end >= start => last.end = end,
            _ => passages.push(start..end),
        }
    }
    passages
}

fn share(passages: &[Range<usize>], words: usize) -> f32 {
    passages.iter().map(Range::len).sum::<usize>() as f32 / words.max(1) as f32
}

fn word_keys(text: &str) -> Vec<WordKey> {
    words(text).map(|word| word.key).collect()
}
