//! Sentences, parts of speech, names and dictionary forms.
//!
//! A language's data is loaded when its first word is met. Other languages get sentences, and every word of theirs
//! counts as a noun.

mod citations;
mod datelines;
mod document;
mod english;
mod furniture;
mod numbers;
mod phrases;
mod quotations;
mod russian;
mod sentences;
mod table;
mod tagger;
mod token;
mod usage;
mod vietnamese;
mod whole_words;
mod word_list;

pub use citations::is_citation;
pub use document::{Document, Sentence};
pub use english::may_link_name;
pub use phrases::{Edges, dictionary_form, is_phrase};
pub use russian::forget_readings;
pub use sentences::{paragraphs, sentences};
pub use tagger::Tagger;
pub use token::{Name, Part, Token};
pub use usage::Usage;
pub use word_list::{WordList, key_of_words};

use super::tokens::fold;

/// What all forms of `word` share: «выборах» and «выборы», "elections" and "election". It is not for showing.
pub fn search_key(word: &str) -> String {
    let folded = fold(word);
    if russian::is_cyrillic(&folded) { russian::stem(&folded) } else { english::stem(&folded).into_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_a_word_share_a_search_key() {
        let forms = [
            ("выборах", "Выборы"),
            ("людей", "человек"),
            ("Москве", "москва"),
            ("ёлки", "елка"),
            ("elections", "Election"),
            ("cities", "city's"),
            ("children", "child"),
            ("stopped", "stopping"),
            ("voted", "votes"),
            ("Hoà", "hòa"),
        ];
        for (one, other) in forms {
            assert_eq!(search_key(one), search_key(other), "{one}");
        }
    }

    #[test]
    fn different_words_keep_different_search_keys() {
        for (one, other) in [("news", "new"), ("почта", "почти"), ("bàn", "bán"), ("hoped", "hopped"), ("seed", "see")]
        {
            assert_ne!(search_key(one), search_key(other), "{one}");
        }
    }
}
