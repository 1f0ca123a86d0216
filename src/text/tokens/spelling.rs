//! One spelling for texts that look or read the same.

use std::borrow::Cow;

use unicode_normalization::char::{compose, decompose_canonical};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::letters::{Class, Letters, TONES, is_invisible, small_letter};

const STRESS: char = '\u{301}';

/// The text to store and show: composed letters, with no invisible characters or Russian stress marks inside words.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let letters = Letters::get();
    let is_clean = text.is_ascii()
        || text.chars().all(|character| letters.of(character).is_plain())
        || (is_nfc(text) && !text.contains(|character| character == STRESS || is_invisible(character)));
    if is_clean {
        return Cow::Borrowed(text);
    }
    let mut previous = ' ';
    let composed = text.chars().filter(|character| !is_invisible(*character)).nfc();
    let unstressed = composed.filter(|&character| {
        let is_stress = character == STRESS && matches!(previous, 'А'..='я' | 'ё' | 'Ё');
        if !is_stress {
            previous = character;
        }
        !is_stress
    });
    Cow::Owned(unstressed.collect())
}

/// The text to compare: normalised, in small letters, with е for ё, and "hòa" for "hoà".
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = Letters::get();
    let text = normalize(text);
    let mut folded = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let letter = letters.of(character);
        if letter.tone == 0 {
            folded.push(letter.toneless);
            continue;
        }
        let ends_word = characters.peek().is_none_or(|next| matches!(letters.of(*next).class, Class::Separator(_)));
        match ends_word.then(|| glide_with_tone(&folded, letter.toneless, letter.tone)).flatten() {
            Some(glide) => {
                folded.pop();
                folded.extend([glide, letter.toneless]);
            }
            None => folded.push(small_letter(character)),
        }
    }
    folded
}

/// The text as typed on a keyboard without accents: "Hà Nội" gives "ha noi". Cyrillic й stays.
pub fn unmark(text: &str) -> String {
    let folded = fold(text);
    if folded.is_ascii() { folded } else { folded.chars().map(bare_letter).collect() }
}

/// In a final "oa", "oe" or "uy" the tone is written on either vowel. This gives the first vowel with the tone.
fn glide_with_tone(before: &str, vowel: char, tone: u8) -> Option<char> {
    let glide = before.chars().next_back()?;
    // The u of "qu" belongs to the consonant, and never takes the tone.
    let is_open_rhyme = matches!((glide, vowel), ('o', 'a' | 'e') | ('u', 'y')) && !before.ends_with("qu");
    is_open_rhyme.then(|| compose(glide, TONES[usize::from(tone) - 1])).flatten()
}

fn bare_letter(letter: char) -> char {
    match letter {
        'đ' => 'd',
        'À'..='ɏ' | 'Ḁ'..='ỿ' => {
            let mut base = None;
            decompose_canonical(letter, |part| base = base.or(Some(part)));
            base.unwrap_or(letter)
        }
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normalising_composes_letters_and_drops_what_cannot_be_seen() {
        assert_eq!(normalize("\u{feff}Vie\u{323}\u{302}t за\u{301}мок co\u{ad}op ❤️"), "Việt замок coop ❤️");
        std::assert_matches!(normalize("Việt Nam — Ёлка 東京"), Cow::Borrowed(_));
    }

    #[test]
    fn folding_gives_one_case_one_e_and_one_place_for_the_tone() {
        assert_eq!(fold("Hoà Bình, THUỶ, khoẻ, quý, hoàn, Ðà"), "hòa bình, thủy, khỏe, quý, hoàn, đà");
        assert_eq!(fold("Ёжик Don’t Йод"), "ежик don't йод");
    }

    #[test]
    fn unmarking_bares_latin_letters_only() {
        assert_eq!(unmark("Đường Hà Nội, café, новый"), "duong ha noi, cafe, новый");
    }
}
