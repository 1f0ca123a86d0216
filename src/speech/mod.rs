//! The program's own voice.
//!
//! The speech library can hang or crash, so it lives in a second executable, `newsloupe-speech`. A [`Voice`] hands
//! its orders to a thread, the `supervisor`, which keeps that process alive and feeds it from the `queue`.

mod casting;
mod ear;
mod error;
mod link;
pub mod protocol;
mod queue;
mod screen_reader;
mod settings;
mod supervisor;
mod voice;
mod watchdog;

pub use ear::spelled;
pub use error::{MissingVoice, SpeechError};
pub use screen_reader::ScreenReaderWatch;
pub use settings::VoiceSettings;
pub use voice::{Utterance, Voice, VoiceEvent};
