//! What a front end needs to know about a few words that come with no article around them.

use crate::model::Language;
use crate::text::tokens::{detect_language, unmark};

/// The language to speak a name or a keyword in. Where it shows none, the reader's own is the best guess,
/// except that a Russian voice cannot read Latin letters.
pub fn language_of_name(name: &str, readers: Language) -> Language {
    let is_latin = name.chars().any(|letter| letter.is_ascii_alphabetic());
    detect_language(name).unwrap_or(if is_latin && readers == Language::Russian { Language::English } else { readers })
}

/// The words as they would be typed in haste: in small letters, with no marks and with single spaces.
pub fn as_typed(words: &str) -> String {
    single_spaced(&unmark(words))
}

/// The words on one line, with one space between them and none around.
pub fn single_spaced(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
