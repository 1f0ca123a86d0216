//! Carries out the program's requests, and reports how each utterance goes.

use std::mem::ManuallyDrop;
use std::sync::mpsc::{Receiver, Sender};

use newsloupe::speech::SpeechError;
use newsloupe::speech::protocol::{Reply, Request};
use tts::{Tts, UtteranceId};

use crate::prosody;
use crate::synthesizer::Synthesizer;

pub enum Event {
    Request(Request),
    InputClosed,
    Utterance(UtteranceKey, Progress),
}

#[derive(Clone, Copy)]
pub enum Progress {
    Began,
    Finished,
    Stopped,
}

/// Stands for an [`UtteranceId`], which cannot be compared on macOS.
#[derive(PartialEq, Eq)]
pub struct UtteranceKey(String);

impl From<UtteranceId> for UtteranceKey {
    fn from(id: UtteranceId) -> Self {
        Self(format!("{id:?}"))
    }
}

struct Speaker {
    synthesizer: Synthesizer,
    /// The utterance being spoken, and the program's ticket for it.
    current: Option<(UtteranceKey, u64)>,
}

/// Serves until the input closes or speech fails.
pub fn run(events: &Sender<Event>, inbox: &Receiver<Event>, reply: fn(&Reply)) -> Result<(), SpeechError> {
    let synthesizer = Synthesizer::open().or(Err(SpeechError::NoService))?;
    // Closing a broken connection can hang, and the process is about to end anyway.
    let mut speaker = ManuallyDrop::new(Speaker { synthesizer, current: None });
    follow_progress(&speaker.synthesizer.tts, events).or(Err(SpeechError::NoService))?;
    reply(&Reply::Installed(speaker.synthesizer.voices().ok_or(SpeechError::Frozen)?));
    for event in inbox {
        match event {
            Event::Request(request) => {
                speaker.obey(request).or(Err(SpeechError::Lost))?;
                reply(&Reply::Taken);
            }
            Event::Utterance(key, progress) => match (speaker.ticket_of(&key), progress) {
                (Some(ticket), Progress::Began) => reply(&Reply::Began(ticket)),
                (Some(ticket), Progress::Finished) => reply(&Reply::Finished(ticket)),
                (Some(_), Progress::Stopped) => return Err(SpeechError::Silenced),
                (None, _) => {}
            },
            Event::InputClosed => break,
        }
    }
    speaker.obey(Request::Stop).or(Err(SpeechError::Lost))
}

impl Speaker {
    fn obey(&mut self, request: Request) -> Result<(), tts::Error> {
        match request {
            Request::Speak { ticket, text, voice, prosody } => {
                self.synthesizer.set_voice(&voice)?;
                prosody::apply(prosody, &mut self.synthesizer.tts)?;
                let id = self.synthesizer.tts.speak(text, false)?.ok_or(tts::Error::NoneError)?;
                self.current = Some((id.into(), ticket));
            }
            Request::Stop => {
                self.current = None;
                self.synthesizer.tts.stop()?;
            }
            // Any call that reaches the service will do, and each utterance sets its own rate.
            Request::Check => {
                let rate = self.synthesizer.tts.normal_rate();
                self.synthesizer.tts.set_rate(rate)?;
            }
        }
        Ok(())
    }

    fn ticket_of(&self, key: &UtteranceKey) -> Option<u64> {
        self.current.as_ref().filter(|(current, _)| current == key).map(|(_, ticket)| *ticket)
    }
}

fn follow_progress(tts: &Tts, events: &Sender<Event>) -> Result<(), tts::Error> {
    let report = |progress| -> Box<dyn FnMut(UtteranceId)> {
        let events = events.clone();
        Box::new(move |id| {
            events.send(Event::Utterance(id.into(), progress)).ok();
        })
    };
    tts.on_utterance_begin(Some(report(Progress::Began)))?;
    tts.on_utterance_end(Some(report(Progress::Finished)))?;
    tts.on_utterance_stop(Some(report(Progress::Stopped)))
}
