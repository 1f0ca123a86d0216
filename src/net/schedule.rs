//! When to ask a site again. Pure rules: the caller keeps their inputs over a restart.

use std::collections::HashSet;

use chrono::{DateTime, TimeDelta};
use serde::{Deserialize, Serialize};
use url::Url;

use super::{Fault, host_of};
use crate::model::Time;

const LONGEST_WAIT: TimeDelta = TimeDelta::days(1);
const WAIT_AFTER_ONE_FAILURE: TimeDelta = TimeDelta::minutes(15);
/// For a server that says "too many requests" and names no time.
const UNSTATED_WAIT: TimeDelta = TimeDelta::minutes(10);

/// How long a server asked us to stay away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RetryAfter {
    Seconds(u32),
    Date(Time),
    Unstated,
}

impl RetryAfter {
    pub(super) fn parse(header: &str) -> Self {
        let header = header.trim();
        if !header.is_empty() && header.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self::Seconds(header.parse().unwrap_or(u32::MAX));
        }
        DateTime::parse_from_rfc2822(header).map_or(Self::Unstated, |date| Self::Date(date.to_utc()))
    }

    pub(super) fn until(self, now: Time) -> Time {
        let wait = match self {
            Self::Seconds(seconds) => TimeDelta::seconds(seconds.into()),
            Self::Date(date) => date - now,
            Self::Unstated => UNSTATED_WAIT,
        };
        now + wait.clamp(TimeDelta::zero(), LONGEST_WAIT)
    }
}

/// When a feed is next worth fetching unasked. The wait doubles with each failure, up to a day.
pub fn next_attempt(failures_in_a_row: u32, last_attempt: Time) -> Time {
    let Some(doublings) = failures_in_a_row.checked_sub(1) else { return last_attempt };
    let wait = WAIT_AFTER_ONE_FAILURE.checked_mul(2_i32.saturating_pow(doublings)).unwrap_or(LONGEST_WAIT);
    last_attempt + wait.min(LONGEST_WAIT)
}

/// Whether the outcomes of a whole refresh mean that this machine, and not the sites, is cut off.
///
/// One silent site may simply be down, so it takes two, or the system's own word that there is no network.
pub fn is_offline<'a>(outcomes: impl IntoIterator<Item = (&'a Url, Option<&'a Fault>)>) -> bool {
    let mut silent_hosts = HashSet::new();
    let mut has_no_network = false;
    for (url, fault) in outcomes {
        let Some(fault) = fault.filter(|fault| fault.is_unanswered()) else { return false };
        has_no_network |= *fault == Fault::NoNetwork;
        silent_hosts.insert(host_of(url));
    }
    has_no_network || silent_hosts.len() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn now() -> Time {
        "2026-09-14T12:00:00Z".parse().unwrap()
    }

    #[test]
    fn a_server_is_obeyed_for_at_most_a_day() {
        for (header, minutes) in [
            ("120", 2),
            ("Mon, 14 Sep 2026 13:00:00 GMT", 60),
            ("Sun, 13 Sep 2026 13:00:00 GMT", 0),
            ("99999999999999999999", 24 * 60),
            ("Fri, 01 Jan 2100 00:00:00 GMT", 24 * 60),
            ("soon", 10),
        ] {
            assert_eq!((RetryAfter::parse(header).until(now()) - now()).num_minutes(), minutes, "{header}");
        }
    }

    #[test]
    fn the_wait_after_failures_doubles_up_to_a_day() {
        let waits = [0, 1, 2, 3, 7, 8, u32::MAX].map(|failures| (next_attempt(failures, now()) - now()).num_minutes());
        assert_eq!(waits, [0, 15, 30, 60, 960, 1440, 1440]);
    }

    #[test]
    fn being_offline_is_told_from_one_site_being_down() {
        let [one, other] = ["http://one.example", "http://other.example"].map(|url| Url::parse(url).unwrap());
        let silent = Some(&Fault::NoSuchHost);
        assert!(is_offline([(&one, silent), (&other, silent)]));
        assert!(is_offline([(&one, Some(&Fault::NoNetwork))]));
        assert!(!is_offline([(&one, silent), (&one, silent)]));
        assert!(!is_offline([(&one, silent), (&other, None)]));
        assert!(!is_offline([(&one, silent), (&other, Some(&Fault::Gone))]));
        assert!(!is_offline([]));
    }
}
