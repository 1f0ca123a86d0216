//! Function words, which say nothing of what a text is about. The lists were written for this project.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::WordKey;
use crate::model::Language;

/// Whether the word is an article, pronoun, preposition, conjunction, particle or auxiliary of `language`.
#[inline]
pub fn is_stop_word(key: WordKey, language: Language) -> bool {
    static ENGLISH: LazyLock<HashSet<WordKey>> = LazyLock::new(|| keys(include_str!("stop_words/en.txt")));
    static RUSSIAN: LazyLock<HashSet<WordKey>> = LazyLock::new(|| keys(include_str!("stop_words/ru.txt")));
    static VIETNAMESE: LazyLock<HashSet<WordKey>> = LazyLock::new(|| keys(include_str!("stop_words/vi.txt")));
    match language {
        Language::English => ENGLISH.contains(&key),
        Language::Russian => RUSSIAN.contains(&key),
        Language::Vietnamese => VIETNAMESE.contains(&key),
    }
}

/// Whether the word is among the commonest of another language in Latin letters, and is not English.
pub(super) fn is_other_latin_word(key: WordKey) -> bool {
    static OTHERS: LazyLock<HashSet<WordKey>> = LazyLock::new(|| keys(include_str!("stop_words/other-latin.txt")));
    OTHERS.contains(&key)
}

fn keys(list: &str) -> HashSet<WordKey> {
    list.split_whitespace().map(WordKey::of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::tokens::words;

    #[test]
    fn function_words_are_stop_words_in_any_case() {
        let cases = [
            (Language::English, "The mayor didn’t sign it", vec!["mayor", "sign"]),
            (Language::Russian, "Мэр ещё не подписал ЭТОТ указ", vec!["Мэр", "подписал", "указ"]),
            (Language::Vietnamese, "Người Việt Nam và các bạn Lào", vec!["Người", "Việt", "Nam", "bạn", "Lào"]),
        ];
        for (language, text, expected) in cases {
            let kept = words(text).filter(|word| !is_stop_word(word.key, language)).map(|word| word.text);
            assert_eq!(kept.collect::<Vec<_>>(), expected);
        }
    }
}
