//! The library as a file: creating, sharing, upgrading and rescuing it.

mod connection;
mod migration;
mod opening;
mod rescue;
mod spare;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use rusqlite::Connection;

pub use self::opening::OpenFile;
pub use self::rescue::Rescue;
use super::Result;

/// Where the handles of one library connect.
pub enum Location {
    File(OpenFile),
    /// The name under which SQLite shares it within this process.
    Memory(PathBuf),
}

impl Location {
    /// A new library, and the connection that keeps it alive.
    pub fn in_memory() -> Result<(Self, Connection)> {
        static LIBRARIES: AtomicU64 = AtomicU64::new(0);
        let location = Self::Memory(format!("/scratch-{}", LIBRARIES.fetch_add(1, Ordering::Relaxed)).into());
        let mut connection = location.connect()?;
        migration::SCHEMA.apply(&mut connection)?;
        Ok((location, connection))
    }

    pub fn connect(&self) -> Result<Connection> {
        match self {
            Self::File(file) => connection::to_file(&file.path),
            Self::Memory(name) => connection::to_memory(name),
        }
    }

    pub fn file(&self) -> Option<&OpenFile> {
        match self {
            Self::File(file) => Some(file),
            Self::Memory(_) => None,
        }
    }
}

/// The library's path with an ending added, as SQLite names its own companions.
fn beside(library: &Path, ending: &str) -> PathBuf {
    let mut path = library.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// An empty file beside the library that only this user can read, since feed addresses may hold passwords.
fn draft_beside(library: &Path) -> Result<tempfile::TempPath> {
    let folder = library.parent().unwrap_or(library);
    Ok(tempfile::Builder::new().prefix(".draft-").tempfile_in(folder)?.into_temp_path())
}

/// Puts a finished draft in place, in one step that a crash cannot halve.
fn publish(draft: tempfile::TempPath, path: &Path) -> Result<()> {
    std::fs::OpenOptions::new().write(true).open(&draft)?.sync_all()?;
    Ok(draft.persist(path).map_err(|failure| failure.error)?)
}
