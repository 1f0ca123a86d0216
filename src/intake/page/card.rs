//! A card: the small part of a news page that announces one article.

use dom_query::NodeRef;

use super::{is_named, text_of};
use crate::intake::parse_date;
use crate::intake::plain::{label, word_count};
use crate::model::Time;

/// Labels in menus, and dates, are shorter.
pub const HEADLINE_WORDS: usize = 5;
const HEADINGS: &[&str] = &["h1", "h2", "h3", "h4", "h5", "h6"];
/// No more of a card is read, so that the work for each link is bounded.
const CARD_NODES: usize = 80;

/// What a card says of its article.
pub struct Card {
    pub title: String,
    /// The title stood in a heading.
    pub has_heading: bool,
    pub published: Option<Time>,
}

impl Card {
    /// `None` if the link has no headline, or is a by-way in another link's card.
    pub fn read(card: &NodeRef, link: &NodeRef) -> Option<Self> {
        let is_title =
            |node: &NodeRef| is_named(node, HEADINGS) || node.class().is_some_and(|class| class.contains("title"));
        let titles: Vec<_> = parts(card).filter(|part| is_title(part) && !words(part).is_empty()).collect();
        let leads_here =
            |title: &&NodeRef| parts(title).all(|part| !part.has_name("a") || part.attr("href") == link.attr("href"));
        let touches_link = |title: &&NodeRef| {
            parts(title).any(|part| part.id == link.id) || parts(link).any(|part| part.id == title.id)
        };
        let own_words = words(link);
        // A link that says only "read more" takes the title beside it.
        let beside = || titles.iter().find(leads_here).filter(|_| word_count(&own_words) < HEADLINE_WORDS);
        let (title, has_heading) = match titles.iter().filter(leads_here).find(touches_link).or_else(beside) {
            Some(title) => (words(title), is_named(title, HEADINGS)),
            None if word_count(&own_words) >= if titles.is_empty() { 2 } else { HEADLINE_WORDS } => (own_words, false),
            None => return None,
        };
        Some(Self { title, has_heading, published: date(card, link) })
    }
}

pub fn has_words(link: &NodeRef) -> bool {
    texts(link).next().is_some()
}

fn parts<'a>(node: &'a NodeRef) -> impl Iterator<Item = NodeRef<'a>> {
    std::iter::once(*node).chain(node.descendants_it()).take(CARD_NODES)
}

fn texts(node: &NodeRef) -> impl Iterator<Item = String> {
    parts(node).filter(NodeRef::is_text).map(|text| text_of(&text)).filter(|text| !text.is_empty())
}

fn words(node: &NodeRef) -> String {
    label(&texts(node).filter(|text| !is_date(text)).collect::<Vec<_>>().join(" "))
}

/// Whether a text is only a date, or only a time of day.
fn is_date(text: &str) -> bool {
    let is_figures = text.contains(':') && !text.contains(char::is_alphabetic);
    let is_short = word_count(text) <= HEADLINE_WORDS;
    is_short && text.starts_with(char::is_numeric) && (is_figures || parse_date(text).is_some())
}

/// A date inside a headline is that of some event, and not of the article.
fn date(card: &NodeRef, link: &NodeRef) -> Option<Time> {
    let marked = parts(card).find_map(|part| parse_date(&part.attr("datetime")?));
    let own: Vec<_> = texts(link).collect();
    let is_dateline = |text: &String| is_date(text) || (!own.contains(text) && word_count(text) <= 2 * HEADLINE_WORDS);
    marked.or_else(|| texts(card).filter(is_dateline).find_map(|text| parse_date(&text)))
}
