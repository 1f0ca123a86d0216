//! The settings in the window: choosing one, trying one out, and getting back from a bad one.

use super::screens::{FirstRun, Reload, Screen};
use super::worker::Worker;
use super::{App, Metrics};
use crate::message;
use crate::model::{Command, Explain, Message};
use crate::settings::{Direction, Key, Loaded, Setting, Settings, SettingsFile, Theme, Value, WindowPlace};

/// What the reader has chosen, and the file that keeps it.
pub struct Choices {
    pub chosen: Settings,
    has_theme: bool,
    /// The look that the rescue key put aside.
    own_look: Option<Settings>,
    file: Worker<SettingsFile>,
}

impl Choices {
    pub fn new(file: SettingsFile, loaded: Loaded) -> Self {
        let has_theme = loaded.given.contains(&Key::Setting(Setting::Theme));
        Self { chosen: loaded.settings, has_theme, own_look: None, file: Worker::spawn(|| file) }
    }
}

impl App {
    /// Whether the system's colours may still give the theme.
    pub fn lacks_theme(&self) -> bool {
        !self.choices.has_theme
    }

    pub fn adopt_system_theme(&mut self, theme: Theme) {
        if self.lacks_theme() {
            self.choices.chosen.theme = theme;
        }
    }

    pub fn remember_window(&mut self, place: WindowPlace) {
        self.choose(Setting::Window, &place.text());
    }

    pub(super) fn choose(&mut self, setting: Setting, text: &str) -> bool {
        self.choices.has_theme |= setting == Setting::Theme;
        self.choose_key(Key::Setting(setting), text)
    }

    /// Sets and saves a value, or shows why it cannot be.
    pub(super) fn choose_key(&mut self, key: Key, text: &str) -> bool {
        let before = self.choices.chosen.text(key);
        if let Err(error) = self.choices.chosen.set(key, text) {
            self.fail(&error.explain());
            return false;
        }
        let (text, envelope) = (self.choices.chosen.text(key), self.mailbox.envelope());
        let must_save = text != before || matches!(self.visit().screen, Screen::FirstRun(_));
        self.choices.file.run(move |file| {
            envelope.answer(if must_save { file.save(key, &text).map_err(Into::into) } else { Ok(()) }, |_, ()| {});
        });
        true
    }

    /// Takes the neighbouring value, and says which it is.
    pub(super) fn step_setting(&mut self, setting: Setting, direction: Direction) {
        let mut text = self.choices.chosen.neighbour(setting, direction);
        if setting == Setting::Theme && text == Theme::Own.text() && !self.has_own_colours() {
            text = Theme::Night.text();
        }
        self.set_and_remark(setting, &text);
    }

    pub(super) fn set_and_remark(&mut self, setting: Setting, text: &str) {
        self.choose(setting, text);
        let value = self.choices.chosen.value(setting).label();
        self.remark(&message!("labelled", label = setting.label(), value = value));
    }

    /// The rescue key: the usual look, and on the next press the reader's own again.
    pub(super) fn toggle_usual_look(&mut self) {
        let usual = Settings::default();
        let is_usual = |settings: &Settings| {
            Setting::of_the_look().all(|setting| settings.value(setting).text() == usual.value(setting).text())
        };
        let (look, announcement) = match self.choices.own_look.take() {
            Some(own) if is_usual(&self.choices.chosen) => (own, message!("look-own")),
            _ => {
                self.choices.own_look = Some(self.choices.chosen.clone());
                (usual.clone(), message!("look-usual", key = self.key_of(Command::ResetLook)))
            }
        };
        for setting in Setting::of_the_look() {
            self.choose(setting, &look.value(setting).text());
        }
        self.remark(&announcement);
    }

    /// The first key of a command, or else its name in the menu.
    pub(super) fn key_of(&self, command: Command) -> Message {
        let chord = self.settings.keymap.chords(command).into_iter().next();
        chord.map_or_else(|| command.label(), |chord| message!("verbatim", text = chord.to_string()))
    }

    /// Works out the settings in force, and the measures that follow from them and the window's size.
    pub(super) fn apply_settings(&mut self) {
        let mut settings = self.choices.chosen.clone();
        if let Some((setting, text)) = &self.focused_row().preview {
            // A row previews only the values that its setting offers.
            settings.set(Key::Setting(*setting), text).ok();
        }
        FirstRun::adapt(&mut settings, &self.shelf.visits);
        let metrics = Metrics::new(self.window_size, &settings);
        if settings == self.settings && metrics == self.metrics {
            return;
        }
        let before = std::mem::replace(&mut self.settings, settings);
        self.metrics = metrics;
        self.visit_mut().outdate();
        self.adapt_voice(&before);
        if before.grouping != self.settings.grouping {
            self.labour(
                |engine, _| Ok(engine.catch_up()?),
                |app, result| match result {
                    Ok(()) => app.reload(Reload::All, |_| {}),
                    Err(fault) => app.fail(&fault.0),
                },
            );
        } else if before.preferences() != self.settings.preferences() {
            self.reload(Reload::All, |_| {});
        }
    }

    fn has_own_colours(&self) -> bool {
        Settings { theme: Theme::Own, ..Settings::default() }.palette()
            != Settings { theme: Theme::Own, ..self.choices.chosen.clone() }.palette()
    }
}
