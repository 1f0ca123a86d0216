//! A key with its modifiers, as the reader writes it: `Ctrl+F`.

use std::fmt;

const NAMED_KEYS: [&str; 14] = [
    "Up", "Down", "Left", "Right", "Enter", "Esc", "Space", "Tab", "Home", "End", "PageUp", "PageDown", "Plus", "Minus",
];
const FUNCTION_KEYS: u8 = 12;

/// A key press that newsloupe may take for itself.
///
/// Chords that screen readers, magnifiers and input switchers own cannot be expressed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chord {
    /// Cmd on macOS.
    pub ctrl: bool,
    pub shift: bool,
    key: String,
}

impl Chord {
    /// `key` is a Latin letter, a digit, a function key or one of the named keys, in any case.
    pub fn new(ctrl: bool, shift: bool, key: &str) -> Option<Self> {
        let upper = key.to_ascii_uppercase();
        let is_character = matches!(upper.as_bytes(), [character] if character.is_ascii_alphanumeric());
        let key = if is_character || (1..=FUNCTION_KEYS).any(|number| upper == format!("F{number}")) {
            upper
        } else {
            (*NAMED_KEYS.iter().find(|name| name.eq_ignore_ascii_case(key))?).to_owned()
        };
        (!(ctrl && shift)).then_some(Self { ctrl, shift, key })
    }

    /// Reads a chord as [`Display`](fmt::Display) writes it, forgiving case and spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase().replace(' ', "");
        match text.split_once('+') {
            None => Self::new(false, false, &text),
            Some(("ctrl" | "cmd", key)) => Self::new(true, false, key),
            Some(("shift", key)) => Self::new(false, true, key),
            Some(_) => None,
        }
    }

    /// The key without its modifiers.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// A letter or a digit on its own.
    pub fn is_character(&self) -> bool {
        !self.ctrl && self.key.len() == 1
    }

    /// One of the seven keys that reach everything, which therefore never change their meaning.
    pub fn is_basic(&self) -> bool {
        !self.ctrl && !self.shift && NAMED_KEYS[..7].contains(&self.key.as_str())
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let modifier = match (self.ctrl, self.shift) {
            (true, _) if cfg!(target_os = "macos") => "Cmd+",
            (true, _) => "Ctrl+",
            (false, true) => "Shift+",
            (false, false) => "",
        };
        write!(formatter, "{modifier}{}", self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_spaces_do_not_matter() {
        assert_eq!(Chord::parse(" CTRL + page down"), Chord::new(true, false, "PageDown"));
        assert_eq!(Chord::parse("shift+f12").unwrap().to_string(), "Shift+F12");
    }

    #[test]
    fn keys_that_other_programs_own_are_no_chords() {
        for text in ["Insert", "Backspace", "Alt+F", "Ctrl+Shift+F", "/", "F13", ""] {
            assert_eq!(Chord::parse(text), None, "{text}");
        }
    }
}
