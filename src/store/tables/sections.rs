//! Which stories and articles belong to a section or a feed.

use foldhash::HashSet;

use super::Tables;
use super::values::list;
use crate::model::{ArticleId, FeedId, StoryId};
use crate::store::Result;

macro_rules! stories_of {
    ($articles:literal) => {
        concat!("SELECT story FROM shown WHERE id IN (", $articles, ")")
    };
}

impl Tables<'_> {
    pub fn sections(&self) -> Result<Vec<String>> {
        self.column(
            "SELECT section FROM feeds WHERE removed IS NULL AND section IS NOT NULL
             UNION SELECT section FROM documents WHERE section IS NOT NULL ORDER BY 1",
            [],
        )
    }

    pub fn section_size(&self, section: &str) -> Result<usize> {
        let sql = "SELECT count(*) FROM shown WHERE id IN (SELECT article FROM placings WHERE section = ?)";
        Ok(self.value(sql, [section])?.unwrap_or(0))
    }

    /// How many of these articles each section has, most first. An article may be in several.
    pub fn count_by_section(&self, articles: &[ArticleId]) -> Result<Vec<(Option<String>, usize)>> {
        self.rows(
            "SELECT section, count(DISTINCT article) FROM placings WHERE article IN (SELECT value FROM json_each(?))
             GROUP BY 1 ORDER BY 2 DESC, 1",
            [list(articles)],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    pub fn stories_in_section(&self, section: &str) -> Result<HashSet<StoryId>> {
        self.column(stories_of!("SELECT article FROM placings WHERE section = ?"), [section])
    }

    pub fn stories_in_feed(&self, feed: FeedId) -> Result<HashSet<StoryId>> {
        self.column(stories_of!("SELECT article FROM listings WHERE feed = ?"), [feed])
    }

    pub fn favourite_stories(&self) -> Result<HashSet<StoryId>> {
        let sql = stories_of!(
            "SELECT article FROM listings WHERE feed IN (SELECT id FROM feeds WHERE is_favourite AND removed IS NULL)"
        );
        self.column(sql, [])
    }

    pub fn stories_of(&self, articles: &[ArticleId]) -> Result<HashSet<StoryId>> {
        self.column(stories_of!("SELECT value FROM json_each(?)"), [list(articles)])
    }
}
