//! Every setting: its key, its default and its label.

use std::fmt;

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::number::{Number, Unit};
use super::value::{Switch, VoiceName};
use super::{
    Colour, CursorMark, CursorStep, Keymap, Palette, ReadingArea, SpeechMode, TextSize, TextView, Theme, Typeface,
    Value, Weight, WindowPlace,
};
use crate::model::{
    Chord, Command, Device, Explain, Grouping, Language, Message, Preferences, StoryOrder, SummaryLength,
};
use crate::{i18n, message};

macro_rules! settings {
    ($($setting:ident, $field:ident: $kind:ty = $default:expr, $label:expr;)+) => {
        /// The values of all settings.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(pub $field: $kind,)+
            pub keymap: Keymap,
        }

        /// The name of one setting, in the order of the Settings screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Setting {
            $($setting),+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)+ keymap: Keymap::default() }
            }
        }

        impl Settings {
            pub fn value(&self, setting: Setting) -> &dyn Value {
                match setting {
                    $(Setting::$setting => &self.$field),+
                }
            }

            fn value_mut(&mut self, setting: Setting) -> &mut dyn Value {
                match setting {
                    $(Setting::$setting => &mut self.$field),+
                }
            }
        }

        impl Setting {
            pub fn label(self) -> Message {
                match self {
                    $(Self::$setting => $label),+
                }
            }
        }
    };
}

settings! {
    TextSize, text_size: Number = Number::new(TextSize::DEFAULT, TextSize::STEPS, Unit::Plain),
        message!("setting-text-size");
    Theme, theme: Theme = Theme::Night, message!("setting-theme");
    BackgroundColour, background_colour: Colour = Colour::BLACK, message!("setting-background-colour");
    TextColour, text_colour: Colour = Colour::WHITE, message!("setting-text-colour");
    AccentColour, accent_colour: Colour = Colour::YELLOW, message!("setting-accent-colour");
    Typeface, typeface: Typeface = Typeface::Inter, message!("setting-typeface");
    Weight, weight: Weight = Weight::Regular, message!("setting-weight");
    LineSpacing, line_spacing: Number = Number::new(140, &[130, 140, 150, 175, 200, 250], Unit::Percent),
        message!("setting-line-spacing");
    ParagraphSpacing, paragraph_spacing: Number = Number::new(50, &[0, 25, 50, 100, 150, 200], Unit::Percent),
        message!("setting-paragraph-spacing");
    LetterSpacing, letter_spacing: Number = Number::new(0, &[0, 3, 6, 9, 12, 18, 25], Unit::Percent),
        message!("setting-letter-spacing");
    WordSpacing, word_spacing: Number = Number::new(0, &[0, 8, 16, 25, 50], Unit::Percent),
        message!("setting-word-spacing");
    LineWidth, line_width: Number = Number::new(80, &[15, 20, 25, 30, 40, 50, 60, 70, 80], Unit::Characters),
        message!("setting-line-width");
    ReadingArea, reading_area: ReadingArea = ReadingArea::Whole, message!("setting-reading-area");
    CursorMark, cursor_mark: CursorMark = CursorMark::Frame, message!("setting-cursor-mark");
    CursorStep, cursor_step: CursorStep = CursorStep::Sentence, message!("setting-cursor-step");
    TextView, text_view: TextView = TextView::Pages, message!("setting-text-view");
    TickerSpeed, ticker_speed: Number = Number::new(100, &[25, 35, 50, 70, 100, 140, 200, 280], Unit::Percent),
        message!("setting-ticker-speed");
    Language, language: Language = i18n::system_language(), message!("setting-language");
    Speech, speech: SpeechMode = SpeechMode::Off, message!("setting-speech");
    SpeechRate, speech_rate: Number =
        Number::new(100, &[50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 250], Unit::Percent),
        message!("setting-speech-rate");
    SpeechPitch, speech_pitch: Number = Number::new(100, &[50, 70, 85, 100, 115, 130, 150], Unit::Percent),
        message!("setting-speech-pitch");
    SpeechVolume, speech_volume: Number = Number::new(100, &[10, 25, 40, 55, 70, 85, 100], Unit::Percent),
        message!("setting-speech-volume");
    VoiceEn, voice_en: VoiceName = VoiceName(None), message!("setting-voice-en");
    VoiceRu, voice_ru: VoiceName = VoiceName(None), message!("setting-voice-ru");
    VoiceVi, voice_vi: VoiceName = VoiceName(None), message!("setting-voice-vi");
    SummaryLength, summary_length: SummaryLength = SummaryLength::Medium, message!("setting-summary-length");
    TrimAsides, trim_asides: Switch = Switch(true), message!("setting-trim-asides");
    Grouping, grouping: Grouping = Grouping::Stories, message!("setting-grouping");
    Order, order: StoryOrder = StoryOrder::Coverage, message!("setting-order");
    RefreshMinutes, refresh_minutes: Number = Number::new(60, &[0, 15, 30, 60, 120, 240, 720, 1440], Unit::Minutes),
        message!("setting-refresh-minutes");
    RetentionDays, retention_days: Number = Number::new(30, &[1, 3, 7, 14, 30, 60, 90, 180, 365, 3650], Unit::Days),
        message!("setting-retention-days");
    Device, device: Device = Device::Auto, message!("setting-device");
    LetterKeys, letter_keys: Switch = Switch(true), message!("setting-letter-keys");
    Window, window: WindowPlace = WindowPlace::Maximised, message!("setting-window");
}

/// What a line of the settings file can name: `text-size`, or `key-refresh` for a command's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Setting(Setting),
    Binding(Command),
}

/// Why a setting could not be set.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingError {
    NoSuchKey(String),
    BadValue { key: Key, text: String, expected: Message },
    NoSuchChord(String),
    ChordTaken { chord: Chord, owner: Command },
}

impl Setting {
    /// The setting that names the voice of a language.
    pub fn voice_of(language: Language) -> Self {
        match language {
            Language::English => Self::VoiceEn,
            Language::Russian => Self::VoiceRu,
            Language::Vietnamese => Self::VoiceVi,
        }
    }

    /// The settings that decide how the voice sounds.
    pub fn of_the_voice() -> [Self; 6] {
        [Self::SpeechRate, Self::SpeechPitch, Self::SpeechVolume, Self::VoiceEn, Self::VoiceRu, Self::VoiceVi]
    }

    /// The settings that decide how text looks.
    pub fn of_the_look() -> impl Iterator<Item = Self> {
        Self::iter().take_while(|&setting| setting != Self::CursorStep)
    }
}

impl Settings {
    pub fn text(&self, key: Key) -> String {
        match key {
            Key::Setting(setting) => self.value(setting).text(),
            Key::Binding(command) => self.keymap.text(command),
        }
    }

    pub fn set(&mut self, key: Key, text: &str) -> Result<(), SettingError> {
        let text = text.trim();
        match key {
            Key::Setting(setting) if self.value_mut(setting).set(text) => Ok(()),
            Key::Setting(setting) => {
                Err(SettingError::BadValue { key, text: text.to_owned(), expected: self.value(setting).expected() })
            }
            Key::Binding(command) => self.keymap.set(command, text),
        }
    }

    /// The text of the value next to the current one.
    pub fn neighbour(&self, setting: Setting, direction: super::Direction) -> String {
        let mut stepped = self.clone();
        stepped.value_mut(setting).step(direction);
        stepped.value(setting).text()
    }

    pub fn palette(&self) -> Palette {
        let own = Palette { background: self.background_colour, text: self.text_colour, accent: self.accent_colour };
        self.theme.palette().unwrap_or(own)
    }

    /// The name of the voice that the reader chose for a language.
    pub fn voice(&self, language: Language) -> Option<&str> {
        match language {
            Language::English => self.voice_en.0.as_deref(),
            Language::Russian => self.voice_ru.0.as_deref(),
            Language::Vietnamese => self.voice_vi.0.as_deref(),
        }
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            summary_length: self.summary_length,
            trim_asides: self.trim_asides.0,
            grouping: self.grouping,
            device: self.device,
            order: self.order,
            retention_days: self.retention_days.get().into(),
        }
    }
}

impl Key {
    /// Forgives case, and underscores or spaces for hyphens.
    pub fn parse(text: &str) -> Result<Self, SettingError> {
        let name = text.trim().to_lowercase().replace(['_', ' '], "-");
        let key = match name.strip_prefix("key-") {
            Some(command) => command.parse().map(Self::Binding),
            None => name.parse().map(Self::Setting),
        };
        key.map_err(|_| SettingError::NoSuchKey(text.trim().to_owned()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setting(setting) => formatter.write_str(setting.into()),
            Self::Binding(command) => write!(formatter, "key-{}", <&str>::from(command)),
        }
    }
}

impl Explain for SettingError {
    fn explain(&self) -> Message {
        match self {
            Self::NoSuchKey(key) => message!("settings-no-such-key", key = key),
            Self::BadValue { key, text, expected } => {
                message!("settings-bad-value", key = key.to_string(), text = text, expected = expected.clone())
            }
            Self::NoSuchChord(text) => message!("settings-no-such-chord", text = text),
            Self::ChordTaken { chord, owner } => {
                message!("settings-chord-taken", chord = chord.to_string(), command = owner.label())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Direction;

    #[test]
    fn every_choice_of_every_setting_reads_back_as_it_was_written() {
        let mut settings = Settings::default();
        for setting in Setting::iter() {
            let key = Key::parse(&Key::Setting(setting).to_string()).unwrap();
            for choice in settings.value(setting).choices() {
                settings.set(key, &choice.text).unwrap();
                assert_eq!(settings.text(key), choice.text);
            }
        }
    }

    #[test]
    fn sizes_step_from_between_the_rungs_and_stop_at_the_ends() {
        let mut settings = Settings::default();
        for (size, smaller, larger) in [("43", "40", "48"), ("16", "16", "19"), ("192", "162", "192")] {
            settings.set(Key::Setting(Setting::TextSize), size).unwrap();
            assert_eq!(settings.neighbour(Setting::TextSize, Direction::Back), smaller);
            assert_eq!(settings.neighbour(Setting::TextSize, Direction::Forward), larger);
        }
    }

    #[test]
    fn the_defaults_are_the_engines() {
        assert_eq!(Settings::default().preferences(), Preferences::default());
    }
}
