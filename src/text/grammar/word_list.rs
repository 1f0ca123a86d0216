//! The short lists of words that a rule names.

use std::sync::OnceLock;

use foldhash::HashSet;

use super::{Token, russian};
use crate::text::tokens::{WordKey, words};

/// Words of any language, separated by spaces, with `_` inside a word of several syllables.
pub struct WordList {
    source: &'static str,
    keys: OnceLock<HashSet<WordKey>>,
}

impl WordList {
    pub const fn new(source: &'static str) -> Self {
        Self { source, keys: OnceLock::new() }
    }

    /// Whether the list has the word in just this form.
    pub fn contains(&self, key: WordKey) -> bool {
        self.keys().contains(&key)
    }

    /// Whether the list has the word in this form or in its dictionary form.
    pub fn has_form_of(&self, token: &Token) -> bool {
        self.contains(token.key) || self.contains(token.term.then(token.term))
    }

    /// Stems are kept doubled, so that no written word is taken for one.
    fn keys(&self) -> &HashSet<WordKey> {
        self.keys.get_or_init(|| {
            let keys = self.source.split_whitespace().flat_map(|word| {
                let stem = key_of_words(russian::without_ending(word));
                [key_of_words(word), stem.then(stem)]
            });
            keys.collect()
        })
    }
}

/// The key of a word that may have several syllables, or parts joined by hyphens.
pub fn key_of_words(text: &str) -> WordKey {
    words(text).map(|word| word.key).reduce(WordKey::then).unwrap_or(WordKey(0))
}
