//! Chooses the one article to read in full.

use foldhash::{HashMap, HashSet};

use super::Digest;
use super::flaws::Fitness;
use crate::model::ArticleId;
use crate::text::tokens::WordKey;

/// A longer article is no better to read.
const AMPLE_WORDS: usize = 400;

impl Digest<'_> {
    /// The article that covers most of the story with up-to-date figures, and its length in words.
    pub fn best_article(&self) -> Option<(ArticleId, usize)> {
        let mut tellers: HashMap<WordKey, usize> = HashMap::default();
        let terms =
            (0..self.reports.len()).map(|source| self.terms(source).collect::<HashSet<_>>()).collect::<Vec<_>>();
        terms.iter().flatten().for_each(|&term| *tellers.entry(term).or_default() += 1);
        let lines = self.lines();
        let outdated = lines
            .iter()
            .filter(|line| line.fitness == Fitness::Outdated)
            .map(|line| line.source)
            .collect::<HashSet<_>>();
        let merit = |&source: &usize| {
            let (report, words) = (&self.reports[source], self.documents[source].words());
            let shared = terms[source].iter().map(|term| tellers[term] - 1).sum::<usize>();
            let fullness = (shared + 1) * words.min(AMPLE_WORDS) * if outdated.contains(&source) { 1 } else { 2 };
            (!report.is_teaser, fullness, !report.is_copy, words)
        };
        let best = (0..self.reports.len()).rev().max_by_key(merit)?;
        Some((self.reports[best].id, self.documents[best].words()))
    }
}
