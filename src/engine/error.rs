//! Why the engine could not do what was asked.

use super::texts;
use crate::analysis::grouping::GpuError;
use crate::model::{ArticleId, Explain, Message, StoryId};
use crate::{message, store};

/// A failure of a whole call. A feed that fails in a refresh is no error: it is that feed's trouble.
#[derive(Debug)]
pub enum Error {
    Store(store::Error),
    /// An address or a file that the reader gave.
    Input(texts::Error),
    Gpu(GpuError),
    NoSuchStory(StoryId),
    NoSuchArticle(ArticleId),
    /// The address, without its secrets.
    NotSubscribed(String),
    SearchTooLong {
        most_words: usize,
    },
    /// Real news never mixes with the sample.
    SampleTakesNoFeeds,
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<texts::Error> for Error {
    fn from(error: texts::Error) -> Self {
        Self::Input(error)
    }
}

impl Explain for Error {
    fn explain(&self) -> Message {
        match self {
            Self::Store(error) => error.explain(),
            Self::Input(error) => error.explain(),
            Self::Gpu(error) => error.explain(),
            Self::NoSuchStory(id) => message!("library-no-such-story", id = id.to_string()),
            Self::NoSuchArticle(id) => message!("library-no-such-article", id = id.to_string()),
            Self::NotSubscribed(address) => message!("library-not-subscribed", address = address),
            Self::SearchTooLong { most_words } => message!("library-search-too-long", limit = *most_words),
            Self::SampleTakesNoFeeds => message!("library-sample-takes-no-feeds"),
        }
    }
}
