//! What one fetch of a feed leaves for the next.

use chrono::SubsecRound;
use serde::{Deserialize, Serialize};

use crate::intake::{self, ListingKind, Warning};
use crate::message;
use crate::model::{Explain, FeedTrouble, Message, Time};
use crate::net::{self, Fault, Validators};

/// Stored with the feed, in the same transaction as its articles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FetchState {
    pub(super) validators: Option<Validators>,
    pub(super) kind: Option<ListingKind>,
    /// About the last version that could be read, and since when.
    warning: Option<(Warning, Time)>,
    failing: Option<Failing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Failing {
    cause: Cause,
    since: Time,
    last_attempt: Time,
    failures: u32,
}

/// Why a feed gave nothing. It is translated when shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cause {
    Net(Fault),
    Content(intake::Error),
    /// It was not fetched, as its host had asked us to stay away.
    HostWaits,
}

impl FetchState {
    pub fn trouble(&self) -> Option<FeedTrouble> {
        let failure = self.failing.as_ref().map(|failing| (failing.cause.explain(), failing.since));
        let warning = || self.warning.as_ref().map(|(warning, since)| (warning.explain(), *since));
        // Dismissals are stored to the second.
        failure.or_else(warning).map(|(message, since)| FeedTrouble { message, since: since.trunc_subsecs(0) })
    }

    pub(super) fn is_due(&self, now: Time) -> bool {
        // An attempt in the future was made under a wrong clock.
        let is_over =
            |past: &Failing| !(past.last_attempt..net::next_attempt(past.failures, past.last_attempt)).contains(&now);
        self.failing.as_ref().is_none_or(is_over)
    }

    pub(super) fn after_no_change(&self, validators: Validators) -> Self {
        Self { validators: Some(validators), failing: None, ..self.clone() }
    }

    pub(super) fn after_reading(
        &self,
        validators: Validators,
        kind: ListingKind,
        warning: Option<Warning>,
        now: Time,
    ) -> Self {
        let since = self.warning.as_ref().map_or(now, |(_, since)| *since);
        let warning = warning.map(|warning| (warning, since));
        Self { validators: Some(validators), kind: Some(kind), warning, failing: None }
    }

    pub(super) fn after_failure(&self, cause: Cause, now: Time) -> Self {
        let failing = match (&self.failing, cause) {
            (Some(failing), Cause::HostWaits) => failing.clone(),
            (Some(past), cause) => Failing { cause, last_attempt: now, failures: past.failures + 1, since: past.since },
            (None, cause) => {
                Failing { failures: (cause != Cause::HostWaits).into(), cause, since: now, last_attempt: now }
            }
        };
        Self { failing: Some(failing), ..self.clone() }
    }
}

impl Explain for Cause {
    fn explain(&self) -> Message {
        match self {
            Self::Net(fault) => fault.explain(),
            Self::Content(error) => error.explain(),
            Self::HostWaits => message!("library-host-waits"),
        }
    }
}
