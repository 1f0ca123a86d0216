//! Texts that the reader adds, and single articles.

use foldhash::HashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::{Engine, Error, Result};
use crate::analysis::keywords;
use crate::intake;
use crate::model::{Article, ArticleId, Entry, FullText, Preferences, StoryId, Time};
use crate::store::{StoredText, Tables};
use crate::text::grammar;

/// One stored article with all that is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub article: Article,
    /// A paragraph on each line.
    pub text: String,
    pub keywords: Vec<String>,
    pub story: StoryId,
}

impl Engine {
    /// A throw-away library of these texts alone.
    pub fn of_texts(entries: Vec<Entry>, preferences: Preferences, now: Time) -> Result<Self> {
        let engine = Self::scratch(preferences)?;
        engine.add_documents(entries, None, now)?;
        Ok(engine)
    }

    /// Stores, groups and indexes texts, which then stay for ever. A text that was added before keeps its id.
    pub fn add_documents(&self, entries: Vec<Entry>, section: Option<&str>, now: Time) -> Result<Vec<ArticleId>> {
        let section = section.and_then(super::changes::tidy_name);
        let add = |tables: &Tables, entry: Entry| add_document(tables, &entry, section.as_deref(), now);
        let ids: Vec<_> = self.write(|tables| entries.into_iter().map(|entry| add(tables, entry)).collect())?;
        let added = HashSet::from_iter(&ids);
        self.index(|id| added.contains(&id))?;
        Ok(ids)
    }

    /// The last stored first.
    pub fn articles(&self, limit: usize, offset: usize) -> Result<Vec<Article>> {
        self.read(|tables| Ok(tables.articles(limit, offset)?))
    }

    pub fn story_of(&self, id: ArticleId) -> Result<StoryId> {
        self.read(|tables| story_of(tables, id))
    }

    pub fn document(&self, id: ArticleId) -> Result<Document> {
        let (story, StoredText { stored, body }) =
            self.read(|tables| Ok((story_of(tables, id)?, text(tables, id)?)))?;
        let keywords = keywords::of_article(&stored.article.title, &body).into_iter().map(|keyword| keyword.phrase);
        Ok(Document { keywords: keywords.collect(), article: stored.article, text: body.prose(), story })
    }

    pub fn full_text(&self, id: ArticleId) -> Result<FullText> {
        let StoredText { stored, body } = self.read(|tables| text(tables, id))?;
        Ok(FullText {
            article: stored.article,
            language: stored.language,
            paragraphs: grammar::paragraphs(&body),
            links: body.links,
            is_teaser: stored.is_teaser,
        })
    }
}

pub(super) fn story_of(tables: &Tables, id: ArticleId) -> Result<StoryId> {
    tables.article(id)?.and_then(|stored| stored.story).ok_or(Error::NoSuchArticle(id))
}

fn text(tables: &Tables, id: ArticleId) -> Result<StoredText> {
    tables.text(id)?.ok_or(Error::NoSuchArticle(id))
}

fn add_document(tables: &Tables, entry: &Entry, section: Option<&str>, now: Time) -> Result<ArticleId> {
    let link = entry.url.as_ref().map_or_default(intake::link_key);
    let hash = xxh3_64([link, entry.title.clone(), entry.body.prose()].join("\0").as_bytes()).cast_signed();
    if let Some(id) = tables.document_with(hash)? {
        return Ok(id);
    }
    let id = tables.add_article(entry, entry.url.as_ref().and_then(intake::outlet).as_deref(), now)?;
    tables.add_document(id, hash, section)?;
    Ok(id)
}
