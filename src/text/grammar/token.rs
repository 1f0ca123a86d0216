//! A word with its grammar.

use std::ops::Range;

use super::russian::Forms;
use crate::text::tokens::{Gap, Shape, Word, WordKey};

/// A whole word of a sentence: "well-known", "U.S." and «thiệt mạng» are each one.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its offset in the sentence, in bytes.
    pub start: usize,
    /// The same for all spellings of this form.
    pub key: WordKey,
    /// The same for all forms of the word.
    pub term: WordKey,
    pub part: Part,
    pub name: Option<Name>,
    /// The dictionary has it as an ordinary word.
    pub is_known: bool,
    pub is_quoted: bool,
    pub shape: Shape,
    pub gap: Gap,
    /// How many plain words, which in Vietnamese are syllables, it is made of.
    pub length: u8,
    /// What a time or a unit is to a grammarian.
    pub(super) school_part: Option<Part>,
    /// A Russian word's likeliest reading is plural.
    pub(super) is_plural: bool,
    pub(super) forms: Forms,
}

/// A part of speech, as far as the analysis needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Noun,
    Adjective,
    Verb,
    Number,
    /// A day, a month or a unit of time.
    Time,
    /// An adverb, a classifier or a person's title.
    Minor,
    /// A stop word.
    Function,
}

/// What a name names, where the dictionary tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Given,
    PlaceOrBody,
    Other,
}

impl<'a> Token<'a> {
    /// A noun that no dictionary has been asked about yet.
    pub(super) fn new(word: &Word<'a>) -> Self {
        Self {
            text: word.text,
            start: word.start,
            key: word.key,
            term: word.key,
            part: if word.is_number() { Part::Number } else { Part::Noun },
            name: None,
            is_known: false,
            is_quoted: false,
            shape: word.shape,
            gap: word.gap,
            length: 1,
            school_part: None,
            is_plural: false,
            forms: Forms::ANY,
        }
    }

    /// Takes in the next word of `sentence`.
    pub(super) fn absorb(&mut self, next: &Self, sentence: &'a str) {
        self.text = &sentence[self.start..next.range().end];
        self.key = self.key.then(next.key);
        self.term = self.key;
        self.length = self.length.saturating_add(next.length);
    }

    /// The same for all forms of a run of words.
    pub fn term_of(run: &[Self]) -> WordKey {
        run.iter().map(|token| token.term).reduce(WordKey::then).unwrap_or(WordKey(0))
    }

    /// Its bytes in the sentence.
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.name.is_some()
    }

    pub fn is_capitalized(&self) -> bool {
        matches!(self.shape, Shape::Capitalized | Shape::Upper)
    }

    /// A capital and its full stop.
    pub fn is_initial(&self) -> bool {
        self.length == 1 && self.text.ends_with('.')
    }

    /// The term by which a name is mentioned again: for a Vietnamese one, its last syllable.
    pub fn short_name(&self) -> WordKey {
        self.text.rsplit_once(' ').map_or(self.term, |(_, last)| WordKey::of(last))
    }

    /// It says something of what happened.
    pub fn is_content(&self) -> bool {
        matches!(self.part, Part::Noun | Part::Adjective | Part::Verb | Part::Number)
    }

    /// It is a noun to a grammarian, who counts "year" and "million" too.
    pub fn is_noun(&self) -> bool {
        self.school_part.unwrap_or(self.part) == Part::Noun
    }

    /// No punctuation stands before it.
    pub fn follows_closely(&self) -> bool {
        self.gap <= Gap::Space
    }
}
