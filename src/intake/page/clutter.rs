//! Removes the parts of a page that are never its article, by what the page itself calls them.

use std::collections::{HashMap, HashSet};

use dom_query::{Document, NodeId, NodeRef};

use super::is_named;

const NEVER_TEXT: &[&str] =
    &["script", "style", "noscript", "template", "svg", "iframe", "select", "button", "textarea"];
const FRAME_TAGS: &[&str] = &["nav", "footer", "dialog"];
const FRAME_WORDS: &str = "nav navbar navigation menu submenu footer breadcrumb breadcrumbs cookie pagination";
const CLUTTER_TAGS: &[&str] = &["nav", "footer", "dialog", "aside", "figcaption", "time", "label"];
const CLUTTER_WORDS: &str = "ad ads advert advertisement author banner bio breadcrumb breadcrumbs byline caption \
    comment comments consent cookie cookies copyright credit credits date disclaimer footer menu meta modal nav \
    newsletter popular popup promo recommended related share sharing signup subscribe tags timestamp toolbar trending \
    factbox gallery carousel slideshow sr readmore recirc cta";
/// Classes such as `tag-menu` and `has-ads` tell what an element is about or has, and not what it is.
const ASIDE_PREFIXES: &[&str] = &["tag-", "category-", "has-", "with-", "no-"];
/// What pages call the element that holds the article's text.
const BODY_NAMES: &[&str] = &["articlebody", "article-body", "article__body", "entry-content", "story-body"];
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

/// Takes the page's word for where its article is, if it names one element, and that has much of the prose.
pub fn narrow_to_body(page: &Document) {
    let Some(root) = page.body() else { return };
    let nodes = root.descendants();
    let named: Vec<_> = nodes.iter().filter(|node| is_body(node)).collect();
    let Some((body, others)) = named.split_first() else { return };
    let prose = prose_bytes(&nodes);
    let prose_in = |node: &NodeRef| prose.get(&node.id).copied().unwrap_or(0) as f32;
    let is_inside = |other: &&NodeRef| other.ancestors_it(None).any(|ancestor| ancestor.id == body.id);
    if others.iter().all(is_inside) && prose_in(body) > LARGEST_CLUTTER_SHARE * prose_in(&root) {
        root.remove_children();
        root.append_child(*body);
    }
}

fn remove_named(page: &Document, tags: &[&str], words: &str) {
    let Some(body) = page.body() else { return };
    // Legal notices are long and full of commas, and would outweigh a short article.
    let is_legal = |node: &NodeRef| node.is_text() && node.text().contains('©');
    for node in body.descendants().iter().filter(|node| is_named(node, NEVER_TEXT) || is_legal(node)) {
        node.remove_from_parent();
    }
    let (nodes, words) = (body.descendants(), words.split_whitespace().collect::<Vec<_>>());
    let prose = prose_bytes(&nodes);
    let prose_in = |node: &NodeRef| prose.get(&node.id).copied().unwrap_or(0) as f32;
    let largest = LARGEST_CLUTTER_SHARE * prose_in(&body);
    let spared = around_article(&nodes);
    for node in nodes.iter().filter(|node| node.is_element() && prose_in(node) <= largest && !spared.contains(&node.id))
    {
        if (is_named(node, tags) || is_called(node, &words)) && !is_in_sentence(node) {
            node.remove_from_parent();
        }
    }
}

/// The headline, the element that is called the article's body, and all that hold them.
fn around_article(nodes: &[NodeRef]) -> HashSet<NodeId> {
    let mut spared = HashSet::new();
    for node in nodes.iter().filter(|node| node.has_name("h1") || is_body(node)) {
        let mut holders = std::iter::once(*node).chain(node.ancestors_it(None));
        holders.find(|holder| !spared.insert(holder.id));
    }
    spared
}

fn is_body(node: &NodeRef) -> bool {
    let names = [node.attr("itemprop"), node.class()];
    let mut names = names.iter().flatten().flat_map(|names| names.split_whitespace());
    names.any(|name| BODY_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)))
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

/// Whether one of `words` is in the element's classes or id.
pub fn is_called(node: &NodeRef, words: &[&str]) -> bool {
    let names = [node.class(), node.id_attr()];
    let names = names.iter().flatten().flat_map(|names| names.split_whitespace());
    let mut own = names.filter(|name| !ASIDE_PREFIXES.iter().any(|prefix| name.starts_with(prefix))).flat_map(words_of);
    own.any(|word| words.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(word)))
}

/// The words of names such as `related-links` and `shareBar`.
fn words_of(name: &str) -> impl Iterator<Item = &[u8]> {
    name.as_bytes().chunk_by(|before, after| {
        before.is_ascii_alphabetic()
            && (after.is_ascii_lowercase() || before.is_ascii_uppercase() && after.is_ascii_uppercase())
    })
}

fn is_in_sentence(node: &NodeRef) -> bool {
    let is_words = |sibling: Option<NodeRef>| sibling.is_some_and(|sibling| sibling.is_nonempty_text());
    is_named(node, &["a", "span", "time", "em", "strong", "b", "i"])
        && is_words(node.prev_sibling())
        && is_words(node.next_sibling())
}
