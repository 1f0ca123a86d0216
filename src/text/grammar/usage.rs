//! How news uses a word, so that one article can be weighed without a library around it.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::{Part, Token, table};
use crate::model::Language;
use crate::text::tokens::WordKey;

/// Evens out the first ranks, whose order means little.
const RANK_OFFSET: f32 = 20.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// From 0 for a rare word to 1 for a stop word.
    pub commonness: f32,
    /// Above 0 when an article that has the word tends to repeat it, as it does "vaccine" and not "result".
    pub topicality: f32,
}

impl Usage {
    pub fn of(token: &Token, language: Option<Language>) -> Self {
        type Table = LazyLock<HashMap<WordKey, Usage>>;
        static ENGLISH: Table = LazyLock::new(|| read(include_str!("../../../assets/language/en/common.tsv")));
        static RUSSIAN: Table = LazyLock::new(|| read(include_str!("../../../assets/language/ru/common.tsv")));
        static VIETNAMESE: Table = LazyLock::new(|| read(include_str!("../../../assets/language/vi/common.tsv")));
        let table = match language {
            _ if token.part == Part::Function => return Self { commonness: 1.0, topicality: 0.0 },
            Some(Language::English) => &ENGLISH,
            Some(Language::Russian) => &RUSSIAN,
            Some(Language::Vietnamese) => &VIETNAMESE,
            None => return Self::default(),
        };
        table.get(&token.term).copied().unwrap_or_default()
    }
}

/// Reads search keys, commonest first, each with its topicality.
fn read(file: &str) -> HashMap<WordKey, Usage> {
    let end = table::length(file) as f32 + RANK_OFFSET;
    table::by_key(file, |rank, topicality| Usage {
        commonness: (end / (rank as f32 + RANK_OFFSET)).ln() / (end / RANK_OFFSET).ln(),
        topicality: topicality.parse().expect("the bundled tables hold numbers"),
    })
}
