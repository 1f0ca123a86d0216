//! The analysis laid open: a story's keywords, and each sentence with its weight.

use super::Screen;
use crate::app::{App, Page, Role};
use crate::engine;
use crate::message;
use crate::model::{Command, Language, Message, StoryId};

pub struct KeySentences {
    story: StoryId,
    language: Option<Language>,
    weights: engine::KeySentences,
}

impl KeySentences {
    pub fn page(&self, app: &App) -> Page {
        let mut page = Page { story: Some(self.story), ..Page::list(app, &Command::KeySentences.label()) };
        let keywords: Vec<_> = self.weights.keywords.iter().map(|(keyword, _)| keyword.as_str()).collect();
        if !keywords.is_empty() {
            page.quote(Role::Item, keywords.join(", "), self.language).detailed(&message!("keywords"));
        }
        for (quote, weight) in &self.weights.sentences {
            page.sentence(quote, self.language).detailed(&weight_in_words(*weight)).bar = Some(*weight);
        }
        page
    }
}

fn weight_in_words(weight: f32) -> Message {
    message!("weight", percent = f64::from(weight * 100.0).round())
}

impl App {
    pub(in crate::app) fn open_key_sentences(&mut self, story: StoryId) {
        self.ask(
            move |engine| {
                let language = engine.headlines(&[story])?.pop().and_then(|headline| headline.language);
                Ok(KeySentences { story, language, weights: engine.key_sentences(story)? })
            },
            |app, sentences| app.open(Screen::KeySentences(sentences)),
        );
    }
}
