//! How a list of stories reads: whole headlines, each with its state in words, and an end that says so.

use super::{Query, Stories};
use crate::app::page::as_sentences;
use crate::app::screens::Screen;
use crate::app::shelf::ShelfKind;
use crate::app::{App, Flow, Lead, Page, Role, RowId};
use crate::engine::Change;
use crate::i18n::time_ago;
use crate::message;
use crate::model::{Command, Headline, Message, ReadState, StoryFilter};

/// The name of the row that ends a list.
pub const END: &str = "end";

impl Stories {
    pub fn page(&self, app: &App) -> Page {
        let mut page = Page::new(app, Flow::List, self.title(app));
        page.status.push(page.title.clone());
        if self.loaded.start == 0 {
            self.add_head(app, &mut page);
        }
        page.start_here();
        for index in self.loaded.clone() {
            let Some(headline) = self.headlines.get(&self.ids[index]) else { continue };
            if index == self.focus {
                page.start_here();
            }
            self.add_story(app, &mut page, headline, index);
        }
        if self.loaded.end == self.ids.len() || page.rows.is_empty() {
            self.add_end(app, &mut page);
        }
        page
    }

    fn title(&self, app: &App) -> String {
        let filter = match &self.query {
            Query::Search { words, .. } => return app.say(&message!("search-title", words = words)),
            Query::Filter(filter) => filter,
        };
        let collection = match app.shelf.kind {
            ShelfKind::Own => None,
            ShelfKind::Samples => Some(message!("shelf-samples")),
            ShelfKind::Texts => Some(message!("shelf-texts")),
        };
        let feed = app.shelf.overview.feeds.iter().find(|feed| Some(feed.id) == filter.feed).map(|feed| &feed.title);
        let narrowing = feed.or(filter.section.as_ref()).or(filter.keyword.as_ref()).cloned();
        let kind = collection.filter(|_| *filter == StoryFilter::default()).unwrap_or_else(|| kind_of(filter));
        as_sentences(narrowing.into_iter().chain([app.say(&kind)]))
    }

    fn add_head(&self, app: &App, page: &mut Page) {
        if let Some(keyword) = self.filter().and_then(|filter| filter.keyword.as_ref()) {
            add_keyword_actions(app, page, keyword);
        }
        if self.on_offer > 0 && app.stories_on_offer() > 0 {
            let offer = message!("show-new-stories", count = self.on_offer);
            page.button(&offer, App::show_new_stories).known_as(RowId::Named("offer".into()));
        }
    }

    fn add_story(&self, app: &App, page: &mut Page, headline: &Headline, index: usize) {
        let story = headline.id;
        let row = page.quote(Role::Item, app.title_of(headline), headline.language).known_as(RowId::Story(story));
        row.position = Some((index, self.ids.len()));
        if let Query::Search { matches, .. } = &self.query {
            row.excerpt = matches.get(&story).filter(|&sentence| *sentence != headline.title).cloned();
        }
        row.opens(move |app| app.open_story(story)).detailed(&match headline.state {
            ReadState::New => message!("state-new"),
            ReadState::Updated => message!("state-updated"),
            ReadState::Read => message!("state-read"),
        });
        if headline.is_saved {
            row.detailed(&message!("state-saved"));
        }
        row.detailed(&message!("sources-count", count = headline.sources));
        row.detailed(&message!("verbatim", text = capitalised(&app.say(&time_ago(headline.time, app.now)))));
    }

    fn add_end(&self, app: &App, page: &mut Page) {
        let (overview, is_own) = (&app.shelf.overview, app.shelf.kind == ShelfKind::Own);
        let lacks_feeds = is_own && overview.feeds.is_empty();
        let ending = match &self.query {
            _ if !self.is_empty() => message!("list-end", count = self.ids.len()),
            Query::Search { words, .. } => message!("search-nothing", words = words),
            Query::Filter(_) if lacks_feeds => message!("list-no-feeds"),
            Query::Filter(_) if is_own && app.is_refreshing() => message!("list-fetching"),
            Query::Filter(filter) if filter.include_read || filter.only_saved => message!("list-empty"),
            Query::Filter(_) => message!("list-all-read"),
        };
        let row = page.add(Role::Text, &ending).led_by(Lead::Rule);
        if !self.is_empty() {
            row.known_as(RowId::Named(END.into()));
        }
        if let Query::Search { suggestion, .. } = &self.query {
            if let Some(words) = suggestion.clone() {
                let label = message!("search-nothing-but", words = &words);
                page.start_here();
                page.button(&label, move |app| {
                    app.close();
                    app.search(words.clone());
                });
            }
            page.command(Command::Back);
            return;
        }
        if lacks_feeds {
            page.button(&message!("catalogue-open"), App::open_catalogue);
            page.command(Command::AddFeed);
            page.command(Command::Samples);
        } else if is_own {
            let troubled = overview.feeds.iter().filter(|feed| feed.trouble.is_some()).count();
            if troubled > 0 {
                page.button(&message!("feeds-in-trouble", count = troubled), |app| app.open(Screen::Feeds));
            }
            page.command(Command::Refresh);
        }
        if !self.is_empty() {
            page.command(Command::MarkAllRead);
        }
        if !lacks_feeds {
            page.command(Command::Filter);
        }
        page.command(Command::Menu);
    }
}

impl App {
    /// A text can be too short to have even a first sentence.
    pub(in crate::app) fn title_of(&self, headline: &Headline) -> String {
        if headline.title.trim().is_empty() { self.say(&message!("untitled")) } else { headline.title.clone() }
    }
}

fn kind_of(filter: &StoryFilter) -> Message {
    match filter {
        StoryFilter { only_saved: true, .. } => message!("filter-saved"),
        StoryFilter { include_read: true, .. } => message!("filter-all"),
        StoryFilter { .. } => message!("filter-unread"),
    }
}

fn add_keyword_actions(app: &App, page: &mut Page, keyword: &str) {
    let is_followed = app.shelf.overview.followed_keywords.iter().any(|followed| followed == keyword);
    let label =
        if is_followed { message!("unfollow", keyword = keyword) } else { message!("follow", keyword = keyword) };
    let word = keyword.to_owned();
    page.button(&label, move |app| {
        let done =
            if is_followed { message!("unfollowed", keyword = &word) } else { message!("followed", keyword = &word) };
        app.change(Change::Follow(word.clone(), !is_followed), |_| done);
    });
    let word = keyword.to_owned();
    page.button(&message!("mute", keyword = keyword), move |app| {
        app.close();
        app.mute(word.clone(), true);
    });
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
