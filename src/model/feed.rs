//! Subscriptions.

use url::Url;

use super::{FeedId, Message, Time};

/// A feed, or a news page with none, that the reader follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Feed {
    pub id: FeedId,
    pub url: Url,
    pub title: String,
    pub section: Option<String>,
    /// Its stories come first, however few outlets tell them.
    pub is_favourite: bool,
    pub trouble: Option<FeedTrouble>,
}

/// What is wrong with a feed, until it works again or the reader dismisses it.
#[derive(Clone, Debug, PartialEq)]
pub struct FeedTrouble {
    /// The cause, and what to do about it.
    pub message: Message,
    pub since: Time,
}

/// A feed that could be followed: one in an OPML file or a catalogue, or advertised by a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeedLink {
    pub url: Url,
    pub title: Option<String>,
    pub section: Option<String>,
}
