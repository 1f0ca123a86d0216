//! What the program and `newsloupe-speech` say to each other: one JSON value on each line of a pipe.

use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::SpeechError;

/// From the program to the speech process.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Only one utterance is handed over at a time.
    Speak {
        ticket: u64,
        text: String,
        voice: InstalledVoice,
        prosody: Prosody,
    },
    Stop,
    /// Asks whether the speech service still answers. A dead one says nothing by itself.
    Check,
}

/// From the speech process to the program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The process's first words, once it is ready. Each language's first voice is of its default engine.
    Installed(Vec<InstalledVoice>),
    /// The service has taken a request. Each request gets one.
    Taken,
    Began(u64),
    Finished(u64),
    /// The process's last words.
    Failed(SpeechError),
}

/// A voice that the system offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InstalledVoice {
    pub name: String,
    /// A language tag, such as `en-GB`.
    pub locale: String,
    /// Empty where the system has only one.
    pub engine: String,
}

/// Percentages, within the ranges of [`VoiceSettings`](super::VoiceSettings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prosody {
    pub rate: u16,
    pub pitch: u16,
    pub volume: u16,
}

/// Sends one message at once.
pub fn send(mut pipe: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    pipe.write_all(&line)?;
    pipe.flush()
}

/// The messages on a pipe until it closes. Speech engines print notes of their own, so other lines are passed over.
pub fn receive<T: DeserializeOwned>(pipe: impl BufRead) -> impl Iterator<Item = T> {
    pipe.split(b'\n').map_while(Result::ok).filter_map(|line| serde_json::from_slice(&line).ok())
}
