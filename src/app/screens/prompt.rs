//! A screen with one field: an address, the words to search for, a name.

use super::files::Errand;
use super::{FeedChoice, Screen, ScreenKind};
use crate::app::editor::Editor;
use crate::app::{App, Flow, Lead, Page};
use crate::engine::{Change, Engine};
use crate::message;
use crate::model::{Command, FeedId, Message};
use crate::settings::Setting;

pub struct Prompt {
    pub purpose: Purpose,
    pub editor: Editor,
}

/// What the typed text is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    AddFeed,
    Search,
    Rename(FeedId),
    NewSection(FeedId),
    Mute,
    OwnText,
    Colour(Setting),
}

impl Purpose {
    /// The label of the field, and of the button that does the same as Enter.
    fn labels(self) -> (Message, Message) {
        match self {
            Self::AddFeed => (message!("prompt-address"), message!("prompt-add")),
            Self::Search => (message!("prompt-search"), Command::Search.label()),
            Self::Rename(_) => (message!("prompt-name"), message!("feed-rename")),
            Self::NewSection(_) => (message!("prompt-section"), message!("prompt-done")),
            Self::Mute => (message!("prompt-mute"), message!("prompt-done")),
            Self::OwnText => (message!("prompt-own-text"), Command::Open.label()),
            Self::Colour(_) => (message!("prompt-colour"), message!("prompt-done")),
        }
    }
}

impl Prompt {
    pub fn new(purpose: Purpose) -> Self {
        Self::with(purpose, "")
    }

    pub fn with(purpose: Purpose, text: &str) -> Self {
        Self { purpose, editor: Editor::with(text) }
    }

    pub fn page(&self, app: &App) -> Page {
        let (label, action) = self.purpose.labels();
        let mut page = Page::new(app, Flow::List, app.say(&label));
        page.guide(&message!("prompt-guidance"));
        let (purpose, text) = (self.purpose, self.editor.text().trim().to_owned());
        let submit = move |app: &mut App| app.submit(purpose, text.clone());
        self.editor.add_row(&mut page, &label).opens(submit.clone());
        page.button(&action, submit).led_by(Lead::Paragraph);
        page.button(&message!("prompt-paste"), |app| app.run(Command::Paste));
        if purpose == Purpose::OwnText {
            page.button(&message!("prompt-file"), |app| app.open_files(Errand::OpenText));
        } else if purpose == Purpose::AddFeed {
            page.button(&message!("catalogue-open"), App::open_catalogue);
        }
        page
    }
}

impl App {
    fn submit(&mut self, purpose: Purpose, text: String) {
        match purpose {
            _ if text.is_empty() => self.fail(&message!("prompt-empty")),
            Purpose::AddFeed => self.find_feeds(text),
            Purpose::Search => self.search(text),
            Purpose::OwnText => self.open_typed(&text),
            Purpose::NewSection(feed) => self.move_feed(feed, Some(text)),
            Purpose::Rename(feed) => {
                self.close();
                let done = message!("feed-renamed", feed = &text);
                self.change(Change::Rename(feed, text), |_| done);
            }
            Purpose::Mute => {
                self.close();
                self.mute(text, true);
            }
            Purpose::Colour(setting) => {
                if self.choose(setting, &text) {
                    self.close_down_to(ScreenKind::Settings);
                }
            }
        }
    }

    fn find_feeds(&mut self, address: String) {
        let now = self.now;
        self.reply(&message!("prompt-looking"));
        self.meanwhile(
            move || Ok(Engine::find_feeds(&address, now)?),
            |app, links| {
                app.close();
                if links.len() > 1 {
                    app.open(Screen::FeedChoice(FeedChoice::of_site(links)));
                } else {
                    app.subscribe(links);
                }
            },
        );
    }
}
