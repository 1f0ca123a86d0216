//! How much of the reader's time and memory one site may take.

use std::time::Duration;

pub(super) const MAX_REDIRECTS: usize = 10;
pub(super) const REQUESTS_PER_HOST: usize = 4;
/// Bounds open sockets, and the answers that wait in memory for their caller.
pub(super) const REQUESTS_AT_ONCE: usize = 128;

/// The limits on one fetch. `docs/feeds.md` states the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The size of a body after unpacking.
    pub size_mib: usize,
    pub connect: Duration,
    /// The longest silence from a connected server.
    pub idle: Duration,
    /// With every redirect, but without the wait for a turn.
    pub total: Duration,
}

impl Limits {
    pub fn size_bytes(&self) -> usize {
        self.size_mib << 20
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            size_mib: 15,
            connect: Duration::from_secs(10),
            idle: Duration::from_secs(15),
            total: Duration::from_mins(1),
        }
    }
}
