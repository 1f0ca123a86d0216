//! One outlet's report, on its way from a feed to the reader.

use url::Url;

use super::{ArticleId, BlockKind, Body, Language, Link, Time};

/// An item as a feed or a page gave it, before it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The id that the feed gave, if it gave one. Feeds change and reuse these.
    pub guid: Option<String>,
    pub title: String,
    pub url: Option<Url>,
    pub published: Option<Time>,
    pub body: Body,
    /// The body looks like only the opening of the article.
    pub is_teaser: bool,
}

/// A stored article, without its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Article {
    pub id: ArticleId,
    pub title: String,
    pub url: Option<Url>,
    /// The outlet: the site of the article's link, not the feed that listed it.
    pub source: Option<String>,
    pub published: Option<Time>,
    /// The earliest article that this one reprints.
    pub copy_of: Option<ArticleId>,
}

/// A whole article, cut into sentences for the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullText {
    pub article: Article,
    pub language: Option<Language>,
    pub paragraphs: Vec<Paragraph>,
    pub links: Vec<Link>,
    /// Only the opening of the article could be had.
    pub is_teaser: bool,
}

/// A block of an article as its sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub kind: BlockKind,
    pub sentences: Vec<String>,
}
