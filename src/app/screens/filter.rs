//! Which stories the main list shows.

use super::settings::add_setting;
use super::stories::Stories;
use crate::app::{App, Lead, Page, Role, Row};
use crate::message;
use crate::model::{Command, StoryFilter};
use crate::settings::Setting;

pub fn page(app: &App) -> Page {
    let mut page = Page::list(app, &Command::Filter.label());
    let (overview, unread) = (&app.shelf.overview, StoryFilter::default());
    let current = app.list().and_then(Stories::filter).cloned().unwrap_or_default();
    let offer = |row: &mut Row, filter: StoryFilter| {
        if filter == current {
            row.detailed(&message!("chosen"));
        }
        row.opens(move |app| app.show_only(filter.clone()));
    };
    let all = StoryFilter { include_read: true, ..unread.clone() };
    offer(page.add(Role::Item, &message!("filter-unread")), unread.clone());
    offer(page.add(Role::Item, &message!("filter-all")), all.clone());
    offer(page.add(Role::Item, &message!("filter-saved")), StoryFilter { only_saved: true, ..all });
    add_setting(app, &mut page, Setting::Order).led_by(Lead::Rule);

    let base = StoryFilter { include_read: current.include_read && !current.only_saved, ..unread };
    let keywords = overview
        .followed_keywords
        .iter()
        .map(|name| (name, StoryFilter { keyword: Some(name.clone()), ..base.clone() }));
    let sections =
        overview.sections.iter().map(|name| (name, StoryFilter { section: Some(name.clone()), ..base.clone() }));
    let feeds = overview.feeds.iter().map(|feed| (&feed.title, StoryFilter { feed: Some(feed.id), ..base.clone() }));
    let groups: [(_, Vec<_>); 3] = [
        (message!("filter-keyword"), keywords.collect()),
        (message!("filter-section"), sections.collect()),
        (message!("filter-feed"), feeds.collect()),
    ];
    for (kind, choices) in groups {
        for (index, (name, filter)) in choices.into_iter().enumerate() {
            let lead = if index == 0 { Lead::Rule } else { Lead::Close };
            offer(page.name(Role::Item, name).valued(&kind).led_by(lead), filter);
        }
    }
    page
}
