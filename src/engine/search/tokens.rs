//! Words as the search index holds them.
//!
//! A token is the word without its marks, an underscore, and then the word with them if it has any: `ha_` and
//! `ha_hà`. So the whole token finds one spelling, and its start finds them all. Words are indexed in the form
//! in which they stand; their other forms are looked up when searching, which keeps dictionaries out of a refresh.

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::engine::Result;
use crate::store::Tables;
use crate::text::tokens::{WordKey, fold, unmark, words};

/// Longer runs of letters are codes, for which nobody wants other forms or a correction.
const LONGEST_WORD: usize = 32;

/// Cuts texts into tokens, and remembers each word that it has met.
#[derive(Default)]
pub struct Tokenizer {
    /// Where each word's tokens stand in `spellings`. One string costs far less memory than one for each.
    met: HashMap<WordKey, Range<usize>>,
    spellings: String,
}

/// The distinct words of some texts, by length, as the store keeps them.
pub struct Vocabulary<'a>(Vec<(usize, &'a str)>);

impl Tokenizer {
    /// Each token is followed by a space.
    pub fn tokens(&mut self, text: &str) -> String {
        let mut tokens = String::with_capacity(text.len() + text.len() / 4);
        for word in words(text) {
            let place = self.met.entry(word.key).or_insert_with(|| spell(word.text, &mut self.spellings));
            tokens.push_str(&self.spellings[place.clone()]);
        }
        tokens
    }
}

impl<'a> Vocabulary<'a> {
    pub fn of(tokenizer: &'a Tokenizer) -> Self {
        let tokens = tokenizer.spellings.split(' ');
        let words = tokens.filter(|token| token.starts_with(char::is_alphabetic)).map(|token| (letters(token), token));
        let mut words: Vec<_> = words.filter(|(letters, _)| *letters <= LONGEST_WORD).collect();
        words.par_sort_unstable();
        words.dedup();
        Self(words)
    }

    pub fn put(&self, tables: &Tables) -> Result<()> {
        for words in self.0.chunk_by(|one, next| one.0 == next.0) {
            tables.add_to_vocabulary(words[0].0, &words.iter().map(|(_, token)| *token).collect::<Vec<_>>())?;
        }
        Ok(())
    }
}

/// Appends the word's tokens. An apostrophe parts it, so that "Obama" finds "Obama's".
fn spell(word: &str, tokens: &mut String) -> Range<usize> {
    let start = tokens.len();
    for part in fold(word).split('\'').filter(|part| !part.is_empty()) {
        let bare = unmark(part);
        tokens.extend([bare.as_str(), "_", if bare == part { "" } else { part }, " "]);
    }
    start..tokens.len()
}

/// The word without its marks.
pub fn bare(token: &str) -> &str {
    token.split_once('_').map_or(token, |(bare, _)| bare)
}

/// The word as it is written, in small letters.
pub fn spelled(token: &str) -> &str {
    token.trim_end_matches('_').rsplit('_').next().unwrap_or(token)
}

pub fn letters(token: &str) -> usize {
    bare(token).chars().count()
}

/// The first `count` letters.
pub fn start_of(word: &str, count: usize) -> &str {
    word.char_indices().nth(count).map_or(word, |(end, _)| &word[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_holds_a_word_with_and_without_its_marks() {
        let tokens = Tokenizer::default().tokens("Hà Nội’s 3.5 Ёлки");
        assert_eq!(tokens, "ha_hà noi_nội s_ 3.5_ елки_ ");
        assert_eq!(
            (bare("noi_nội"), spelled("noi_nội"), spelled("елки_"), letters("елки_")),
            ("noi", "nội", "елки", 4)
        );
    }
}
