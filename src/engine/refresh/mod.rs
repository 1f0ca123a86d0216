//! Fetching every feed, and then the pages of teasers.
//!
//! Other threads wait on the network and parse. This one stores what has arrived, and makes stories of it every
//! so often, so that a slow site holds back nothing but its own news.

mod fetcher;
mod identity;
mod items;
mod run;
mod state;

pub(super) use self::items::{Items, put_items};
use self::run::Run;
pub(super) use self::state::FetchState;
use super::{Engine, Result};
use crate::model::Time;

/// What a refresh fetches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RefreshOptions {
    /// Also the page of each article whose feed gave only a teaser.
    pub pages: bool,
    /// Leave out the feeds that are resting after failures. A host that asked us to wait is always left out.
    pub only_due: bool,
}

/// How far a refresh has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Feeds and pages.
    pub done: usize,
    /// It grows as feeds name pages.
    pub total: usize,
    /// Those that can be read already.
    pub new_stories: usize,
}

/// What a refresh brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RefreshReport {
    /// Those that were due.
    pub feeds: usize,
    /// Those of them that gave no news, for whatever reason.
    pub failed: usize,
    pub new_articles: usize,
    pub new_stories: usize,
    /// No site could be reached, and no feed is blamed for it.
    pub offline: bool,
}

impl Engine {
    /// When it returns, all that arrived is stored, grouped and searchable.
    pub fn refresh(
        &self,
        options: RefreshOptions,
        now: Time,
        on_progress: impl FnMut(Progress),
    ) -> Result<RefreshReport> {
        if self.is_sample {
            return Ok(RefreshReport::default());
        }
        self.catch_up()?;
        let report = Run::start(self, options, now)?.finish(on_progress)?;
        // With no way to get new articles, the old ones are all that the reader has.
        if !report.offline {
            self.prune(now)?;
        }
        Ok(report)
    }
}
