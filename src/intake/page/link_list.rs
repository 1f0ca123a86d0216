//! Finds the news on a page that has no feed: links that are built alike, read as headlines, and stay on the site.

use std::collections::{HashMap, HashSet};

use dom_query::{Document, NodeRef};
use url::{Position, Url};

use super::card::{Card, HEADLINE_WORDS, has_words};
use super::{base_of, clutter, text_of, title_of};
use crate::intake::links::shown_url;
use crate::intake::plain::word_count;
use crate::intake::{Error, Listing, ListingKind, link_key, outlet, parse_date};
use crate::model::Entry;

const FILE_ENDINGS: &[&str] = &["pdf", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "zip", "jpg", "jpeg", "png", "mp4"];
/// How many ancestors of a link make its pattern, and may be its card.
const CARD_LEVELS: usize = 4;
const SHORTEST_UNDATED_LIST: usize = 3;
const SHORTEST_HEADLINE_WORDS: usize = 3;

/// A link that may lead to an article.
struct Candidate<'a> {
    anchor: NodeRef<'a>,
    /// Its place among the page's links.
    place: usize,
    url: Url,
}

/// A candidate with what its card says.
struct Story {
    place: usize,
    url: Url,
    card: Card,
}

/// What shows that a group of links are articles, and no menu.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// Some menus have these too.
    LongTitles,
    /// Dates, headings, or numbers in the addresses.
    Marks,
}

pub fn article_list(page: &Document, url: Option<&Url>) -> Result<Listing, Error> {
    let (title, base) = (title_of(page), base_of(page, url));
    clutter::remove_frame(page);
    let mut patterns: HashMap<String, Vec<Candidate>> = HashMap::new();
    for (place, anchor) in page.select("a[href]").nodes().iter().enumerate() {
        if let Some(url) = destination(anchor, base.as_ref(), url).filter(|_| !is_in_sentence(anchor)) {
            patterns.entry(pattern(anchor)).or_default().push(Candidate { anchor: *anchor, place, url });
        }
    }
    let entry = |Story { url, card: Card { title, published, .. }, .. }| Entry {
        title,
        url: Some(url),
        published,
        is_teaser: true,
        ..Entry::default()
    };
    let entries: Vec<_> = news(patterns.into_values().map(stories)).into_iter().map(entry).collect();
    if entries.is_empty() {
        return Err(Error::NoArticleList);
    }
    Ok(Listing { kind: ListingKind::NewsPage, title, entries, warning: None })
}

/// The stories of the groups with the best evidence, each once and in the page's order.
fn news(groups: impl Iterator<Item = Vec<Story>>) -> Vec<Story> {
    let groups: Vec<_> = groups.map(|group| (evidence(&group), group)).collect();
    let best = groups.iter().map(|(evidence, _)| *evidence).fold(Evidence::LongTitles, Evidence::max);
    let stories =
        groups.into_iter().flat_map(|(evidence, group)| group.into_iter().map(move |story| (evidence, story)));
    let (listed, others): (Vec<_>, Vec<_>) = stories.partition(|(evidence, _)| *evidence == best);
    // The leading story is often built otherwise than the list, but its address is alike.
    let sections: HashSet<_> =
        listed.iter().map(|(_, story)| section(&story.url)).filter(|name| !name.is_empty()).collect();
    let is_alike = |(_, Story { card, url, .. }): &(Evidence, Story)| {
        (card.has_heading || word_count(&card.title) >= HEADLINE_WORDS) && sections.contains(&section(url))
    };
    let mut found: Vec<_> =
        listed.into_iter().chain(others.into_iter().filter(is_alike)).map(|(_, story)| story).collect();
    // Of several links to one article, the first names it, unless another has a heading.
    found.sort_by_key(|story| (!story.card.has_heading, story.place));
    let mut seen = HashSet::new();
    found.retain(|story| seen.insert(link_key(&story.url)));
    found.sort_by_key(|story| story.place);
    found
}

/// Another page of the same site.
fn destination(anchor: &NodeRef, base: Option<&Url>, page: Option<&Url>) -> Option<Url> {
    let href = anchor.attr("href").filter(|href| !href.starts_with('#'))?;
    let mut url = shown_url(&href, base)?;
    url.set_fragment(None);
    let is_file =
        url.path().rsplit_once('.').is_some_and(|(_, ending)| FILE_ENDINGS.contains(&&*ending.to_lowercase()));
    let is_elsewhere = page.is_some_and(|page| {
        let (site, host) = (outlet(page).unwrap_or_default(), outlet(&url).unwrap_or_default());
        !(host == site || host.ends_with(&format!(".{site}")) || site.ends_with(&format!(".{host}")))
    });
    let is_here = page.is_some_and(|page| link_key(page) == link_key(&url));
    (!is_file && !is_elsewhere && !is_here).then_some(url)
}

fn is_in_sentence(anchor: &NodeRef) -> bool {
    let words_beside = |node: Option<NodeRef>| node.filter(NodeRef::is_text).map_or_default(|node| text_of(&node));
    let (before, after) = (words_beside(anchor.prev_sibling()), words_beside(anchor.next_sibling()));
    before.ends_with(char::is_lowercase) && !after.is_empty() && parse_date(&before).is_none()
}

/// The names of the elements around and in the link, and the first class of it and its parent.
fn pattern(anchor: &NodeRef) -> String {
    let classes = [Some(*anchor), anchor.parent()].into_iter().flatten().filter_map(|node| node.class());
    let classes = classes.map(|class| class.split(' ').next().unwrap_or_default().replace(char::is_numeric, ""));
    let around = anchor.ancestors_it(Some(CARD_LEVELS)).chain(anchor.first_element_child());
    classes.chain(around.filter_map(|node| node.node_name()).map(String::from)).collect::<Vec<_>>().join(" ")
}

/// An address without what tells one article from the next. It is empty for pages at the top of a site.
fn section(url: &Url) -> String {
    let folder = url.path().trim_end_matches('/').rsplit_once('/').map_or("", |(folder, _)| folder);
    let parameters = url.query_pairs().map(|(name, _)| name);
    parameters.fold(folder.replace(char::is_numeric, ""), |section, name| section + "?" + &name)
}

fn stories(mut group: Vec<Candidate>) -> Vec<Story> {
    // Of a picture and a headline that lead to one article, the headline stays.
    group.dedup_by(|next, kept| {
        let is_same = next.url == kept.url;
        if is_same && !has_words(&kept.anchor) {
            kept.anchor = next.anchor;
        }
        is_same
    });
    let mut links_under = HashMap::new();
    for ancestor in group.iter().flat_map(|candidate| candidate.anchor.ancestors_it(Some(CARD_LEVELS))) {
        *links_under.entry(ancestor.id).or_insert(0) += 1;
    }
    let is_alone = group.len() == 1;
    let story = |Candidate { anchor, place, url }| {
        // The card is the largest element that holds this link and no other of its kind.
        let levels = if is_alone { 1 } else { CARD_LEVELS };
        let card = anchor
            .ancestors_it(Some(levels))
            .take_while(|ancestor| links_under[&ancestor.id] == 1)
            .last()
            .unwrap_or(anchor);
        Some(Story { place, url, card: Card::read(&card, &anchor)? })
    };
    group.into_iter().filter_map(story).collect()
}

fn evidence(group: &[Story]) -> Evidence {
    let most = |test: fn(&Story) -> bool| 2 * group.iter().filter(|story| test(story)).count() > group.len();
    let titles = group.iter().map(|story| &story.card.title).collect::<HashSet<_>>().len();
    let is_numbered = most(|story| story.url[Position::BeforePath..].contains(char::is_numeric));
    let is_marked = is_numbered || most(|story| story.card.has_heading);
    match titles {
        _ if titles < 2 || 2 * titles <= group.len() => Evidence::None,
        _ if most(|story| story.card.published.is_some()) => Evidence::Marks,
        ..SHORTEST_UNDATED_LIST => Evidence::None,
        _ if is_marked && most(|story| word_count(&story.card.title) >= SHORTEST_HEADLINE_WORDS) => Evidence::Marks,
        _ if most(|story| word_count(&story.card.title) >= HEADLINE_WORDS) => Evidence::LongTitles,
        _ => Evidence::None,
    }
}
