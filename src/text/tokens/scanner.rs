//! Cuts a text into words in one pass, hashing each as it goes.

use unicode_segmentation::UnicodeSegmentation;

use super::key::KeyBuilder;
use super::letters::{Class, Letters};
use super::{Gap, Shape, Word, WordKey};

/// The words of `text`, which need not be normalised.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    Scanner { text, position: 0, letters: Letters::get() }
}

#[derive(Clone)]
struct Scanner<'a> {
    text: &'a str,
    position: usize,
    letters: &'static Letters,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        let (gap, first) = self.skip_gap()?;
        let start = self.position;
        let rest = &self.text[start..];
        let (text, key, shape) =
            if first == Class::OtherScript { unicode_word(rest) } else { self.alphabetic_word(rest, first) };
        self.position += text.len();
        Some(Word { text, start, key, shape, gap })
    }
}

impl<'a> Scanner<'a> {
    /// Moves to the next word, and gives what was passed and the class of the word's first character.
    #[inline]
    fn skip_gap(&mut self) -> Option<(Gap, Class)> {
        let mut gap = (self.position == 0).then_some(Gap::Sentence);
        for (offset, character) in self.text[self.position..].char_indices() {
            match self.letters.of(character).class {
                Class::Separator(kind) => {
                    let is_dash = gap.is_some_and(|before| before == Gap::Hyphen || kind == Gap::Hyphen);
                    gap = gap.max(Some(if is_dash { kind.max(Gap::Punctuation) } else { kind }));
                }
                Class::Mark => {}
                first => {
                    self.position += offset;
                    return Some((gap.unwrap_or(Gap::Space), first));
                }
            }
        }
        None
    }

    #[inline]
    fn alphabetic_word(&self, rest: &'a str, first: Class) -> (&'a str, WordKey, Shape) {
        let mut key = KeyBuilder::default();
        let (mut capitals, mut has_small, mut has_marks) = (0_usize, false, false);
        let mut text = rest;
        for (offset, character) in rest.char_indices() {
            let letter = self.letters.of(character);
            match letter.class {
                Class::Small => has_small = true,
                Class::Capital => capitals += 1,
                Class::Digit => {}
                Class::Mark => has_marks = true,
                _ if character != ' ' && self.joins(rest, offset, character) => {}
                Class::OtherScript | Class::Separator(_) => {
                    text = &rest[..offset];
                    break;
                }
            }
            key.push(letter);
        }
        let shape = match first {
            Class::Digit => Shape::Number,
            Class::Capital if capitals > 1 && !has_small => Shape::Upper,
            Class::Capital => Shape::Capitalized,
            _ => Shape::Lower,
        };
        (text, if has_marks { WordKey::of(text) } else { key.finish() }, shape)
    }

    /// Whether the separator at `offset` is inside a word, as in "don't" and "3.5".
    fn joins(&self, text: &str, offset: usize, separator: char) -> bool {
        let next = || text[offset + separator.len_utf8()..].chars().next().map(|next| self.letters.of(next).class);
        match separator {
            '\'' | '’' => matches!(next(), Some(Class::Small | Class::Capital)),
            '.' | ',' => text[..offset].ends_with(|last: char| last.is_ascii_digit()) && next() == Some(Class::Digit),
            _ => false,
        }
    }
}

fn unicode_word(rest: &str) -> (&str, WordKey, Shape) {
    let text = rest.split_word_bounds().next().unwrap_or(rest);
    let shape = if text.starts_with(char::is_numeric) {
        Shape::Number
    } else if text.starts_with(char::is_uppercase) {
        Shape::Capitalized
    } else {
        Shape::Lower
    };
    (text, WordKey::of(text), shape)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(text: &str) -> Vec<&str> {
        words(text).map(|word| word.text).collect()
    }

    #[test]
    fn apostrophes_and_decimal_separators_stay_inside_words() {
        let text = "'Don’t pay $3.50, or 1,000.' Well-known, they said.5";
        assert_eq!(texts(text), ["Don’t", "pay", "3.50", "or", "1,000", "Well", "known", "they", "said", "5"]);
    }

    #[test]
    fn other_scripts_are_cut_by_the_unicode_rules() {
        assert_eq!(texts("東京でiPhone発売。 مرحبا بكم"), ["東", "京", "で", "iPhone", "発", "売", "مرحبا", "بكم"]);
    }

    #[test]
    fn emoji_and_punctuation_are_not_words() {
        assert_eq!(texts("👍🏽 ❤️ — …"), [] as [&str; 0]);
    }

    #[test]
    fn each_word_knows_what_stands_before_it() {
        let gaps = words("One two-three - four, five. Six\nseven").map(|word| word.gap).collect::<Vec<_>>();
        let (sentence, punctuation) = (Gap::Sentence, Gap::Punctuation);
        assert_eq!(gaps, [sentence, Gap::Space, Gap::Hyphen, punctuation, punctuation, sentence, sentence]);
    }

    #[test]
    fn a_capital_that_opens_a_sentence_is_not_a_name() {
        let names = words("Вчера Иванов ушёл. ООН и 5 стран против.").filter(Word::is_name).map(|word| word.text);
        assert_eq!(names.collect::<Vec<_>>(), ["Иванов", "ООН"]);
    }
}
