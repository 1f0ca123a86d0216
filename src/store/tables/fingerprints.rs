//! An index from hashes of rare words and of passages to the articles that have them.

use std::fmt::Write;

use rusqlite::params;

use super::Tables;
use super::values::limit;
use crate::model::ArticleId;
use crate::store::Result;

impl Tables<'_> {
    /// Add articles in the order of their ids, with no other writes between: either makes FTS5 start a new segment.
    pub fn put_fingerprints(&self, article: ArticleId, keys: impl IntoIterator<Item = u32>) -> Result<()> {
        let mut tokens = String::new();
        for key in keys {
            let _ = write!(tokens, "{key:x} ");
        }
        self.run("INSERT OR REPLACE INTO fingerprints (rowid, keys) VALUES (?, ?)", params![article, tokens])
    }

    /// The last `count` articles with this key among those stored before `before`.
    pub fn articles_with_fingerprint(&self, key: u32, before: ArticleId, count: usize) -> Result<Vec<ArticleId>> {
        self.column(
            "SELECT rowid FROM fingerprints WHERE fingerprints MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT ?",
            params![format!("{key:x}"), before, limit(count)],
        )
    }
}
