//! Storing what a feed lists: each item once, however it changes and whoever else lists it.

use chrono::TimeDelta;
use foldhash::HashSet;

use super::identity::{self, Recognizer};
use crate::engine::Result;
use crate::engine::settling::settle;
use crate::intake;
use crate::model::{ArticleId, Entry, FeedId, Time};
use crate::net::Reach;
use crate::store::{Listed, Tables, Traits};

/// A deleted article is remembered for as long as its feed lists it, and at least this long.
const DELETED_ARE_REMEMBERED: TimeDelta = TimeDelta::days(90);

/// One version of a feed, prepared while the library is not locked.
pub struct Items {
    title: Option<String>,
    entries: Vec<Entry>,
    traits: Vec<Traits>,
    /// Where its links may lead. With none, they are not followed.
    reach: Option<Reach>,
}

impl Items {
    /// An item that stands twice is taken once.
    pub fn new(title: Option<String>, entries: Vec<Entry>, reach: Option<Reach>) -> Self {
        let mut seen = HashSet::default();
        let described = entries.into_iter().map(|entry| (identity::traits_of(&entry), entry));
        let (traits, entries) = described.filter(|(traits, _)| seen.insert(identity::content(traits))).unzip();
        Self { title, entries, traits, reach }
    }
}

/// Gives the number of new articles. An item that the feed no longer lists stays.
pub fn put_items(tables: &Tables, feed: FeedId, items: &Items, now: Time) -> Result<usize> {
    if let Some(title) = &items.title {
        tables.name_feed_if_unnamed(feed, title)?;
    }
    let known = tables.listed_by(feed)?;
    let recognizer = Recognizer::new(&items.traits, &known);
    let (matches, mut new_articles) = (recognizer.pair(), 0);
    for ((entry, &traits), before) in items.entries.iter().zip(&items.traits).zip(&matches) {
        let source = entry.url.as_ref().and_then(intake::outlet);
        let revise = |article| tables.revise_article(article, entry, source.as_deref());
        let listed = match before {
            Some(before) if before.traits == traits => continue,
            Some(before) => {
                if identity::content(&before.traits) != identity::content(&traits) {
                    revise(before.article)?;
                }
                **before
            }
            None => {
                let others =
                    recognizer.own_link(&traits).map(|link| tables.listed_elsewhere(feed, link)).transpose()?;
                if let Some(other) = others.into_iter().flatten().find(|other| recognizer.is_shared(&traits, other)) {
                    settle(tables, tables.restore_article(other.article)?)?;
                    if !entry.is_teaser && tables.text(other.article)?.is_some_and(|text| text.stored.is_teaser) {
                        revise(other.article)?;
                    }
                    other
                } else {
                    let article = tables.add_article(entry, source.as_deref(), now)?;
                    if let (true, Some(url), Some(reach)) = (entry.is_teaser, &entry.url, items.reach) {
                        tables.want_page(article, url, &reach)?;
                    }
                    new_articles += 1;
                    Listed { article, traits, deleted: None }
                }
            }
        };
        tables.put_listing(feed, &Listed { traits, ..listed })?;
    }
    forget_long_gone(tables, feed, &known, &matches, now)?;
    Ok(new_articles)
}

/// Takes the page's text in place of the teaser, unless the page is something else, such as a paywall.
pub fn put_page(tables: &Tables, article: ArticleId, page: Entry) -> Result<()> {
    let Some(text) = tables.text(article)?.filter(|text| text.stored.is_teaser) else { return Ok(()) };
    let (listed, body) = (text.stored.article, text.body);
    let (title, url, published) = (listed.title, listed.url, listed.published);
    if let Some(whole) = intake::complete(&Entry { guid: None, title, url, published, body, is_teaser: true }, page) {
        tables.revise_article(article, &Entry { url: None, ..whole }, None)?;
    }
    Ok(())
}

fn forget_long_gone(
    tables: &Tables,
    feed: FeedId,
    known: &[Listed],
    matches: &[Option<&Listed>],
    now: Time,
) -> Result<()> {
    let still_listed: HashSet<_> = matches.iter().flatten().map(|listed| listed.article).collect();
    let old = known.iter().filter(|listed| listed.deleted.is_some_and(|time| now - time > DELETED_ARE_REMEMBERED));
    let gone: Vec<_> = old.map(|listed| listed.article).filter(|article| !still_listed.contains(article)).collect();
    // A feed that comes back empty is broken, and will list its old items again.
    if !gone.is_empty() && !matches.is_empty() {
        tables.forget_listings(feed, &gone)?;
    }
    Ok(())
}
