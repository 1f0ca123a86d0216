//! How every connection is set up.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::store::{Error, Result};

/// Longer than the longest write, which is regrouping a large library on a slow machine.
const PATIENCE: Duration = Duration::from_mins(2);
/// More than the store has statements.
const CACHED_STATEMENTS: usize = 128;

const SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA cache_size = -8000;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 8000000;";

/// The file must exist.
pub fn to_file(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    match set_up(Connection::open_with_flags(path, flags)?) {
        // Even reading needs room for the log's index. On a full disk this process keeps the index in its own
        // memory, and others wait for it.
        Err(Error::DiskFull | Error::Unwritable) if cfg!(unix) => {
            set_up(Connection::open_with_flags_and_vfs(path, flags, c"unix-excl")?)
        }
        outcome => outcome,
    }
}

pub fn to_memory(name: &Path) -> Result<Connection> {
    set_up(Connection::open_with_flags_and_vfs(name, OpenFlags::default(), c"memdb")?)
}

fn set_up(connection: Connection) -> Result<Connection> {
    connection.busy_timeout(PATIENCE)?;
    // Otherwise SQLite plans many statements anew for each value that is bound to them.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    connection.execute_batch(SETTINGS)?;
    Ok(connection)
}
