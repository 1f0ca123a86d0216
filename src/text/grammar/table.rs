//! The bundled tables. Each line has a word, a tab, and the word's fields.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashMapExt};
use hashbrown::HashTable;

use super::key_of_words;
use crate::text::tokens::WordKey;

/// Finds a word's fields by its exact spelling. It holds only where each line starts, to save memory.
pub(super) struct BySpelling {
    file: &'static str,
    starts: HashTable<u32>,
    hasher: RandomState,
}

impl BySpelling {
    pub(super) fn new(file: &'static str) -> Self {
        let (mut starts, hasher) = (HashTable::with_capacity(length(file)), RandomState::default());
        for (word, _) in lines(file) {
            let start = file.substr_range(word).and_then(|range| range.start.try_into().ok());
            let start = start.expect("a table is far smaller than 4 GB");
            starts.insert_unique(hasher.hash_one(word), start, |_| unreachable!("there is room for every line"));
        }
        Self { file, starts, hasher }
    }

    pub(super) fn fields(&self, word: &str) -> Option<&'static str> {
        let after_word = |&start: &u32| self.file[start as usize..].strip_prefix(word)?.strip_prefix('\t');
        self.starts.iter_hash(self.hasher.hash_one(word)).find_map(after_word)?.lines().next()
    }
}

/// Maps each word's key to the `value` of its line's number and fields.
pub(super) fn by_key<Value>(file: &str, value: impl Fn(usize, &str) -> Value) -> HashMap<WordKey, Value> {
    // Sized at once, since a command waits for it.
    let mut table = HashMap::with_capacity(length(file));
    table.extend(lines(file).enumerate().map(|(number, (word, fields))| (key_of_words(word), value(number, fields))));
    table
}

/// The number of lines.
pub(super) fn length(file: &str) -> usize {
    memchr::memchr_iter(b'\n', file.as_bytes()).count()
}

fn lines(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter_map(|line| line.split_once('\t'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_word_finds_its_fields() {
        let table = BySpelling::new("go\tv\ngone\tp\tgo\n");
        let found = ["go", "gone", "gon", "", "v"].map(|word| table.fields(word));
        assert_eq!(found, [Some("v"), Some("p\tgo"), None, None, None]);
    }
}
