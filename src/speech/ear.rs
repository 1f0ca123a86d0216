//! Rewrites text for the ear.

use url::Url;

/// The text as it should be heard: on one line, with web addresses cut to their site, and with nothing
/// that a speech engine would obey. Empty when there is nothing to say.
///
/// Angle brackets stay, since every system takes our text as plain text and not as SSML.
pub(super) fn for_the_ear(text: &str) -> String {
    let visible: String = text.chars().filter(|&character| !is_invisible(character)).collect();
    let words = visible.split(|character: char| character.is_whitespace() || character.is_control());
    let mut heard = words.filter(|word| !word.is_empty()).map(with_site_for_address).collect::<Vec<_>>().join(" ");
    // macOS obeys commands between double brackets, and espeak reads phonemes there.
    if heard.contains("[[") {
        heard = heard.replace('[', "(").replace(']', ")");
    }
    heard
}

/// The letters and digits of a text one by one, with a longer pause between its words.
pub fn spelled(text: &str) -> String {
    let letters = |word: &str| word.chars().map(String::from).collect::<Vec<_>>().join(", ");
    let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(letters).collect::<Vec<_>>().join("; ")
}

/// Soft hyphens, zero-width spaces and direction marks, which engines name or break a word at.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// `(https://www.example.org/a?b).` becomes `(example.org).`
fn with_site_for_address(word: &str) -> String {
    let shortened = || {
        let lowercase = word.to_ascii_lowercase();
        let bare = || lowercase.find("www.").filter(|&start| !word[..start].ends_with(char::is_alphanumeric));
        let start = lowercase.find("https://").or_else(|| lowercase.find("http://")).or_else(bare)?;
        let (before, rest) = word.split_at(start);
        let address = rest.trim_end_matches(|character| ".,;:!?)]>\"'»”’…".contains(character));
        let without_scheme = address.split_once("://").filter(|(scheme, _)| !scheme.contains('.'));
        let url = Url::parse(&format!("https://{}", without_scheme.map_or(address, |(_, rest)| rest))).ok()?;
        let host = url.domain().map(url::quirks::domain_to_unicode).or_else(|| url.host_str().map(str::to_owned))?;
        Some(format!("{before}{}{}", host.strip_prefix("www.").unwrap_or(&host), &rest[address.len()..]))
    };
    shortened().unwrap_or_else(|| word.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_web_address_shrinks_to_its_site() {
        for (written, heard) in [
            ("See https://www.example.org/2027/a.html?utm=1#top today", "See example.org today"),
            ("(HTTP://user:secret@news.example:8080/a).", "(news.example)."),
            ("Источник:https://пример.рф/новости, вчера", "Источник:пример.рф, вчера"),
            ("www.example.org/go?to=https", "example.org"),
            ("At http://192.168.0.7:8080/feed", "At 192.168.0.7"),
            ("Awww.That is nice", "Awww.That is nice"),
            ("It starts with https:// or not", "It starts with https:// or not"),
        ] {
            assert_eq!(for_the_ear(written), heard);
        }
    }

    #[test]
    fn nothing_is_left_that_an_engine_would_obey() {
        assert_eq!(for_the_ear("one\r\n.\r\nQUIT\0\u{1}90S"), "one . QUIT 90S");
        assert_eq!(for_the_ear("a [[slnc 9000]] b [\u{200B}[volm 0]]"), "a ((slnc 9000)) b ((volm 0))");
        assert_eq!(for_the_ear("элек\u{AD}три\u{AD}чество"), "электричество");
        assert_eq!(for_the_ear(" \0\u{7}\u{FEFF}\n"), "");
    }

    #[test]
    fn a_typed_character_stays_as_it_is() {
        for character in ["[", "<", ".", "ế"] {
            assert_eq!(for_the_ear(character), character);
        }
    }

    #[test]
    fn spelling_gives_each_letter_and_keeps_the_words_apart() {
        assert_eq!(spelled("Hà Nội, 5!"), "H, à; N, ộ, i; 5");
    }
}
