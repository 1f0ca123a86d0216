//! What can go wrong with speech, and how the reader mends it.

use std::env::consts::OS;

use serde::{Deserialize, Serialize};

use crate::message;
use crate::model::{Explain, Language, Message};

/// Why the voice fell silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpeechError {
    /// `newsloupe-speech` is not beside the program, or cannot be run.
    NoProgram,
    NoLibrary,
    NoService,
    /// The service runs, but has no voice at all.
    NoVoices,
    Frozen,
    /// The service, or the speech process, went away while in use.
    Lost,
    /// Another program silenced the service.
    Silenced,
}

impl Explain for SpeechError {
    fn explain(&self) -> Message {
        match self {
            Self::NoProgram => message!("speech-no-program"),
            Self::NoLibrary => message!("speech-no-library"),
            Self::NoService => message!("speech-no-service", system = OS),
            Self::NoVoices => message!("speech-no-voices", system = OS),
            Self::Frozen => message!("speech-frozen", system = OS),
            Self::Lost => message!("speech-lost"),
            Self::Silenced => message!("speech-silenced"),
        }
    }
}

/// The system has no voice for this language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingVoice(pub Language);

impl Explain for MissingVoice {
    fn explain(&self) -> Message {
        message!("speech-missing-voice", language = self.0.code(), system = OS)
    }
}
