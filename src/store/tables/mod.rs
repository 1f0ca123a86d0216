//! The queries, a file for each kind of thing. `migrations/1.sql` describes the tables.

mod articles;
mod bodies;
mod facts;
mod feeds;
mod fingerprints;
mod keywords;
mod listings;
mod marks;
mod pages;
mod pending;
mod profiles;
mod retention;
mod search;
mod sections;
mod stories;
mod values;

use rusqlite::types::FromSql;
use rusqlite::{OptionalExtension, Params, Row};

pub use self::articles::StoredArticle;
pub use self::bodies::StoredText;
pub use self::facts::{Fact, Watch};
pub use self::feeds::{FeedChoices, Subscription};
pub use self::fingerprints::Fingerprints;
pub use self::keywords::{KeywordId, Topics};
pub use self::listings::{Listed, Traits};
pub use self::marks::Split;
pub use self::pages::WantedPage;
pub use self::pending::{Task, Ticket};
pub use self::profiles::StoredProfile;
pub use self::search::{Pattern, Phrase, Query};
pub use self::stories::{StoryRow, Tally};
use super::{Result, Store};

/// The library during one transaction.
pub struct Tables<'a> {
    pub(super) store: &'a Store,
}

impl Tables<'_> {
    fn with_statement<T>(
        &self,
        sql: &str,
        work: impl FnOnce(&mut rusqlite::Statement) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let statement = self.store.connection.prepare_cached(sql);
        statement.and_then(|mut statement| work(&mut statement)).map_err(|error| self.store.fail(error))
    }

    fn run(&self, sql: &str, parameters: impl Params) -> Result<()> {
        self.changes(sql, parameters).map(drop)
    }

    /// Tells whether any row changed.
    fn changes(&self, sql: &str, parameters: impl Params) -> Result<bool> {
        self.with_statement(sql, |statement| Ok(statement.execute(parameters)? > 0))
    }

    /// Gives the new row's id.
    fn insert(&self, sql: &str, parameters: impl Params) -> Result<i64> {
        self.with_statement(sql, |statement| statement.insert(parameters))
    }

    fn rows<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<All> {
        self.with_statement(sql, |statement| statement.query_map(parameters, read)?.collect())
    }

    fn column<T: FromSql, All: FromIterator<T>>(&self, sql: &str, parameters: impl Params) -> Result<All> {
        self.rows(sql, parameters, |row| row.get(0))
    }

    fn row<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.with_statement(sql, |statement| statement.query_row(parameters, read).optional())
    }

    fn value<T: FromSql>(&self, sql: &str, parameters: impl Params) -> Result<Option<T>> {
        self.row(sql, parameters, |row| row.get(0))
    }
}
