//! A word where it stands in a text.

use std::ops::Range;

use super::WordKey;

/// A run of letters and digits, with inner apostrophes and decimal separators. In Vietnamese it is one syllable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    /// The word as it was written.
    pub text: &'a str,
    /// Its offset in the text, in bytes.
    pub start: usize,
    pub key: WordKey,
    pub shape: Shape,
    /// What stands before it.
    pub gap: Gap,
}

/// How a word is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Also the words of scripts without capitals.
    Lower,
    Capitalized,
    /// Several capitals and no small letter, as in "NATO".
    Upper,
    /// It starts with a digit.
    Number,
}

/// What separates a word from the one before, from the weakest break to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// A hyphen and nothing else.
    Hyphen,
    /// Spaces, or nothing in an unspaced script.
    Space,
    Punctuation,
    /// The start of the text, a line break, or a mark that can end a sentence. Abbreviations are not known here.
    Sentence,
}

impl Word<'_> {
    /// The word's bytes in the text.
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_number(&self) -> bool {
        self.shape == Shape::Number
    }

    pub fn is_capitalized(&self) -> bool {
        matches!(self.shape, Shape::Capitalized | Shape::Upper)
    }

    /// It has capitals that the start of a sentence does not explain.
    pub fn is_name(&self) -> bool {
        self.shape == Shape::Upper || (self.shape == Shape::Capitalized && self.gap != Gap::Sentence)
    }
}
