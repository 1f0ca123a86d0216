//! Giving commands other keys.

use strum::IntoEnumIterator;

use super::Screen;
use crate::app::{App, Flow, Page, Role};
use crate::message;
use crate::model::{Command, Message};
use crate::settings::Key;

pub fn page(app: &App) -> Page {
    let mut page = Page::list(app, &message!("keys-title"));
    for command in Command::iter() {
        let row = page
            .add(Role::Setting, &command.label())
            .valued(&app.keys_of(command).unwrap_or_else(|| message!("keys-none")));
        row.opens(move |app| app.open(Screen::KeyCapture(command)));
    }
    page
}

pub fn capture_page(app: &App, command: Command) -> Page {
    let request = message!("keys-press", command = command.label());
    let mut page = Page::new(app, Flow::List, app.say(&request));
    page.add(Role::Title, &request);
    page.button(&message!("keys-usual"), move |app| app.bind(command, "default"));
    page.button(&message!("keys-none"), move |app| app.bind(command, "none"));
    page
}

impl App {
    /// All the keys of a command, if it has any.
    pub(super) fn keys_of(&self, command: Command) -> Option<Message> {
        let mut chords = self.settings.keymap.chords(command);
        chords.retain(|chord| self.settings.letter_keys.0 || !chord.is_character());
        let names: Vec<_> = chords.iter().map(ToString::to_string).collect();
        (!names.is_empty()).then(|| message!("verbatim", text = names.join(", ")))
    }

    pub(in crate::app) fn bind(&mut self, command: Command, chord: &str) {
        let before = self.choices.chosen.keymap.clone();
        if !self.choose_key(Key::Binding(command), chord) {
            return;
        }
        self.close();
        let after = &self.choices.chosen.keymap;
        let has_lost_a_key =
            |&other: &Command| other != command && after.chords(other).len() < before.chords(other).len();
        if let Some(other) = Command::iter().find(has_lost_a_key) {
            self.confirm(&message!("keys-taken-from", command = other.label()));
        }
    }
}
