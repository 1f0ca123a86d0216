//! Articles, without their text.

use rusqlite::{Row, params};
use url::Url;

use super::Tables;
use super::values::{Seconds, limit, optional_time, parsed, time};
use crate::model::{Article, ArticleId, Entry, Language, StoryId, Time};
use crate::store::Result;

/// The columns that [`StoredArticle::read`] takes, followed by the rest of a query.
macro_rules! select_article {
    ($rest:literal) => {
        concat!(
            "SELECT id, title, url, source, published, copy_of, story, time, language, is_read, is_saved, is_teaser",
            $rest
        )
    };
}
pub(super) use select_article;

/// An article and where it stands in the library.
#[derive(Clone, Debug)]
pub struct StoredArticle {
    pub article: Article,
    /// `None` until it has been grouped.
    pub story: Option<StoryId>,
    /// When it was published or, if that is unknown or later, first seen.
    pub time: Time,
    pub language: Option<Language>,
    pub is_read: bool,
    pub is_saved: bool,
    pub is_teaser: bool,
}

impl StoredArticle {
    pub(super) const COLUMNS: usize = 12;

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        let article = Article {
            id: row.get(0)?,
            title: row.get(1)?,
            url: parsed(row, 2)?,
            source: row.get(3)?,
            published: optional_time(row, 4)?,
            copy_of: row.get(5)?,
        };
        Ok(Self {
            article,
            story: row.get(6)?,
            time: time(row, 7)?,
            language: parsed(row, 8)?,
            is_read: row.get(9)?,
            is_saved: row.get(10)?,
            is_teaser: row.get(11)?,
        })
    }
}

impl Tables<'_> {
    pub fn add_article(&self, entry: &Entry, source: Option<&str>, now: Time) -> Result<ArticleId> {
        let (url, published) = (entry.url.as_ref().map(Url::as_str), entry.published.map(Seconds));
        let id = ArticleId(self.insert(
            "INSERT INTO articles (title, url, source, published, first_seen, is_teaser) VALUES (?, ?, ?, ?, ?, ?)",
            params![entry.title, url, source, published, Seconds(now), entry.is_teaser],
        )?);
        self.put_body(id, &entry.body)?;
        self.queue_tasks(id)?;
        Ok(id)
    }

    /// Takes a later version of an article. It keeps its marks and its date, and a teaser never replaces a full text.
    pub fn revise_article(&self, id: ArticleId, entry: &Entry, source: Option<&str>) -> Result<()> {
        let (url, published) = (entry.url.as_ref().map(Url::as_str), entry.published.map(Seconds));
        let is_teaser = self.value(
            "UPDATE articles SET title = ?, url = coalesce(?, url), source = coalesce(?, source),
                 published = coalesce(published, ?), is_teaser = is_teaser AND ?
             WHERE id = ? RETURNING is_teaser",
            params![entry.title, url, source, published, entry.is_teaser, id],
        )?;
        let Some(is_teaser) = is_teaser else { return Ok(()) };
        if !entry.body.blocks.is_empty() && (is_teaser || !entry.is_teaser) {
            self.put_body(id, &entry.body)?;
        }
        if !is_teaser {
            self.forget_page(id)?;
        }
        self.queue_tasks(id)
    }

    /// Notes that the reader added this article. The `hash` is of all that it holds.
    pub fn add_document(&self, id: ArticleId, hash: i64, section: Option<&str>) -> Result<()> {
        self.run("INSERT INTO documents VALUES (?, ?, ?)", params![id, hash, section])
    }

    pub fn document_with(&self, hash: i64) -> Result<Option<ArticleId>> {
        self.value("SELECT article FROM documents WHERE hash = ?", [hash])
    }

    /// The article, if the reader can see it.
    pub fn article(&self, id: ArticleId) -> Result<Option<StoredArticle>> {
        self.row(select_article!(" FROM shown WHERE id = ?"), [id], StoredArticle::read)
    }

    /// The last stored first.
    pub fn articles(&self, count: usize, offset: usize) -> Result<Vec<Article>> {
        let sql = select_article!(" FROM shown ORDER BY id DESC LIMIT ? OFFSET ?");
        self.rows(sql, [limit(count), limit(offset)], |row| Ok(StoredArticle::read(row)?.article))
    }

    /// The story's articles, earliest first.
    pub fn members(&self, story: StoryId) -> Result<Vec<StoredArticle>> {
        self.rows(select_article!(" FROM shown WHERE story = ? ORDER BY time, id"), [story], StoredArticle::read)
    }
}
