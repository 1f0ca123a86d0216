//! An admitted request's only way to the engine, which ties it to its own library.

use std::sync::Arc;

use super::Shared;
use super::accounts::Account;
use super::refusal::Refusal;
use crate::engine::{self, Engine};
use crate::model::Preferences;

#[derive(Clone)]
pub struct Caller {
    shared: Arc<Shared>,
    account: Arc<Account>,
}

impl Caller {
    pub(super) fn with_token(shared: Arc<Shared>, offered: &str) -> Option<Self> {
        Some(Self { account: shared.accounts.with_token(offered)?, shared })
    }

    pub fn preferences(&self) -> Preferences {
        self.shared.engines.preferences
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine) -> Result<T, engine::Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Self { shared, account } = self.clone();
        Ok(on_a_worker(move || shared.engines.lend(&account.library_file, work)).await??)
    }

    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine) -> Result<T, engine::Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _turn = self.account.turn_to_write.lock().await;
        self.read(work).await
    }

    pub async fn add_user(self, name: String) -> Result<Arc<Account>, Refusal> {
        if self.account.name.is_some() {
            return Err(Refusal::NotTheOwner);
        }
        on_a_worker(move || self.shared.accounts.add_user(&name)).await?
    }
}

/// Keeps the disk and the analysis off the thread that serves the connections.
pub async fn on_a_worker<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|panic| Refusal::Crashed(panic.to_string()))
}
