//! Fetching and reading what sites serve. Every document here is invented.

mod client;
mod commands;
mod discovery;
mod feeds;
mod limits;
mod opml;
mod pages;
mod properties;

use newsloupe::intake::Served;
use newsloupe::model::Time;
use url::Url;

static ADDRESS: std::sync::LazyLock<Url> = std::sync::LazyLock::new(|| "https://news.example/town/".parse().unwrap());

fn now() -> Time {
    "2026-09-14T12:00:00Z".parse().unwrap()
}

fn served(document: &(impl AsRef<[u8]> + ?Sized)) -> Served<'_> {
    Served { bytes: document.as_ref(), content_type: None, url: Some(&ADDRESS) }
}
