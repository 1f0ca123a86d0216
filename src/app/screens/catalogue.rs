//! The starter catalogue, the reader's language first. Enter subscribes, and again unsubscribes.

use super::Screen;
use crate::app::catalogue::{self, Listing};
use crate::app::{App, Lead, Page, Role, RowId};
use crate::message;

pub fn page(app: &App, listings: &[Listing]) -> Page {
    let language = app.settings.language;
    let mut page = Page::list(app, &message!("catalogue-title"));
    page.guide(&message!("catalogue-guidance"));
    let mut listings: Vec<_> = listings.iter().collect();
    listings.sort_by_key(|listing| (listing.language != Some(language), listing.language, !listing.is_general()));
    for (index, listing) in listings.iter().enumerate() {
        let feed = app.shelf.overview.feeds.iter().find(|feed| feed.url == listing.url).cloned();
        let row = page.quote(Role::Item, &listing.outlet, listing.language).valued(&listing.section());
        row.known_as(RowId::Named(listing.url.to_string()));
        if index > 0 && listings[index - 1].language != listing.language {
            row.led_by(Lead::Rule);
        }
        let link = listing.link(language);
        match feed {
            Some(feed) => row.detailed(&message!("catalogue-subscribed")).opens(move |app| app.unsubscribe(&feed)),
            None => row.opens(move |app| app.subscribe(vec![link.clone()])),
        };
    }
    page
}

impl App {
    pub(super) fn open_catalogue(&mut self) {
        let file = self.catalogue_file.clone();
        self.ask(move |_| catalogue::load(file.as_deref()), |app, listings| app.open(Screen::Catalogue(listings)));
    }
}
