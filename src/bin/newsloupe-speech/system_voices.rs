//! The voice on Windows and macOS.

use newsloupe::speech::protocol::InstalledVoice;
use tts::{Tts, Voice};

pub struct Synthesizer {
    pub tts: Tts,
    voices: Vec<Voice>,
}

impl Synthesizer {
    pub fn open() -> Result<Self, tts::Error> {
        let tts = Tts::default()?;
        Ok(Self { voices: tts.voices()?, tts })
    }

    pub fn voices(&self) -> Option<Vec<InstalledVoice>> {
        Some(self.tts.voices().ok()?.iter().map(installed).collect())
    }

    pub fn set_voice(&mut self, wanted: &InstalledVoice) -> Result<(), tts::Error> {
        let voice = self.voices.iter().find(|voice| installed(voice) == *wanted);
        self.tts.set_voice(voice.ok_or(tts::Error::OperationFailed)?)
    }
}

fn installed(voice: &Voice) -> InstalledVoice {
    InstalledVoice { name: voice.name(), locale: voice.language().to_string(), engine: String::new() }
}
