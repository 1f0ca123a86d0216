//! Stored articles that share their text with a given one.

use std::cmp::Reverse;

use foldhash::HashMap;
use rayon::prelude::*;

use super::{Engine, Result};
use crate::analysis::grouping::{IndexKey, Probe, passage_keys};
use crate::model::{Article, ArticleId};
use crate::store::{Fingerprints, StoredText, Tables, Task};

/// The articles with the most fingerprints in common are read and compared: this many, or as many as were asked for.
const CANDIDATES: usize = 200;
/// A passage in more articles than this is a standing notice. Their other passages still find them.
const ARTICLES_PER_PASSAGE: usize = 500;

/// An article that shares over half of the shorter text.
#[derive(Clone, Debug, PartialEq)]
pub struct Similar {
    pub article: Article,
    /// The share of the shorter text, up to 1.
    pub overlap: f32,
    pub passages: Vec<String>,
}

impl Engine {
    /// The largest overlap first. Few readers ask for this, so articles are filed for it only when one does.
    pub fn similar(&self, text: &str, limit: usize) -> Result<Vec<Similar>> {
        let file = |tables: &Tables, id, keys: Vec<_>| tables.put_fingerprints(Fingerprints::Passages, id, &keys);
        self.work_off(Task::Passages, |text| passage_keys(&text.body.prose()), file)?;
        let probe = Probe::new(text);
        let candidates = self.read(|tables| candidates(tables, &probe.keys(), limit.max(CANDIDATES)))?;
        let compare = |StoredText { stored, body }| {
            let overlap = probe.compare(&body.prose())?;
            Some(Similar { article: stored.article, overlap: overlap.share, passages: overlap.passages })
        };
        let mut found: Vec<_> = candidates.into_par_iter().filter_map(compare).collect();
        found.sort_by(|one, other| other.overlap.total_cmp(&one.overlap).then(one.article.id.cmp(&other.article.id)));
        found.truncate(limit);
        Ok(found)
    }
}

fn candidates(tables: &Tables, keys: &[IndexKey], count: usize) -> Result<Vec<StoredText>> {
    let mut hits = HashMap::<ArticleId, usize>::default();
    for article in tables.articles_with(Fingerprints::Passages, keys, ArticleId(i64::MAX), ARTICLES_PER_PASSAGE)? {
        *hits.entry(article).or_default() += 1;
    }
    let mut hits = Vec::from_iter(hits);
    hits.sort_unstable_by_key(|&(article, shared)| Reverse((shared, article)));
    let shown_text = |(id, _)| Ok(if tables.article(id)?.is_some() { tables.text(id)? } else { None });
    hits.into_iter().map(shown_text).filter_map(Result::transpose).take(count).collect()
}
