//! How usual a word is in news, so that one article can be weighed without a library around it.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::{Part, Token, key_of_words};
use crate::model::Language;
use crate::text::tokens::WordKey;

/// Evens out the first ranks, whose order means little.
const RANK_OFFSET: f32 = 20.0;

/// From 0 for a name or a rare word to 1 for a stop word.
pub fn commonness(token: &Token, language: Option<Language>) -> f32 {
    type Table = LazyLock<HashMap<WordKey, f32>>;
    static ENGLISH: Table = LazyLock::new(|| table(include_str!("../../../assets/language/en/common.txt")));
    static RUSSIAN: Table = LazyLock::new(|| table(include_str!("../../../assets/language/ru/common.txt")));
    static VIETNAMESE: Table = LazyLock::new(|| table(include_str!("../../../assets/language/vi/common.txt")));
    let table = match language {
        _ if token.part == Part::Function => return 1.0,
        _ if token.is_name() => return 0.0,
        Some(Language::English) => &ENGLISH,
        Some(Language::Russian) => &RUSSIAN,
        Some(Language::Vietnamese) => &VIETNAMESE,
        None => return 0.0,
    };
    table.get(&token.term).copied().unwrap_or_default()
}

/// Reads search keys, commonest first.
fn table(list: &str) -> HashMap<WordKey, f32> {
    let end = list.lines().count() as f32 + RANK_OFFSET;
    let level = |rank: usize| (end / (rank as f32 + RANK_OFFSET)).ln() / (end / RANK_OFFSET).ln();
    list.lines().enumerate().map(|(rank, word)| (key_of_words(word), level(rank))).collect()
}
