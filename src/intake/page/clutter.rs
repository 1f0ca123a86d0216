//! Removes the parts of a page that are never its article, by what the page itself calls them.

use std::collections::HashMap;

use dom_query::{Document, NodeId, NodeRef};

use super::is_named;

const NEVER_TEXT: &[&str] =
    &["script", "style", "noscript", "template", "svg", "iframe", "select", "button", "textarea"];
const FRAME_TAGS: &[&str] = &["nav", "footer", "dialog"];
const FRAME_WORDS: &[&str] =
    &["nav", "navbar", "navigation", "menu", "footer", "breadcrumb", "breadcrumbs", "cookie", "pagination"];
const CLUTTER_TAGS: &[&str] = &["nav", "footer", "dialog", "aside", "figcaption", "time"];
const CLUTTER_WORDS: &[&str] = &[
    "ad",
    "ads",
    "advert",
    "advertisement",
    "author",
    "banner",
    "bio",
    "breadcrumb",
    "breadcrumbs",
    "byline",
    "caption",
    "comment",
    "comments",
    "consent",
    "cookie",
    "cookies",
    "copyright",
    "credit",
    "credits",
    "date",
    "disclaimer",
    "footer",
    "menu",
    "meta",
    "modal",
    "nav",
    "newsletter",
    "popular",
    "popup",
    "promo",
    "recommended",
    "related",
    "share",
    "sharing",
    "signup",
    "subscribe",
    "tags",
    "timestamp",
    "toolbar",
    "trending",
];
/// An element with more of the page's prose than this wraps the article, whatever it is called.
const LARGEST_CLUTTER_SHARE: f32 = 0.4;
/// Shorter runs of text are labels.
const SHORTEST_PROSE_BYTES: usize = 40;

/// Removes all but the article and what cannot be told from it.
pub fn remove(page: &Document) {
    remove_named(page, CLUTTER_TAGS, CLUTTER_WORDS);
}

/// Removes only the menus and the footer.
pub fn remove_frame(page: &Document) {
    remove_named(page, FRAME_TAGS, FRAME_WORDS);
}

fn remove_named(page: &Document, tags: &[&str], words: &[&str]) {
    let Some(body) = page.body() else { return };
    for node in body.descendants().iter().filter(|node| is_named(node, NEVER_TEXT)) {
        node.remove_from_parent();
    }
    let nodes = body.descendants();
    let prose = prose_bytes(&nodes);
    let of = |node: &NodeRef| prose.get(&node.id).copied().unwrap_or(0) as f32;
    let largest = LARGEST_CLUTTER_SHARE * of(&body);
    for node in nodes.iter().filter(|node| node.is_element() && of(node) <= largest) {
        if (is_named(node, tags) || is_called(node, words)) && !is_in_sentence(node) && !holds_headline(node) {
            node.remove_from_parent();
        }
    }
}

/// How much running text each node holds.
fn prose_bytes(nodes: &[NodeRef]) -> HashMap<NodeId, usize> {
    let mut prose = HashMap::new();
    for node in nodes.iter().rev() {
        let own = if node.is_text() { node.text().trim().len() } else { 0 };
        let bytes = if own >= SHORTEST_PROSE_BYTES { own } else { prose.get(&node.id).copied().unwrap_or(0) };
        if let Some(parent) = node.parent().filter(|_| bytes > 0 && !node.has_name("a")) {
            *prose.entry(parent.id).or_default() += bytes;
        }
    }
    prose
}

fn is_called(node: &NodeRef, words: &[&str]) -> bool {
    let names = [node.class(), node.id_attr()];
    names
        .iter()
        .flatten()
        .any(|name| words_of(name).any(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word))))
}

/// The words of names such as `related-links` and `shareBar`.
fn words_of(name: &str) -> impl Iterator<Item = &str> {
    let is_one_word = |before: &u8, after: &u8| {
        before.is_ascii_alphabetic()
            && after.is_ascii_alphabetic()
            && !(before.is_ascii_lowercase() && after.is_ascii_uppercase())
    };
    name.as_bytes().chunk_by(is_one_word).filter_map(|word| str::from_utf8(word).ok())
}

fn is_in_sentence(node: &NodeRef) -> bool {
    let is_words = |sibling: Option<NodeRef>| sibling.is_some_and(|sibling| sibling.is_nonempty_text());
    is_named(node, &["a", "span", "time", "em", "strong", "b", "i"])
        && is_words(node.prev_sibling())
        && is_words(node.next_sibling())
}

fn holds_headline(node: &NodeRef) -> bool {
    node.descendants_it().any(|part| part.has_name("h1"))
}
