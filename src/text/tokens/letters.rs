//! What each character is to the scanner, in a table, because Unicode's own lookups cost more than the scan.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Gap;

/// Grave, acute, tilde, hook above and dot below: the five written tones of Vietnamese.
pub(super) const TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{303}', '\u{309}', '\u{323}'];

/// Latin, Greek and Cyrillic end here.
const FIRST_BLOCKS_END: u32 = 0x530;
/// Vietnamese letters, accented Greek and common punctuation.
const LATER_BLOCKS: std::ops::Range<u32> = 0x1E00..0x2030;

/// A character's part in a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Small,
    Capital,
    Digit,
    /// An accent or an invisible character: part of the word, but only normalising shows what it spells.
    Mark,
    /// A letter of a script whose words are left to Unicode's rules.
    OtherScript,
    Separator(Gap),
}

/// A character as words are compared.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    /// The small letter without its tone.
    pub toneless: char,
    /// 0, or one more than its place in [`TONES`].
    pub tone: u8,
    pub class: Class,
}

/// The table of the characters that English, Russian and Vietnamese news is made of.
pub(super) struct Letters(Vec<Letter>);

impl Letters {
    pub(super) fn get() -> &'static Self {
        static LETTERS: LazyLock<Letters> = LazyLock::new(|| {
            let characters = (0..FIRST_BLOCKS_END).chain(LATER_BLOCKS).filter_map(char::from_u32);
            Letters(characters.map(Letter::work_out).collect())
        });
        &LETTERS
    }

    #[inline]
    pub(super) fn of(&self, character: char) -> Letter {
        match u32::from(character) {
            code @ ..FIRST_BLOCKS_END => self.0[code as usize],
            code if LATER_BLOCKS.contains(&code) => self.0[(code - LATER_BLOCKS.start + FIRST_BLOCKS_END) as usize],
            _ => Letter::work_out(character),
        }
    }
}

impl Letter {
    /// Normalising would leave it as it is.
    pub(super) fn is_plain(self) -> bool {
        !matches!(self.class, Class::Mark | Class::OtherScript)
    }

    #[cold]
    fn work_out(character: char) -> Self {
        let class = class(character);
        let small = small_letter(character);
        let toned = matches!(class, Class::Small | Class::Capital).then(|| split_tone(small)).flatten();
        let (toneless, tone) = toned.unwrap_or((small, 0));
        Self { toneless, tone, class }
    }
}

/// The small letter that stands for `character` in comparisons.
pub(super) fn small_letter(character: char) -> char {
    match character {
        'ё' | 'Ё' => 'е',
        '’' | 'ʼ' => '\'',
        // Vietnamese sites often type the Icelandic capital, which looks the same.
        'Ð' => 'đ',
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// Soft hyphens and zero-width characters that pages put inside words.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn split_tone(letter: char) -> Option<(char, u8)> {
    let parts = || std::iter::once(letter).nfd();
    let (tone, _) = (1..).zip(TONES).find(|(_, tone)| parts().any(|part| part == *tone))?;
    Some((parts().filter(|part| !TONES.contains(part)).nfc().next()?, tone))
}

fn class(character: char) -> Class {
    let code = u32::from(character);
    match character {
        '0'..='9' => Class::Digit,
        '-' | '‐' | '‑' => Class::Separator(Gap::Hyphen),
        '.' | '!' | '?' | '…' | '\n' | '\r' | '\u{2028}' | '\u{2029}' | '。' | '！' | '？' | '।' | '؟' => {
            Class::Separator(Gap::Sentence)
        }
        _ if is_invisible(character) || is_combining_mark(character) => Class::Mark,
        _ if character.is_whitespace() => Class::Separator(Gap::Space),
        _ if !character.is_alphanumeric() => Class::Separator(Gap::Punctuation),
        _ if code >= FIRST_BLOCKS_END && !LATER_BLOCKS.contains(&code) => Class::OtherScript,
        _ if character.is_uppercase() => Class::Capital,
        _ => Class::Small,
    }
}
