//! Web pages: the article in one, the list of articles on another, and the feeds that either advertises.

mod advertised;
mod article;
mod card;
mod clutter;
mod completion;
mod lead;
mod link_list;
mod notices;

pub(super) use advertised::advertised_feeds;
pub(super) use article::article;
pub use completion::complete;
use dom_query::{Document, NodeRef};
pub(super) use link_list::article_list;
use url::Url;

use super::error::contained;
use super::links::web_url;
use super::{Error, Served, html, plain};
use crate::model::Entry;

/// The headline, date and text of the article on a page.
pub fn read_article(served: Served) -> Result<Entry, Error> {
    contained(|| {
        let text = served.decode()?.text;
        if html::is_html(&text) { article(&text, served.url) } else { Err(Error::NoArticle) }
    })
}

/// What the page's relative links are relative to.
fn base_of(page: &Document, url: Option<&Url>) -> Option<Url> {
    page.base_uri().and_then(|base| web_url(&base, url)).or_else(|| url.cloned())
}

fn title_of(page: &Document) -> Option<String> {
    Some(plain::line(&page.select_single("title").text())).filter(|title| !title.is_empty())
}

fn text_of(node: &NodeRef) -> String {
    plain::line(&node.text())
}

fn is_named(node: &NodeRef, names: &[&str]) -> bool {
    node.qual_name_ref().is_some_and(|name| names.contains(&&*name.local))
}
