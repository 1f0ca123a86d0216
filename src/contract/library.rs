//! The records of what the library holds.

use serde::Serialize;
use url::{Position, Url};
use utoipa::ToSchema;

use crate::engine;
use crate::model::{self, Language, Quote, ReadState, Time};

/// The articles about one event, and their summary.
#[derive(Debug, Serialize, ToSchema)]
pub struct Story {
    pub id: String,
    pub title: String,
    /// Whole sentences from the articles.
    pub summary: Vec<String>,
    /// Up to ten phrases, best first.
    pub keywords: Vec<String>,
    /// False for a story that has an update.
    pub read: bool,
    pub saved: bool,
    /// The sentences that are new since the story was read.
    pub update: Vec<String>,
    /// Earliest first.
    pub articles: Vec<Article>,
    /// Only in the results of a search: the sentence that matched.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub matched: Option<String>,
}

/// One outlet's report.
#[derive(Debug, Serialize, ToSchema)]
pub struct Article {
    pub id: String,
    pub title: String,
    pub url: Option<String>,
    /// The outlet: the site of the article's link.
    pub source: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub published: Option<Time>,
    /// The id of the earliest article that this one reprints.
    pub copy_of: Option<String>,
}

/// A subscription.
#[derive(Debug, Serialize)]
pub struct Feed {
    /// Without its user name and password.
    pub url: String,
    pub title: String,
    pub section: Option<String>,
    /// What is wrong and what to do, in the reader's language.
    pub error: Option<String>,
    pub error_since: Option<Time>,
}

/// A stored article that shares its text with the one given.
#[derive(Debug, Serialize, ToSchema)]
pub struct Similar {
    pub id: String,
    pub title: String,
    pub url: Option<String>,
    /// How much of the shorter text is shared, from 0 to 1.
    pub overlap: f32,
    /// The shared passages.
    pub passages: Vec<String>,
}

/// A keyword and how much was written about it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Trend {
    pub keyword: String,
    /// How many articles have it among their keywords.
    pub articles: usize,
    /// It is clearly more common than in the week before.
    pub rising: bool,
}

impl Story {
    /// A story that a search found.
    pub fn found(story: &model::Story, matched: Option<&Quote>) -> Self {
        Self { matched: matched.map(|quote| quote.text.clone()), ..story.into() }
    }
}

impl From<&model::Story> for Story {
    fn from(story: &model::Story) -> Self {
        let texts = |quotes: &[Quote]| quotes.iter().map(|quote| quote.text.clone()).collect();
        Self {
            id: story.headline.id.to_string(),
            title: story.headline.title.clone(),
            summary: texts(&story.summary),
            keywords: story.keywords.clone(),
            read: story.headline.state == ReadState::Read,
            saved: story.headline.is_saved,
            update: texts(&story.update),
            articles: story.articles.iter().map(Article::from).collect(),
            matched: None,
        }
    }
}

impl From<&model::Article> for Article {
    fn from(article: &model::Article) -> Self {
        Self {
            id: article.id.to_string(),
            title: article.title.clone(),
            url: article.url.as_ref().map(ToString::to_string),
            source: article.source.clone(),
            published: article.published,
            copy_of: article.copy_of.map(|id| id.to_string()),
        }
    }
}

impl Feed {
    pub fn new(feed: &model::Feed, language: Language) -> Self {
        Self {
            url: without_password(&feed.url),
            title: feed.title.clone(),
            section: feed.section.clone(),
            error: feed.trouble.as_ref().map(|trouble| trouble.message.translate(language)),
            error_since: feed.trouble.as_ref().map(|trouble| trouble.since),
        }
    }
}

impl From<&engine::Similar> for Similar {
    fn from(similar: &engine::Similar) -> Self {
        let Article { id, title, url, .. } = Article::from(&similar.article);
        Self { id, title, url, overlap: similar.overlap, passages: similar.passages.clone() }
    }
}

impl From<&model::Trend> for Trend {
    fn from(trend: &model::Trend) -> Self {
        Self { keyword: trend.keyword.clone(), articles: trend.articles, rising: trend.is_rising }
    }
}

/// A feed's address as it is listed. Its query stays, since that may be all that tells it from another.
pub fn without_password(url: &Url) -> String {
    format!("{}://{}", url.scheme(), &url[Position::BeforeHost..])
}
