//! The subscriptions, and the ways to find more.

use std::path::Path;

use foldhash::HashMap;
use url::Url;

use super::refresh::FetchState;
use super::{Engine, Error, Result, texts};
use crate::model::{Feed, FeedId, FeedLink, Time};
use crate::store::{self, Tables};
use crate::{intake, net};

pub(super) type Subscription = store::Subscription<FetchState>;

impl Engine {
    /// In the order of subscribing.
    pub fn feeds(&self) -> Result<Vec<Feed>> {
        Ok(self.read(subscriptions)?.into_iter().map(shown_feed).collect())
    }

    /// The subscription that a typed address means, also if the feed has moved since.
    pub fn feed_at(&self, typed: &str) -> Result<FeedId> {
        let url = net::parse_address(typed).map_err(texts::Error::Net)?;
        let feeds = self.read(subscriptions)?;
        let id = by_address(&feeds).get(&intake::link_key(&url)).copied();
        id.ok_or_else(|| Error::NotSubscribed(net::redacted(&url)))
    }

    pub fn sections(&self) -> Result<Vec<String>> {
        self.read(|tables| Ok(tables.sections()?))
    }

    /// How many articles the section has, if there is such a section.
    pub fn section_size(&self, section: &str) -> Result<Option<usize>> {
        self.read(|tables| {
            let exists = tables.sections()?.iter().any(|name| name.eq_ignore_ascii_case(section));
            Ok(exists.then(|| tables.section_size(section)).transpose()?)
        })
    }

    /// Asks the network what can be followed at a typed address.
    pub fn find_feeds(typed: &str, now: Time) -> Result<Vec<FeedLink>> {
        Ok(texts::find_feeds(&net::Client::new(), typed, now)?)
    }

    pub fn read_opml(file: &Path) -> Result<Vec<FeedLink>> {
        Ok(intake::read_opml(&texts::read_file(file)?).map_err(texts::Error::Intake)?)
    }

    pub fn export_opml(&self) -> Result<String> {
        let link =
            |feed: Subscription| FeedLink { url: feed.url, title: feed.choices.title, section: feed.choices.section };
        Ok(intake::write_opml(&self.read(subscriptions)?.into_iter().map(link).collect::<Vec<_>>()))
    }
}

/// The feeds that have not been removed.
pub(super) fn subscriptions(tables: &Tables) -> Result<Vec<Subscription>> {
    Ok(tables.subscriptions()?.into_iter().filter(|feed| feed.choices.removed.is_none()).collect())
}

/// Feeds by the [`intake::link_key`] of their addresses. A present address counts before a former one.
pub(super) fn by_address(feeds: &[Subscription]) -> HashMap<String, FeedId> {
    let former = feeds.iter().map(|feed| (&feed.first_url, feed.id));
    let present = feeds.iter().map(|feed| (&feed.url, feed.id));
    former.chain(present).map(|(url, id): (&Url, _)| (intake::link_key(url), id)).collect()
}

fn shown_feed(Subscription { id, url, choices, state, .. }: Subscription) -> Feed {
    Feed {
        id,
        title: choices.title.unwrap_or_else(|| net::host_of(&url)),
        url,
        section: choices.section,
        is_favourite: choices.is_favourite,
        trouble: state.trouble().filter(|trouble| Some(trouble.since) != choices.dismissed),
    }
}
