//! The only place that joins the network, intake, analysis and the store.
//!
//! Every front end works through an [`Engine`]. Its calls block, so the window makes them on other threads.

mod backlog;
mod changes;
mod documents;
mod error;
mod feeds;
mod indexing;
mod list;
mod maps;
mod names;
mod placing;
mod refresh;
mod retention;
mod sample;
mod search;
mod settling;
mod similar;
mod stories;
mod telling;
pub mod texts;
mod trends;

use std::path::Path;
use std::sync::Arc;

pub use self::changes::{Change, Undo};
pub use self::documents::Document;
pub use self::error::Error;
pub use self::maps::MapSubject;
pub use self::names::{as_typed, language_of_name, single_spaced};
pub use self::refresh::{Progress, RefreshOptions, RefreshReport};
pub use self::similar::Similar;
pub use self::stories::KeySentences;
pub use self::trends::KeywordCounts;
use crate::model::{Explain, Message, Preferences};
use crate::store::{Fact, Store, Tables};
use crate::text::grammar;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A handle on one library, for one thread at a time.
pub struct Engine {
    store: Store,
    preferences: Preferences,
    /// It holds the invented news, and takes no real feed.
    is_sample: bool,
    notice: Option<Message>,
    turns: Arc<backlog::Turns>,
}

impl Engine {
    /// Opens the library in this file, which is created if there is none.
    pub fn open(file: &Path, preferences: Preferences) -> Result<Self> {
        let (store, rescue) = Store::open(file)?;
        Ok(Self { notice: rescue.as_ref().map(Explain::explain), ..Self::new(store, preferences) })
    }

    /// An empty library that leaves nothing behind.
    pub fn scratch(preferences: Preferences) -> Result<Self> {
        Ok(Self::new(Store::scratch()?, preferences))
    }

    /// A second handle on the same library, for another thread.
    pub fn another(&self) -> Result<Self> {
        Ok(Self { store: self.store.another()?, notice: None, turns: self.turns.clone(), ..*self })
    }

    /// A change of grouping takes effect with [`Self::catch_up`].
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
    }

    /// What the reader must be told about the opening: that the library was damaged, and what was rescued.
    pub fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    /// Damage has been met. Opening the library again, once every handle is dropped, rescues it.
    pub fn is_damaged(&self) -> bool {
        self.store.is_damaged()
    }

    /// Where the reader was, in the window's own terms.
    pub fn position(&self) -> Result<Option<String>> {
        self.read(|tables| Ok(tables.fact(Fact::Position)?))
    }

    pub fn set_position(&self, position: &str) -> Result<()> {
        self.write(|tables| Ok(tables.set_fact(Fact::Position, position)?))
    }

    fn new(store: Store, preferences: Preferences) -> Self {
        Self { store, preferences, is_sample: false, notice: None, turns: Arc::default() }
    }

    fn read<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.store.read(work)
    }

    fn write<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.store.write(work)
    }
}

/// Frees what the analysis has cached on each thread of the pool. It does not wait for them.
pub fn drop_caches() {
    rayon::spawn_broadcast(|_| grammar::forget_readings());
}
