//! Finds the news on a page that has no feed: links that are built alike, read as headlines, and stay on the site.

use std::collections::{HashMap, HashSet};

use dom_query::{Document, NodeRef};
use url::Url;

use super::{base_of, clutter, is_named, text_of, title_of};
use crate::intake::links::shown_url;
use crate::intake::plain::{line, word_count};
use crate::intake::{Error, Listing, ListingKind, link_key, outlet, parse_date};
use crate::model::{Entry, Time};

const HEADINGS: &[&str] = &["h1", "h2", "h3", "h4", "h5", "h6"];
const FILE_ENDINGS: &[&str] = &["pdf", "doc", "docx", "xls", "xlsx", "ppt", "pptx", "zip", "jpg", "jpeg", "png", "mp4"];
/// How many ancestors of a link make its pattern, and may be its card.
const CARD_LEVELS: usize = 4;
/// A card is small. No more of it is read, so that the work for each link is bounded.
const CARD_NODES: usize = 80;
const SHORTEST_LIST: usize = 3;
/// Labels in menus are shorter.
const HEADLINE_WORDS: usize = 5;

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
    title: String,
    published: Option<Time>,
    has_heading: bool,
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
    let groups: Vec<_> = patterns.into_values().map(stories).collect();
    let sections: HashSet<_> =
        groups.iter().filter(|group| is_news(group)).flatten().map(|story| section(&story.url)).collect();
    // The leading story is often built otherwise than the list, but its address is alike.
    let is_alike = |story: &Story| {
        let section = section(&story.url);
        !section.is_empty()
            && sections.contains(&section)
            && (story.has_heading || word_count(&story.title) >= HEADLINE_WORDS)
    };
    let mut found = Vec::new();
    for group in groups {
        let is_list = is_news(&group);
        found.extend(group.into_iter().filter(|story| is_list || is_alike(story)));
    }
    // Of several links to one article, the one with a heading or the most words names it.
    found.sort_by_key(|story| (!story.has_heading, usize::MAX - word_count(&story.title), story.place));
    let mut seen = HashSet::new();
    found.retain(|story| seen.insert(link_key(&story.url)));
    found.sort_by_key(|story| story.place);
    let entry = |Story { url, title, published, .. }| Entry {
        title,
        url: Some(url),
        published,
        is_teaser: true,
        ..Entry::default()
    };
    let entries: Vec<_> = found.into_iter().map(entry).collect();
    if entries.is_empty() {
        return Err(Error::NoArticleList);
    }
    Ok(Listing { kind: ListingKind::NewsPage, title, entries, warning: None })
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
    let words_beside =
        |node: Option<NodeRef>| node.filter(NodeRef::is_text).map(|node| text_of(&node)).unwrap_or_default();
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
        if is_same && texts(&kept.anchor).next().is_none() {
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
        let (title, has_heading) = headline(&anchor, &card)?;
        Some(Story { place, url, title, published: date(&card, &anchor), has_heading })
    };
    group.into_iter().filter_map(story).collect()
}

fn parts<'a>(card: &'a NodeRef) -> impl Iterator<Item = NodeRef<'a>> {
    std::iter::once(*card).chain(card.descendants_it()).take(CARD_NODES)
}

fn texts(card: &NodeRef) -> impl Iterator<Item = String> {
    parts(card).filter(NodeRef::is_text).map(|text| text_of(&text)).filter(|text| !text.is_empty())
}

/// The card's heading, unless that leads elsewhere, or else the link's own words. Tells which it was.
fn headline(anchor: &NodeRef, card: &NodeRef) -> Option<(String, bool)> {
    let words = |node: &NodeRef| line(&texts(node).filter(|text| !is_date(text)).collect::<Vec<_>>().join(" "));
    let is_title =
        |node: &NodeRef| is_named(node, HEADINGS) || node.class().is_some_and(|class| class.contains("title"));
    let leads_elsewhere =
        |heading: &NodeRef| parts(heading).any(|part| part.has_name("a") && part.attr("href") != anchor.attr("href"));
    match parts(card).find(|part| is_title(part) && !words(part).is_empty()) {
        Some(heading) if leads_elsewhere(&heading) => None,
        Some(heading) => Some((words(&heading), is_named(&heading, HEADINGS))),
        None => Some((words(anchor), false)).filter(|(title, _)| word_count(title) > 1),
    }
}

fn is_date(text: &str) -> bool {
    word_count(text) <= HEADLINE_WORDS && text.starts_with(char::is_numeric) && parse_date(text).is_some()
}

fn date(card: &NodeRef, anchor: &NodeRef) -> Option<Time> {
    let marked = parts(card).find_map(|part| parse_date(&part.attr("datetime")?));
    let own: Vec<_> = texts(anchor).collect();
    let mut beside =
        texts(card).filter(|text| is_date(text) || (!own.contains(text) && word_count(text) <= 2 * HEADLINE_WORDS));
    marked.or_else(|| beside.find_map(|text| parse_date(&text)))
}

/// Whether most of a group look like articles, and not like the labels of a menu.
fn is_news(group: &[Story]) -> bool {
    let most = |test: fn(&Story) -> bool| 2 * group.iter().filter(|story| test(story)).count() > group.len();
    let titles: HashSet<_> = group.iter().map(|story| &story.title).collect();
    let is_dated = most(|story| story.published.is_some());
    let is_numbered = most(|story| story.url[url::Position::BeforePath..].contains(char::is_numeric));
    let has_headlines = most(|story| word_count(&story.title) >= HEADLINE_WORDS);
    let has_short_headlines =
        most(|story| word_count(&story.title) >= 3) && (is_numbered || most(|story| story.has_heading));
    let shortest = if is_dated { 2 } else { SHORTEST_LIST };
    titles.len() >= shortest && 2 * titles.len() > group.len() && (is_dated || has_headlines || has_short_headlines)
}
