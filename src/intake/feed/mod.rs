//! RSS, Atom and JSON Feed. Each is first mended into a form that feed-rs reads without loss.

mod item;
mod json;
mod teaser;
mod xml;

use std::collections::HashMap;

use feed_rs::parser::Builder;
use url::Url;

use super::links::shown_url;
use super::{Error, Listing, ListingKind, Warning, html, outlet, parse_date, plain};
use crate::model::{BlockKind, Body, Entry};

/// The length of a headline that is made from the text, for items that have none.
const MADE_TITLE_WORDS: usize = 12;

/// A feed that feed-rs will take, and what was lost in making it.
struct Mended {
    document: String,
    warning: Option<Warning>,
}

/// Fails with [`Error::NotAFeed`] if the text is something else.
pub(super) fn read(text: &str, url: Option<&Url>) -> Result<Listing, Error> {
    let Mended { document, warning } =
        if text.trim_start().starts_with('{') { json::mend(text)? } else { xml::mend(text, url)? };
    let parser = Builder::new().timestamp_parser(parse_date).id_generator(|_, _, _| String::new());
    let feed = parser.sanitize_content(false).build().parse(document.as_bytes()).map_err(|_| Error::ParserFailed)?;
    drop(document);

    // Even a file has a base for its relative links, if it names its site.
    let site = feed.links.iter().find_map(|link| shown_url(&link.href, None));
    let entries = feed.entries.into_iter().map(|item| entry(item, url.or(site.as_ref())));
    let mut entries = entries.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>()?;
    forget_shared_ids(&mut entries);
    let title = feed.title.map(|title| plain::title(&title.content)).filter(|title| !title.is_empty());
    Ok(Listing { kind: ListingKind::Feed, title, entries, warning })
}

/// `None` for an item with nothing to show.
fn entry(item: feed_rs::model::Entry, base: Option<&Url>) -> Result<Option<Entry>, Error> {
    let url = item.links.iter().find_map(|link| shown_url(&link.href, base));
    let read = |source: Option<&str>| html::body(source.unwrap_or_default(), url.as_ref().or(base));
    let content = item.content.and_then(|content| content.body);
    let summary = item.summary.map(|summary| summary.content);
    let mut body = read(content.as_deref())?;
    let mut is_called_whole = true;
    // Some feeds put only a picture in the content, and the text in the summary.
    if summary.as_ref().is_some_and(|summary| summary.len() > prose_length(&body)) {
        let opening = read(summary.as_deref())?;
        if prose_length(&opening) > 2 * prose_length(&body) {
            (body, is_called_whole) = (opening, false);
        }
    }
    let is_teaser = teaser::trim(&mut body, is_called_whole);
    let given_title = item.title.map(|title| plain::title(&title.content)).filter(|title| !title.is_empty());
    let title = given_title.or_else(|| made_title(&body)).or_else(|| url.as_ref().and_then(outlet));
    let guid = Some(item.id).filter(|id| !id.is_empty());
    Ok(title.map(|title| Entry { guid, title, url, published: item.published.or(item.updated), body, is_teaser }))
}

fn prose_length(body: &Body) -> usize {
    body.blocks.iter().filter(|block| block.kind != BlockKind::Image).map(|block| block.text.len()).sum()
}

fn made_title(body: &Body) -> Option<String> {
    let first = body.blocks.iter().min_by_key(|block| block.kind == BlockKind::Image)?;
    let cut = first.text.match_indices(' ').nth(MADE_TITLE_WORDS - 1);
    Some(cut.map_or_else(|| first.text.clone(), |(at, _)| format!("{}…", &first.text[..at])))
}

/// An id that different items share identifies none of them.
fn forget_shared_ids(entries: &mut [Entry]) {
    let mut owners = HashMap::new();
    for entry in entries.iter().filter(|entry| entry.guid.is_some()) {
        let (first, is_shared) = owners.entry(&entry.guid).or_insert((entry, false));
        *is_shared |= (&first.title, &first.url) != (&entry.title, &entry.url);
    }
    let shared: Vec<bool> = entries.iter().map(|entry| owners.get(&entry.guid).is_some_and(|owner| owner.1)).collect();
    for (entry, is_shared) in entries.iter_mut().zip(shared) {
        entry.guid.take_if(|_| is_shared);
    }
}
