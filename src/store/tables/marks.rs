//! The reader's marks. They are on articles, so regrouping loses none.

use rusqlite::params;

use super::Tables;
use super::values::list;
use crate::model::{ArticleId, StoryId};
use crate::store::Result;

/// Where an article stood before it was split off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub article: ArticleId,
    pub story: StoryId,
    copy_of: Option<ArticleId>,
    copies: Vec<ArticleId>,
    had_own_story: bool,
}

impl Tables<'_> {
    pub fn articles_in(&self, stories: &[StoryId]) -> Result<Vec<ArticleId>> {
        self.column("SELECT id FROM shown WHERE story IN (SELECT value FROM json_each(?))", [list(stories)])
    }

    /// Gives the articles that changed.
    pub fn set_read(&self, articles: &[ArticleId], is_read: bool) -> Result<Vec<ArticleId>> {
        self.column(
            "UPDATE articles SET is_read = ?1 WHERE id IN (SELECT value FROM json_each(?2)) AND is_read != ?1
             RETURNING id",
            params![is_read, list(articles)],
        )
    }

    /// Gives the articles that changed.
    pub fn set_saved(&self, articles: &[ArticleId], is_saved: bool) -> Result<Vec<ArticleId>> {
        self.column(
            "UPDATE articles SET is_saved = ?1 WHERE id IN (SELECT value FROM json_each(?2)) AND is_saved != ?1
             RETURNING id",
            params![is_saved, list(articles)],
        )
    }

    /// Moves the article to the story `to`, as nobody's copy and nobody's original.
    pub fn split(&self, article: ArticleId, to: StoryId) -> Result<Option<Split>> {
        let copies = self.column("UPDATE articles SET copy_of = NULL WHERE copy_of = ? RETURNING id", [article])?;
        let before = self.row("SELECT story, copy_of, is_split FROM shown WHERE id = ?", [article], |row| {
            Ok(Split { article, story: row.get(0)?, copy_of: row.get(1)?, copies, had_own_story: row.get(2)? })
        })?;
        self.run("UPDATE articles SET story = ?, copy_of = NULL, is_split = 1 WHERE id = ?", params![to, article])?;
        Ok(before)
    }

    pub fn rejoin(&self, split: &Split) -> Result<()> {
        self.run(
            "UPDATE articles SET story = ?, copy_of = ?, is_split = ? WHERE id = ?",
            params![split.story, split.copy_of, split.had_own_story, split.article],
        )?;
        split.copies.iter().try_for_each(|&copy| self.set_original(copy, Some(split.article)))
    }
}
