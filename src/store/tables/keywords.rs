//! Each article's keywords.

use rusqlite::{Row, params};

use super::Tables;
use super::values::Seconds;
use crate::model::{ArticleId, Time};
use crate::store::Result;

/// Small enough to index a table of counts.
pub type KeywordId = u32;

/// One article's keywords.
pub struct Topics<'a> {
    pub article: ArticleId,
    /// Its time since 1970. Making dates of them all would take a fifth of a count.
    pub seconds: i64,
    ids: &'a [[u8; 4]],
}

impl<'a> Topics<'a> {
    pub(super) fn read(row: &'a Row) -> rusqlite::Result<Self> {
        let ids = row.get_ref(2)?.as_blob().unwrap_or_default().as_chunks().0;
        Ok(Self { article: row.get(0)?, seconds: row.get(1)?, ids })
    }

    pub fn keywords(&self) -> impl Iterator<Item = KeywordId> {
        self.ids.iter().copied().map(KeywordId::from_le_bytes)
    }
}

impl Tables<'_> {
    /// All forms of a phrase have one `key`.
    pub fn keyword_id(&self, key: &str) -> Result<Option<KeywordId>> {
        self.value("SELECT id FROM keywords WHERE key = ?", [key])
    }

    pub fn last_keyword_id(&self) -> Result<KeywordId> {
        Ok(self.value("SELECT id FROM keywords ORDER BY id DESC LIMIT 1", [])?.unwrap_or(0))
    }

    pub fn keyword_phrase(&self, id: KeywordId) -> Result<Option<String>> {
        self.value("SELECT phrase FROM keywords WHERE id = ?", [id])
    }

    /// Takes each keyword's key and phrase. A form that most of its articles have becomes the one to show.
    pub fn put_keywords(&self, article: ArticleId, time: Time, keywords: &[(String, String)]) -> Result<()> {
        let mut ids = Vec::new();
        for (key, phrase) in keywords {
            // Boyer and Moore's majority vote.
            self.run(
                "INSERT INTO keywords (key, phrase) VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE
                 SET phrase = iif(lead = 0, ?2, phrase), lead = lead + iif(lead = 0 OR phrase = ?2, 1, -1)",
                [key, phrase],
            )?;
            ids.extend(self.keyword_id(key)?.map(KeywordId::to_le_bytes));
        }
        ids.sort_unstable();
        ids.dedup();
        self.run("INSERT OR REPLACE INTO topics VALUES (?, ?, ?)", params![article, Seconds(time), ids.concat()])
    }

    /// Shows `visit` the keywords of each article, of one section or of all.
    pub fn scan_topics(&self, section: Option<&str>, mut visit: impl FnMut(&Topics)) -> Result<()> {
        let withdrawn: foldhash::HashSet<ArticleId> = self.column("SELECT id FROM articles WHERE is_withdrawn", [])?;
        let read = |row: &Row| {
            let topics = Topics::read(row)?;
            if !withdrawn.contains(&topics.article) {
                visit(&topics);
            }
            Ok(())
        };
        match section {
            None => self.rows("SELECT * FROM topics", [], read),
            Some(section) => {
                let sql = "SELECT * FROM topics WHERE article IN (SELECT article FROM placings WHERE section = ?)";
                self.rows(sql, [section], read)
            }
        }
    }
}
