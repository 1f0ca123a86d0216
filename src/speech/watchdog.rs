//! Tells a speech process that is at work from one that is frozen.

use std::time::{Duration, Instant};

use super::protocol::{Reply, Request};

/// A new process may have to launch the speech service, and then lists its thousands of voices.
const START_PATIENCE: Duration = Duration::from_secs(15);
const REPLY_PATIENCE: Duration = Duration::from_secs(5);
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// The service can answer while its engine is stuck, so an utterance also has a time to be done in:
/// this much to wait behind other programs' speech, and more for each character than a voice needs at its normal rate.
const TURN_PATIENCE: Duration = Duration::from_secs(20);
const CHARACTER_PATIENCE: Duration = Duration::from_millis(250);

/// What to do when a deadline passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Alarm {
    Frozen,
    Check,
}

pub(super) struct Watchdog {
    replies_owed: usize,
    /// When the oldest owed reply is late or, with none owed, when to check again.
    due: Instant,
    /// The ticket being spoken, and when it must be done.
    utterance: Option<(u64, Instant)>,
}

impl Watchdog {
    pub fn new(now: Instant) -> Self {
        Self { replies_owed: 1, due: now + START_PATIENCE, utterance: None }
    }

    pub fn next_alarm(&self) -> (Instant, Alarm) {
        let next = (self.due, if self.replies_owed > 0 { Alarm::Frozen } else { Alarm::Check });
        self.utterance.map_or(next, |(_, due)| next.min((due, Alarm::Frozen)))
    }

    pub fn sent(&mut self, request: &Request, now: Instant) {
        // Further requests earn no more time, or a reader who keeps pressing keys would never be told.
        if self.replies_owed == 0 {
            self.due = now + REPLY_PATIENCE;
        }
        self.replies_owed += 1;
        match request {
            Request::Speak { ticket, text, prosody, .. } => {
                let length = text.chars().count() as f64 * 100.0 / f64::from(prosody.rate);
                let patience = TURN_PATIENCE + CHARACTER_PATIENCE.mul_f64(length);
                self.utterance = Some((*ticket, now + patience));
            }
            Request::Stop => self.utterance = None,
            Request::Check => {}
        }
    }

    pub fn heard(&mut self, reply: &Reply, now: Instant) {
        match reply {
            Reply::Installed(_) | Reply::Taken => {
                self.replies_owed = self.replies_owed.saturating_sub(1);
                self.due = now + if self.replies_owed > 0 { REPLY_PATIENCE } else { CHECK_INTERVAL };
            }
            Reply::Finished(finished) => self.utterance = self.utterance.filter(|(ticket, _)| ticket != finished),
            Reply::Began(_) | Reply::Failed(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::VoiceSettings;
    use super::super::protocol::InstalledVoice;
    use super::*;

    fn speaking(now: Instant) -> Watchdog {
        let mut watchdog = Watchdog::new(now);
        watchdog.heard(&Reply::Installed(Vec::new()), now);
        let voice = InstalledVoice { name: "Zira".into(), locale: "en-US".into(), engine: String::new() };
        let prosody = VoiceSettings::default().prosody();
        watchdog.sent(&Request::Speak { ticket: 1, text: "Hi".into(), voice, prosody }, now);
        watchdog
    }

    #[test]
    fn more_requests_do_not_put_off_the_alarm() {
        let start = Instant::now();
        let mut watchdog = speaking(start);
        watchdog.sent(&Request::Stop, start + REPLY_PATIENCE / 2);
        assert_eq!(watchdog.next_alarm(), (start + REPLY_PATIENCE, Alarm::Frozen));
    }

    #[test]
    fn a_service_that_answers_but_never_finishes_is_frozen() {
        let start = Instant::now();
        let (mut watchdog, due) = (speaking(start), start + TURN_PATIENCE + CHARACTER_PATIENCE * 2);
        watchdog.heard(&Reply::Taken, due);
        assert_eq!(watchdog.next_alarm(), (due, Alarm::Frozen));
        watchdog.heard(&Reply::Finished(1), due);
        assert_eq!(watchdog.next_alarm(), (due + CHECK_INTERVAL, Alarm::Check));
    }
}
