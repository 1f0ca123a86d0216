//! Fetches and parses on other threads, and hands over the results through one queue.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use rayon::prelude::*;
use url::Url;

use super::items::Items;
use super::state::{Cause, FetchState};
use crate::engine::feeds::Subscription;
use crate::intake;
use crate::model::{Entry, Time};
use crate::net::{Arrivals, Client, Fault, Reach, Request, Response};
use crate::store::WantedPage;

/// Responses are parsed together until they are this large. With the queue's length, it bounds what waits in memory.
const BATCH_BYTES: usize = 1 << 20;
const QUEUE_LENGTH: usize = 16;

pub(super) enum Arrival {
    Feed(Box<Subscription>, Result<Box<Answer>, Cause>),
    /// `None` if the page holds no article.
    Page(WantedPage<Reach>, Result<Option<Box<Entry>>, Fault>),
}

/// A feed that could be read.
pub(super) struct Answer {
    pub state: FetchState,
    pub moved_to: Option<Url>,
    /// `None` if nothing has changed.
    pub items: Option<Items>,
}

pub(super) struct Fetcher {
    client: Client,
    sender: SyncSender<Vec<Arrival>>,
    arrivals: Receiver<Vec<Arrival>>,
}

impl Fetcher {
    pub fn new() -> Self {
        let (sender, arrivals) = sync_channel(QUEUE_LENGTH);
        Self { client: Client::new(), sender, arrivals }
    }

    pub fn fetch_feeds(&self, feeds: Vec<Subscription>, now: Time) {
        let request = |feed: &Subscription| Request::subscription(feed.url.clone(), feed.state.validators.clone(), now);
        self.fetch(feeds, request, move |feed, response| {
            let answer = response.map_err(Cause::Net).and_then(|response| read_feed(&feed.state, response, now));
            Arrival::Feed(Box::new(feed), answer.map(Box::new))
        });
    }

    pub fn fetch_pages(&self, pages: Vec<WantedPage<Reach>>, now: Time) {
        let request = |page: &WantedPage<Reach>| Request::link(page.url.clone(), page.reach, now);
        self.fetch(pages, request, |page, response| {
            Arrival::Page(page, response.map(|response| intake::read_article((&response).into()).ok().map(Box::new)))
        });
    }

    /// All that is waiting, or else the first thing to arrive within `patience`.
    pub fn take(&self, patience: Duration) -> Vec<Arrival> {
        let first = self.arrivals.recv_timeout(patience).ok();
        first.into_iter().chain(self.arrivals.try_iter().take(QUEUE_LENGTH)).flatten().collect()
    }

    /// The thread ends by itself, also when the refresh has failed and nobody listens.
    fn fetch<Key: Send + 'static>(
        &self,
        keys: Vec<Key>,
        request: impl Fn(&Key) -> Request,
        read: impl Fn(Key, Result<Response, Fault>) -> Arrival + Send + Sync + 'static,
    ) {
        if keys.is_empty() {
            return;
        }
        let requests: Vec<_> = keys.iter().map(request).collect();
        let (mut responses, sender) = (self.client.fetch_all(keys.into_iter().zip(requests)), self.sender.clone());
        thread::spawn(move || {
            while let Some(batch) = next_batch(&mut responses) {
                // Sending may block, which a worker of the shared pool must never do.
                if sender.send(batch.into_par_iter().map(|(key, response)| read(key, response)).collect()).is_err() {
                    break;
                }
            }
        });
    }
}

/// Waits for one response, and adds those that are there already.
fn next_batch<Key>(responses: &mut Arrivals<Key>) -> Option<Vec<(Key, Result<Response, Fault>)>> {
    let (mut batch, mut bytes, mut next) = (Vec::new(), 0, Some(responses.next()?));
    while let Some((key, response)) = next {
        bytes += response.as_ref().map_or(0, |response| response.bytes.len());
        batch.push((key, response));
        next = if bytes < BATCH_BYTES { responses.ready() } else { None };
    }
    Some(batch)
}

fn read_feed(before: &FetchState, response: Response, now: Time) -> Result<Answer, Cause> {
    if response.is_unchanged {
        let state = before.after_no_change(response.validators);
        return Ok(Answer { state, moved_to: response.moved_to, items: None });
    }
    let listing = intake::read_listing((&response).into(), before.kind).map_err(Cause::Content)?;
    Ok(Answer {
        state: before.after_reading(response.validators, listing.kind, listing.warning, now),
        moved_to: response.moved_to,
        items: Some(Items::new(listing.title, listing.entries, Some(response.reach))),
    })
}
