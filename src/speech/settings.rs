//! How the voice should sound.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::protocol::Prosody;
use crate::model::Language;
use crate::settings::Settings;

/// Rate, pitch and volume are percentages of the system's normal ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoiceSettings {
    pub rate: u16,
    pub pitch: u16,
    pub volume: u16,
    /// The voices that the reader chose, by name. One that is no longer installed gives way to the default.
    pub voices: BTreeMap<Language, String>,
}

impl VoiceSettings {
    const RATE: RangeInclusive<u16> = 50..=250;
    const PITCH: RangeInclusive<u16> = 50..=150;
    /// Never silent: a listener could not find the way back.
    const VOLUME: RangeInclusive<u16> = 10..=100;

    pub(super) fn prosody(&self) -> Prosody {
        let within = |percent: u16, range: RangeInclusive<u16>| percent.clamp(*range.start(), *range.end());
        Prosody {
            rate: within(self.rate, Self::RATE),
            pitch: within(self.pitch, Self::PITCH),
            volume: within(self.volume, Self::VOLUME),
        }
    }
}

impl From<&Settings> for VoiceSettings {
    fn from(settings: &Settings) -> Self {
        let chosen = |language| Some((language, settings.voice(language)?.to_owned()));
        Self {
            rate: settings.speech_rate.get(),
            pitch: settings.speech_pitch.get(),
            volume: settings.speech_volume.get(),
            voices: Language::iter().filter_map(chosen).collect(),
        }
    }
}

impl Default for VoiceSettings {
    fn default() -> Self {
        Self { rate: 100, pitch: 100, volume: 100, voices: BTreeMap::new() }
    }
}
