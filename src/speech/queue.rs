//! Decides what is spoken next, and by which voice. It only turns orders and replies into requests and events.

use std::collections::{BTreeSet, VecDeque};
use std::mem;

use super::casting::Cast;
use super::ear::for_the_ear;
use super::protocol::Request;
use super::{MissingVoice, SpeechError, Utterance, VoiceEvent, VoiceSettings};
use crate::model::Language;

/// What the owner of the voice wants.
pub(super) enum Order {
    Speak(Utterance),
    Stop,
    Configure(VoiceSettings),
    ListVoices(Language),
}

/// What the supervisor must do for the queue.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Send(Request),
    Report(VoiceEvent),
}

#[derive(Default)]
pub(super) struct Queue {
    settings: VoiceSettings,
    /// The first stays here until it has been spoken.
    utterances: VecDeque<Utterance>,
    voices_asked_for: BTreeSet<Language>,
    reported_missing: BTreeSet<Language>,
    /// Callers may reuse their ids, so each utterance handed over gets a new ticket.
    last_ticket: u64,
    /// The ticket of the first utterance, once it has been handed over.
    speaking: Option<u64>,
    effects: Vec<Effect>,
}

impl Queue {
    /// Whether someone waits for the speech process.
    pub fn has_work(&self) -> bool {
        !self.utterances.is_empty() || !self.voices_asked_for.is_empty()
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Speak(utterance) => {
                self.utterances.push_back(Utterance { text: for_the_ear(&utterance.text), ..utterance });
            }
            Order::Stop => {
                self.utterances.clear();
                if self.speaking.take().is_some() {
                    self.effects.push(Effect::Send(Request::Stop));
                }
            }
            Order::Configure(settings) => self.settings = settings,
            Order::ListVoices(language) => {
                self.voices_asked_for.insert(language);
            }
        }
    }

    pub fn began(&mut self, ticket: u64) {
        if self.speaking == Some(ticket) {
            self.report(VoiceEvent::Began(self.utterances[0].id));
        }
    }

    pub fn finished(&mut self, ticket: u64) {
        if self.speaking == Some(ticket) {
            self.finish_first();
        }
    }

    /// Keeps the work for a new process.
    pub fn retry(&mut self) {
        self.speaking = None;
    }

    /// Drops the work, and says why if there was any.
    pub fn fail(&mut self, error: SpeechError) {
        if self.has_work() {
            self.report(VoiceEvent::Failed(error));
        }
        self.speaking = None;
        self.utterances.clear();
        self.voices_asked_for.clear();
    }

    /// Does all that can be done now. There is no `cast` until a speech process is ready.
    pub fn advance(&mut self, cast: Option<&Cast>) -> Vec<Effect> {
        if let Some(cast) = cast {
            self.speak_next(cast);
            for language in mem::take(&mut self.voices_asked_for) {
                let names = cast.voices(language).map(|voice| voice.name.clone()).collect();
                self.report(VoiceEvent::Voices(language, names));
            }
        }
        mem::take(&mut self.effects)
    }

    fn speak_next(&mut self, cast: &Cast) {
        while self.speaking.is_none()
            && let Some(Utterance { id, text, language }) = self.utterances.front().cloned()
        {
            // Speech Dispatcher refuses an empty text, and hangs on the one after it.
            if text.is_empty() {
                self.report(VoiceEvent::Began(id));
                self.finish_first();
                continue;
            }
            let voice = language.and_then(|language| cast.voice(language, self.settings.voices.get(&language)));
            if let (Some(language), None) = (language, voice)
                && self.reported_missing.insert(language)
            {
                self.report(VoiceEvent::MissingVoice(MissingVoice(language)));
            }
            self.last_ticket += 1;
            self.speaking = Some(self.last_ticket);
            let (voice, prosody) = (voice.unwrap_or(cast.understudy()).clone(), self.settings.prosody());
            self.effects.push(Effect::Send(Request::Speak { ticket: self.last_ticket, text, voice, prosody }));
        }
    }

    fn finish_first(&mut self) {
        self.speaking = None;
        if let Some(spoken) = self.utterances.pop_front() {
            self.report(VoiceEvent::Finished(spoken.id));
        }
    }

    fn report(&mut self, event: VoiceEvent) {
        self.effects.push(Effect::Report(event));
    }
}

#[cfg(test)]
mod tests {
    use super::super::protocol::InstalledVoice;
    use super::*;

    fn irina() -> InstalledVoice {
        InstalledVoice { name: "Irina".into(), locale: "ru-RU".into(), engine: String::new() }
    }

    fn advance(queue: &mut Queue) -> Vec<Effect> {
        queue.advance(Cast::new(vec![irina()], "C").as_ref())
    }

    fn say(queue: &mut Queue, id: u64, text: &str, language: Option<Language>) -> Vec<Effect> {
        queue.obey(Order::Speak(Utterance { id, text: text.into(), language }));
        advance(queue)
    }

    fn finish(queue: &mut Queue, ticket: u64) -> Vec<Effect> {
        queue.finished(ticket);
        advance(queue)
    }

    fn speak(ticket: u64, text: &str) -> Effect {
        let prosody = VoiceSettings::default().prosody();
        Effect::Send(Request::Speak { ticket, text: text.into(), voice: irina(), prosody })
    }

    #[test]
    fn the_late_end_of_an_interrupted_utterance_does_not_finish_its_repeat() {
        let mut queue = Queue::default();
        say(&mut queue, 7, "Again", None);
        queue.obey(Order::Stop);
        assert_eq!(say(&mut queue, 7, "Again", None), [Effect::Send(Request::Stop), speak(2, "Again")]);
        assert_eq!(finish(&mut queue, 1), []);
        assert_eq!(finish(&mut queue, 2), [Effect::Report(VoiceEvent::Finished(7))]);
    }

    #[test]
    fn a_missing_voice_is_reported_once_and_the_text_is_still_spoken() {
        let mut queue = Queue::default();
        let missing = Effect::Report(VoiceEvent::MissingVoice(MissingVoice(Language::Vietnamese)));
        assert_eq!(say(&mut queue, 1, "Một", Some(Language::Vietnamese)), [missing, speak(1, "Một")]);
        finish(&mut queue, 1);
        assert_eq!(say(&mut queue, 2, "Hai", Some(Language::Vietnamese)), [speak(2, "Hai")]);
    }

    #[test]
    fn a_failure_drops_the_queue_and_is_told_only_to_someone_who_waits() {
        let mut queue = Queue::default();
        say(&mut queue, 1, "One", None);
        say(&mut queue, 2, "Two", None);
        queue.fail(SpeechError::Lost);
        assert_eq!(advance(&mut queue), [Effect::Report(VoiceEvent::Failed(SpeechError::Lost))]);
        queue.fail(SpeechError::Lost);
        assert_eq!(advance(&mut queue), []);
    }
}
