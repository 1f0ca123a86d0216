//! The versions of the file's layout. A released migration is never changed: a new one is appended.

use std::cmp::Ordering;
use std::path::Path;

use rusqlite::{Connection, MAIN_DB};
use rusqlite_migration::{M, Migrations};

use super::{beside, connection, draft_beside, publish};
use crate::store::{Error, Result};

pub const SCHEMA: Schema = Schema(&[include_str!("../migrations/1.sql")]);

/// As the first migration sets it.
const APPLICATION_ID: i32 = 0x4E4C_5045;

/// The migrations, oldest first.
pub struct Schema(&'static [&'static str]);

/// How a file stands to the schema.
#[derive(Debug, PartialEq, Eq)]
pub enum Age {
    Blank,
    Older,
    Current,
}

impl Schema {
    /// Only reads, so a file that is refused stays as it was.
    pub fn age_of(&self, library: &Connection) -> Result<Age> {
        if library.pragma_query_one::<i32>(None, "page_count")? == 0 {
            return Ok(Age::Blank);
        }
        if library.pragma_query_one::<i32>(None, "application_id")? != APPLICATION_ID {
            return Err(Error::Foreign);
        }
        match version_of(library)?.cmp(&self.0.len()) {
            Ordering::Less => Ok(Age::Older),
            Ordering::Equal => Ok(Age::Current),
            Ordering::Greater => Err(Error::Newer),
        }
    }

    /// Lays out a new library in an empty file.
    pub fn create(&self, path: &Path) -> Result<Connection> {
        let mut library = connection::to_file(path)?;
        library.pragma_update(None, "page_size", 8192)?;
        self.apply(&mut library)?;
        library.pragma_update(None, "journal_mode", "WAL")?;
        Ok(library)
    }

    /// Brings an older library up to date, after copying it to `….version-N.backup`.
    pub fn upgrade(&self, path: &Path) -> Result<()> {
        let mut library = connection::to_file(path)?;
        let backup = draft_beside(path)?;
        library.backup(MAIN_DB, &backup, None::<fn(_)>)?;
        publish(backup, &beside(path, &format!(".version-{}.backup", version_of(&library)?)))?;
        self.apply(&mut library)
    }

    /// Runs each missing migration in a transaction of its own.
    pub fn apply(&self, library: &mut Connection) -> Result<()> {
        let migrations = Migrations::new(self.0.iter().map(|sql| M::up(sql)).collect());
        for version in version_of(library)? + 1..=self.0.len() {
            migrations.to_version(library, version)?;
        }
        Ok(())
    }
}

fn version_of(library: &Connection) -> Result<usize> {
    Ok(library.pragma_query_one(None, "user_version")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = SCHEMA.0[0];

    fn library_with_a_fact(folder: &Path) -> std::path::PathBuf {
        let path = folder.join("library.sqlite");
        std::fs::write(&path, "").unwrap();
        SCHEMA.create(&path).unwrap().execute("INSERT INTO facts VALUES ('position', 'here')", []).unwrap();
        path
    }

    #[test]
    fn an_upgrade_leaves_a_backup_of_the_version_before() {
        let folder = tempfile::tempdir().unwrap();
        let path = library_with_a_fact(folder.path());
        let next = Schema(&[FIRST, "DELETE FROM facts"]);
        assert_eq!(next.age_of(&Connection::open(&path).unwrap()), Ok(Age::Older));

        next.upgrade(&path).unwrap();

        assert_eq!(next.age_of(&Connection::open(&path).unwrap()), Ok(Age::Current));
        let backup = Connection::open(beside(&path, ".version-1.backup")).unwrap();
        assert_eq!(SCHEMA.age_of(&backup), Ok(Age::Current));
        assert_eq!(backup.query_one("SELECT value FROM facts", [], |row| row.get(0)), Ok("here".to_owned()));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = library_with_a_fact(folder.path());

        assert!(Schema(&[FIRST, "DELETE FROM facts; DROP TABLE absent"]).upgrade(&path).is_err());

        let library = Connection::open(&path).unwrap();
        assert_eq!(SCHEMA.age_of(&library), Ok(Age::Current));
        assert_eq!(library.query_one("SELECT count(*) FROM facts", [], |row| row.get(0)), Ok(1));
    }
}
