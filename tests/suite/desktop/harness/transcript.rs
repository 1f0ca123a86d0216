//! What was spoken, according to Speech Dispatcher's own log.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::mem;
use std::path::Path;
use std::sync::LazyLock;

use chrono::{DateTime, NaiveDateTime, TimeDelta, Utc};
use regex::Regex;

/// One utterance that a program sent.
#[derive(Clone, Debug)]
pub struct Spoken {
    pub text: String,
    /// Our voice speaks at the first priority, and Orca at a lower one.
    pub is_ours: bool,
    /// The voice's name, once it has begun.
    pub voice: String,
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub queued: DateTime<Utc>,
    pub began: Option<DateTime<Utc>>,
    /// `None` for one that was cut short.
    pub ended: Option<DateTime<Utc>>,
}

pub(super) struct Transcript {
    log: BufReader<File>,
    unfinished_line: Vec<u8>,
    /// The last one that the service gave its engine.
    voice: String,
    spoken: Vec<Spoken>,
    /// Where the running service's utterances start. It numbers them from 1.
    first_of_run: usize,
    /// An utterance whose text goes on in the log's next line.
    open_entry: Option<String>,
}

impl Transcript {
    pub fn of(log: &Path) -> Self {
        let (log, unfinished_line, spoken) = (BufReader::new(File::open(log).unwrap()), Vec::new(), Vec::new());
        Self { log, unfinished_line, voice: String::new(), spoken, first_of_run: 0, open_entry: None }
    }

    pub fn read(&mut self) -> &[Spoken] {
        while self.log.read_until(b'\n', &mut self.unfinished_line).unwrap() > 0 {
            if self.unfinished_line.ends_with(b"\n") {
                let line = mem::take(&mut self.unfinished_line);
                self.take_in(String::from_utf8_lossy(&line).trim_end());
            }
        }
        &self.spoken
    }

    fn take_in(&mut self, line: &str) {
        if let Some(start) = self.open_entry.take() {
            self.queue(format!("{start} {line}"));
        } else if line.contains("Queueing message |") {
            self.queue(line.to_owned());
        } else if let Some(voice) = line.strip_prefix("synthesis_voice=") {
            voice.clone_into(&mut self.voice);
        } else if let Some((code, number)) = line.split_once(":REPLY:|").and_then(|(_, reply)| reply.split_once('-'))
            && let Ok(number) = number.parse::<usize>()
        {
            let index = self.first_of_run + number.saturating_sub(1);
            match (code, self.spoken.get_mut(index)) {
                ("225", _) if number == 1 => self.first_of_run = self.spoken.len() - 1,
                ("701", Some(spoken)) => (spoken.began, spoken.voice) = (Some(time_of(line)), self.voice.clone()),
                ("702", Some(spoken)) => spoken.ended = Some(time_of(line)),
                _ => {}
            }
        }
    }

    fn queue(&mut self, entry: String) {
        static ORCAS_MARKUP: LazyLock<Regex> = LazyLock::new(|| Regex::new("</?speak>|<mark [^>]*>").unwrap());
        let Some((start, priority)) = entry.rsplit_once("| with priority ") else {
            self.open_entry = Some(entry);
            return;
        };
        let text = ORCAS_MARKUP.replace_all(start.split_once('|').unwrap().1, "").into_owned();
        let (is_ours, queued) = (priority == "1", time_of(&entry));
        self.spoken.push(Spoken { text, is_ours, voice: String::new(), queued, began: None, ended: None });
    }
}

/// A line starts like `[Tue Jan  5 17:28:26 2027 : 69819]`, the last number being microseconds.
fn time_of(line: &str) -> DateTime<Utc> {
    let (second, rest) = NaiveDateTime::parse_and_remainder(line, "[%a %b %e %T %Y : ").unwrap();
    second.and_utc() + TimeDelta::microseconds(rest.split_once(']').unwrap().0.parse().unwrap())
}
