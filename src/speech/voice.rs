//! The handle that the rest of the program speaks through. None of its methods waits.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::queue::Order;
use super::supervisor::{Input, Supervisor};
use super::{MissingVoice, SpeechError, VoiceSettings};
use crate::model::Language;

/// A piece of text to be spoken in one breath, usually a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    /// The caller's name for it, which comes back in its events.
    pub id: u64,
    pub text: String,
    /// `None` is spoken by the voice of the system's own language.
    pub language: Option<Language>,
}

/// What a [`Voice`] reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VoiceEvent {
    Began(u64),
    /// The utterance was spoken to its end. One that was cut short never finishes.
    Finished(u64),
    /// The answer to [`Voice::request_voices`], the default voice first.
    Voices(Language, Vec<String>),
    /// Sent once for a language. Its texts are spoken by the voice of the system's own language.
    MissingVoice(MissingVoice),
    /// Everything queued was dropped. The next utterance tries again.
    Failed(SpeechError),
}

/// Speaks utterances in order. Dropping it silences the voice and ends its process.
pub struct Voice {
    inputs: Sender<Input>,
    events: Receiver<VoiceEvent>,
}

impl Voice {
    /// `wake` is called, from another thread, whenever [`poll`](Self::poll) has something new.
    /// The speech process starts when it is first needed.
    pub fn start(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (inputs, inbox) = mpsc::channel();
        let (outbox, events) = mpsc::channel();
        let supervisor = Supervisor::new(inputs.clone(), move |event| {
            if outbox.send(event).is_ok() {
                wake();
            }
        });
        thread::spawn(move || supervisor.run(&inbox));
        Self { inputs, events }
    }

    /// Speaks after whatever is queued, or with `interrupt` in its place.
    pub fn speak(&self, utterance: Utterance, interrupt: bool) {
        if interrupt {
            self.stop();
        }
        self.send(Input::Order(Order::Speak(utterance)));
    }

    /// Falls silent and drops the queue.
    pub fn stop(&self) {
        self.send(Input::Order(Order::Stop));
    }

    /// Takes effect from the next utterance.
    pub fn configure(&self, settings: VoiceSettings) {
        self.send(Input::Order(Order::Configure(settings)));
    }

    /// Asks for [`VoiceEvent::Voices`].
    pub fn request_voices(&self, language: Language) {
        self.send(Input::Order(Order::ListVoices(language)));
    }

    /// The events since the last call.
    pub fn poll(&self) -> impl Iterator<Item = VoiceEvent> + '_ {
        self.events.try_iter()
    }

    /// The events as they happen, for a caller that has nothing to do but listen.
    pub fn wait(&self) -> impl Iterator<Item = VoiceEvent> + '_ {
        self.events.iter()
    }

    fn send(&self, input: Input) {
        // The supervisor listens until this handle is dropped.
        self.inputs.send(input).ok();
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.send(Input::Quit);
    }
}
