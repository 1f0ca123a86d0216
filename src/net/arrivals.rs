//! The results of many fetches, handed to a synchronous caller as they come.

use std::sync::mpsc::Receiver;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::JoinSet;

use super::{Fault, Response};

/// A result keeps its place among the fetches under way until it is taken, so results cannot pile up in memory.
pub(super) type Delivery<Key> = (Key, Result<Response, Fault>, Option<OwnedSemaphorePermit>);

/// Results in the order of their arrival. Dropping it cancels the fetches that are left.
pub struct Arrivals<Key> {
    pub(super) deliveries: Receiver<Delivery<Key>>,
    pub(super) _fetches: JoinSet<()>,
}

impl<Key> Arrivals<Key> {
    /// A result that has already arrived.
    pub fn ready(&mut self) -> Option<(Key, Result<Response, Fault>)> {
        self.deliveries.try_recv().ok().map(|(key, result, _)| (key, result))
    }
}

impl<Key> Iterator for Arrivals<Key> {
    type Item = (Key, Result<Response, Fault>);

    fn next(&mut self) -> Option<Self::Item> {
        self.deliveries.recv().ok().map(|(key, result, _)| (key, result))
    }
}
