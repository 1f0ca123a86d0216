//! One article in full: in pages, a sentence at a time, or as a ticker.

use super::story::article_ids;
use super::{Screen, ScreenKind};
use crate::app::visit::Aim;
use crate::app::worker::Fault;
use crate::app::{App, Flow, Lead, Page, Role, RowId};
use crate::engine::Engine;
use crate::message;
use crate::model::{ArticleId, BlockKind, Command, FullText, StoryId};
use crate::settings::{Direction, Setting, TextView, Value};

pub struct Article {
    text: FullText,
    story: StoryId,
    /// The story's articles when this one was opened. Those that arrive later stay unread.
    articles: Vec<ArticleId>,
}

impl Article {
    pub fn load(engine: &Engine, id: ArticleId) -> Result<Self, Fault> {
        let story = engine.story_of(id)?;
        Ok(Self { text: engine.full_text(id)?, story, articles: article_ids(&engine.story(story)?) })
    }

    pub fn id(&self) -> ArticleId {
        self.text.article.id
    }

    pub(super) fn story_and_articles(&self) -> (StoryId, Vec<ArticleId>) {
        (self.story, self.articles.clone())
    }

    pub fn page(&self, app: &App) -> Page {
        let FullText { article, language, is_teaser, .. } = &self.text;
        let flow = match app.settings.text_view {
            TextView::Pages => Flow::Text,
            TextView::Sentence => Flow::Single,
            TextView::Ticker => Flow::Ticker,
        };
        let title = if article.title.is_empty() { app.say(&Command::FullText.label()) } else { article.title.clone() };
        let mut page = Page { story: Some(self.story), ..Page::new(app, flow, title.clone()) };
        page.quote(Role::Title, title, *language);
        self.add_sentences(app, &mut page);
        if *is_teaser {
            page.add(Role::Text, &message!("text-only-teaser")).led_by(Lead::Rule);
        }
        self.add_actions(app, &mut page);
        page.status.extend(article.source.clone());
        page.note_keys(&if flow == Flow::Ticker { message!("space-runs-ticker") } else { message!("space-reads-on") });
        page
    }

    fn add_sentences(&self, app: &App, page: &mut Page) {
        let FullText { article, language, paragraphs, .. } = &self.text;
        let mut indices = 0..;
        for paragraph in paragraphs {
            for (place, (sentence, index)) in paragraph.sentences.iter().zip(&mut indices).enumerate() {
                let (role, text) = match paragraph.kind {
                    BlockKind::Heading => (Role::Heading, sentence.clone()),
                    BlockKind::ListItem if place == 0 => (Role::Text, format!("• {sentence}")),
                    BlockKind::Image if place == 0 => {
                        let picture = message!("text-picture", description = sentence);
                        (Role::Text, picture.translate(language.unwrap_or(app.settings.language)))
                    }
                    _ => (Role::Text, sentence.clone()),
                };
                let row = page.quote(role, text, *language).known_as(RowId::Sentence(article.id, index));
                row.led_by(if place == 0 { Lead::Paragraph } else { Lead::Close }).source.clone_from(&article.source);
            }
        }
    }

    fn add_actions(&self, app: &App, page: &mut Page) {
        let first = page.rows.len();
        page.add_next_story();
        if self.text.article.url.is_some() {
            page.command(Command::OpenInBrowser);
        }
        let view = message!("labelled", label = Setting::TextView.label(), value = app.settings.text_view.label());
        page.button(&view, App::next_view);
        for link in &self.text.links {
            let (url, site) = (link.url.clone(), link.url.host_str().unwrap_or_default());
            let row = page.quote(Role::Button, &link.text, self.text.language);
            row.detailed(&message!("text-link", site = site)).opens(move |app| app.open_in_browser(url.clone()));
        }
        page.rows[first].lead = Lead::Rule;
    }
}

impl App {
    pub(in crate::app) fn open_full_text(&mut self, id: ArticleId, sentence: Option<usize>) {
        let aim = sentence.map_or(Aim::Start, |index| Aim::Row(RowId::Sentence(id, index), 0));
        self.ask(move |engine| Article::load(engine, id), |app, article| app.open_at(Screen::FullText(article), aim));
    }

    pub(in crate::app) fn next_view(&mut self) {
        self.step_setting(Setting::TextView, Direction::Forward);
        if self.screen() == ScreenKind::FullText && !self.is_in_text() {
            self.aim_at(Aim::Start);
        }
    }
}
