//! The screens. Each holds what it has loaded, builds its page from that, and says what its rows do.

mod catalogue;
mod feed;
mod feed_choice;
mod feeds;
mod files;
mod filter;
mod first_run;
mod full_text;
mod key_sentences;
mod keys;
mod keyword;
mod map;
mod menu;
mod notice;
mod prompt;
mod settings;
mod sources;
mod stories;
mod story;
mod trends;

use strum::{EnumDiscriminants, EnumIter};

pub use self::feed_choice::FeedChoice;
pub use self::first_run::FirstRun;
pub use self::full_text::Article;
pub use self::menu::Menu;
pub use self::notice::Notice;
pub use self::prompt::{Prompt, Purpose};
pub use self::stories::Stories;
pub use self::story::Summary;
use super::catalogue::Listing;
use super::editor::Editor;
use super::shelf::Overview;
use super::worker::Fault;
use super::{App, Page};
use crate::engine::Engine;
use crate::model::{Command, FeedId, SourceNote, Time};
use crate::settings::Setting;

/// Every screen. The test of the rules for all screens walks this list.
#[derive(EnumDiscriminants)]
#[strum_discriminants(name(ScreenKind), vis(pub), derive(EnumIter, Hash), doc = "Which screen is in view.")]
pub enum Screen {
    FirstRun(FirstRun),
    Stories(Stories),
    Filter,
    Story(Summary),
    FullText(Article),
    Sources(sources::Sources),
    Source(SourceNote),
    KeySentences(key_sentences::KeySentences),
    Map(map::Map),
    Keyword(keyword::Keyword),
    Trends(trends::Trends),
    Feeds,
    Feed(FeedId),
    Sections(FeedId),
    FeedChoice(FeedChoice),
    Catalogue(Vec<Listing>),
    MutedWords,
    Files(files::Files),
    Prompt(Prompt),
    Settings,
    Choice(Setting),
    Keys,
    KeyCapture(Command),
    Menu(Menu),
    Help(Menu),
    Notice(Notice),
}

/// How much of a list is loaded anew.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reload {
    /// Only what it says about each story.
    Marks,
    /// Also counts the stories that it lacks.
    Offer,
    /// Also drops those that no longer belong.
    Prune,
    /// Everything, its order included.
    All,
}

impl Screen {
    pub fn page(&self, app: &App) -> Page {
        match self {
            Self::FirstRun(step) => step.page(app),
            Self::Stories(list) => list.page(app),
            Self::Filter => filter::page(app),
            Self::Story(summary) => summary.page(app),
            Self::FullText(article) => article.page(app),
            Self::Sources(sources) => sources.page(app),
            Self::Source(note) => sources::source_page(app, note),
            Self::KeySentences(sentences) => sentences.page(app),
            Self::Map(map) => map.page(app),
            Self::Keyword(keyword) => keyword.page(app),
            Self::Trends(trends) => trends.page(app),
            Self::Feeds => feeds::page(app),
            Self::Feed(feed) => feed::page(app, *feed),
            Self::Sections(feed) => feed::sections_page(app, *feed),
            Self::FeedChoice(choice) => choice.page(app),
            Self::Catalogue(listings) => catalogue::page(app, listings),
            Self::MutedWords => feeds::muted_words_page(app),
            Self::Files(files) => files.page(app),
            Self::Prompt(prompt) => prompt.page(app),
            Self::Settings => settings::page(app),
            Self::Choice(setting) => settings::choice_page(app, *setting),
            Self::Keys => keys::page(app),
            Self::KeyCapture(command) => keys::capture_page(app, *command),
            Self::Menu(menu) => menu.page(app, Command::Menu),
            Self::Help(menu) => menu.page(app, Command::Help),
            Self::Notice(notice) => notice.page(app),
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        match self {
            Self::Prompt(Prompt { editor, .. }) | Self::Menu(Menu { editor, .. }) | Self::Help(Menu { editor, .. }) => {
                Some(editor)
            }
            _ => None,
        }
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        match self {
            Self::Prompt(Prompt { editor, .. }) | Self::Menu(Menu { editor, .. }) | Self::Help(Menu { editor, .. }) => {
                Some(editor)
            }
            _ => None,
        }
    }

    pub fn is_empty_list(&self) -> bool {
        matches!(self, Self::Stories(list) if list.is_empty())
    }

    /// A copy for [`reloaded`](Self::reloaded), if the screen shows anything that may have changed.
    pub fn to_reload(&self, reload: Reload) -> Option<Self> {
        match (self, reload) {
            (Self::Stories(list), _) => Some(Self::Stories(list.clone())),
            (Self::Story(summary), Reload::Marks | Reload::All) => Some(Self::Story(summary.clone())),
            (Self::Sources(sources), Reload::All) => Some(Self::Sources(sources.clone())),
            (Self::Trends(trends), Reload::All) => Some(Self::Trends(trends.clone())),
            _ => None,
        }
    }

    pub fn reloaded(self, engine: &Engine, overview: &Overview, reload: Reload, now: Time) -> Result<Self, Fault> {
        Ok(match self {
            Self::Stories(list) => Self::Stories(list.reloaded(engine, overview, reload)?),
            Self::Story(summary) => Self::Story(summary.reloaded(engine, reload)?),
            Self::Sources(sources) => Self::Sources(sources.reloaded(engine)?),
            Self::Trends(trends) => Self::Trends(trends.reloaded(engine, now)?),
            other => other,
        })
    }
}
