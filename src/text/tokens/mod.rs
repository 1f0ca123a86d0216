//! Words and their spellings: what every other reader of text starts from.
//!
//! Composed and decomposed letters, both placements of a Vietnamese tone, and ё and е all give the same words.

mod key;
mod language;
mod letters;
mod scanner;
mod spelling;
mod stop_words;
mod word;

pub use key::WordKey;
pub use language::{detect_language, language_of};
pub use scanner::words;
pub use spelling::{fold, normalize, unmark};
pub use stop_words::is_stop_word;
pub use word::{Gap, Shape, Word};
