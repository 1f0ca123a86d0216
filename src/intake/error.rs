//! Why a document could not be read, or was read only in part. These kinds are what is stored.

use std::panic::{UnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

use super::limits::{MAX_DEPTH, MAX_ENTRIES, MAX_HTML_TIME, MAX_PAGE_NODES};
use crate::message;
use crate::model::{Explain, Message};

/// A document that gave nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Error {
    Empty,
    NotAFeed,
    /// Most often a check for robots, a login or an error page.
    PageInPlaceOfFeed,
    NoArticleList,
    NoArticle,
    NotOpml,
    NotText,
    WrongEncoding {
        encoding: String,
    },
    BadJson {
        line: usize,
        cause: String,
    },
    TooDeep,
    TooManyEntries,
    TooManyNodes,
    TooSlow,
    /// It defines entities, which can expand without bound.
    OwnEntities,
    ParserFailed,
}

/// A fault in a feed whose entries were kept all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    BadBytes { encoding: String },
    BrokeOff,
}

impl Error {
    pub(super) fn of_json(line: usize, error: &serde_json::Error) -> Self {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        Self::BadJson { line, cause: cause.to_owned() }
    }
}

impl Explain for Error {
    fn explain(&self) -> Message {
        match self {
            Self::Empty => message!("intake-empty"),
            Self::NotAFeed => message!("intake-not-a-feed"),
            Self::PageInPlaceOfFeed => message!("intake-page-in-place-of-feed"),
            Self::NoArticleList => message!("intake-no-article-list"),
            Self::NoArticle => message!("intake-no-article"),
            Self::NotOpml => message!("intake-not-opml"),
            Self::NotText => message!("intake-not-text"),
            Self::WrongEncoding { encoding } => message!("intake-wrong-encoding", encoding = encoding),
            Self::BadJson { line, cause } => message!("intake-bad-json", line = *line, cause = cause),
            Self::TooDeep => message!("intake-too-deep", limit = MAX_DEPTH),
            Self::TooManyEntries => message!("intake-too-many-entries", limit = MAX_ENTRIES),
            Self::TooManyNodes => message!("intake-too-many-nodes", limit = MAX_PAGE_NODES),
            Self::TooSlow => message!("intake-too-slow", seconds = MAX_HTML_TIME.as_secs()),
            Self::OwnEntities => message!("intake-own-entities"),
            Self::ParserFailed => message!("intake-parser-failed"),
        }
    }
}

impl Explain for Warning {
    fn explain(&self) -> Message {
        match self {
            Self::BadBytes { encoding } => message!("intake-bad-bytes", encoding = encoding),
            Self::BrokeOff => message!("intake-broke-off"),
        }
    }
}

/// Lets a panic in a parser fail one document, and not the refresh.
pub(super) fn contained<T>(read: impl FnOnce() -> Result<T, Error> + UnwindSafe) -> Result<T, Error> {
    catch_unwind(read).unwrap_or(Err(Error::ParserFailed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_fails_only_its_document() {
        assert_eq!(contained::<()>(|| panic!("a parser's fault")), Err(Error::ParserFailed));
    }
}
