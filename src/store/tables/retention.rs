//! Deleting what is old.

use foldhash::HashSet;
use rusqlite::params;

use super::values::{Seconds, list};
use super::{KeywordId, Tables};
use crate::model::{ArticleId, StoryId, Time};
use crate::store::Result;

impl Tables<'_> {
    /// Drops for good the feeds removed before `before`.
    pub fn purge_feeds(&self, before: Time) -> Result<()> {
        self.run("DELETE FROM listings WHERE feed IN (SELECT id FROM feeds WHERE removed < ?)", [Seconds(before)])?;
        self.run("DELETE FROM feeds WHERE removed < ?", [Seconds(before)])
    }

    /// The fetched, unsaved articles that no feed lists, or that were first seen before `before` and are not among
    /// the newest `kept_of_each_feed` of any feed.
    pub fn expired_articles(&self, before: Time, kept_of_each_feed: u32) -> Result<Vec<ArticleId>> {
        self.column(
            "SELECT id FROM articles WHERE NOT is_saved AND id NOT IN (SELECT article FROM documents)
             AND (NOT EXISTS (SELECT 1 FROM listings WHERE article = id) OR first_seen < ?1 AND id NOT IN (
                 SELECT id FROM (
                     SELECT id, row_number() OVER (PARTITION BY feed ORDER BY time DESC, id) AS place
                     FROM articles JOIN listings ON article = id)
                 WHERE place <= ?2))",
            params![Seconds(before), kept_of_each_feed],
        )
    }

    /// Gives the stories that lost articles.
    pub fn delete_articles(&self, articles: &[ArticleId], now: Time) -> Result<Vec<StoryId>> {
        let stories = Vec::from_iter(self.stories_of(articles)?);
        // Without the articles that were read, those that only repeated them would bring the story back as new.
        self.run(
            "UPDATE articles SET is_read = 1 WHERE NOT is_read AND story IN (
                 SELECT id FROM stories WHERE is_read AND id IN (SELECT value FROM json_each(?)))",
            [list(&stories)],
        )?;
        let articles = list(articles);
        let sql = "UPDATE listings SET deleted = ? WHERE article IN (SELECT value FROM json_each(?))";
        self.run(sql, params![Seconds(now), articles])?;
        for table in ["articles", "search", "rare_words", "passages"] {
            self.run(&format!("DELETE FROM {table} WHERE rowid IN (SELECT value FROM json_each(?))"), [&articles])?;
        }
        Ok(stories)
    }

    /// Forgets the keywords that no article has any more, and some such words.
    ///
    /// A word that stays does no harm, and checking them all takes seconds, so a random thirtieth is checked.
    pub fn drop_unused_words(&self) -> Result<()> {
        self.run(
            r#"DELETE FROM vocabulary WHERE CASE WHEN random() % 30 = 0 THEN
                   NOT EXISTS (SELECT 1 FROM search WHERE search MATCH '"' || replace(token, '"', '""') || '"') END"#,
            [],
        )?;
        let mut unused: HashSet<KeywordId> = self.column("SELECT id FROM keywords", [])?;
        self.rows::<(), ()>("SELECT * FROM topics", [], |row| {
            for keyword in super::Topics::read(row)?.keywords() {
                unused.remove(&keyword);
            }
            Ok(())
        })?;
        self.run("DELETE FROM keywords WHERE id IN (SELECT value FROM json_each(?))", [list(unused)])
    }
}
