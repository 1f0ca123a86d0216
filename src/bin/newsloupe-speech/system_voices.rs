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

    pub fn set_voice(&mut self, wanted: &InstalledVoice) -> Result<(), tts::Error> {
        // macOS gives one name to voices of several languages.
        let is_wanted = |voice: &&Voice| voice.name() == wanted.name && voice.language().as_str() == wanted.locale;
        self.tts.set_voice(self.voices.iter().find(is_wanted).ok_or(tts::Error::OperationFailed)?)
    }
}
