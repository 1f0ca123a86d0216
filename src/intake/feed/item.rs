//! One item: which of its elements hold what we use, under all the names that dialects give them.

use quick_xml::escape::escape;
use url::Url;

use crate::intake::Error;
use crate::intake::xml::{Element, Elements, Tag};

pub(super) const ITEMS: &[&str] = &["item", "entry"];

/// Each RSS element that is written, and the elements that can fill it, best first.
///
/// A name with no prefix stands for that name in the item's own vocabulary or in Atom's.
const FIELDS: [(&str, &[&str]); 7] = [
    ("title", &["title", "dc:title", "media:title", "itunes:title"]),
    ("link", &["link", "feedburner:origLink"]),
    ("guid", &["guid", "id"]),
    ("pubDate", &["pubDate", "published", "issued", "dcterms:issued", "dc:date", "date", "dcterms:created"]),
    ("updated", &["updated", "modified", "dcterms:modified", "created"]),
    ("description", &["description", "summary", "dc:description", "media:description", "itunes:summary"]),
    (
        "content:encoded",
        &["content:encoded", "yandex:full-text", "full-text", "fulltext", "content", "turbo:content", "xhtml:body"],
    ),
];
const LINK: usize = 1;
const GUID: usize = 2;
const ATOM_PREFIXES: &[&str] = &["atom", "a10", "atom10"];
/// Elements that never hold another of an item's own.
const LEAVES: &[&str] = &["title", "link", "guid", "pubDate", "enclosure"];

/// The best value so far for each of [`FIELDS`], with its rank.
#[derive(Default)]
pub(super) struct Item {
    values: [Option<(usize, String)>; FIELDS.len()],
    /// An id that is also the article's address, for when there is no link.
    permalink: Option<String>,
}

impl Item {
    pub fn read<'a>(elements: &mut Elements<'a>, item: Element<'a>) -> Result<Self, Error> {
        let mut read = Self { permalink: item.tag.attribute("rdf:about").map(Into::into), ..Self::default() };
        while let Some(child) = elements.next_within(item.depth)? {
            // Deeper elements describe the source or the author, except in a group of media.
            let is_own = child.depth == item.depth + 1 || child.tag.prefix() == "media";
            let Some((field, rank)) = field_of(child.tag, item.tag.prefix()).filter(|_| is_own) else { continue };
            let (rank, value) = match field {
                LINK => (link_rank(child.tag), link(elements, child)?),
                _ if child.tag.attribute("mode").is_some_and(|mode| mode == "base64") => continue,
                _ => (rank, elements.html(child)?),
            };
            let is_not_permalink =
                child.tag.attribute("isPermaLink").is_some_and(|is| is.eq_ignore_ascii_case("false"));
            if field == GUID && !is_not_permalink && Url::parse(value.trim()).is_ok() {
                read.permalink = Some(value.clone());
            }
            if !value.trim().is_empty() && read.values[field].as_ref().is_none_or(|(best, _)| rank < *best) {
                read.values[field] = Some((rank, value));
            }
        }
        Ok(read)
    }

    pub fn write(&self, base: Option<&Url>, rss: &mut String) {
        match base {
            Some(base) => rss.extend([r#"<item xml:base=""#, &escape(base.as_str()), r#"">"#]),
            None => rss.push_str("<item>"),
        }
        for ((name, _), value) in FIELDS.iter().zip(&self.values) {
            write_field(name, value.as_ref().map_or("", |(_, value)| value), rss);
        }
        write_field("link", self.permalink.as_deref().unwrap_or_default(), rss);
        rss.push_str("</item>");
    }
}

pub(super) fn write_field(name: &str, value: &str, rss: &mut String) {
    let value = value.trim();
    if value.contains("]]>") {
        rss.extend(["<", name, ">", &escape(value), "</", name, ">"]);
    } else if !value.is_empty() {
        rss.extend(["<", name, "><![CDATA[", value, "]]></", name, ">"]);
    }
}

/// The address in an RSS or Atom link. It is empty if the link leads to something else, such as the comments.
pub(super) fn link(elements: &mut Elements, link: Element) -> Result<String, Error> {
    if link.tag.attribute("rel").is_some_and(|relation| !relation.ends_with("alternate")) {
        return Ok(String::new());
    }
    link.tag.attribute("href").map_or_else(|| elements.html(link), |href| Ok(href.into()))
}

/// The item's own link comes before one in another vocabulary, and a page before any other kind of file.
fn link_rank(link: Tag) -> usize {
    let is_no_page = link.attribute("type").is_some_and(|kind| !kind.contains("html"));
    usize::from(!link.prefix().is_empty()) + 2 * usize::from(is_no_page)
}

/// The place in [`FIELDS`], and the rank there.
fn field_of(tag: Tag, own_prefix: &str) -> Option<(usize, usize)> {
    let is_own = tag.prefix() == own_prefix || ATOM_PREFIXES.contains(&tag.prefix());
    let fills = |name: &&str| tag.name.eq_ignore_ascii_case(name) || (is_own && tag.is(&[name]));
    FIELDS.iter().enumerate().find_map(|(field, (_, names))| Some((field, names.iter().position(fills)?)))
}

/// Closes what a broken item left open, when its next field or the next item starts.
pub(super) fn survivors(open: &[Tag], new: Tag) -> usize {
    let is_field = |tag: Tag| field_of(tag, "").is_some();
    if new.is(ITEMS) {
        let item = open.iter().position(|tag| tag.is(ITEMS));
        return item.filter(|item| open.get(item + 1).is_none_or(|child| is_field(*child))).unwrap_or(open.len());
    }
    match open {
        [.., item, leaf] if item.is(ITEMS) && leaf.is(LEAVES) && is_field(new) => open.len() - 1,
        _ => open.len(),
    }
}
