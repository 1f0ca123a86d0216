//! The feeds that a page points to.

use std::collections::HashSet;

use dom_query::{Document, NodeRef};
use url::Url;

use super::{base_of, text_of, title_of};
use crate::intake::links::web_url;
use crate::intake::{outlet, plain};
use crate::model::FeedLink;

const FEED_TYPES: &[&str] =
    &["application/rss+xml", "application/atom+xml", "application/feed+json", "application/rdf+xml"];
/// How the address ends in a plain link to a feed. A bare `/rss` is as often a page that lists feeds.
const FEED_ENDINGS: &[&str] = &[".rss", ".atom", "/rss.xml", "/atom.xml", "/feed.xml", "/feed"];

/// The feeds in the page's head, or failing that, those of its own site that it links to. Comments do not count.
pub fn advertised_feeds(page: &Document, url: Option<&Url>) -> Vec<FeedLink> {
    let base = base_of(page, url);
    let feed = |node: &NodeRef| {
        let url = web_url(&node.attr("href")?, base.as_ref()).filter(|url| !url.path().contains("/comments"))?;
        let title = node.attr("title").map_or_else(|| text_of(node), |title| plain::line(&title));
        let says_nothing = ["", "rss", "rss 2.0", "atom", "feed"].contains(&&*title.to_lowercase());
        Some(FeedLink { url, title: if says_nothing { title_of(page) } else { Some(title) }, section: None })
    };
    let has_feed_type =
        |node: &&NodeRef| node.attr("type").is_some_and(|kind| FEED_TYPES.contains(&&*kind.trim().to_lowercase()));
    let in_head = page.select("link[rel~=alternate i], link[rel~=feed i]");
    let mut feeds: Vec<_> = in_head.nodes().iter().filter(has_feed_type).filter_map(feed).collect();
    if feeds.is_empty() {
        let site = base.as_ref().and_then(outlet);
        let is_feed = |url: &Url| FEED_ENDINGS.iter().any(|ending| url.path().trim_end_matches('/').ends_with(ending));
        let anchors = page.select("a[href*=rss], a[href*=atom], a[href*=feed]");
        feeds.extend(
            anchors.nodes().iter().filter_map(feed).filter(|feed| is_feed(&feed.url) && outlet(&feed.url) == site),
        );
    }
    let mut seen = HashSet::new();
    feeds.retain(|feed| seen.insert(feed.url.clone()));
    feeds
}
