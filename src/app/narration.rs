//! Self-voicing: says whatever has changed under the focus, and whatever was announced.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::layout::Cursor;
use super::lookout::Lookout;
use super::screens::ScreenKind;
use super::worker::Wake;
use super::{App, Role, RowId};
use crate::message;
use crate::model::{Command, Explain, Language, Message};
use crate::settings::{Settings, SpeechMode};
use crate::speech::{self, Utterance, Voice, VoiceEvent, VoiceSettings};

/// Words and their language.
pub type Phrase = (String, Option<Language>);

/// The voice, and what it has said or must still say.
pub struct Narrator {
    pub voice: Voice,
    pub lookout: Lookout,
    next_id: u64,
    focus: Option<Focus>,
    mentions: Vec<String>,
    /// Spoken whatever the setting says, since the reader asked to hear them.
    requests: Vec<Phrase>,
    /// A key was pressed, so the next words cut off those before.
    may_interrupt: bool,
    has_reported_failure: bool,
}

/// The focus is spoken again when any of this changes.
#[derive(PartialEq)]
struct Focus {
    visit: u64,
    row: RowId,
    offset: usize,
    value: Option<String>,
}

impl Narrator {
    pub fn new(wake: Wake, is_on_desktop: bool, settings: &Settings) -> Self {
        let voice = Voice::start(move || wake());
        voice.configure(VoiceSettings::from(settings));
        Self {
            voice,
            lookout: Lookout::new(is_on_desktop),
            next_id: 0,
            focus: None,
            mentions: Vec::new(),
            requests: Vec::new(),
            may_interrupt: false,
            has_reported_failure: false,
        }
    }

    pub fn take_event(&self) -> Option<VoiceEvent> {
        self.voice.poll().next()
    }

    /// Says this before the focus, if the window speaks.
    pub fn mention(&mut self, text: &str) {
        self.mentions.push(text.to_owned());
    }

    pub fn make_way(&mut self) {
        self.may_interrupt = true;
    }

    /// Returns the ids of the first and the last utterance.
    pub fn speak(&mut self, phrases: impl IntoIterator<Item = Phrase>, interrupt: bool) -> RangeInclusive<u64> {
        let first = self.next_id + 1;
        for (text, language) in phrases {
            self.next_id += 1;
            self.voice.speak(Utterance { id: self.next_id, text, language }, interrupt && self.next_id == first);
        }
        first..=self.next_id
    }
}

impl App {
    /// Whether some voice, ours or a screen reader's, follows the focus.
    pub(super) fn is_by_ear(&self) -> bool {
        self.settings.speech != SpeechMode::Off || self.narrator.lookout.sees_screen_reader()
    }

    /// What tells a listener which screen has opened, unless the focused row already does.
    pub fn arrival_words(&self) -> Option<String> {
        match self.screen() {
            ScreenKind::Story => None,
            ScreenKind::FullText => Some(self.say(&Command::FullText.label())),
            _ => Some(self.visit().page.title.clone()).filter(|title| !self.focused_row().label.starts_with(title)),
        }
    }

    pub(super) fn narrate(&mut self) {
        let (visit, row) = (self.visit(), self.focused_row());
        // A field echoes its own text. What that text has found follows each echo, as the next letter cuts it off.
        let (offset, value) = match row.role {
            Role::Field => (0, row.detail.as_ref().and(row.value.clone())),
            _ => (visit.cursor.offset, row.value.clone()),
        };
        let focus = Focus { visit: visit.id, row: row.id.clone(), offset, value };
        let own = Some(self.settings.language);
        let mut phrases: Vec<Phrase> = self.narrator.mentions.drain(..).map(|text| (text, own)).collect();
        if !self.is_self_voicing() {
            phrases.clear();
        } else if self.narrator.focus.as_ref() != Some(&focus) && !self.is_reading_aloud() && !self.ticker.is_running()
        {
            phrases.extend(self.describe_focus());
        }
        self.narrator.focus = Some(focus);
        phrases.append(&mut self.narrator.requests);
        // A key during a reading cuts off nothing, neither now nor when the reading ends.
        self.narrator.may_interrupt &= !self.is_reading_aloud();
        if !phrases.is_empty() {
            let interrupt = std::mem::take(&mut self.narrator.may_interrupt);
            self.narrator.speak(phrases, interrupt);
        }
    }

    /// The words that the focus covers with the cursor there.
    pub(super) fn phrases_at(&self, cursor: Cursor) -> Vec<Phrase> {
        self.visit().page.rows[cursor.row].speech(self.sheet().covered_characters(cursor))
    }

    pub(super) fn spell(&mut self) {
        let row = self.focused_row();
        let text = row.value.as_ref().filter(|_| row.role == Role::Field).unwrap_or(&row.label);
        let phrase = (speech::spelled(text), row.language);
        self.narrator.has_reported_failure = false;
        self.narrator.requests.push(phrase);
    }

    /// Passes new settings on to the voice, and lets the reader hear them.
    pub(super) fn adapt_voice(&mut self, before: &Settings) {
        if before.speech != SpeechMode::Off && self.settings.speech == SpeechMode::Off {
            self.narrator.voice.stop();
            // Someone who cannot see the screen must know the way back.
            if !self.narrator.lookout.sees_screen_reader() {
                let is_first_run = self.screen() == ScreenKind::FirstRun;
                self.request(&if is_first_run { message!("speech-off-first") } else { message!("speech-off") });
            }
        }
        let voice = VoiceSettings::from(&self.settings);
        if voice == VoiceSettings::from(before) {
            return;
        }
        self.narrator.voice.configure(voice);
        let recast = Language::iter().find(|&language| before.voice(language) != self.settings.voice(language));
        if self.is_reading_aloud() {
            self.read_from_cursor();
        } else if recast.is_some() || !self.is_self_voicing() {
            let language = recast.unwrap_or(self.settings.language);
            self.narrator.requests.push((message!("voice-sample").translate(language), Some(language)));
        }
    }

    pub(super) fn hear(&mut self, event: VoiceEvent) {
        match event {
            VoiceEvent::Began(id) => {
                self.narrator.has_reported_failure = false;
                self.follow_voice(id);
            }
            VoiceEvent::Finished(id) => self.finish_utterance(id),
            VoiceEvent::Voices(language, names) => {
                self.voices.insert(language, names);
                self.visit_mut().outdate();
            }
            VoiceEvent::MissingVoice(missing) => {
                self.reply(&missing.explain());
                if !self.is_self_voicing() {
                    self.request(&missing.explain());
                }
            }
            VoiceEvent::Failed(error) => {
                let is_news = !std::mem::replace(&mut self.narrator.has_reported_failure, true);
                if self.is_reading_aloud() {
                    self.fail(&error.explain());
                } else if is_news && self.screen() != ScreenKind::FirstRun {
                    // The first run speaks only if speech happens to be there.
                    self.warn(&error.explain());
                }
            }
        }
    }

    fn request(&mut self, message: &Message) {
        self.narrator.requests.push((self.say(message), Some(self.settings.language)));
    }

    fn is_self_voicing(&self) -> bool {
        match self.settings.speech {
            SpeechMode::Off => false,
            SpeechMode::On => true,
            SpeechMode::Auto => !self.narrator.lookout.sees_screen_reader(),
        }
    }

    fn describe_focus(&self) -> Vec<Phrase> {
        let (visit, row) = (self.visit(), self.focused_row());
        let own = |text: String| (text, Some(self.settings.language));
        let last = self.narrator.focus.as_ref().filter(|focus| focus.visit == visit.id);
        let is_new_row = last.is_none_or(|focus| focus.row != row.id);
        let mut phrases = Vec::from_iter(self.arrival_words().filter(|_| last.is_none()).map(own));
        match row.role {
            Role::Field if is_new_row => phrases.extend(row.speech(0..usize::MAX)),
            Role::Field => phrases.extend(row.detail.clone().map(own)),
            _ => phrases.extend(self.phrases_at(visit.cursor)),
        }
        phrases.extend(row.whereabouts().filter(|_| is_new_row).map(own));
        phrases.extend(visit.page.guidance.clone().filter(|_| last.is_none()).map(own));
        phrases
    }
}
