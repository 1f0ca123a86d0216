//! Who tells a story, and what each of them alone adds.

use super::Screen;
use crate::app::worker::Fault;
use crate::app::{App, Flow, Page, Role, RowId};
use crate::engine::{Change, Engine};
use crate::i18n::time_ago;
use crate::message;
use crate::model::{Article, Command, Language, SourceNote, StoryId};

#[derive(Clone)]
pub struct Sources {
    story: StoryId,
    language: Option<Language>,
    notes: Vec<SourceNote>,
}

impl Sources {
    fn load(engine: &Engine, story: StoryId) -> Result<Self, Fault> {
        let language = engine.headlines(&[story])?.pop().and_then(|headline| headline.language);
        let mut notes = engine.sources(story)?;
        // Those that are worth the reader's time come first.
        notes.sort_by_key(|note| (note.article.copy_of.is_some(), note.adds.is_none()));
        Ok(Self { story, language, notes })
    }

    pub fn reloaded(&self, engine: &Engine) -> Result<Self, Fault> {
        Self::load(engine, self.story)
    }

    pub fn page(&self, app: &App) -> Page {
        let mut page = Page { story: Some(self.story), ..Page::list(app, &Command::Sources.label()) };
        for note in &self.notes {
            let article = &note.article;
            let row = page.quote(Role::Item, outlet(app, article), self.language);
            row.known_as(RowId::Named(article.id.to_string()));
            let original = self.notes.iter().find(|other| Some(other.article.id) == article.copy_of);
            match (article.copy_of, &note.adds) {
                (Some(_), _) => {
                    let copy =
                        |original: &SourceNote| message!("source-copy-of", source = outlet(app, &original.article));
                    row.detailed(&original.map_or_else(|| message!("source-copy"), copy));
                }
                (None, Some(quote)) => row.excerpt = Some(quote.text.clone()),
                (None, None) => {
                    row.excerpt = Some(article.title.clone()).filter(|title| !title.is_empty());
                    if self.notes.len() > 1 {
                        row.detailed(&message!("source-adds-nothing"));
                    }
                }
            }
            if let Some(time) = article.published {
                row.detailed(&message!("source-published", time = time_ago(time, app.now)));
            }
            let note = note.clone();
            row.opens(move |app| app.open(Screen::Source(note.clone())));
        }
        page
    }
}

/// What can be done with one article of a story.
pub fn source_page(app: &App, SourceNote { article, adds }: &SourceNote) -> Page {
    let mut page = Page::new(app, Flow::List, outlet(app, article));
    page.name(Role::Title, &if article.title.is_empty() { outlet(app, article) } else { article.title.clone() });
    page.start_here();
    let (id, sentence) = (article.id, adds.as_ref().map(|quote| quote.sentence));
    page.button(&Command::FullText.label(), move |app| app.open_full_text(id, sentence));
    if let Some(url) = article.url.clone() {
        page.button(&Command::OpenInBrowser.label(), move |app| app.open_in_browser(url.clone()));
    }
    let has_company = |screen: &Screen| matches!(screen, Screen::Sources(sources) if sources.notes.len() > 1);
    if app.shelf.visits.iter().any(|visit| has_company(&visit.screen)) {
        page.button(&message!("source-split"), move |app| {
            app.close();
            app.change(Change::Split(id), |_| message!("source-was-split"));
        });
    }
    page
}

fn outlet(app: &App, article: &Article) -> String {
    article.source.clone().unwrap_or_else(|| app.say(&message!("source-unknown")))
}

impl App {
    pub(in crate::app) fn open_sources(&mut self, story: StoryId) {
        self.ask(move |engine| Sources::load(engine, story), |app, sources| app.open(Screen::Sources(sources)));
    }
}
