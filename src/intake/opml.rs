//! Lists of subscriptions, in and out. Folders are sections.

use std::collections::HashSet;
use std::fmt::Write;

use quick_xml::escape::escape;
use url::Url;

use super::error::contained;
use super::limits::{MAX_DEPTH, MAX_ENTRIES};
use super::links::web_url;
use super::xml::{Piece, Pieces, Tag};
use super::{Error, Served, plain};
use crate::model::FeedLink;

/// The distinct feeds of an OPML file, each in the innermost folder that it first stands in.
pub fn read_opml(bytes: &[u8]) -> Result<Vec<FeedLink>, Error> {
    contained(|| {
        let decoded = Served::file(bytes).decode()?;
        let mut pieces = Pieces::new(decoded.whole()?);
        let (mut feeds, mut seen, mut is_opml) = (Vec::new(), HashSet::new(), false);
        // For each open outline, the section of what is inside it.
        let mut folders: Vec<Option<String>> = Vec::new();
        loop {
            let from_here = pieces.rest();
            match pieces.read()? {
                Some(Piece::Open(tag)) if tag.is(&["outline"]) => {
                    let outline = whole_outline(from_here);
                    let name = outline.attribute("text").or_else(|| outline.attribute("title"));
                    let title = name.map(|name| plain::label(&name)).filter(|name| !name.is_empty());
                    let mut section = folders.last().cloned().flatten();
                    match feed_address(outline) {
                        Some(url) if !seen.insert(url.clone()) => {}
                        Some(url) => feeds.push(FeedLink { url, title, section: section.clone() }),
                        None => section = title.or(section),
                    }
                    folders.extend((!outline.closes_itself()).then_some(section));
                }
                Some(Piece::Close(tag)) if tag.is(&["outline"]) => _ = folders.pop(),
                Some(Piece::Open(tag)) => is_opml |= tag.is(&["opml"]),
                Some(_) => {}
                None if is_opml || !feeds.is_empty() => return Ok(feeds),
                None => return Err(Error::NotOpml),
            }
            if folders.len() > MAX_DEPTH {
                return Err(Error::TooDeep);
            }
            if feeds.len() > MAX_ENTRIES {
                return Err(Error::TooManyEntries);
            }
        }
    })
}

/// Descriptions are often pasted in with their tags, so an outline's tag runs to the next thing that OPML has.
fn whole_outline(text: &str) -> Tag<'_> {
    let is_opml = |rest: &str| rest.starts_with("<!--") || Tag::new(rest).is(&["outline", "body", "opml"]);
    let end = text.match_indices('<').map(|(at, _)| at).find(|at| *at > 0 && is_opml(&text[*at..]));
    Tag::new(&text[..end.unwrap_or(text.len())])
}

fn feed_address(outline: Tag) -> Option<Url> {
    let is_feed = || outline.attribute("type").is_some_and(|kind| matches!(&*kind.to_lowercase(), "rss" | "atom"));
    let address = outline.attribute("xmlUrl").or_else(|| outline.attribute("url").filter(|_| is_feed()))?;
    let address = address.strip_prefix("feed:").unwrap_or(&address).trim_start_matches('/');
    let has_no_scheme = !address.contains(':');
    web_url(address, None).or_else(|| web_url(&format!("https://{address}"), None).filter(|_| has_no_scheme))
}

/// An OPML 2.0 file, with the sections in the order that they first appear.
pub fn write_opml(feeds: &[FeedLink]) -> String {
    let attribute = |text: &str| escape(plain::line(text)).into_owned();
    let mut opml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\">\n");
    opml.push_str("  <head><title>newsloupe</title></head>\n  <body>\n");
    let mut seen = HashSet::new();
    for section in feeds.iter().map(|feed| &feed.section).filter(|section| seen.insert(*section)) {
        let indent = if section.is_some() { "      " } else { "    " };
        let mut outlines = String::new();
        for feed in feeds.iter().filter(|feed| feed.section == *section) {
            let (title, url) = (attribute(feed.title.as_deref().unwrap_or_default()), escape(feed.url.as_str()));
            _ = writeln!(outlines, r#"{indent}<outline type="rss" text="{title}" title="{title}" xmlUrl="{url}"/>"#);
        }
        match section {
            Some(name) => _ = writeln!(opml, "    <outline text=\"{}\">\n{outlines}    </outline>", attribute(name)),
            None => opml.push_str(&outlines),
        }
    }
    opml + "  </body>\n</opml>\n"
}
