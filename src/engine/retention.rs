//! What the library lets go of. Saved stories and the reader's own texts stay for ever.

use chrono::TimeDelta;

use super::{Engine, Result, settling};
use crate::model::Time;
use crate::store::Fact;

/// So that a feed that seldom speaks is never empty.
const KEPT_OF_EACH_FEED: u32 = 20;
/// Until then, subscribing again brings back the feed's articles with their marks.
const REMOVED_FEEDS_STAY: TimeDelta = TimeDelta::days(7);

impl Engine {
    /// Does its work once a day, and when the retention changes.
    pub(super) fn prune(&self, now: Time) -> Result<()> {
        let days = self.preferences.retention_days;
        let occasion = format!("{} {days}", now.date_naive());
        if self.read(|tables| Ok(tables.fact(Fact::Pruned)?))?.is_some_and(|last| last == occasion) {
            return Ok(());
        }
        let kept_since = now.checked_sub_signed(TimeDelta::days(days.into())).unwrap_or(Time::MIN_UTC);
        self.write(|tables| {
            tables.purge_feeds(now - REMOVED_FEEDS_STAY)?;
            let expired = tables.expired_articles(kept_since, KEPT_OF_EACH_FEED)?;
            if !expired.is_empty() {
                settling::settle(tables, tables.delete_articles(&expired, now)?)?;
                tables.drop_unused_words()?;
            }
            Ok(tables.set_fact(Fact::Pruned, &occasion)?)
        })
    }
}
