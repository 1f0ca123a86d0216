//! An open library, with the screens on it and the threads that serve them.

use std::sync::mpsc;
use std::thread;

use super::App;
use super::changes::Undoable;
use super::screens::{Notice, Screen};
use super::visit::Visit;
use super::worker::{Answer, Envelope, Fault, Mailbox, Wake, Worker, guarded};
use crate::engine::Engine;
use crate::message;
use crate::model::{Feed, Preferences};

type Opened = Result<Engine, Fault>;

/// Whose news a shelf holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShelfKind {
    Own,
    Samples,
    Texts,
}

/// Reading has a thread of its own, so that it never queues behind a write that waits for a refresh.
pub struct Shelf {
    pub kind: ShelfKind,
    /// Never empty. The last is in view.
    pub visits: Vec<Visit>,
    pub overview: Overview,
    pub undoable: Vec<Undoable>,
    /// Answers that the reader does not wait for.
    pub news: Mailbox,
    replies: Mailbox,
    writer: Worker<Opened>,
    reader: Worker<Opened>,
}

/// The small lists of a library, which several screens show.
#[derive(Clone, Default)]
pub struct Overview {
    pub feeds: Vec<Feed>,
    pub sections: Vec<String>,
    pub muted_words: Vec<String>,
    pub followed_keywords: Vec<String>,
}

impl Shelf {
    pub fn open(kind: ShelfKind, wake: &Wake, open: impl FnOnce() -> Opened + Send + 'static) -> Self {
        let (sender, second_handle) = mpsc::channel();
        let reader = Worker::spawn(move || {
            let opened = guarded(open);
            sender.send(another(&opened)).ok();
            opened
        });
        let writer = Worker::spawn(move || second_handle.recv().expect("the reader sends before anything else"));
        Self {
            kind,
            visits: vec![Visit::new(Screen::Notice(Notice::plain(message!("opening"))))],
            overview: Overview::default(),
            undoable: Vec::new(),
            news: Mailbox::new(wake),
            replies: Mailbox::new(wake),
            writer,
            reader,
        }
    }

    pub fn take_reply(&self) -> Option<Answer> {
        self.replies.take()
    }

    pub fn is_awaiting_reply(&self) -> bool {
        self.replies.is_expecting()
    }
}

impl Overview {
    pub fn load(engine: &Engine) -> Result<Self, Fault> {
        Ok(Self {
            feeds: engine.feeds()?,
            sections: engine.sections()?,
            muted_words: engine.muted_words()?,
            followed_keywords: engine.followed_keywords()?,
        })
    }
}

impl App {
    /// Reads from the library. Nothing else changes the state until `then` has run.
    pub(super) fn ask<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&mut Engine) -> Result<T, Fault> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (envelope, preferences) = (self.shelf.replies.envelope(), self.settings.preferences());
        self.shelf.reader.run(move |opened| envelope.answer(run(opened, preferences, question), then));
    }

    /// Changes the library, while the reader goes on.
    pub(super) fn write<T: Send + 'static>(
        &mut self,
        change: impl FnOnce(&mut Engine) -> Result<T, Fault> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (envelope, preferences) = (self.shelf.news.envelope(), self.settings.preferences());
        self.shelf.writer.run(move |opened| envelope.answer(run(opened, preferences, change), then));
    }

    /// Does long work on the library, on a thread and a handle of its own, after the writes so far.
    pub(super) fn labour<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Engine, &Envelope) -> Result<T, Fault> + Send + 'static,
        then: impl FnOnce(&mut Self, Result<T, Fault>) + Send + 'static,
    ) {
        let (envelope, preferences) = (self.shelf.news.envelope(), self.settings.preferences());
        self.shelf.writer.run(move |opened| {
            let mut opened = another(opened);
            thread::spawn(move || {
                let result = run(&mut opened, preferences, |engine| work(engine, &envelope));
                // Its cache is free by the time that the window tidies up.
                drop(opened);
                envelope.answer(Ok(result), then);
            });
        });
    }

    /// Lays another library over the one in view.
    pub(super) fn push_shelf(&mut self, kind: ShelfKind, open: impl FnOnce() -> Opened + Send + 'static) {
        self.save_position();
        let upper = Shelf::open(kind, &self.wake, open);
        self.shelves_below.push(std::mem::replace(&mut self.shelf, upper));
        self.load_shelf(|_| {});
    }

    /// Returns to the library below, if there is one.
    pub(super) fn pop_shelf(&mut self) -> bool {
        self.shelves_below.pop().map(|below| self.shelf = below).is_some()
    }

    /// Runs a command that makes sense only on the reader's own library.
    pub(super) fn on_own_shelf(&mut self, command: impl FnOnce(&mut Self)) {
        if self.shelves_below.first().unwrap_or(&self.shelf).kind == ShelfKind::Own {
            while self.pop_shelf() {}
            command(self);
        } else {
            self.fail(&message!("no-feeds-here"));
        }
    }
}

fn another(opened: &Opened) -> Opened {
    Ok(opened.as_ref().map_err(Fault::clone)?.another()?)
}

fn run<T>(
    opened: &mut Opened,
    preferences: Preferences,
    job: impl FnOnce(&mut Engine) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let engine = opened.as_mut().map_err(|fault| fault.clone())?;
    engine.set_preferences(preferences);
    guarded(|| job(engine))
}
