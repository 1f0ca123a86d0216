//! Politeness: a few requests at a time for each host, and none for a host that asked us to wait.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use url::Url;

use super::limits::REQUESTS_PER_HOST;
use super::{Fault, host_of};

/// The queues of all hosts.
#[derive(Default)]
pub(super) struct Turns {
    hosts: Mutex<HashMap<String, Host>>,
}

#[derive(Clone)]
struct Host {
    places: Arc<Semaphore>,
    refusal: Arc<OnceLock<Fault>>,
}

/// The right to have one request open at a host.
pub(super) struct Turn {
    host: Host,
    _place: OwnedSemaphorePermit,
}

impl Turns {
    pub async fn wait_for(&self, url: &Url) -> Result<Turn, Fault> {
        let new = || Host { places: Arc::new(Semaphore::new(REQUESTS_PER_HOST)), refusal: Arc::default() };
        let host =
            self.hosts.lock().unwrap_or_else(PoisonError::into_inner).entry(host_of(url)).or_insert_with(new).clone();
        let place = take_place(&host.places).await;
        match host.refusal.get() {
            Some(fault) => Err(fault.clone()),
            None => Ok(Turn { host, _place: place }),
        }
    }
}

impl Turn {
    /// If the host asked us to wait, every later request for it gets the same answer without being sent.
    pub fn note(&self, fault: &Fault) {
        if matches!(fault, Fault::Busy(_)) {
            self.host.refusal.get_or_init(|| fault.clone());
        }
    }
}

pub(super) async fn take_place(places: &Arc<Semaphore>) -> OwnedSemaphorePermit {
    places.clone().acquire_owned().await.expect("the semaphore is never closed")
}
