//! The window's state and behaviour. It draws nothing, and never waits for a disk, a network or a voice.
//!
//! An [`Input`] changes a screen; the screen builds a [`Page`]; `layout` says which of its lines are in [`View`].
//! All other work goes to a thread, which answers with what to do next.

mod announcement;
mod catalogue;
mod changes;
mod choosing;
mod commands;
mod editor;
mod input;
mod layout;
mod lookout;
mod map;
mod movement;
mod narration;
mod own_text;
mod page;
mod position;
mod reading_aloud;
mod refresh;
mod screens;
mod shelf;
mod start;
mod ticker;
mod visit;
mod worker;

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

pub use announcement::Announcement;
pub use editor::Edit;
pub use input::Input;
pub use layout::{Area, Metrics, Placed, Ruler, StatusLine, View};
pub use map::{Node, Picture, Style, map_svg};
pub use own_text::Offer;
pub use page::{Flow, Ink, Lead, Page, Role, Row, RowId};
pub use screens::ScreenKind;
pub use start::{Opening, Start, Surroundings};

use self::choosing::Choices;
use self::narration::Narrator;
use self::position::Bookmark;
use self::reading_aloud::Reading;
use self::refresh::Refresh;
use self::shelf::Shelf;
use self::ticker::Ticker;
use self::worker::{Mailbox, Wake};
use crate::model::{Language, Message, Time};
use crate::settings::Settings;

/// What only the window system can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    /// Answered with [`Input::Paste`].
    RequestPaste,
    ToggleFullScreen,
    Quit,
}

/// Everything that the window knows.
pub struct App {
    /// The settings in force: the reader's choices, and whatever is being tried out.
    settings: Settings,
    choices: Choices,
    /// The library in view, with its screens. Samples and own texts lie on top of the reader's own.
    shelf: Shelf,
    shelves_below: Vec<Shelf>,
    mailbox: Mailbox,
    wake: Wake,
    /// Keys wait here while a screen is being loaded, so that typing ahead loses none.
    inputs: VecDeque<Input>,
    effects: Vec<Effect>,
    ruler: Box<dyn Ruler>,
    window_size: [f32; 2],
    metrics: Metrics,
    announcement: Announcement,
    narrator: Narrator,
    voices: BTreeMap<Language, Vec<String>>,
    reading: Option<Reading>,
    ticker: Ticker,
    refresh: Refresh,
    bookmark: Bookmark,
    catalogue_file: Option<PathBuf>,
    downloads: PathBuf,
    now: Time,
}

impl App {
    pub fn send(&mut self, input: Input) {
        self.inputs.push_back(input);
    }

    /// Takes in all that has happened up to `now`.
    pub fn advance(&mut self, now: Time, window_size: [f32; 2]) {
        while self.advance_until_resized(now, window_size).is_break() {}
    }

    /// As [`advance`](Self::advance), but it breaks off at a new text size, before any text is measured in it.
    /// There is no view until a later call has finished.
    pub fn advance_until_resized(&mut self, now: Time, window_size: [f32; 2]) -> ControlFlow<()> {
        self.now = now;
        self.window_size = window_size;
        loop {
            let text_size = self.settings.text_size;
            self.rebuild_page();
            self.apply_settings();
            if self.settings.text_size != text_size {
                return ControlFlow::Break(());
            }
            self.settle();
            if let Some(reply) = self.shelf.take_reply() {
                reply(self);
            } else if self.shelf.is_awaiting_reply() {
                return ControlFlow::Continue(());
            } else if let Some(event) = self.narrator.take_event() {
                self.hear(event);
            } else if let Some(input) = self.inputs.pop_front() {
                self.handle(input);
            } else if let Some(news) = self.shelf.news.take().or_else(|| self.mailbox.take()) {
                news(self);
            } else {
                self.run_ticker();
                self.refresh_if_due();
                self.save_position_if_due();
                return ControlFlow::Continue(());
            }
        }
    }

    /// How soon [`advance`](Self::advance) has work again, if nothing else happens.
    pub fn time_to_next_work(&self) -> Option<Duration> {
        let times = [self.ticker.is_running().then_some(self.now), self.refresh_time(), self.bookmark.due()];
        times.into_iter().flatten().min().map(|time| (time - self.now).to_std().unwrap_or_default())
    }

    /// Whether any work that was sent to a thread is still unanswered.
    pub fn is_busy(&self) -> bool {
        self.shelf.is_awaiting_reply() || self.shelf.news.is_expecting() || self.mailbox.is_expecting()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn screen(&self) -> ScreenKind {
        ScreenKind::from(&self.visit().screen)
    }

    /// Brings the page, the view and the voice in line with the state.
    fn settle(&mut self) {
        self.rebuild_page();
        self.show_focus();
        self.watch_for_screen_reader();
        if !self.shelf.is_awaiting_reply() {
            self.narrate();
            self.note_position();
            self.load_headlines_near_focus();
        }
    }

    fn say(&self, message: &Message) -> String {
        message.translate(self.settings.language)
    }
}
