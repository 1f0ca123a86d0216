//! The article on a page. Readability finds it, once what we know to be clutter is out of its way.

use dom_query::Document;
use dom_smoothie::{Config, Readability};
use url::Url;

use super::{base_of, clutter, notices, text_of};
use crate::intake::{Error, html, parse_date, plain};
use crate::model::{BlockKind, Body, Entry, Time};

/// With fewer letters found, Readability tries again more loosely, and takes in the page's frame.
const SHORTEST_ARTICLE_LETTERS: usize = 140;
/// How many elements that are called a date are tried.
const DATE_PLACES: usize = 5;

pub fn article(source: &str, url: Option<&Url>) -> Result<Entry, Error> {
    let page = html::tree(source)?;
    let base = base_of(&page, url);
    let config = Config { char_threshold: SHORTEST_ARTICLE_LETTERS, disable_json_ld: true, ..Config::default() };
    let mut readability = Readability::with_document(page, None, Some(config)).map_err(|_| Error::NoArticle)?;
    let metadata = readability.get_article_metadata(readability.parse_json_ld());
    let title = headline(&readability.doc, &plain::title(&metadata.title));
    let published = metadata.published_time.as_deref().and_then(parse_date).or_else(|| shown_date(&readability.doc));

    clutter::remove(&readability.doc);
    let found = readability.parse().map_err(|_| Error::NoArticle)?;
    let body: Body = notices::remove(html::passages(&found.content, base.as_ref())?, &title).into_iter().collect();
    if body.blocks.iter().all(|block| matches!(block.kind, BlockKind::Image | BlockKind::Heading)) {
        return Err(Error::NoArticle);
    }
    Ok(Entry { guid: None, title, url: url.cloned(), published, body, is_teaser: false })
}

/// The declared title often has the site's name in it, or is nothing else. The heading that it quotes does not.
fn headline(page: &Document, declared: &str) -> String {
    let headings: Vec<_> =
        page.select("h1").nodes().iter().take(DATE_PLACES).map(text_of).filter(|text| !text.is_empty()).collect();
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
        places.nodes().iter().take(DATE_PLACES).find_map(|place| {
            parse_date(&place.attr("datetime").or_else(|| place.attr("content")).unwrap_or_else(|| place.text()))
        })
    })
}
