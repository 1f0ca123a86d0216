//! The tolerant pass: any dialect of RSS or Atom, however broken, becomes plain RSS 2.0.
//!
//! Namespaces and versions are ignored, since real feeds get them wrong far more often than they mix vocabularies.

use url::Url;

use super::Mended;
use super::item::{self, ITEMS, Item};
use crate::intake::limits::{MAX_ENTRIES, MAX_LABEL_BYTES};
use crate::intake::links::web_url;
use crate::intake::xml::{Elements, Piece, Pieces, Tag};
use crate::intake::{Error, Warning};

const ROOTS: &[&str] = &["rss", "feed", "rdf", "channel", "entry"];
const CHANNELS: &[&str] = &["channel", "feed"];
const PAGE_ROOTS: &[&str] = &["html", "head", "body"];

pub(super) fn mend(text: &str, url: Option<&Url>) -> Result<Mended, Error> {
    let mut elements = Elements::new(from_root(text)?, item::survivors);
    let mut rss = String::with_capacity(text.len());
    rss.push_str(r#"<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>"#);
    let (mut base, mut items, mut has_title) = (None, 0, false);
    while let Some(element) = elements.next_within(0)? {
        let parent = element.depth.checked_sub(2).and_then(|index| elements.open().get(index));
        let is_about_feed = parent.is_some_and(|parent| parent.is(CHANNELS) && parent.prefix() == element.tag.prefix());
        if element.tag.is(ITEMS) {
            items += 1;
            if items > MAX_ENTRIES {
                return Err(Error::TooManyEntries);
            }
            let item = Item::read(&mut elements, element)?;
            // An item that is still open was cut off by the end of the document.
            if elements.open().len() < element.depth {
                item.write(rebased(element.tag, base.as_ref().or(url)).as_ref().or(base.as_ref()), &mut rss);
            }
        } else if element.tag.is(ROOTS) {
            base = rebased(element.tag, base.as_ref().or(url)).or(base);
        } else if is_about_feed && element.tag.is(&["title"]) && !has_title {
            has_title = true;
            item::write_field("title", &elements.html(element)?, &mut rss);
        } else if is_about_feed && element.tag.is(&["link"]) {
            item::write_field("link", &item::link(&mut elements, element)?, &mut rss);
        }
    }
    rss.push_str("</channel></rss>");
    let has_broken_off = elements.open().iter().any(|tag| tag.is(ITEMS) || tag.is(CHANNELS));
    Ok(Mended { document: rss, warning: has_broken_off.then_some(Warning::BrokeOff) })
}

/// Skips whatever the server printed before the feed.
fn from_root(text: &str) -> Result<&str, Error> {
    let mut pieces = Pieces::new(text);
    loop {
        let from_here = pieces.rest();
        match pieces.read()? {
            Some(Piece::Open(tag)) if tag.is(ROOTS) => return Ok(from_here),
            Some(Piece::Open(tag)) if tag.is(PAGE_ROOTS) => return Err(Error::NotAFeed),
            Some(_) => {}
            None => return Err(Error::NotAFeed),
        }
    }
}

fn rebased(tag: Tag, base: Option<&Url>) -> Option<Url> {
    web_url(&tag.attribute("xml:base")?, base).filter(|base| base.as_str().len() <= MAX_LABEL_BYTES)
}
