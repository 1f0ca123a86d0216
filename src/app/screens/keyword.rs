//! One keyword of a map: the sentences that it comes from, and what else can be done with it.

use super::Screen;
use crate::app::{App, Flow, Lead, Page, Role};
use crate::engine::{self, MapSubject};
use crate::message;
use crate::model::{Command, Quote, StoryFilter};

pub struct Keyword {
    subject: MapSubject,
    phrase: String,
    sentences: Vec<Quote>,
    comes_from_picture: bool,
}

impl Keyword {
    pub fn page(&self, app: &App) -> Page {
        let mut page = Page::new(app, Flow::List, self.phrase.clone());
        page.name(Role::Title, &self.phrase);
        page.start_here();
        let (subject, phrase) = (self.subject, self.phrase.clone());
        if subject == MapSubject::Day {
            let filter = StoryFilter { keyword: Some(phrase.clone()), ..StoryFilter::default() };
            page.button(&message!("keyword-stories"), move |app| app.open_list(filter.clone()));
        }
        page.button(&message!("keyword-centre"), move |app| {
            app.close();
            app.open_map(subject, Some(phrase.clone()));
        });
        for quote in &self.sentences {
            let language = engine::language_of_name(&quote.text, app.settings.language);
            page.sentence(quote, Some(language)).led_by(Lead::Paragraph);
        }
        let wants_outline = self.comes_from_picture;
        let label = if wants_outline { message!("map-as-outline") } else { message!("map-as-picture") };
        let switch = move |app: &mut App| {
            app.close();
            if let Screen::Map(map) = app.screen_mut() {
                map.prefers_outline = wants_outline;
            }
        };
        page.button(&label, switch).led_by(Lead::Rule);
        page.button(&Command::SaveMap.label(), |app| {
            app.close();
            app.run(Command::SaveMap);
        });
        page
    }
}

impl App {
    pub(super) fn open_keyword(&mut self, subject: MapSubject, phrase: String, comes_from_picture: bool) {
        self.ask(
            move |engine| {
                let sentences = engine.keyword_sentences(subject, &phrase)?;
                Ok(Keyword { subject, phrase, sentences, comes_from_picture })
            },
            |app, keyword| app.open(Screen::Keyword(keyword)),
        );
    }
}
