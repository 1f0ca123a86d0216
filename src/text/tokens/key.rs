//! Words as numbers, so that comparing them allocates nothing.

use super::letters::{Letter, Letters};
use super::normalize;

/// The golden ratio's fraction: an odd multiplier that spreads bits well.
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

/// A hash that all spellings of a word share. Libraries store it, so it is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct WordKey(pub u64);

impl WordKey {
    pub fn of(word: &str) -> Self {
        let letters = Letters::get();
        let mut spelling = KeyBuilder::default();
        if word.chars().all(|character| letters.of(character).is_plain()) {
            word.chars().for_each(|character| spelling.push(letters.of(character)));
        } else {
            normalize(word).chars().for_each(|character| spelling.push(letters.of(character)));
        }
        spelling.finish()
    }

    /// The key of this word followed by `next`.
    pub fn then(self, next: Self) -> Self {
        Self(mix(self.0.rotate_left(23).wrapping_add(next.0)))
    }

    /// The key in 32 bits, for tables where size matters more than a rare collision.
    pub fn short(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// Hashes a word a letter at a time. Tones are summed apart, so that their place in the word does not count.
#[derive(Default)]
pub(super) struct KeyBuilder {
    letters: u64,
    tones: u64,
}

impl KeyBuilder {
    #[inline]
    pub(super) fn push(&mut self, letter: Letter) {
        self.letters = (self.letters.rotate_left(26) ^ u64::from(letter.toneless)).wrapping_mul(MULTIPLIER);
        self.tones += u64::from(letter.tone);
    }

    #[inline]
    pub(super) fn finish(self) -> WordKey {
        WordKey(mix(self.letters.wrapping_add(self.tones)))
    }
}

#[inline]
fn mix(bits: u64) -> u64 {
    let spread = (bits ^ (bits >> 32)).wrapping_mul(MULTIPLIER);
    spread ^ (spread >> 29)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_share_a_key() {
        let spellings = [
            ("Hoà", "hòa"),
            ("thuỷ", "THỦY"),
            ("Vie\u{323}\u{302}t", "việt"),
            ("Ёлка", "елка"),
            ("за\u{301}мок", "замок"),
            ("don’t", "don't"),
            ("co\u{ad}operate", "cooperate"),
        ];
        for (one, other) in spellings {
            assert_eq!(WordKey::of(one), WordKey::of(other), "{one}");
        }
    }

    #[test]
    fn tones_marks_and_order_tell_words_apart() {
        for (one, other) in [("bàn", "bán"), ("bạn", "ban"), ("đi", "di"), ("мой", "мои"), ("form", "from")]
        {
            assert_ne!(WordKey::of(one), WordKey::of(other), "{one}");
        }
        let (new, york) = (WordKey::of("new"), WordKey::of("york"));
        assert_ne!(new.then(york), york.then(new));
    }
}
