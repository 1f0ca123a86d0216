//! The one place from which a status reaches the status line, the screen reader and the voice.

use super::layout::{Draft, StatusLine};
use super::page::as_sentences;
use super::screens::{Notice, Screen};
use super::{App, Role, Row, ScreenKind};
use crate::message;
use crate::model::Message;

/// The most lines that an answer to the reader's key may take from the text.
const MOST_LINES: usize = 3;

/// The last thing that was announced. It is shown until the next key, never for a time.
#[derive(Default)]
pub struct Announcement {
    pub text: String,
    /// Rises with each announcement, so that the same words are announced again.
    pub serial: u64,
    pub is_current: bool,
    /// It follows from the reader's key, and is no news from the background.
    pub is_answer: bool,
    may_cover_text: bool,
}

impl Announcement {
    pub(super) fn withdraw(&mut self) {
        self.is_current = false;
    }
}

impl App {
    pub fn announcement(&self) -> &Announcement {
        &self.announcement
    }

    /// Answers the reader's key.
    pub(super) fn reply(&mut self, message: &Message) {
        self.announce(self.say(message), true);
        self.narrator.mention(&self.announcement.text);
    }

    /// Tells what the reader's key has changed. Where the status line has no room for that, it becomes the focus.
    pub(super) fn confirm(&mut self, message: &Message) {
        self.announce(self.say(message), true);
        if self.announced_line().is_none() && self.reading.is_none() {
            self.fail(message);
        } else {
            self.narrator.mention(&self.announcement.text);
        }
    }

    /// Puts into words what the reader can also see, so it takes no room from the text and never breaks into reading.
    pub(super) fn remark(&mut self, message: &Message) {
        self.announcement.withdraw();
        self.tell_news(std::slice::from_ref(message), false);
        self.announcement.is_answer = true;
    }

    /// Tells of something that happened in the background. It never moves the focus.
    pub(super) fn tell_news(&mut self, phrases: &[Message], was_asked_for: bool) {
        if !phrases.is_empty() {
            self.announce(as_sentences(phrases.iter().map(|phrase| self.say(phrase))), was_asked_for);
            if !self.is_reading_aloud() {
                self.narrator.mention(&self.announcement.text);
            }
        }
    }

    /// An error becomes the focused label, where nobody can miss it.
    pub(super) fn fail(&mut self, message: &Message) {
        self.stop_reading();
        self.announcement.withdraw();
        self.open(Screen::Notice(Notice::plain(message.clone())));
    }

    /// Shows something that must be seen but cannot be spoken: on the status line if it fits, or else as an error.
    pub(super) fn warn(&mut self, message: &Message) {
        self.announce(self.say(message), true);
        if self.announced_line().is_none() {
            self.fail(message);
        }
    }

    pub(super) fn status_line(&self) -> Option<StatusLine> {
        self.announced_line().or_else(|| {
            let visit = self.visit();
            let row = visit.page.rows.get(visit.cursor.row);
            let hint = row.and_then(|row| row.hint.clone());
            let refresh = self.refresh.status().filter(|_| self.screen() == ScreenKind::Stories);
            let position = row.filter(|row| row.hint.is_none()).and_then(Row::whereabouts);
            let activity = self.reading_status().or(refresh).map(|message| self.say(&message));
            let mut notes = visit.page.status.clone();
            // The keys have other work while the voice reads.
            if self.is_reading_aloud() {
                notes.retain(|note| visit.page.key_note.as_ref() != Some(note));
                notes.push(self.say(&message!("space-pauses")));
            }
            let phrases = [hint, position, activity].into_iter().flatten().chain(notes);
            self.draft().standing(&phrases.collect::<Vec<_>>())
        })
    }

    pub(super) fn draft(&self) -> Draft<'_> {
        Draft { metrics: &self.metrics, ruler: &*self.ruler, language: self.settings.language }
    }

    fn announce(&mut self, text: String, is_answer: bool) {
        // News that replaces an answer takes its room, or in huge print the answer would vanish unread.
        let may_cover_text = is_answer || (self.announcement.is_current && self.announcement.may_cover_text);
        self.announcement =
            Announcement { text, serial: self.announcement.serial + 1, is_current: true, is_answer, may_cover_text };
    }

    fn announced_line(&self) -> Option<StatusLine> {
        let Announcement { text, is_current, may_cover_text, .. } = &self.announcement;
        let most_lines = if *may_cover_text && self.visit().page.picture.is_none() {
            let spare = self.metrics.column.height - self.metrics.line_height(Role::Title) - self.metrics.stroke * 2.0;
            (1..=MOST_LINES).filter(|&lines| lines as f32 * self.metrics.tight_line_height() <= spare).count()
        } else {
            self.metrics.has_status_line().into()
        };
        is_current.then(|| self.draft().announcing(text, most_lines))?
    }
}
