//! The reader's own texts: pasted, dropped, picked or named, and told like any story.

use std::path::{Path, PathBuf};

use super::screens::{FeedChoice, Prompt, Purpose, Screen};
use super::shelf::ShelfKind;
use super::worker::Fault;
use super::{App, Edit};
use crate::engine::{Engine, texts};
use crate::message;
use crate::model::{Body, Entry, Time};

/// Feeds that the desktop has handed over. Nothing is fetched or added before the reader agrees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Address(String),
    Opml(PathBuf),
}

impl Offer {
    /// The offer that some inputs are, if they are a `feed:` link or an OPML file.
    pub fn among(inputs: &[String]) -> Option<Self> {
        let [input] = inputs else { return None };
        if input.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("feed:")) {
            return Some(Self::Address(input.clone()));
        }
        let is_opml = Path::new(input).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("opml"));
        (is_opml && !is_link(input)).then(|| Self::Opml(input.into()))
    }
}

impl App {
    pub(super) fn consider(&mut self, offer: Offer) {
        self.on_own_shelf(|app| match offer {
            Offer::Address(address) => app.open(Screen::Prompt(Prompt::with(Purpose::AddFeed, &address))),
            Offer::Opml(file) => app.ask(
                move |_| Ok(Engine::read_opml(&file)?),
                |app, links| app.open(Screen::FeedChoice(FeedChoice::of_file(links))),
            ),
        });
    }

    pub(super) fn paste(&mut self, text: &str) {
        let is_own_text = matches!(&self.visit().screen, Screen::Prompt(prompt) if prompt.purpose == Purpose::OwnText);
        if self.takes_text() && !is_own_text {
            self.edit(&Edit::Insert(text.trim().to_owned()));
        } else {
            self.open_typed(text);
        }
    }

    /// Opens several links, or else the text itself.
    pub(super) fn open_typed(&mut self, text: &str) {
        if text.trim().is_empty() {
            self.fail(&message!("own-text-empty"));
        } else if text.split_whitespace().all(is_link) {
            self.open_inputs(text.split_whitespace().map(str::to_owned).collect());
        } else {
            let text = text.to_owned();
            self.open_entries(move |_| Ok(vec![Entry { body: Body::from_lines(&text), ..Entry::default() }]));
        }
    }

    /// Opens files and web addresses.
    pub(super) fn open_inputs(&mut self, inputs: Vec<String>) {
        match Offer::among(&inputs) {
            Some(offer) => self.consider(offer),
            None => self.open_entries(move |now| {
                Ok(texts::read_inputs(&inputs, now)?.into_iter().map(|text| text.entry).collect())
            }),
        }
    }

    fn open_entries(&mut self, read: impl FnOnce(Time) -> Result<Vec<Entry>, Fault> + Send + 'static) {
        let (preferences, now) = (self.settings.preferences(), self.now);
        self.stop_reading();
        self.reply(&message!("opening"));
        self.meanwhile(
            move || Ok(Engine::of_texts(read(now)?, preferences, now)?),
            |app, engine| {
                while matches!(app.visit().screen, Screen::Prompt(_) | Screen::Files(_)) && app.close() {}
                app.push_shelf(ShelfKind::Texts, || Ok(engine));
            },
        );
    }
}

fn is_link(word: &str) -> bool {
    word.split_once("://").is_some_and(|(scheme, _)| ["http", "https"].contains(&scheme.to_lowercase().as_str()))
}
