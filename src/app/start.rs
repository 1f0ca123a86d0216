//! What the window is given, and its way to the first screen.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use super::choosing::Choices;
use super::narration::Narrator;
use super::position::{Bookmark, Position};
use super::refresh::{Occasion, Refresh};
use super::screens::{FirstRun, Notice, Screen};
use super::shelf::{Overview, Shelf, ShelfKind};
use super::ticker::Ticker;
use super::worker::{Fault, Mailbox, Wake};
use super::{Announcement, App, Metrics, Offer, Ruler};
use crate::engine::Engine;
use crate::model::{Entry, Explain, Message, Time};
use crate::settings::{Home, Loaded};

/// Until the window says how large it is.
const USUAL_WINDOW: [f32; 2] = [1366.0, 768.0];

/// What the reader asked to see.
pub enum Opening {
    /// Their library, perhaps with feeds to add to it.
    Library(Option<Offer>),
    Samples,
    Texts(Vec<Entry>),
}

/// The reader's side of a start.
pub struct Start {
    pub home: Home,
    pub settings: Loaded,
    pub opening: Opening,
    /// Replaces the starter catalogue.
    pub catalogue_file: Option<PathBuf>,
    /// Where the list of files starts.
    pub downloads: PathBuf,
}

/// The window system's side of a start.
pub struct Surroundings {
    pub ruler: Box<dyn Ruler>,
    pub wake: Wake,
    /// A screen reader on this machine would be reading this window.
    pub is_on_desktop: bool,
}

impl App {
    /// Starts opening the library at once, while the window is still being made.
    pub fn new(start: Start, surroundings: Surroundings, now: Time) -> Self {
        let Surroundings { ruler, wake, is_on_desktop } = surroundings;
        let settings = start.settings.settings.clone();
        let (file, language, preferences) = (start.home.library_file(), settings.language, settings.preferences());
        let (shelf, offer) = match start.opening {
            Opening::Library(offer) => {
                (Shelf::open(ShelfKind::Own, &wake, move || Ok(Engine::open(&file, preferences)?)), offer)
            }
            Opening::Samples => (
                Shelf::open(ShelfKind::Samples, &wake, move || Ok(Engine::sample(Some(language), preferences, now)?)),
                None,
            ),
            Opening::Texts(entries) => {
                (Shelf::open(ShelfKind::Texts, &wake, move || Ok(Engine::of_texts(entries, preferences, now)?)), None)
            }
        };
        let faults: Vec<Message> = start.settings.faults.iter().map(Explain::explain).collect();
        let mut app = Self {
            metrics: Metrics::new(USUAL_WINDOW, &settings),
            narrator: Narrator::new(Arc::clone(&wake), is_on_desktop, &settings),
            choices: Choices::new(start.home.settings_file(), start.settings),
            settings,
            shelf,
            shelves_below: Vec::new(),
            mailbox: Mailbox::new(&wake),
            wake,
            inputs: VecDeque::new(),
            effects: Vec::new(),
            ruler,
            window_size: USUAL_WINDOW,
            announcement: Announcement::default(),
            voices: BTreeMap::new(),
            reading: None,
            ticker: Ticker::default(),
            refresh: Refresh::default(),
            bookmark: Bookmark::default(),
            catalogue_file: start.catalogue_file,
            downloads: start.downloads,
            now,
        };
        app.load_shelf(move |app| {
            if let Some(offer) = offer {
                app.consider(offer);
            }
            if !faults.is_empty() {
                app.open(Screen::Notice(Notice::of(faults)));
            }
        });
        app
    }

    /// Puts the reader back where they were on the shelf in view.
    pub(super) fn load_shelf(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        let question = |engine: &mut Engine| -> Result<_, Fault> {
            let (overview, position) = (Overview::load(engine)?, engine.position()?);
            let is_new = position.is_none() && overview.feeds.is_empty();
            let screens = Position::parse(position.as_deref()).load(engine, &overview)?;
            Ok((overview, screens, is_new, engine.take_notice()))
        };
        self.ask(question, |app, (overview, screens, is_new, notice)| {
            app.shelf.overview = overview;
            app.restore(screens);
            match app.shelf.kind {
                ShelfKind::Own if is_new => app.open(Screen::FirstRun(FirstRun::Language)),
                ShelfKind::Own => app.start_refresh(Occasion::Start),
                ShelfKind::Texts => app.open_only_story(),
                ShelfKind::Samples => {}
            }
            then(app);
            if let Some(notice) = notice {
                app.fail(&notice);
            }
        });
    }
}
