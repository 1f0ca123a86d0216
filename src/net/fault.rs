//! Why a fetch failed. The kind is what is stored; it never holds an address, which may hold a secret.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::iter::successors;

use reqwest::StatusCode;
use serde::{Deserialize, Serialize};

use super::limits::MAX_REDIRECTS;
use super::{Limits, RetryAfter};
use crate::message;
use crate::model::{Explain, Message, Time};

/// A failed fetch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    NotAnAddress,
    /// The scheme is neither `http` nor `https`.
    NotWeb,
    /// A public site pointed into the reader's own network.
    PrivateAddress,
    NoNetwork,
    NoSuchHost,
    CannotConnect,
    ConnectTimeout {
        seconds: u64,
    },
    /// The secure connection could not be set up, most often for a bad certificate.
    NotSecure,
    IdleTimeout {
        seconds: u64,
    },
    TotalTimeout {
        seconds: u64,
    },
    TooLarge {
        mib: usize,
    },
    /// The answer broke off, or was not HTTP, or did not unpack.
    BrokenAnswer,
    TooManyRedirects,
    Busy(RetryAfter),
    Forbidden {
        status: u16,
    },
    NotFound,
    Gone,
    Status {
        status: u16,
    },
}

impl Fault {
    /// Until when the whole host must be left alone, if it asked for that.
    pub fn host_waits_until(&self, now: Time) -> Option<Time> {
        match self {
            Self::Busy(retry_after) => Some(retry_after.until(now)),
            _ => None,
        }
    }

    /// Nothing was heard from the site, so the cause may be on this side.
    pub fn is_unanswered(&self) -> bool {
        matches!(self, Self::NoNetwork | Self::NoSuchHost | Self::CannotConnect | Self::ConnectTimeout { .. })
    }

    pub(super) fn of_status(status: StatusCode, retry_after: Option<&str>) -> Self {
        match (status.as_u16(), retry_after.map(RetryAfter::parse)) {
            (429 | 503, Some(retry_after)) => Self::Busy(retry_after),
            (429, None) => Self::Busy(RetryAfter::Unstated),
            (status @ (401..=403 | 451), _) => Self::Forbidden { status },
            (404, _) => Self::NotFound,
            (410, _) => Self::Gone,
            (status, _) => Self::Status { status },
        }
    }

    pub(super) fn of_transport(error: &reqwest::Error, limits: &Limits) -> Self {
        if !error.is_connect() {
            return if error.is_timeout() {
                Self::IdleTimeout { seconds: limits.idle.as_secs() }
            } else {
                Self::BrokenAnswer
            };
        }
        if error.is_timeout() {
            return Self::ConnectTimeout { seconds: limits.connect.as_secs() };
        }
        if error.is_dns() {
            return Self::NoSuchHost;
        }
        let mut causes = successors(error.source(), |cause| (*cause).source());
        let is_secure = error.url().is_some_and(|url| url.scheme() == "https");
        match causes.find_map(|cause| cause.downcast_ref::<io::Error>()).map(io::Error::kind) {
            Some(ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown) => Self::NoNetwork,
            // The socket opened, so it was the handshake that failed.
            None if is_secure => Self::NotSecure,
            _ => Self::CannotConnect,
        }
    }
}

impl Explain for Fault {
    fn explain(&self) -> Message {
        match *self {
            Self::NotAnAddress => message!("net-not-an-address"),
            Self::NotWeb => message!("net-not-web"),
            Self::PrivateAddress => message!("net-private-address"),
            Self::NoNetwork => message!("net-no-network"),
            Self::NoSuchHost => message!("net-no-such-host"),
            Self::CannotConnect => message!("net-cannot-connect"),
            Self::ConnectTimeout { seconds } => message!("net-connect-timeout", seconds = seconds),
            Self::NotSecure => message!("net-not-secure"),
            Self::IdleTimeout { seconds } => message!("net-idle-timeout", seconds = seconds),
            Self::TotalTimeout { seconds } => message!("net-total-timeout", seconds = seconds),
            Self::TooLarge { mib } => message!("net-too-large", mib = mib),
            Self::BrokenAnswer => message!("net-broken-answer"),
            Self::TooManyRedirects => message!("net-too-many-redirects", limit = MAX_REDIRECTS),
            Self::Busy(_) => message!("net-busy"),
            Self::Forbidden { status } => message!("net-forbidden", status = status),
            Self::NotFound => message!("net-not-found"),
            Self::Gone => message!("net-gone"),
            Self::Status { status } => message!("net-status", status = status),
        }
    }
}
