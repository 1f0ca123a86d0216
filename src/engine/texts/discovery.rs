//! From whatever the reader typed to what can be followed there.

use super::Error;
use crate::intake;
use crate::model::{FeedLink, Time};
use crate::net::{self, Client, Fault, Request, Response};

/// The feed at an address, the feeds that its page advertises, or the page itself if it lists articles.
///
/// There is at least one, and the best comes first.
pub fn find_feeds(client: &Client, typed: &str, now: Time) -> Result<Vec<FeedLink>, Error> {
    let (url, response) = first_answer(client, typed, now)?;
    let mut feeds = intake::discover((&response).into(), response.moved_to.as_ref().unwrap_or(&url))?;
    // Once followed, an address counts as the reader's own choice, so the guard must see it now.
    feeds.retain(|feed| feed.url == url || client.may_follow(&feed.url, response.reach));
    if feeds.is_empty() { Err(Fault::PrivateAddress.into()) } else { Ok(feeds) }
}

/// Tries plain `http` only if no scheme was typed, and the site has no secure service.
pub(super) fn first_answer(client: &Client, typed: &str, now: Time) -> Result<(url::Url, Response), Fault> {
    let mut first_fault = None;
    for url in net::readings_of_address(typed)? {
        match client.fetch(Request::subscription(url.clone(), None, now)) {
            Ok(response) => return Ok((url, response)),
            Err(fault) if fault.is_unanswered() || fault == Fault::NotSecure => _ = first_fault.get_or_insert(fault),
            Err(fault) => return Err(fault),
        }
    }
    Err(first_fault.unwrap_or(Fault::NotAnAddress))
}
