//! The article on a page. Readability finds it, once what we know to be clutter is out of its way.

use dom_query::{Document, NodeRef};
use dom_smoothie::{Config, Readability};
use url::Url;

use super::completion::shared_words;
use super::{base_of, clutter, lead, notices, text_of};
use crate::intake::links::shown_url;
use crate::intake::{Error, html, parse_date, plain};
use crate::model::{Block, BlockKind, Body, Entry, Time};

/// With fewer letters found, Readability tries again more loosely, and takes in the page's frame.
const SHORTEST_ARTICLE_LETTERS: usize = 140;
/// An article has at least this share of the words of its headline and its lead.
const LEAST_RELEVANCE: f32 = 0.3;
const LONGEST_NOTICE_BYTES: usize = 5000;
/// How many elements are tried as the headline or the date.
const PLACES_TRIED: usize = 5;

pub fn article(source: &str, url: Option<&Url>) -> Result<Entry, Error> {
    let reader = readability(html::tree(source)?)?;
    let (page, metadata) = (&reader.doc, reader.get_article_metadata(reader.parse_json_ld()));
    let base = base_of(page, url);
    let title = headline(page, &plain::title(&metadata.title));
    let published = metadata.published_time.as_deref().and_then(parse_date).or_else(|| shown_date(page));
    clutter::remove(page);
    let lead = lead::lead(page, metadata.excerpt.as_deref());
    clutter::narrow_to_body(page);

    let mut body = main_text(page.clone(), &title, base.as_ref())?;
    let first = body.prose();
    let relevance = if first.len() < LONGEST_NOTICE_BYTES { shared_words(&title, &first) } else { 1.0 };
    // Beside a short article, a legal notice or a caption can be the page's longest text.
    if relevance < LEAST_RELEVANCE {
        let nodes = page.root().descendants();
        let was_found = |text: &str| text.contains(' ') && first.contains(text);
        nodes.iter().filter(|node| node.is_text() && was_found(&text_of(node))).for_each(NodeRef::remove_from_parent);
        let second = main_text(reader.doc, &title, base.as_ref())?;
        if shared_words(&title, &second.prose()) >= relevance + LEAST_RELEVANCE {
            body = second;
        }
    }
    if body.blocks.iter().all(|block| matches!(block.kind, BlockKind::Image | BlockKind::Heading)) {
        return Err(Error::NoArticle);
    }
    let prose = body.prose().replace('\n', " ");
    if let Some(text) = lead.filter(|lead| !prose.contains(lead) && shared_words(lead, &prose) >= LEAST_RELEVANCE) {
        body.blocks.insert(0, Block { kind: BlockKind::Paragraph, text });
    }
    let url = url.and_then(|url| shown_url(url.as_str(), None));
    Ok(Entry { guid: None, title, url, published, body, is_teaser: false })
}

fn readability(page: Document) -> Result<Readability, Error> {
    let config = Config { char_threshold: SHORTEST_ARTICLE_LETTERS, disable_json_ld: true, ..Config::default() };
    Readability::with_document(page, None, Some(config)).map_err(|_| Error::NoArticle)
}

/// Empty if there is none.
fn main_text(page: Document, title: &str, base: Option<&Url>) -> Result<Body, Error> {
    let Ok(found) = readability(page)?.parse() else { return Ok(Body::default()) };
    Ok(notices::remove(html::passages(&found.content, base)?, title).into_iter().collect())
}

/// The declared title often has the site's name in it, or is nothing else. The heading that it quotes does not.
fn headline(page: &Document, declared: &str) -> String {
    let headings: Vec<_> =
        page.select("h1").nodes().iter().take(PLACES_TRIED).map(text_of).filter(|text| !text.is_empty()).collect();
    let quoted = headings.iter().filter(|heading| declared.contains(*heading) && 3 * heading.len() > declared.len());
    match (quoted.max_by_key(|heading| heading.len()), &headings[..]) {
        (Some(heading), _) => heading.clone(),
        (None, [heading]) if plain::word_count(heading) > plain::word_count(declared) => heading.clone(),
        _ => declared.to_owned(),
    }
}

fn shown_date(page: &Document) -> Option<Time> {
    ["[itemprop=datePublished]", "article time, main time", "time, [class*=date]"].into_iter().find_map(|selector| {
        let places = page.select(selector);
        places.nodes().iter().take(PLACES_TRIED).find_map(|place| {
            parse_date(&place.attr("datetime").or_else(|| place.attr("content")).unwrap_or_else(|| place.text()))
        })
    })
}
