//! Reading aloud from the cursor, and through all unread stories. The cursor follows the voice.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::layout::Cursor;
use super::{App, Role, RowId, ScreenKind};
use crate::message;
use crate::model::{Command, Message};
use crate::settings::{Direction, Setting};

/// A reading under way.
#[derive(Default)]
pub struct Reading {
    is_paused: bool,
    /// It goes on to the next unread story.
    is_tour: bool,
    /// A story has just ended by itself, and only a word can tell the listener so.
    follows_a_story: bool,
    /// What is being spoken, and the piece after it, queued early so that there is no gap.
    pieces: VecDeque<Piece>,
}

/// A sentence, or a screenful of one.
struct Piece {
    utterances: RangeInclusive<u64>,
    row: RowId,
    cursor: Cursor,
}

impl App {
    pub fn is_reading_aloud(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| !reading.is_paused)
    }

    pub(super) fn reading_status(&self) -> Option<Message> {
        let reading = self.reading.as_ref()?;
        Some(if reading.is_paused { message!("reading-paused") } else { message!("reading-aloud") })
    }

    pub(super) fn speak_or_pause(&mut self) {
        if let Some(reading) = self.reading.as_mut().filter(|reading| !reading.is_paused) {
            reading.is_paused = true;
            reading.pieces.clear();
            self.narrator.voice.stop();
        } else {
            self.read_from_cursor();
        }
    }

    pub(super) fn listen_to_all(&mut self) {
        self.reading = Some(Reading { is_tour: true, ..Reading::default() });
        if self.screen() == ScreenKind::Story {
            self.read_from_cursor();
        } else {
            self.first_unread_story(Self::tour_on);
        }
    }

    pub(super) fn stop_reading(&mut self) {
        if self.reading.take().is_some() {
            self.narrator.voice.stop();
        }
    }

    /// Gives a key its meaning during a reading. Returns whether it has one.
    pub(super) fn steer_reading(&mut self, command: Command, sideways: Option<Direction>) -> bool {
        let Some(&Reading { is_paused, is_tour, .. }) = self.reading.as_ref() else { return false };
        match (command, sideways) {
            (_, Some(Direction::Back)) => self.read_from_cursor(),
            (_, Some(Direction::Forward)) | (Command::NextStory, _) => {
                self.narrator.voice.stop();
                self.reading = Some(Reading { is_tour, ..Reading::default() });
                self.next_unread_story(Self::tour_on);
            }
            (Command::ReadOn | Command::ListenToAll, _) => self.speak_or_pause(),
            (Command::Up | Command::Down, _) => {
                self.step(if command == Command::Up { Direction::Back } else { Direction::Forward });
                if is_tour && !self.is_in_text() {
                    self.next_unread_story(Self::tour_on);
                } else if self.is_on_a_story() && !self.is_in_text() {
                    self.stop_reading();
                } else if !is_paused {
                    self.read_from_cursor();
                }
            }
            (Command::PageUp, _) => self.step_setting(Setting::SpeechRate, Direction::Forward),
            (Command::PageDown, _) => self.step_setting(Setting::SpeechRate, Direction::Back),
            (Command::Back, _) => self.stop_reading(),
            (Command::Open, _) if self.screen() == ScreenKind::Story && self.is_in_text() => {
                self.stop_reading();
                self.activate();
                // Asked after the full text, so it is answered once that is open.
                self.ask(|_| Ok(()), |app, ()| app.read_from_cursor());
            }
            _ => return false,
        }
        true
    }

    pub(super) fn read_from_cursor(&mut self) {
        self.rebuild_page();
        let Reading { is_tour, follows_a_story, .. } = self.reading.take().unwrap_or_default();
        self.reading = Some(Reading { is_tour, ..Reading::default() });
        if follows_a_story {
            self.narrator.speak([(self.say(&message!("speech-next-story")), Some(self.settings.language))], false);
        }
        if self.is_on_a_story() && !self.is_in_text() {
            self.visit_mut().cursor = Cursor::default();
        }
        self.queue(self.visit().cursor, !follows_a_story);
    }

    /// Moves the cursor to the piece that has begun, and queues the one after it.
    pub(super) fn follow_voice(&mut self, utterance: u64) {
        let Some(reading) = &mut self.reading else { return };
        let Some(index) = reading.pieces.iter().position(|piece| *piece.utterances.start() == utterance) else {
            return;
        };
        reading.pieces.drain(..index);
        let (id, queued) = (reading.pieces[0].row.clone(), reading.pieces[0].cursor);
        // The page may have been built anew since.
        let Some(row) = self.visit().page.find(&id, queued.row) else { return self.stop_reading() };
        let cursor = Cursor { row, ..queued };
        self.visit_mut().cursor = cursor;
        let rows = &self.visit().page.rows;
        let reads_on =
            |next: &Cursor| next.row == row || rows[next.row].role != Role::Button || rows[row].role == Role::Button;
        if let Some(next) = self.sheet().after(cursor).filter(reads_on) {
            self.queue(next, false);
        }
    }

    pub(super) fn finish_utterance(&mut self, utterance: u64) {
        let is_over =
            |reading: &mut Reading| reading.pieces.back().is_some_and(|last| *last.utterances.end() == utterance);
        let Some(Reading { is_tour, .. }) = self.reading.take_if(is_over) else { return };
        self.finish_story();
        if is_tour {
            self.reading = Some(Reading { is_tour, follows_a_story: true, ..Reading::default() });
            self.next_unread_story(Self::tour_on);
        }
    }

    /// Reads the story that has just opened, or says that there was none.
    fn tour_on(&mut self) {
        if self.screen() == ScreenKind::Story {
            self.read_from_cursor();
        } else {
            self.reading = None;
            let farewell = message!("no-more-unread");
            self.narrator.speak([(self.say(&farewell), Some(self.settings.language))], false);
            self.warn(&farewell);
        }
    }

    fn queue(&mut self, cursor: Cursor, interrupt: bool) {
        let mut phrases = self.phrases_at(cursor);
        if phrases.is_empty() {
            // A line with only an ornament on it must still begin and finish.
            phrases.push((String::new(), None));
        }
        let (utterances, row) =
            (self.narrator.speak(phrases, interrupt), self.visit().page.rows[cursor.row].id.clone());
        if let Some(reading) = &mut self.reading {
            reading.pieces.push_back(Piece { utterances, row, cursor });
        }
    }
}
