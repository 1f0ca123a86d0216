//! What each feed has listed, so that an item is known when it comes again.

use rusqlite::{Row, params};

use super::Tables;
use super::values::{Seconds, list};
use crate::model::{ArticleId, FeedId, StoryId, Time};
use crate::store::Result;

/// Many feeds may give one link, such as a front page, for all their items.
const MOST_ITEMS_OF_A_LINK: i64 = 50;

/// Hashes of an item's id, link, title and body, and its date: those that it has.
pub type Traits = [Option<i64>; 5];

/// An item that a feed once listed.
#[derive(Clone, Copy, Debug)]
pub struct Listed {
    pub article: ArticleId,
    pub traits: Traits,
    /// When retention took the article.
    pub deleted: Option<Time>,
}

impl Listed {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let traits = [row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?, row.get(5)?];
        Ok(Self { article: row.get(0)?, traits, deleted: super::values::optional_time(row, 6)? })
    }
}

impl Tables<'_> {
    /// Oldest first.
    pub fn listed_by(&self, feed: FeedId) -> Result<Vec<Listed>> {
        let sql = "SELECT article, guid, link, title, body, date, deleted FROM listings WHERE feed = ?";
        self.rows(sql, [feed], Listed::read)
    }

    /// The items with this link whose articles `feed` does not list.
    pub fn listed_elsewhere(&self, feed: FeedId, link: i64) -> Result<Vec<Listed>> {
        self.rows(
            "SELECT article, guid, link, title, body, date, deleted FROM listings AS other WHERE link = ?1
             AND NOT EXISTS (SELECT 1 FROM listings WHERE feed = ?2 AND article = other.article) LIMIT ?3",
            params![link, feed, MOST_ITEMS_OF_A_LINK],
            Listed::read,
        )
    }

    pub fn put_listing(&self, feed: FeedId, listed: &Listed) -> Result<()> {
        let [guid, link, title, body, date] = listed.traits;
        self.run(
            "INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![feed, listed.article, guid, link, title, body, date, listed.deleted.map(Seconds)],
        )
    }

    pub fn forget_listings(&self, feed: FeedId, articles: &[ArticleId]) -> Result<()> {
        let sql = "DELETE FROM listings WHERE feed = ? AND article IN (SELECT value FROM json_each(?))";
        self.run(sql, params![feed, list(articles)])
    }

    /// Shows an article that had gone with its feed, and gives its story if so.
    pub fn restore_article(&self, id: ArticleId) -> Result<Option<StoryId>> {
        let sql = "UPDATE articles SET is_withdrawn = 0 WHERE id = ? AND is_withdrawn RETURNING story";
        Ok(self.value(sql, [id])?.flatten())
    }
}
