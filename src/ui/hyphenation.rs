//! Breaks a word that is longer than the line between its syllables, with a hyphen.

use std::sync::Arc;

use egui::Galley;
use hypher::{Lang, hyphenate};

/// Stands only where a word was broken, so that it can be told from the text's own hyphens.
const HYPHEN: char = '\u{2010}';
/// Anything longer is no word.
const LONGEST_WORD_BYTES: usize = 120;

/// The text with a hyphen and a line break in each word that does not fit.
pub fn with_breaks(text: &str, fits: impl Fn(&str) -> bool) -> String {
    let text = text.replace(HYPHEN, "-");
    let mut broken = String::with_capacity(text.len());
    for mut word in text.split_inclusive([' ', '-', '\n']) {
        let (whole, mut done) = (word, 0);
        while !fits(word.trim_end()) {
            let line_to =
                |end: usize| Some(format!("{}{HYPHEN}", whole.get(done..end).filter(|part| !part.is_empty())?));
            let mut lines = syllable_ends(whole).into_iter().rev().filter_map(|end| Some((end, line_to(end)?)));
            let Some((end, line)) = lines.find(|(_, line)| fits(line)) else { break };
            broken.extend([line.as_str(), "\n"]);
            (word, done) = (&whole[end..], end);
        }
        broken.push_str(word);
    }
    broken
}

/// Leaves the added hyphens drawn, but no longer counted, so that offsets are those of the row's own text.
pub fn without_added_characters(mut galley: Arc<Galley>) -> Arc<Galley> {
    if galley.text().contains(HYPHEN) {
        for line in &mut Arc::make_mut(&mut galley).rows {
            if Arc::make_mut(&mut line.row).glyphs.pop_if(|glyph| glyph.chr == HYPHEN).is_some() {
                line.ends_with_newline = false;
            }
        }
    }
    galley
}

/// The offsets between the syllables of a word in its punctuation. An address or a number has none.
fn syllable_ends(word: &str) -> Vec<usize> {
    let from_letters = word.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let letters = from_letters.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    if letters.len() > LONGEST_WORD_BYTES || !letters.chars().all(char::is_alphabetic) {
        return Vec::new();
    }
    let syllables = hyphenate(letters, if letters.is_ascii() { Lang::English } else { Lang::Russian });
    let advance = |end: &mut usize, syllable: &str| {
        *end += syllable.len();
        Some(*end)
    };
    let mut ends: Vec<_> = syllables.scan(word.len() - from_letters.len(), advance).collect();
    ends.pop();
    ends
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, letters: usize) -> String {
        with_breaks(text, |line| line.chars().count() <= letters).replace(HYPHEN, "=")
    }

    #[test]
    fn only_a_word_that_does_not_fit_is_broken_and_between_syllables() {
        assert_eq!(lines("для психического развития", 11), "для психическо=\nго развития");
        assert_eq!(lines("«Достопримечательности»", 10), "«Достопри=\nмечатель=\nности»");
        assert_eq!(lines("an international well-known ban", 10), "an interna=\ntional well-known ban");
    }

    #[test]
    fn an_address_gets_no_hyphen() {
        assert_eq!(lines("www.international.example", 10), "www.international.example");
    }
}
