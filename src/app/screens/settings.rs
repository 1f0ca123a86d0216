//! The settings, one row each. Left and Right change a value at once, and Enter lists its choices.

use strum::IntoEnumIterator;

use super::{Prompt, Purpose, Screen};
use crate::app::{App, Lead, Page, Role, Row, RowId};
use crate::message;
use crate::model::{Command, Language, Message};
use crate::settings::{Choice, Direction, Setting, Theme};

const OWN_COLOURS: [Setting; 3] = [Setting::BackgroundColour, Setting::TextColour, Setting::AccentColour];
const GROUP_LEADERS: [Setting; 5] =
    [Setting::CursorMark, Setting::Language, Setting::SummaryLength, Setting::RefreshMinutes, Setting::LetterKeys];
/// The contrast that WCAG asks for at its highest level.
const GOOD_CONTRAST: f64 = 7.0;

pub fn page(app: &App) -> Page {
    let mut page = Page::list(app, &Command::Settings.label());
    page.guide(&message!("settings-guidance"));
    let has_own_colours = app.settings.theme == Theme::Own;
    for setting in Setting::iter().filter(|&setting| setting != Setting::Window) {
        if has_own_colours || !OWN_COLOURS.contains(&setting) {
            let row = add_setting(app, &mut page, setting);
            row.led_by(if GROUP_LEADERS.contains(&setting) { Lead::Rule } else { Lead::Close });
            if has_own_colours && setting == Setting::Theme {
                row.detailed(&contrast(app));
            } else if OWN_COLOURS.contains(&setting) {
                row.hint = Some(app.say(&contrast(app)));
            }
        }
    }
    page.button(&message!("keys-title"), |app| app.open(Screen::Keys));
    page
}

pub fn add_setting<'a>(app: &App, page: &'a mut Page, setting: Setting) -> &'a mut Row {
    let row = page.add(Role::Setting, &setting.label()).known_as(RowId::Named(<&str>::from(setting).into()));
    row.valued(&app.choices.chosen.value(setting).label()).opens(move |app| app.open_choices(setting));
    row.adjusts(move |app, direction| app.adjust(setting, direction))
}

pub fn choice_page(app: &App, setting: Setting) -> Page {
    let mut page = Page::list(app, &setting.label());
    add_choices(app, &mut page, setting, |app| {
        app.close();
    });
    if OWN_COLOURS.contains(&setting) {
        page.note(&contrast(app));
        let typed = move |app: &mut App| app.open(Screen::Prompt(Prompt::new(Purpose::Colour(setting))));
        page.button(&message!("prompt-colour"), typed).led_by(Lead::Rule);
    }
    page
}

/// A row for each value. One that can be seen or heard is tried out while it has the focus.
pub fn add_choices(app: &App, page: &mut Page, setting: Setting, then: impl Fn(&mut App) + Clone + 'static) {
    let current = app.choices.chosen.value(setting).text();
    let is_perceptible = Setting::of_the_look().chain(Setting::of_the_voice()).any(|other| other == setting);
    for Choice { text, label } in app.choices_of(setting) {
        if text == current {
            page.start_here();
        }
        let row = page.add(Role::Item, &label).known_as(RowId::Named(text.clone()));
        if setting == Setting::Language {
            row.language = text.parse().ok();
        }
        row.preview = (is_perceptible || setting == Setting::Language).then(|| (setting, text.clone()));
        let then = then.clone();
        row.opens(move |app| {
            app.choose(setting, &text);
            then(app);
        });
    }
}

fn contrast(app: &App) -> Message {
    let ratio = app.settings.palette().contrast();
    let shown = (ratio * 10.0).floor() / 10.0;
    if ratio >= GOOD_CONTRAST {
        message!("contrast", ratio = shown)
    } else {
        message!("contrast-low", ratio = shown, key = app.key_of(Command::ResetLook))
    }
}

fn language_of_voice(setting: Setting) -> Option<Language> {
    Language::iter().find(|&language| Setting::voice_of(language) == setting)
}

impl App {
    fn choices_of(&self, setting: Setting) -> Vec<Choice> {
        let value = self.choices.chosen.value(setting);
        let mut choices = value.choices();
        let voices = language_of_voice(setting).and_then(|language| self.voices.get(&language));
        choices.extend(
            voices
                .into_iter()
                .flatten()
                .map(|name| Choice { text: name.clone(), label: message!("verbatim", text = name) }),
        );
        // A value from the settings file may lie between those on offer.
        if choices.iter().all(|choice| choice.text != value.text()) {
            choices.insert(0, Choice { text: value.text(), label: value.label() });
        }
        choices
    }

    fn open_choices(&mut self, setting: Setting) {
        if let Some(language) = language_of_voice(setting) {
            self.narrator.voice.request_voices(language);
        }
        self.open(Screen::Choice(setting));
    }

    fn adjust(&mut self, setting: Setting, direction: Direction) {
        let text = match language_of_voice(setting) {
            None => self.choices.chosen.neighbour(setting, direction),
            Some(language) if !self.voices.contains_key(&language) => return self.open_choices(setting),
            Some(_) => {
                let (choices, current) = (self.choices_of(setting), self.choices.chosen.value(setting).text());
                direction.neighbour(&choices, &current).map_or(current.clone(), |choice| choice.text.clone())
            }
        };
        self.choose(setting, &text);
    }
}
