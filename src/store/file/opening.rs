//! Opening a library that other processes may be opening, or using, at the same moment.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::migration::{Age, SCHEMA};
use super::rescue::{self, Rescue};
use super::{beside, connection, draft_beside, publish, spare};
use crate::store::{Error, Result};

/// How long to wait for other processes to let go of a library that needs work.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(10);
/// The ending of an empty file whose presence says that damage was met.
const DAMAGE_MARK: &str = ".needs-rescue";

/// A library in use. While any process has one, nobody replaces the file or changes its layout.
pub struct OpenFile {
    pub(super) path: PathBuf,
    _shared_lock: File,
}

enum Condition {
    Ready(Connection),
    Absent,
    Older,
    Damaged,
}

impl OpenFile {
    pub fn open(path: &Path) -> Result<(Self, Connection, Option<Rescue>)> {
        let path = std::path::absolute(path)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let lock = File::options().read(true).append(true).create(true).open(beside(&path, ".lock"))?;
        let (mut started, mut rescue) = (None, None);
        loop {
            lock.lock_shared()?;
            if let Condition::Ready(connection) = condition_of(&path)? {
                return Ok((Self { path, _shared_lock: lock }, connection, rescue));
            }
            lock.unlock()?;
            if started.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
                return Err(Error::InUse);
            }
            // Waiting on the lock could last for ever: whoever readies the library goes on to use it.
            match lock.try_lock() {
                Ok(()) => {
                    rescue = make_ready(&path)?;
                    lock.unlock()?;
                }
                Err(TryLockError::WouldBlock) => sleep(PAUSE),
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
    }

    pub fn keep_spare(&self, library: &Connection) -> Result<()> {
        spare::keep(library, &self.path)
    }

    pub fn mark_damaged(&self) {
        // If even this cannot be written, the damage will be met and reported again.
        let _ = File::create(beside(&self.path, DAMAGE_MARK));
    }

    pub fn is_marked_damaged(&self) -> bool {
        beside(&self.path, DAMAGE_MARK).exists()
    }
}

fn condition_of(path: &Path) -> Result<Condition> {
    // A spare copy shows that there once was a library here.
    let missing = || if spare::path_for(path).exists() { Condition::Damaged } else { Condition::Absent };
    if !path.try_exists()? {
        return Ok(missing());
    }
    match connection::to_file(path).and_then(|library| Ok((SCHEMA.age_of(&library)?, library))) {
        Err(Error::Damaged) => Ok(Condition::Damaged),
        Err(error) => Err(error),
        Ok((Age::Blank, _)) => Ok(missing()),
        Ok(_) if beside(path, DAMAGE_MARK).exists() => Ok(Condition::Damaged),
        Ok((Age::Older, _)) => Ok(Condition::Older),
        Ok((Age::Current, library)) => Ok(Condition::Ready(library)),
    }
}

/// Nobody else has the library open.
fn make_ready(path: &Path) -> Result<Option<Rescue>> {
    match condition_of(path)? {
        Condition::Ready(_) => Ok(None),
        Condition::Older => SCHEMA.upgrade(path).map(|()| None),
        Condition::Absent => replace(path, |_| Ok(None)),
        Condition::Damaged => replace(path, |fresh| rescue::fill(fresh, path).map(Some)),
    }
}

/// Builds a library aside and then moves it in, so that `path` never holds half of one.
fn replace<T>(path: &Path, fill: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    let draft = draft_beside(path)?;
    let fresh = SCHEMA.create(&draft)?;
    let value = fill(&fresh)?;
    // Closing would empty the log too, but in silence if the disk is full.
    fresh.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    drop(fresh);
    // The old file's log must not be replayed into the new one.
    remove_companions(path, &["-wal", "-shm"])?;
    publish(draft, path)?;
    remove_companions(path, &[DAMAGE_MARK])?;
    Ok(value)
}

fn remove_companions(path: &Path, endings: &[&str]) -> Result<()> {
    let companions = endings.iter().map(|ending| beside(path, ending));
    Ok(companions.filter(|companion| companion.exists()).try_for_each(fs::remove_file)?)
}
