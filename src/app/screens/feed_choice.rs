//! Several feeds to choose from: those that a site advertises, or those in a file.

use super::feeds::name_of;
use crate::app::{App, Page, Role};
use crate::message;
use crate::model::{FeedLink, Message};

pub struct FeedChoice {
    title: Message,
    links: Vec<FeedLink>,
    wants_all: bool,
}

impl FeedChoice {
    pub fn of_site(links: Vec<FeedLink>) -> Self {
        Self { title: message!("choice-of-site", count = links.len()), links, wants_all: false }
    }

    pub fn of_file(links: Vec<FeedLink>) -> Self {
        Self { title: message!("choice-of-file", count = links.len()), links, wants_all: true }
    }

    pub fn page(&self, app: &App) -> Page {
        let mut page = Page::list(app, &self.title);
        let subscribe = |links: Vec<FeedLink>| {
            move |app: &mut App| {
                app.close();
                app.subscribe(links.clone());
            }
        };
        page.button(&message!("subscribe-all", count = self.links.len()), subscribe(self.links.clone()));
        if !self.wants_all {
            page.start_here();
        }
        for link in &self.links {
            page.name(Role::Item, &name_of(link)).opens(subscribe(vec![link.clone()]));
        }
        page
    }
}
