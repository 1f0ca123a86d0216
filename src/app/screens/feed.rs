//! What can be done with one subscription.

use super::{Prompt, Purpose, Screen};
use crate::app::{App, Flow, Lead, Page, Role};
use crate::engine::Change;
use crate::message;
use crate::model::{Command, Feed, FeedId, StoryFilter};

pub fn page(app: &App, id: FeedId) -> Page {
    let Some(feed) = app.shelf.overview.feeds.iter().find(|feed| feed.id == id) else { return gone(app) };
    let mut page = Page::new(app, Flow::List, feed.title.clone());
    page.name(Role::Title, &feed.title).detailed(&message!("verbatim", text = feed.url.host_str().unwrap_or_default()));
    page.start_here();
    if let Some(trouble) = &feed.trouble {
        page.add(Role::Text, &trouble.message);
        page.button(&message!("feed-dismiss"), move |app| {
            app.change(Change::DismissTrouble(id), |_| message!("feed-dismissed"));
        });
    }
    page.button(&message!("feed-stories"), move |app| {
        app.open_list(StoryFilter { feed: Some(id), include_read: true, ..StoryFilter::default() });
    });
    add_changes(&mut page, feed);
    page
}

fn add_changes(page: &mut Page, feed: &Feed) {
    let (id, is_favourite, title) = (feed.id, feed.is_favourite, feed.title.clone());
    let (label, done) = if is_favourite {
        (message!("feed-unfavour"), message!("feed-unfavoured"))
    } else {
        (message!("feed-favour"), message!("feed-favoured"))
    };
    page.button(&label, move |app| {
        let done = done.clone();
        app.change(Change::Favourite(id, !is_favourite), |_| done);
    });
    page.button(&message!("feed-rename"), move |app| {
        app.open(Screen::Prompt(Prompt::with(Purpose::Rename(id), &title)));
    });
    page.button(&message!("feed-move"), move |app| app.open(Screen::Sections(id)));
    let feed = feed.clone();
    page.button(&message!("feed-remove"), move |app| {
        app.close();
        app.unsubscribe(&feed);
    });
}

pub fn sections_page(app: &App, id: FeedId) -> Page {
    let mut page = Page::list(app, &message!("feed-move"));
    for section in app.shelf.overview.sections.clone() {
        page.name(Role::Item, &section).opens(move |app| app.move_feed(id, Some(section.clone())));
    }
    let ask_for_name = move |app: &mut App| {
        app.close();
        app.open(Screen::Prompt(Prompt::new(Purpose::NewSection(id))));
    };
    page.button(&message!("prompt-section"), ask_for_name).led_by(Lead::Paragraph);
    page.button(&message!("feed-no-section"), move |app| app.move_feed(id, None));
    page
}

/// Another window, or an undo, can take a feed away while its screen is open.
fn gone(app: &App) -> Page {
    let mut page = Page::list(app, &message!("feed-gone"));
    page.command(Command::Back);
    page
}

impl App {
    /// Leaves the screen on which the section was chosen, and moves the feed.
    pub(super) fn move_feed(&mut self, id: FeedId, section: Option<String>) {
        let done = message!(
            "feed-moved",
            section =
                section.as_ref().map_or_else(|| message!("feed-no-section"), |name| message!("verbatim", text = name))
        );
        self.close();
        self.change(Change::Move(id, section), |_| done);
    }
}
