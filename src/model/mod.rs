//! Plain data that every other module may use. Nothing here touches a disk, a network or a screen.

mod article;
mod body;
mod chord;
mod command;
mod feed;
mod id;
mod language;
mod message;
mod mind_map;
mod preferences;
mod story;
mod trend;

pub use article::{Article, Entry, FullText, Paragraph};
pub use body::{Block, BlockKind, Body, Link};
pub use chord::Chord;
pub use command::{Command, Scope};
pub use feed::{Feed, FeedLink, FeedTrouble};
pub use id::{ArticleId, FeedId, StoryId};
pub use language::Language;
pub use message::{Argument, Explain, Message};
pub use mind_map::MindMap;
pub use preferences::{Device, Grouping, Preferences, SummaryLength};
pub use story::{Headline, Quote, ReadState, SearchResults, SourceNote, Story, StoryFilter, StoryOrder};
pub use trend::{Period, Trend};

/// An instant. Functions that depend on the time take it as a parameter.
pub type Time = chrono::DateTime<chrono::Utc>;
