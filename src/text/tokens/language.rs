//! Tells the three supported languages from each other, and from their neighbours in the same alphabets.

use super::stop_words::is_other_latin_word;
use super::{Shape, Word, is_stop_word, normalize, words};
use crate::model::Language;

/// The opening of a text is enough.
const SAMPLE_WORDS: usize = 80;
/// About half of Vietnamese syllables have a letter that no other language has.
const MIN_VIETNAMESE_SHARE: f32 = 0.18;
/// Russian news may quote a Ukrainian or Kazakh name.
const MAX_OTHER_CYRILLIC_SHARE: f32 = 0.06;
/// A headline may have no function word, but a text of this many words has some.
const HEADLINE_WORDS: usize = 20;
const MIN_ENGLISH_SHARE: f32 = 0.1;

/// The language of `text`, or `None` for any other language and for a text with no words.
pub fn detect_language(text: &str) -> Option<Language> {
    language_of(words(text))
}

/// The same for a text that is already cut into words.
pub fn language_of<'a>(words: impl Iterator<Item = Word<'a>>) -> Option<Language> {
    let mut tally = Tally::default();
    words.filter(|word| !word.is_number()).take(SAMPLE_WORDS).for_each(|word| tally.count(&word));
    tally.language()
}

/// Numbers of words.
#[derive(Default)]
struct Tally {
    latin: usize,
    english: usize,
    vietnamese: usize,
    other_latin: usize,
    cyrillic: usize,
    other_cyrillic: usize,
    other_script: usize,
}

impl Tally {
    fn count(&mut self, word: &Word) {
        match word.text.chars().next() {
            Some(..='ɏ' | 'Ḁ'..='ỿ') => self.count_latin(word),
            Some('Ѐ'..='ԯ') => {
                self.cyrillic += 1;
                self.other_cyrillic += usize::from(!is_spelled_as_russian(word.text));
            }
            _ => self.other_script += 1,
        }
    }

    fn count_latin(&mut self, word: &Word) {
        self.latin += 1;
        let (is_ascii, text) = (word.text.is_ascii(), normalize(word.text));
        if !is_ascii && text.contains(|letter| matches!(letter, 'Ơ' | 'ơ' | 'Ư' | 'ư' | 'Ạ'..='ỹ')) {
            self.vietnamese += 1;
        } else if is_stop_word(word.key, Language::English) {
            self.english += 1;
        } else if word.shape == Shape::Lower {
            // Names keep their accents and their "de" in English too, so only small words count.
            let has_accent = !is_ascii && text.contains(|letter| matches!(letter, 'ß'..='ɏ'));
            self.other_latin += usize::from(has_accent || is_other_latin_word(word.key));
        }
    }

    fn language(&self) -> Option<Language> {
        let share = |part: usize, whole: usize| part as f32 / whole as f32;
        // Russian headlines hold Latin brand names far more often than the reverse.
        if self.cyrillic > self.other_script && 2 * self.cyrillic >= self.latin {
            (share(self.other_cyrillic, self.cyrillic) <= MAX_OTHER_CYRILLIC_SHARE).then_some(Language::Russian)
        } else if self.latin <= self.other_script {
            None
        } else if share(self.vietnamese, self.latin) >= MIN_VIETNAMESE_SHARE {
            Some(Language::Vietnamese)
        } else {
            let has_enough = self.latin <= HEADLINE_WORDS || share(self.english, self.latin) >= MIN_ENGLISH_SHARE;
            (has_enough && self.english >= self.other_latin).then_some(Language::English)
        }
    }
}

/// Its letters are Russian, and ъ stands only before е, ё, ю or я: Bulgarian uses it as a vowel.
fn is_spelled_as_russian(word: &str) -> bool {
    let mut previous = ' ';
    word.chars().all(|letter| {
        let is_foreign = matches!(letter, 'Ѐ' | 'Ђ'..='Џ' | 'ѐ' | 'ђ'..='ԯ');
        let follows_vowel_sign = previous == 'ъ' && !matches!(letter, 'е' | 'ё' | 'ю' | 'я');
        previous = letter;
        !is_foreign && !follows_vowel_sign
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_languages_are_known_from_a_headline() {
        let headlines = [
            ("Markets rally", Language::English),
            ("Nguyễn wins the Tour de France in a sprint", Language::English),
            ("Apple представила новый iPhone Pro", Language::Russian),
            ("Подъезд объявили памятником", Language::Russian),
            ("Hà Nội mưa lớn", Language::Vietnamese),
            ("Ha\u{300} No\u{323}\u{302}i", Language::Vietnamese),
        ];
        for (headline, language) in headlines {
            assert_eq!(detect_language(headline), Some(language), "{headline}");
        }
    }

    #[test]
    fn other_languages_and_texts_without_words_have_none() {
        let texts = [
            "Уряд ухвалив нові правила для шкіл",
            "Правителството във вторник прие първия бюджет",
            "Le gouvernement a présenté son budget pour les écoles",
            "Die Regierung hat sich auf einen Haushalt geeinigt",
            "El gobierno aprueba los presupuestos",
            "政府は予算案を決定した",
            "👍 2027",
            "",
        ];
        for text in texts {
            assert_eq!(detect_language(text), None, "{text}");
        }
    }
}
