//! The subscriptions, those in trouble first, and the muted words.

use super::files::Errand;
use super::{Prompt, Purpose, Screen};
use crate::app::refresh::Occasion;
use crate::app::{App, Lead, Page, Role, RowId};
use crate::engine::Change;
use crate::i18n::time_ago;
use crate::message;
use crate::model::{Command, Feed, FeedLink};

pub fn page(app: &App) -> Page {
    let mut page = Page::list(app, &Command::Feeds.label());
    let (troubled, sound): (Vec<_>, Vec<_>) = app.shelf.overview.feeds.iter().partition(|feed| feed.trouble.is_some());
    page.note(&message!("feeds-count", count = troubled.len() + sound.len()));
    add_feeds(app, &mut page, &troubled, Lead::Close);
    page.command(Command::AddFeed).led_by(if troubled.is_empty() { Lead::Close } else { Lead::Rule });
    page.button(&message!("catalogue-open"), App::open_catalogue);
    page.button(&message!("muted-words"), |app| app.open(Screen::MutedWords));
    page.button(&message!("opml-import"), |app| app.open_files(Errand::Import));
    page.button(&message!("opml-export"), App::export_feeds);
    add_feeds(app, &mut page, &sound, Lead::Rule);
    page
}

fn add_feeds(app: &App, page: &mut Page, feeds: &[&Feed], lead: Lead) {
    for (index, feed) in feeds.iter().enumerate() {
        let id = feed.id;
        let row = page.name(Role::Item, &feed.title).known_as(RowId::Named(id.to_string()));
        row.led_by(if index == 0 { lead } else { Lead::Close }).opens(move |app| app.open(Screen::Feed(id)));
        if let Some(trouble) = &feed.trouble {
            row.detailed(&trouble.message).detailed(&message!("feed-since", time = time_ago(trouble.since, app.now)));
        } else if let Some(section) = &feed.section {
            row.detailed(&message!("verbatim", text = section));
        }
        if feed.is_favourite {
            row.detailed(&message!("feed-favourite"));
        }
    }
}

pub fn muted_words_page(app: &App) -> Page {
    let mut page = Page::list(app, &message!("muted-words"));
    page.button(&message!("prompt-mute"), |app| app.open(Screen::Prompt(Prompt::new(Purpose::Mute))));
    for word in app.shelf.overview.muted_words.clone() {
        page.name(Role::Item, &word)
            .detailed(&message!("enter-unmutes"))
            .opens(move |app| app.mute(word.clone(), false));
    }
    page
}

impl App {
    pub(super) fn subscribe(&mut self, links: Vec<FeedLink>) {
        let name = match links.as_slice() {
            [link] => Some(name_of(link)),
            _ => None,
        };
        let describe = move |count| match name {
            _ if count == 0 => message!("subscribed-already"),
            Some(name) => message!("subscribed-to", feed = name),
            None => message!("subscribed-many", count = count),
        };
        self.change_quietly(Change::Subscribe(links), describe, |app, description| {
            app.confirm(description);
            app.start_refresh(Occasion::NewFeeds);
        });
    }

    pub(super) fn unsubscribe(&mut self, feed: &Feed) {
        let done = message!("unsubscribed", feed = &feed.title);
        self.change(Change::Remove(vec![feed.id]), |_| done);
    }

    pub(super) fn mute(&mut self, word: String, is_muted: bool) {
        let done = if is_muted { message!("muted", keyword = &word) } else { message!("unmuted", keyword = &word) };
        self.change(Change::Mute(word, is_muted), |_| done);
    }

    fn export_feeds(&mut self) {
        self.ask(
            |engine| Ok(engine.export_opml()?),
            |app, opml| {
                app.open_files(Errand::Save { stem: "newsloupe-feeds", extension: "opml", contents: opml.into() });
            },
        );
    }
}

/// Its title, or else its site. A whole address may hold a password.
pub(super) fn name_of(link: &FeedLink) -> String {
    link.title.clone().unwrap_or_else(|| format!("{}{}", link.url.host_str().unwrap_or_default(), link.url.path()))
}
