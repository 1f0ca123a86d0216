//! One refresh, from its first request to its report.

use std::time::{Duration, Instant};

use foldhash::HashSet;

use super::fetcher::{Answer, Arrival, Fetcher};
use super::items::{put_items, put_page};
use super::state::Cause;
use super::{Progress, RefreshOptions, RefreshReport};
use crate::engine::feeds::{Subscription, subscriptions};
use crate::engine::{Engine, Result};
use crate::model::{ArticleId, Entry, Time};
use crate::net::{self, Fault, Reach};
use crate::store::{Tables, WantedPage};

/// How long an article that has arrived waits for others, with which it groups better than alone.
const GATHERING_TIME: Duration = Duration::from_millis(1500);
/// For a page whose failure may pass.
const PAGE_TRIES: u32 = 3;

pub(super) struct Run<'a> {
    engine: &'a Engine,
    options: RefreshOptions,
    now: Time,
    fetcher: Fetcher,
    progress: Progress,
    report: RefreshReport,
    waiting_hosts: HashSet<String>,
    /// Whether they are to blame is known only when all others have answered, or not.
    silent_feeds: Vec<(Subscription, Fault)>,
    has_heard_a_site: bool,
    /// These articles get their story when their page has come, as a whole text groups better than a teaser.
    awaiting_pages: HashSet<ArticleId>,
    last_page_asked: ArticleId,
}

impl<'a> Run<'a> {
    pub fn start(engine: &'a Engine, options: RefreshOptions, now: Time) -> Result<Self> {
        let (feeds, waiting_hosts) = engine.read(|tables| Ok((subscriptions(tables)?, tables.waiting_hosts(now)?)))?;
        let due = feeds.into_iter().filter(|feed| !options.only_due || feed.state.is_due(now));
        let (waiting, asked): (Vec<_>, Vec<_>) = due.partition(|feed| waiting_hosts.contains(&net::host_of(&feed.url)));
        let run = Self {
            engine,
            options,
            now,
            fetcher: Fetcher::new(),
            progress: Progress { total: asked.len(), ..Progress::default() },
            report: RefreshReport { feeds: waiting.len() + asked.len(), failed: waiting.len(), ..Default::default() },
            waiting_hosts,
            silent_feeds: Vec::new(),
            has_heard_a_site: false,
            awaiting_pages: HashSet::default(),
            last_page_asked: ArticleId(0),
        };
        run.fetcher.fetch_feeds(asked, now);
        run.blame(waiting.iter().map(|feed| (feed, Cause::HostWaits)).collect())?;
        Ok(run)
    }

    pub fn finish(mut self, mut on_progress: impl FnMut(Progress)) -> Result<RefreshReport> {
        on_progress(self.progress);
        let mut next_grouping = Instant::now() + GATHERING_TIME;
        while self.progress.done < self.progress.total {
            let arrivals = self.fetcher.take(next_grouping.saturating_duration_since(Instant::now()));
            if !arrivals.is_empty() {
                self.progress.done += arrivals.len();
                self.engine.write(|tables| arrivals.into_iter().try_for_each(|arrival| self.put(tables, arrival)))?;
                self.ask_for_pages()?;
            }
            if Instant::now() >= next_grouping || self.progress.done == self.progress.total {
                self.progress.new_stories += self.engine.index(|id| !self.awaiting_pages.contains(&id))?;
                next_grouping = Instant::now() + GATHERING_TIME;
            }
            on_progress(self.progress);
        }
        let silences = self.silent_feeds.iter().map(|(feed, fault)| (&feed.url, Some(fault)));
        let offline = !self.has_heard_a_site && net::is_offline(silences);
        if !offline {
            self.blame(self.silent_feeds.iter().map(|(feed, fault)| (feed, Cause::Net(fault.clone()))).collect())?;
        }
        Ok(RefreshReport { offline, new_stories: self.progress.new_stories, ..self.report })
    }

    fn put(&mut self, tables: &Tables, arrival: Arrival) -> Result<()> {
        match arrival {
            Arrival::Feed(feed, Ok(answer)) => self.put_answer(tables, &feed, &answer),
            Arrival::Feed(feed, Err(cause)) => self.put_failure(tables, *feed, cause),
            Arrival::Page(page, outcome) => self.put_page(tables, &page, outcome),
        }
    }

    fn put_answer(&mut self, tables: &Tables, feed: &Subscription, answer: &Answer) -> Result<()> {
        self.has_heard_a_site = true;
        if !tables.is_subscribed(feed.id)? {
            return Ok(());
        }
        if let Some(items) = &answer.items {
            self.report.new_articles += put_items(tables, feed.id, items, self.now)?;
        }
        if let Some(url) = &answer.moved_to {
            tables.move_feed(feed.id, url)?;
        }
        if answer.state != feed.state {
            tables.set_fetch_state(feed.id, &answer.state)?;
        }
        Ok(())
    }

    fn put_failure(&mut self, tables: &Tables, feed: Subscription, cause: Cause) -> Result<()> {
        self.report.failed += 1;
        match cause {
            Cause::Net(fault) if fault.is_unanswered() => self.silent_feeds.push((feed, fault)),
            cause => {
                self.has_heard_a_site = true;
                if let Cause::Net(fault) = &cause {
                    self.obey(tables, &feed.url, fault)?;
                }
                tables.set_fetch_state(feed.id, &feed.state.after_failure(cause, self.now))?;
            }
        }
        Ok(())
    }

    fn put_page(
        &mut self,
        tables: &Tables,
        page: &WantedPage<Reach>,
        outcome: Result<Option<Box<Entry>>, Fault>,
    ) -> Result<()> {
        self.awaiting_pages.remove(&page.article);
        match outcome {
            Ok(Some(entry)) => put_page(tables, page.article, *entry)?,
            Err(fault) if may_pass(&fault) => {
                self.obey(tables, &page.url, &fault)?;
                return Ok(tables.postpone_page(page.article, PAGE_TRIES)?);
            }
            Ok(None) | Err(_) => {}
        }
        Ok(tables.forget_page(page.article)?)
    }

    fn obey(&mut self, tables: &Tables, url: &url::Url, fault: &Fault) -> Result<()> {
        if let Some(until) = fault.host_waits_until(self.now) {
            tables.let_host_wait(&net::host_of(url), until)?;
            self.waiting_hosts.insert(net::host_of(url));
        }
        Ok(())
    }

    /// Not before some site has answered, so that being offline uses up no page's tries.
    fn ask_for_pages(&mut self) -> Result<()> {
        if self.options.pages && self.has_heard_a_site {
            let mut pages = self.engine.read(|tables| Ok(tables.wanted_pages(self.last_page_asked)?))?;
            self.last_page_asked = pages.last().map_or(self.last_page_asked, |page| page.article);
            pages.retain(|page| !self.waiting_hosts.contains(&net::host_of(&page.url)));
            self.awaiting_pages.extend(pages.iter().map(|page| page.article));
            self.progress.total += pages.len();
            self.fetcher.fetch_pages(pages, self.now);
        }
        Ok(())
    }

    fn blame(&self, failures: Vec<(&Subscription, Cause)>) -> Result<()> {
        if failures.is_empty() {
            return Ok(());
        }
        self.engine.write(|tables| {
            for (feed, cause) in failures {
                tables.set_fetch_state(feed.id, &feed.state.after_failure(cause, self.now))?;
            }
            Ok(())
        })
    }
}

fn may_pass(fault: &Fault) -> bool {
    let is_outage = matches!(fault, Fault::Busy(_) | Fault::Status { status: 500.. });
    is_outage || fault.is_unanswered() || matches!(fault, Fault::IdleTimeout { .. } | Fault::BrokenAnswer)
}
