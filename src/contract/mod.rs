//! The JSON records that the command line and the API promise. Keys may be added, and are never renamed.

mod library;
mod texts;

pub use library::{Article, Feed, Similar, Story, Trend, without_password};
pub use texts::{Branch, Map, Summary, WeightedSentence};
