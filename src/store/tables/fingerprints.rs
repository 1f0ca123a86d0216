//! Indexes from hashes to the articles that have them.

use std::fmt::Write;

use rusqlite::params;
use strum::Display;

use super::Tables;
use super::values::limit;
use crate::model::ArticleId;
use crate::store::Result;

/// One of the indexes, by the name of its table.
#[derive(Clone, Copy, Debug, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Fingerprints {
    /// They lead a new article to older ones about its event.
    RareWords,
    /// They lead a text to its copies.
    Passages,
}

impl Tables<'_> {
    /// Add articles in the order of their ids, with no other writes between: either makes FTS5 start a new segment.
    pub fn put_fingerprints(&self, index: Fingerprints, article: ArticleId, keys: &[u32]) -> Result<()> {
        let mut tokens = String::new();
        for key in keys {
            let _ = write!(tokens, "{key:x} ");
        }
        self.run(&format!("INSERT OR REPLACE INTO {index} (rowid, keys) VALUES (?, ?)"), params![article, tokens])
    }

    /// For each key in turn, the last `count` articles that have it among those stored before `before`.
    pub fn articles_with(
        &self,
        index: Fingerprints,
        keys: &[u32],
        before: ArticleId,
        count: usize,
    ) -> Result<Vec<ArticleId>> {
        let sql = format!("SELECT rowid FROM {index} WHERE {index} MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT ?");
        let mut articles = Vec::new();
        for key in keys {
            articles.append(&mut self.column(&sql, params![format!("{key:x}"), before, limit(count)])?);
        }
        Ok(articles)
    }
}
