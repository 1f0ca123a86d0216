//! The full-text index, and the list of its words.

use std::ops::RangeInclusive;

use rusqlite::params;

use super::Tables;
use super::values::{Json, limit};
use crate::model::ArticleId;
use crate::store::Result;

/// Articles that have, for each of its parts, one of that part's phrases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query(pub Vec<Vec<Phrase>>);

/// Tokens next to each other.
pub type Phrase = Vec<Pattern>;

/// What one token must be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    Is(String),
    StartsWith(String),
}

impl Query {
    /// Every token is quoted, so none is ever read as an operator.
    fn expression(&self) -> String {
        let pattern = |pattern: &Pattern| match pattern {
            Pattern::Is(token) => format!("\"{}\"", token.replace('"', "\"\"")),
            Pattern::StartsWith(start) => format!("\"{}\" *", start.replace('"', "\"\"")),
        };
        let phrase = |phrase: &Phrase| phrase.iter().map(pattern).collect::<Vec<_>>().join(" + ");
        let part = |phrases: &Vec<Phrase>| format!("({})", phrases.iter().map(phrase).collect::<Vec<_>>().join(" OR "));
        self.0.iter().map(part).collect::<Vec<_>>().join(" AND ")
    }
}

impl Tables<'_> {
    /// Takes tokens with spaces between. The rule of [`Self::put_fingerprints`] holds here too.
    pub fn put_tokens(&self, article: ArticleId, title: &str, body: &str) -> Result<()> {
        self.run("INSERT OR REPLACE INTO search (rowid, title, body) VALUES (?, ?, ?)", params![article, title, body])
    }

    /// Makes FTS5 write out now the tokens that it would hold until the commit.
    pub fn flush_tokens(&self) -> Result<()> {
        self.run("SAVEPOINT flush", [])?;
        self.run("RELEASE flush", [])
    }

    /// The last `count` articles that match, best first. A word in the headline counts five times.
    pub fn best_matches(&self, query: &Query, count: usize) -> Result<Vec<ArticleId>> {
        self.column(
            "SELECT article FROM (
                 SELECT rowid AS article, bm25(search, 5.0, 1.0) AS score FROM search WHERE search MATCH ?
                 ORDER BY rowid DESC LIMIT ?)
             ORDER BY score, article DESC",
            params![query.expression(), limit(count)],
        )
    }

    /// How many shown articles match, up to `most`.
    pub fn count_matches(&self, query: &Query, most: usize) -> Result<usize> {
        let sql = "SELECT count(*) FROM (SELECT 1 FROM search WHERE search MATCH ?
                   AND +rowid NOT IN (SELECT id FROM articles WHERE is_withdrawn) LIMIT ?)";
        Ok(self.value(sql, params![query.expression(), limit(most)])?.unwrap_or(0))
    }

    pub fn headline_matches(&self, query: &Query) -> Result<Vec<ArticleId>> {
        self.column("SELECT rowid FROM search WHERE title MATCH ?", [query.expression()])
    }

    /// Takes words that all have so many letters.
    pub fn add_to_vocabulary(&self, letters: usize, tokens: &[&str]) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO vocabulary SELECT ?, value FROM json_each(?)";
        self.run(sql, params![limit(letters), Json(tokens)])
    }

    /// The tokens of words with so many letters that begin with `start` and pass `keep`.
    pub fn vocabulary(
        &self,
        letters: RangeInclusive<usize>,
        start: &str,
        mut keep: impl FnMut(&str) -> bool,
    ) -> Result<Vec<String>> {
        let (end, mut tokens) = (format!("{start}{}", char::MAX), Vec::new());
        for letters in letters {
            let sql = "SELECT token FROM vocabulary WHERE letters = ? AND token >= ? AND token < ?";
            self.rows::<(), ()>(sql, params![limit(letters), start, end], |row| {
                tokens.extend(row.get_ref(0)?.as_str().ok().filter(|token| keep(token)).map(str::to_owned));
                Ok(())
            })?;
        }
        Ok(tokens)
    }
}
