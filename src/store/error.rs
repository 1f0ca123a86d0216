//! Why the library could not be read or written.

use std::io;

use rusqlite::{ErrorCode, ffi};

use crate::message;
use crate::model::{Explain, Message};

/// A failure of storage. Whatever was being written is rolled back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// A later version of the program wrote the file.
    Newer,
    /// The file is another program's database.
    Foreign,
    Damaged,
    /// It must be upgraded or rescued, and another process has it open.
    InUse,
    /// Another writer did not finish in time.
    Busy,
    DiskFull,
    /// The system refused a write without saying that the disk is full, as it does over a quota.
    Unwritable,
    Forbidden,
    Other(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let is_refused_write = matches!(
            error.sqlite_extended_error_code(),
            Some(ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE | ffi::SQLITE_IOERR_SHMOPEN)
        );
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::Forbidden,
            _ if is_refused_write => Self::Unwritable,
            // Only valid text is ever written.
            _ if matches!(error, rusqlite::Error::Utf8Error(..)) => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for Error {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Other(other.to_string()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::Forbidden,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Explain for Error {
    fn explain(&self) -> Message {
        match self {
            Self::Newer => message!("library-newer"),
            Self::Foreign => message!("library-foreign"),
            Self::Damaged => message!("library-damaged"),
            Self::InUse => message!("library-in-use"),
            Self::Busy => message!("library-busy"),
            Self::DiskFull => message!("library-disk-full"),
            Self::Unwritable => message!("library-unwritable"),
            Self::Forbidden => message!("library-forbidden"),
            Self::Other(cause) => message!("library-failed", cause = cause),
        }
    }
}
