//! All that grouping needs to know of an article, read once and small enough to store.

mod bytes;
mod terms;

pub(super) use terms::{Case, Kind, Term};

use super::shingles::Sketch;
use crate::model::{Language, Time};
use crate::text::tokens::{WordKey, language_of, words};

/// Reprints are cut from the end, so the opening is enough to know them.
const MAX_WORDS: usize = 1000;
/// A "headline" that is longer is really a text.
const MAX_HEADLINE_WORDS: usize = 60;
const SECONDS_PER_DAY: f32 = 86_400.0;

/// An article to be grouped. Its text need not be normalised.
#[derive(Clone, Copy, Debug, Default)]
pub struct Document<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub published: Option<Time>,
    /// The outlet.
    pub source: Option<&'a str>,
}

/// An article's weighted terms and a sample of its shingles. It does not depend on any other article.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub(super) language: Option<Language>,
    /// In seconds of Unix time.
    pub(super) published: Option<i64>,
    pub(super) source: Option<u32>,
    /// Ascending by key.
    pub(super) terms: Vec<Term>,
    pub(super) sketch: Sketch,
}

impl Profile {
    pub fn of(document: Document) -> Self {
        let headline: Vec<_> = words(document.title).take(MAX_HEADLINE_WORDS).collect();
        let mut body = Vec::with_capacity(MAX_WORDS.min(document.text.len() / 4));
        body.extend(words(document.text).take(MAX_WORDS));
        let language = language_of(headline.iter().chain(&body).copied());
        // Outlets give a reprint a headline of their own.
        let told = if body.is_empty() { &headline } else { &body };
        Self {
            language,
            published: document.published.map(|time| time.timestamp()),
            source: document.source.filter(|source| !source.is_empty()).map(|source| WordKey::of(source).short()),
            terms: terms::of(&headline, &body, language),
            sketch: Sketch::of(&told.iter().map(|word| word.key).collect::<Vec<_>>()),
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The article as if it had no text.
    pub(super) fn headline(&self) -> Self {
        let terms = self.terms.iter().copied().filter(|term| term.is_in_headline()).collect();
        Self { terms, sketch: Sketch::default(), ..*self }
    }

    /// Sorts the earliest first, and the undated last.
    pub(super) fn chronology(&self) -> i64 {
        self.published.unwrap_or(i64::MAX)
    }

    pub(super) fn days_from(&self, other: &Self) -> Option<f32> {
        Some(self.published?.abs_diff(other.published?) as f32 / SECONDS_PER_DAY)
    }

    pub(super) fn has_source_of(&self, other: &Self) -> bool {
        self.source.is_some() && self.source == other.source
    }
}
