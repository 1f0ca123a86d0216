//! What is remembered of a feed's last answer, to tell cheaply that nothing has changed.

use chrono::TimeDelta;
use reqwest::header::{ETAG, HeaderMap, HeaderName, IF_MODIFIED_SINCE, IF_NONE_MATCH, LAST_MODIFIED};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::model::Time;

/// Some servers answer "not modified" for ever, so a feed is fetched whole at least this often.
const TRUSTED_FOR: TimeDelta = TimeDelta::days(8);

/// The marks of one version of a feed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Validators {
    etag: Option<String>,
    last_modified: Option<String>,
    body_hash: u64,
    /// When the body was last received.
    received: Time,
}

impl Validators {
    pub(super) fn of(headers: &HeaderMap, body: &[u8], now: Time) -> Self {
        let header = |name| headers.get(name)?.to_str().ok().map(str::to_owned);
        Self { etag: header(ETAG), last_modified: header(LAST_MODIFIED), body_hash: xxh3_64(body), received: now }
    }

    /// The header that asks for the body only if it has changed.
    ///
    /// Never both: some servers change the `ETag`, keep the date, and answer by the date.
    pub(super) fn condition(&self, now: Time) -> Option<(HeaderName, &str)> {
        if (now - self.received).abs() >= TRUSTED_FOR {
            return None;
        }
        let by_date = || Some((IF_MODIFIED_SINCE, self.last_modified.as_deref()?));
        self.etag.as_deref().map(|etag| (IF_NONE_MATCH, etag)).or_else(by_date)
    }

    pub(super) fn has_same_body(&self, other: &Self) -> bool {
        self.body_hash == other.body_hash
    }
}
