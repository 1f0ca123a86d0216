//! Brings back the key that ends a word of an input method.
//!
//! Under X11, IBus passes that key on before the word, and winit drops its press because the word is still being
//! composed. Its release does arrive, and stands in for the press.

use egui::{Event, ImeEvent, Key};

/// Which key may have been lost since the last one was pressed.
#[derive(Default, PartialEq, Eq)]
pub enum LostKey {
    #[default]
    None,
    /// A word is being composed.
    NotYet,
    /// One that types nothing, and so leaves no trace.
    Silent,
    /// One that came as a control character. Without that, Enter or Esc belonged to the input method.
    Control,
}

impl LostKey {
    /// The event as it was meant, if it meant anything.
    pub fn mend(&mut self, event: &Event) -> Option<Event> {
        match event {
            Event::Ime(ImeEvent::Commit(text)) if text.starts_with(char::is_control) && text.len() == 1 => {
                *self = Self::Control;
                return None;
            }
            Event::Ime(ImeEvent::Commit(_)) if *self == Self::NotYet => *self = Self::Silent,
            Event::Ime(ImeEvent::Preedit { text, .. }) if !text.is_empty() => *self = Self::NotYet,
            Event::Key { pressed: true, .. } => *self = Self::None,
            &Event::Key { key, physical_key, modifiers, .. } if self.may_be(key) => {
                *self = Self::None;
                return Some(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
            }
            _ => {}
        }
        Some(event.clone())
    }

    fn may_be(&self, key: Key) -> bool {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, PageDown, PageUp};
        match self {
            Self::None | Self::NotYet => false,
            Self::Silent => {
                matches!(key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | PageUp | PageDown)
                    || (Key::F1..=Key::F12).contains(&key)
            }
            Self::Control => matches!(key, Key::Enter | Key::Escape | Key::Tab | Key::Backspace | Key::Delete),
        }
    }
}
