//! The articles about one event, as the reader meets them.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Article, ArticleId, FeedId, Language, StoryId, Time};

/// What a list needs to show a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    pub id: StoryId,
    pub title: String,
    pub language: Option<Language>,
    pub state: ReadState,
    pub is_saved: bool,
    /// How many outlets tell the story.
    pub sources: usize,
    /// The time of its newest article.
    pub time: Time,
}

/// Where a story stands with the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReadState {
    New,
    /// It was read, and has gained facts since. It counts as unread.
    Updated,
    Read,
}

/// A story with its summary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub headline: Headline,
    pub summary: Vec<Quote>,
    /// The sentences that add facts since the story was read.
    pub update: Vec<Quote>,
    pub keywords: Vec<String>,
    /// Earliest first.
    pub articles: Vec<Article>,
    /// The article to read in full.
    pub best_article: ArticleId,
    /// The length of that article.
    pub best_article_words: usize,
}

/// A sentence taken from an article, perhaps with an aside trimmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub text: String,
    pub article: ArticleId,
    /// Its place among all the sentences of the article's [`FullText`](super::FullText), from 0.
    pub sentence: usize,
}

/// One article of a story, and what it alone adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceNote {
    pub article: Article,
    pub adds: Option<Quote>,
}

/// Which stories a list holds. The default is every unread story.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct StoryFilter {
    pub include_read: bool,
    pub only_saved: bool,
    pub section: Option<String>,
    pub feed: Option<FeedId>,
    pub keyword: Option<String>,
}

/// What comes first in a list, after the stories of favourite feeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum StoryOrder {
    /// The most independently covered and freshest.
    #[default]
    Coverage,
    Time,
}

/// The stories that a search found, best first, each with the sentence that matched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchResults {
    pub stories: Vec<(StoryId, Option<Quote>)>,
    /// When nothing was found: the nearest words that would find something.
    pub suggestion: Option<String>,
}
