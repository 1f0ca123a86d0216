//! What a summary is made from, and how long it may be.

use super::line::Line;
use crate::model::{ArticleId, Body, Preferences, Time};

/// One article of a story.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    pub id: ArticleId,
    pub title: &'a str,
    pub body: &'a Body,
    pub published: Option<Time>,
    /// It reprints another article.
    pub is_copy: bool,
    /// The body is only the opening of the article.
    pub is_teaser: bool,
}

impl<'a> Report<'a> {
    pub fn new(id: ArticleId, title: &'a str, body: &'a Body) -> Self {
        Self { id, title, body, published: None, is_copy: false, is_teaser: false }
    }
}

/// The length of a summary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) words: usize,
    pub(super) trims_asides: bool,
    /// The length must be reached, if need be with sentences that repeat others or read badly.
    pub(super) is_minimum: bool,
}

impl Budget {
    /// Near `words` words, or fewer when the sources have no more to say.
    pub fn about(words: usize, trim_asides: bool) -> Self {
        Self { words, trims_asides: trim_asides, is_minimum: false }
    }

    /// Whole sentences until there are `words` words or the text ends.
    pub fn at_least(words: usize) -> Self {
        Self { words, trims_asides: false, is_minimum: true }
    }
    /// A minimum is counted between spaces, as whoever asked for it would count. Otherwise «thiệt mạng» is one word.
    pub(super) fn length_of(self, line: &Line) -> usize {
        if self.is_minimum && line.language.is_some() {
            line.text().split_whitespace().filter(|piece| piece.contains(char::is_alphanumeric)).count()
        } else {
            line.sentence.news().len()
        }
    }
}

impl Default for Budget {
    fn default() -> Self {
        let preferences = Preferences::default();
        Self::about(preferences.summary_length.words(), preferences.trim_asides)
    }
}
