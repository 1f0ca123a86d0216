//! A row for each story, derived from its articles so that a list needs to read none of them.

use foldhash::HashSet;
use rusqlite::params;

use super::Tables;
use super::values::{Seconds, list, time};
use crate::model::{StoryId, StoryOrder, Time};
use crate::store::Result;

/// What a story's articles add up to.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub story: StoryId,
    /// Of its newest article.
    pub time: Time,
    /// The outlets that did more than reprint.
    pub independent_outlets: usize,
    pub articles: usize,
    pub read_articles: usize,
    pub is_saved: bool,
}

/// Where a story stands.
#[derive(Clone, Copy, Debug)]
pub struct StoryRow {
    pub id: StoryId,
    pub time: Time,
    pub is_read: bool,
    pub is_saved: bool,
}

impl Tables<'_> {
    /// An id that no story has had.
    pub fn add_story(&self) -> Result<StoryId> {
        self.insert("INSERT INTO stories DEFAULT VALUES", []).map(StoryId)
    }

    /// Leaves out the stories that have no article left.
    pub fn tally(&self, stories: &[StoryId]) -> Result<Vec<Tally>> {
        let sql = "SELECT story, max(time), count(DISTINCT coalesce(source, id)) FILTER (WHERE copy_of IS NULL),
                       count(*), sum(is_read), max(is_saved)
                   FROM shown WHERE story IN (SELECT value FROM json_each(?)) GROUP BY story";
        self.rows(sql, [list(stories)], |row| {
            Ok(Tally {
                story: row.get(0)?,
                time: time(row, 1)?,
                independent_outlets: row.get::<_, usize>(2)?.max(1),
                articles: row.get(3)?,
                read_articles: row.get(4)?,
                is_saved: row.get(5)?,
            })
        })
    }

    pub fn drop_stories(&self, stories: &[StoryId]) -> Result<()> {
        self.run("DELETE FROM stories WHERE id IN (SELECT value FROM json_each(?))", [list(stories)])
    }

    pub fn put_story(&self, story: StoryRow, coverage: f64) -> Result<()> {
        self.run(
            "INSERT INTO stories VALUES (?, ?, ?, ?, ?)",
            params![story.id, Seconds(story.time), coverage, story.is_read, story.is_saved],
        )
    }

    pub fn story_row(&self, id: StoryId) -> Result<Option<StoryRow>> {
        self.row("SELECT time, is_read, is_saved FROM stories WHERE id = ?", [id], |row| {
            Ok(StoryRow { id, time: time(row, 0)?, is_read: row.get(1)?, is_saved: row.get(2)? })
        })
    }

    pub fn story_ids(&self, include_read: bool, order: StoryOrder) -> Result<Vec<StoryId>> {
        let sql = match order {
            StoryOrder::Coverage => "SELECT id FROM stories WHERE is_read <= ? ORDER BY coverage DESC, id DESC",
            StoryOrder::Time => "SELECT id FROM stories WHERE is_read <= ? ORDER BY time DESC, coverage DESC, id DESC",
        };
        self.column(sql, [include_read])
    }

    pub fn stories_since(&self, since: Time) -> Result<HashSet<StoryId>> {
        self.column("SELECT id FROM stories WHERE time >= ?", [Seconds(since)])
    }

    pub fn saved_stories(&self) -> Result<HashSet<StoryId>> {
        self.column("SELECT story FROM articles WHERE is_saved", [])
    }
}
