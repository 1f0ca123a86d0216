//! Fetching in the background: at the start, on a timer and when asked.

use std::time::{Duration, Instant};

use chrono::TimeDelta;

use super::App;
use super::screens::Reload;
use super::shelf::ShelfKind;
use super::worker::{Envelope, Fault};
use crate::engine::{Engine, Progress, RefreshOptions, RefreshReport, drop_caches};
use crate::message;
use crate::model::{Command, Message, Time};

/// Each report costs a frame, and a faster count could not be read.
const BETWEEN_REPORTS: Duration = Duration::from_millis(500);

/// Why a refresh runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Start,
    Timer,
    NewFeeds,
    Asked,
}

/// The refresh under way, or the last one.
#[derive(Default)]
pub struct Refresh {
    /// Feeds done, and all of them, while it runs.
    progress: Option<(usize, usize)>,
    follow_up: Option<Occasion>,
    last_finished: Option<Time>,
    was_offline: bool,
}

impl Refresh {
    pub fn status(&self) -> Option<Message> {
        match self.progress {
            Some((done, total)) if total > 0 => Some(message!("refresh-fetched", done = done, total = total)),
            _ => self.was_offline.then(|| message!("refresh-offline-short")),
        }
    }
}

impl App {
    pub fn is_refreshing(&self) -> bool {
        self.refresh.progress.is_some()
    }

    /// F5: shows the stories on offer, or else fetches.
    pub(super) fn refresh_or_show_new(&mut self) {
        if self.stories_on_offer() > 0 {
            self.show_new_stories();
        } else if self.shelf.overview.feeds.is_empty() {
            self.fail(&message!("refresh-no-feeds"));
        } else {
            self.reply(&message!("refreshing"));
            self.start_refresh(Occasion::Asked);
        }
    }

    pub(super) fn start_refresh(&mut self, occasion: Occasion) {
        if self.is_refreshing() {
            self.refresh.follow_up = Some(occasion);
            return;
        }
        self.refresh.progress = Some((0, 0));
        self.visit_mut().outdate();
        let options =
            RefreshOptions { pages: true, only_due: matches!(occasion, Occasion::Timer | Occasion::NewFeeds) };
        let now = self.now;
        self.labour(
            move |engine, envelope| fetch(engine, envelope, options, now),
            move |app, result| {
                app.refresh.progress = None;
                app.refresh.last_finished = Some(app.now);
                let reload = if occasion == Occasion::Asked { Reload::Prune } else { Reload::Offer };
                app.reload(reload, move |app| app.finish_refresh(occasion, result));
            },
        );
    }

    pub(super) fn refresh_time(&self) -> Option<Time> {
        let minutes = self.settings.refresh_minutes.get();
        let is_wanted = minutes > 0 && !self.is_refreshing() && self.shelf.kind == ShelfKind::Own;
        self.refresh.last_finished.filter(|_| is_wanted).map(|last| last + TimeDelta::minutes(minutes.into()))
    }

    pub(super) fn refresh_if_due(&mut self) {
        if self.refresh_time().is_some_and(|time| time <= self.now) {
            self.start_refresh(Occasion::Timer);
        }
    }

    fn finish_refresh(&mut self, occasion: Occasion, result: Result<RefreshReport, Fault>) {
        match result {
            Ok(report) => self.report_refresh(occasion, &report),
            Err(Fault(message)) if occasion == Occasion::Asked => self.fail(&message),
            Err(Fault(message)) => self.reply(&message),
        }
        match self.refresh.follow_up.take() {
            Some(occasion) => self.start_refresh(occasion),
            // So that Trends opens at once. If this fails, Trends does the same work and says why.
            None => self.labour(|engine, _| Ok(engine.count_keywords()?), |_, _| drop_caches()),
        }
    }

    fn report_refresh(&mut self, occasion: Occasion, report: &RefreshReport) {
        let (was_offline, offered) =
            (std::mem::replace(&mut self.refresh.was_offline, report.offline), self.stories_on_offer());
        let mut phrases = Vec::new();
        if report.offline && (!was_offline || occasion == Occasion::Asked) {
            phrases.push(message!("refresh-offline"));
        } else if offered > 0 {
            phrases.push(message!("refresh-offer", count = offered, key = self.key_of(Command::Refresh)));
        } else if report.new_stories > 0 || (occasion == Occasion::Asked && !report.offline) {
            phrases.push(message!("refresh-done", count = report.new_stories));
        }
        if report.failed > 0 && !report.offline && occasion != Occasion::Timer {
            phrases.push(message!("feeds-in-trouble", count = report.failed));
        }
        self.tell_news(&phrases, occasion == Occasion::Asked);
    }
}

fn fetch(engine: &Engine, envelope: &Envelope, options: RefreshOptions, now: Time) -> Result<RefreshReport, Fault> {
    engine.catch_up()?;
    let mut last_report = Instant::now();
    let report = |Progress { done, total, .. }| {
        if last_report.elapsed() >= BETWEEN_REPORTS {
            last_report = Instant::now();
            envelope.report(move |app| app.refresh.progress = Some((done, total)));
        }
    };
    Ok(engine.refresh(options, now, report)?)
}
