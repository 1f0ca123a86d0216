//! The library: one SQLite file, which several handles and processes may use at once.
//!
//! [`Store`] opens it and lends its [`Tables`] for one transaction at a time. All SQL is in here.

mod error;
mod file;
mod tables;

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, Transaction, TransactionBehavior};

pub use self::error::Error;
pub use self::file::Rescue;
use self::file::{Location, OpenFile};
pub use self::tables::*;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// One connection to a library.
pub struct Store {
    connection: Connection,
    location: Arc<Location>,
}

impl Store {
    /// Opens the library, after creating, upgrading or rescuing it if need be.
    pub fn open(path: &Path) -> Result<(Self, Option<Rescue>)> {
        let (file, connection, rescue) = OpenFile::open(path)?;
        Ok((Self { connection, location: Arc::new(Location::File(file)) }, rescue))
    }

    /// A library in memory, which ends with its last handle.
    pub fn scratch() -> Result<Self> {
        let (location, connection) = Location::in_memory()?;
        Ok(Self { connection, location: Arc::new(location) })
    }

    /// A second connection to the same library.
    pub fn another(&self) -> Result<Self> {
        Ok(Self { connection: self.location.connect()?, location: self.location.clone() })
    }

    /// Runs `work` on one state of the library, whatever others write meanwhile.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&Tables) -> Result<T, E>) -> Result<T, E> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Waits for other writers, and keeps all that `work` changed or, if it fails, nothing.
    pub fn write<T, E: From<Error>>(&self, work: impl FnOnce(&Tables) -> Result<T, E>) -> Result<T, E> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    /// Copies the subscriptions and saved stories aside, for the day when the library cannot be read at all.
    pub fn keep_spare(&self) -> Result<()> {
        self.location.file().map_or(Ok(()), |file| file.keep_spare(&self.connection))
    }

    /// Damage has been met, and the next opening will rescue the library.
    pub fn is_damaged(&self) -> bool {
        self.location.file().is_some_and(OpenFile::is_marked_damaged)
    }

    fn transact<T, E: From<Error>>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Tables) -> Result<T, E>,
    ) -> Result<T, E> {
        let transaction = Transaction::new_unchecked(&self.connection, behavior).map_err(|error| self.fail(error))?;
        let value = work(&Tables { store: self })?;
        transaction.commit().map_err(|error| self.fail(error))?;
        Ok(value)
    }

    /// Checking a whole library at each start would take seconds, so damage is noted where it is met.
    fn fail(&self, error: rusqlite::Error) -> Error {
        let error = Error::from(error);
        if let (Error::Damaged, Some(file)) = (&error, self.location.file()) {
            file.mark_damaged();
        }
        error
    }
}
