//! What grouping remembers of each article, and where it placed it.

use rusqlite::{Row, params};

use super::Tables;
use super::values::limit;
use crate::model::{ArticleId, Language, StoryId};
use crate::store::Result;

macro_rules! select_profile {
    ($rest:literal) => {
        concat!("SELECT id, story, copy_of, is_split, profile FROM shown JOIN profiles ON article = id ", $rest)
    };
}

/// A grouped article.
#[derive(Clone, Debug)]
pub struct StoredProfile {
    pub id: ArticleId,
    pub story: StoryId,
    pub copy_of: Option<ArticleId>,
    pub is_split: bool,
    pub profile: Vec<u8>,
}

impl StoredProfile {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get(0)?,
            story: row.get(1)?,
            copy_of: row.get(2)?,
            is_split: row.get(3)?,
            profile: row.get(4)?,
        })
    }
}

impl Tables<'_> {
    pub fn put_profile(&self, article: ArticleId, language: Option<Language>, profile: &[u8]) -> Result<()> {
        self.run("UPDATE articles SET language = ? WHERE id = ?", params![language.map(Language::code), article])?;
        self.run("INSERT OR REPLACE INTO profiles VALUES (?, ?)", params![article, profile])
    }

    /// The last stored first. Each is turned into a `T` as it is read, so that the bytes do not pile up.
    pub fn last_profiles<T>(&self, count: usize, into: impl Fn(StoredProfile) -> T) -> Result<Vec<T>> {
        let sql = select_profile!("ORDER BY id DESC LIMIT ?");
        self.rows(sql, [limit(count)], |row| StoredProfile::read(row).map(&into))
    }

    pub fn profile(&self, article: ArticleId) -> Result<Option<StoredProfile>> {
        self.row(select_profile!("WHERE id = ?"), [article], StoredProfile::read)
    }

    /// The story's last stored articles.
    pub fn last_members(&self, story: StoryId, count: usize) -> Result<Vec<ArticleId>> {
        self.column("SELECT id FROM shown WHERE story = ? ORDER BY id DESC LIMIT ?", params![story, limit(count)])
    }

    pub fn set_story(&self, article: ArticleId, story: StoryId) -> Result<()> {
        self.run("UPDATE articles SET story = ? WHERE id = ?", params![story, article])
    }

    pub fn set_original(&self, copy: ArticleId, original: Option<ArticleId>) -> Result<()> {
        self.run("UPDATE articles SET copy_of = ? WHERE id = ?", params![original, copy])
    }
}
