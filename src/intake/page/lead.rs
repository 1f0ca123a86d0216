//! The lead: the opening paragraph that many sites set apart from the text, where Readability leaves it behind.

use dom_query::{Document, NodeRef};

use super::{clutter, is_named, text_of};
use crate::intake::plain::{ends_sentence, line, word_count};

const SHORTEST_LEAD_WORDS: usize = 18;
/// A subtitle is often the page's description too, but only says the headline again.
const LONGEST_SUBTITLE_WORDS: usize = 34;
const LONGEST_LEAD_BYTES: usize = 1500;
const LEAD_WORDS: &[&str] = &["lead", "sapo", "standfirst", "intro", "anons"];
/// How far after the headline a lead may stand.
const NODES_SEARCHED: usize = 600;
/// A description may be cut short, so only this much of it is compared.
const COMPARED_BYTES: usize = 60;

/// The paragraph after the headline that is called a lead, or that the page's description quotes.
pub fn lead(page: &Document, description: Option<&str>) -> Option<String> {
    let description = description.map(line).filter(|description| description.len() >= COMPARED_BYTES);
    let opening =
        description.as_ref().map(|description| &description[..description.floor_char_boundary(COMPARED_BYTES)]);
    let nodes = page.body()?.descendants();
    let headline = nodes.iter().rposition(|node| node.has_name("h1")).unwrap_or(0);
    let is_paragraph = |node: &&NodeRef| {
        is_named(node, &["p", "div", "h2", "h3", "h4"])
            && !node.children_it(false).any(|child| is_named(&child, &["div", "ul", "table", "section"]))
    };
    nodes[headline..].iter().take(NODES_SEARCHED).filter(is_paragraph).find_map(|node| {
        let text = text_of(node);
        let is_described = opening.is_some_and(|opening| text.starts_with(opening));
        let is_lead = match word_count(&text) {
            ..SHORTEST_LEAD_WORDS => false,
            _ if clutter::is_called(node, LEAD_WORDS) => true,
            SHORTEST_LEAD_WORDS..LONGEST_SUBTITLE_WORDS => is_described && clutter::is_called(node, &["description"]),
            _ => is_described,
        };
        (is_lead && text.len() <= LONGEST_LEAD_BYTES && ends_sentence(&text)).then_some(text)
    })
}
