//! A story: its headline, its summary or what is new in it, and the ways to go deeper.

use super::{Reload, Screen};
use crate::app::visit::Aim;
use crate::app::worker::Fault;
use crate::app::{App, Flow, Lead, Page, Role};
use crate::engine::{Change, Engine};
use crate::message;
use crate::model::{ArticleId, Command, Headline, ReadState, Story, StoryId};

/// A pace of reading in large print.
const WORDS_PER_MINUTE: usize = 120;

#[derive(Clone)]
pub struct Summary {
    story: Story,
    /// Only the sentences that are new since the story was read are shown.
    shows_update: bool,
}

impl Summary {
    pub fn load(engine: &Engine, id: StoryId) -> Result<Self, Fault> {
        let story = engine.story(id)?;
        Ok(Self { shows_update: story.headline.state == ReadState::Updated && !story.update.is_empty(), story })
    }

    pub fn id(&self) -> StoryId {
        self.story.headline.id
    }

    /// Marking a story never changes the text under the reader's eyes.
    pub fn reloaded(mut self, engine: &Engine, reload: Reload) -> Result<Self, Fault> {
        if reload == Reload::All {
            self.story = Story { update: self.story.update.clone(), ..engine.story(self.id())? };
        } else if let Some(Headline { state, is_saved, .. }) = engine.headlines(&[self.id()])?.pop() {
            self.story.headline = Headline { state, is_saved, ..self.story.headline };
        }
        Ok(self)
    }

    pub fn page(&self, app: &App) -> Page {
        let Story { headline, summary, update, articles, .. } = &self.story;
        let mut page = Page { story: Some(headline.id), ..Page::new(app, Flow::Text, app.title_of(headline)) };
        let title = page.quote(Role::Title, app.title_of(headline), headline.language);
        title.opens(|app| app.run(Command::FullText));
        if self.shows_update {
            title.detailed(&message!("story-updated"));
        }
        // A text without a headline lends its first sentence, which need not be read twice.
        let quotes = if self.shows_update { update } else { summary };
        for (index, quote) in quotes.iter().filter(|quote| quote.text != headline.title).enumerate() {
            let row =
                page.sentence(quote, headline.language).led_by(if index == 0 { Lead::Paragraph } else { Lead::Close });
            row.source =
                articles.iter().find(|article| article.id == quote.article).and_then(|article| article.source.clone());
        }
        self.add_actions(&mut page);
        if let Some((index, count)) = app.list().and_then(|list| list.position_of(headline.id)) {
            page.note(&message!("story-position", number = index + 1, count = count));
        }
        page.note_keys(&message!("space-reads-on"));
        page
    }

    fn add_actions(&self, page: &mut Page) {
        let Story { headline, articles, best_article_words, .. } = &self.story;
        let first = page.rows.len();
        let run = |command| move |app: &mut App| app.run(command);
        if self.shows_update {
            page.button(&message!("story-whole-summary"), App::show_whole_summary);
        }
        let minutes = best_article_words.div_ceil(WORDS_PER_MINUTE).max(1);
        page.button(&message!("story-full-text", count = minutes), run(Command::FullText));
        page.button(&message!("sources-count", count = headline.sources), run(Command::Sources));
        page.command(Command::Map);
        page.button(
            &if headline.is_saved { message!("story-unsave") } else { message!("story-save") },
            run(Command::Save),
        );
        if articles.iter().any(|article| article.url.is_some()) {
            page.command(Command::OpenInBrowser);
        }
        page.command(Command::KeySentences);
        page.add_next_story();
        page.rows[first].lead = Lead::Rule;
    }
}

impl Page {
    /// What Space does, for the mouse.
    pub(super) fn add_next_story(&mut self) {
        self.button(&message!("story-next-unread"), |app| {
            app.finish_story();
            app.next_unread_story(|_| {});
        });
    }
}

impl App {
    pub(in crate::app) fn open_story(&mut self, id: StoryId) {
        self.ask(move |engine| Summary::load(engine, id), |app, summary| app.open(Screen::Story(summary)));
    }

    /// The reader has come to the end of the text in view, so the articles that it told of are read.
    pub(in crate::app) fn finish_story(&mut self) {
        let (story, articles) = match &self.visit().screen {
            Screen::Story(Summary { story, .. }) => (story.headline.id, article_ids(story)),
            Screen::FullText(article) => article.story_and_articles(),
            _ => return,
        };
        self.show_as_read(story);
        self.change_quietly(Change::MarkRead(articles), |_| message!("marked-one-read"), |_, _| {});
    }

    pub(in crate::app) fn toggle_read(&mut self, id: StoryId) {
        self.with_story(id, move |app, story| {
            if story.headline.state == ReadState::Read {
                app.change(Change::MarkUnread(vec![id]), |_| message!("marked-one-unread"));
            } else {
                app.change(Change::MarkRead(article_ids(&story)), |_| message!("marked-one-read"));
            }
        });
    }

    pub(in crate::app) fn toggle_saved(&mut self, id: StoryId) {
        self.with_story(id, move |app, story| {
            if story.headline.is_saved {
                app.change(Change::Unsave(vec![id]), |_| message!("unsaved"));
            } else {
                app.change(Change::Save(vec![id]), |_| message!("state-saved"));
            }
        });
    }

    pub(in crate::app) fn open_best_article(&mut self, id: StoryId) {
        self.with_story(id, |app, story| app.open_full_text(story.best_article, None));
    }

    /// Opens the article in view, or else the story's best one.
    pub(in crate::app) fn open_story_in_browser(&mut self, id: StoryId) {
        let open = if let Screen::FullText(article) = &self.visit().screen { Some(article.id()) } else { None };
        self.with_story(id, move |app, story| {
            let linked = story.articles.iter().filter(|article| article.url.is_some());
            match linked
                .min_by_key(|article| article.id != open.unwrap_or(story.best_article))
                .and_then(|best| best.url.clone())
            {
                Some(url) => app.open_in_browser(url),
                None => app.fail(&message!("story-has-no-link")),
            }
        });
    }

    pub(super) fn open_in_browser(&mut self, url: url::Url) {
        self.meanwhile(
            move || {
                webbrowser::open(url.as_str()).map_err(|error| Fault(message!("no-browser", cause = error.to_string())))
            },
            |app, ()| app.reply(&message!("opened-in-browser")),
        );
    }

    fn with_story(&mut self, id: StoryId, then: impl FnOnce(&mut Self, Story) + Send + 'static) {
        self.ask(move |engine| Ok(engine.story(id)?), then);
    }

    fn show_whole_summary(&mut self) {
        if let Screen::Story(summary) = self.screen_mut() {
            summary.shows_update = false;
            self.aim_at(Aim::Start);
        }
    }
}

pub(super) fn article_ids(story: &Story) -> Vec<ArticleId> {
    story.articles.iter().map(|article| article.id).collect()
}
