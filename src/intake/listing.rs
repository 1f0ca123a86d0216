//! What can be followed: a feed, or a news page that has none.

use serde::{Deserialize, Serialize};
use url::Url;

use super::error::contained;
use super::{Error, Served, Warning, feed, html, page};
use crate::model::{Entry, FeedLink};

/// The articles that a subscription lists now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub kind: ListingKind,
    pub title: Option<String>,
    /// In document order. Those of a news page have no text yet.
    pub entries: Vec<Entry>,
    pub warning: Option<Warning>,
}

/// What a subscription turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ListingKind {
    Feed,
    NewsPage,
}

/// Reads a subscription that was of the `last` kind. A feed never becomes a news page: what stands in for it is a
/// login or an error page, whose links are no news.
pub fn read_listing(served: Served, last: Option<ListingKind>) -> Result<Listing, Error> {
    contained(|| {
        let decoded = served.decode()?;
        let listing = match feed::read(&decoded.text, served.url) {
            Err(Error::NotAFeed) if html::is_html(&decoded.text) => {
                let page = || page::article_list(&html::tree(&decoded.text)?, served.url);
                match last {
                    Some(ListingKind::Feed) => Err(Error::PageInPlaceOfFeed),
                    Some(ListingKind::NewsPage) => page(),
                    None => page()
                        .map_err(|error| if error == Error::NoArticleList { Error::PageInPlaceOfFeed } else { error }),
                }
            }
            feed => feed,
        }?;
        Ok(Listing { warning: decoded.warning().or(listing.warning), ..listing })
    })
}

/// What could be followed at `url`, best first: itself if it is a feed, the feeds that it advertises, or else
/// itself if it lists articles.
pub fn discover(served: Served, url: &Url) -> Result<Vec<FeedLink>, Error> {
    contained(|| {
        let text = served.decode()?.text;
        let listing = match feed::read(&text, served.url) {
            Err(Error::NotAFeed) if html::is_html(&text) => {
                let page = html::tree(&text)?;
                let advertised = page::advertised_feeds(&page, served.url);
                if !advertised.is_empty() {
                    return Ok(advertised);
                }
                page::article_list(&page, served.url)
            }
            feed => feed,
        }?;
        Ok(vec![FeedLink { url: url.clone(), title: listing.title, section: None }])
    })
}
