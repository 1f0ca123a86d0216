//! The pages still to be fetched for articles whose feed gave only a teaser.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;
use url::Url;

use super::Tables;
use super::values::{Json, json, parsed};
use crate::model::ArticleId;
use crate::store::Result;

/// A page, with the `Reach` of the feed that named it.
#[derive(Clone, Debug)]
pub struct WantedPage<Reach> {
    pub article: ArticleId,
    pub url: Url,
    pub reach: Reach,
}

impl Tables<'_> {
    pub fn want_page(&self, article: ArticleId, url: &Url, reach: &impl Serialize) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO wanted_pages (article, url, reach) VALUES (?, ?, ?)";
        self.run(sql, params![article, url.as_str(), Json(reach)])
    }

    /// Those of the articles stored after `after`, in the order of storing.
    pub fn wanted_pages<Reach: DeserializeOwned + Default>(&self, after: ArticleId) -> Result<Vec<WantedPage<Reach>>> {
        let sql = "SELECT article, wanted_pages.url, reach FROM wanted_pages JOIN articles ON id = article
                   WHERE article > ? AND NOT is_withdrawn ORDER BY article";
        let pages: Vec<_> = self.rows(sql, [after], |row| {
            let (article, reach) = (row.get(0)?, json(row, 2)?);
            Ok(parsed(row, 1)?.map(|url| WantedPage { article, url, reach }))
        })?;
        Ok(pages.into_iter().flatten().collect())
    }

    /// Leaves the page for another refresh, unless it has now been tried `most_tries` times.
    pub fn postpone_page(&self, article: ArticleId, most_tries: u32) -> Result<()> {
        self.run("UPDATE wanted_pages SET tries = tries + 1 WHERE article = ?", [article])?;
        self.run("DELETE FROM wanted_pages WHERE article = ? AND tries >= ?", params![article, most_tries])
    }

    pub fn forget_page(&self, article: ArticleId) -> Result<()> {
        self.run("DELETE FROM wanted_pages WHERE article = ?", [article])
    }
}
