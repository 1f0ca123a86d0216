//! Sets a damaged library aside, and carries what can still be read into a new one.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, params_from_iter};

use super::{beside, spare};
use crate::message;
use crate::model::{Explain, Message};
use crate::store::{Error, Result};

/// The tables that cannot be derived again. Each is kept in the order of its first column.
const TABLES: [&str; 7] = ["feeds", "watched_words", "facts", "articles", "bodies", "documents", "listings"];

/// Drops what was read only in part, so that the next refresh fetches it once, and queues all that is derived.
const MEND: &str = "
    UPDATE feeds SET state = NULL;
    DELETE FROM listings WHERE feed NOT IN (SELECT id FROM feeds);
    DELETE FROM articles WHERE id NOT IN (SELECT article FROM bodies)
        OR NOT (is_saved OR id IN (SELECT article FROM listings UNION SELECT article FROM documents));
    DELETE FROM bodies WHERE article NOT IN (SELECT id FROM articles);
    DELETE FROM documents WHERE article NOT IN (SELECT id FROM articles);
    DELETE FROM listings WHERE article NOT IN (SELECT id FROM articles);
    INSERT INTO stories (id, is_saved) SELECT story, max(is_saved) FROM articles WHERE story IS NOT NULL GROUP BY story;
    INSERT INTO pending (task, article) SELECT task, id FROM tasks, articles;";

/// What became of a damaged library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    /// Where the damaged file now lies, unless it had vanished.
    set_aside: Option<PathBuf>,
    feeds: usize,
    saved_stories: usize,
}

/// Fills `fresh` from the library at `damaged` and from its spare copy.
pub fn fill(fresh: &Connection, damaged: &Path) -> Result<Rescue> {
    let set_aside = damaged.exists().then(|| set_aside(damaged)).transpose()?;
    let transaction = fresh.unchecked_transaction()?;
    // Damage can change a row and leave it readable, so the spare's rows come first and win.
    for source in [&spare::path_for(damaged), damaged] {
        let Ok(source) = open_leniently(source) else { continue };
        for table in TABLES {
            // A bad page ends a scan, so the rows behind it are reached from the other end.
            if !copy_rows(&source, fresh, table, "ASC")? {
                copy_rows(&source, fresh, table, "DESC")?;
            }
        }
    }
    fresh.execute_batch(MEND)?;
    let count = |sql| fresh.query_one(sql, [], |row| row.get(0));
    let feeds = count("SELECT count(*) FROM feeds WHERE removed IS NULL")?;
    let saved_stories = count("SELECT count(*) FROM stories WHERE is_saved")?;
    transaction.commit()?;
    Ok(Rescue { set_aside, feeds, saved_stories })
}

fn set_aside(damaged: &Path) -> Result<PathBuf> {
    let mut number = 1;
    let aside = loop {
        let aside = beside(damaged, &format!(".damaged-{number}"));
        if !aside.exists() {
            break aside;
        }
        number += 1;
    };
    for ending in ["", "-wal"].into_iter().filter(|ending| beside(damaged, ending).exists()) {
        fs::copy(beside(damaged, ending), beside(&aside, ending))?;
    }
    Ok(aside)
}

fn open_leniently(path: &Path) -> rusqlite::Result<Connection> {
    let source = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // With this, SQLite reads a file that is shorter than its header says.
    source.pragma_update(None, "writable_schema", true)?;
    Ok(source)
}

/// Tells whether the table was read to its end. Only a failure to write is an error.
fn copy_rows(source: &Connection, fresh: &Connection, table: &str, direction: &str) -> Result<bool> {
    let mut names = fresh.prepare("SELECT name FROM pragma_table_info(?)")?;
    let columns = names.query_map([table], |row| row.get(0))?.collect::<rusqlite::Result<Vec<String>>>()?;
    let (count, columns, places) = (columns.len(), columns.join(", "), vec!["?"; columns.len()].join(", "));
    let mut insert = fresh.prepare(&format!("INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})"))?;
    let Ok(mut select) = source.prepare(&format!("SELECT {columns} FROM {table} ORDER BY 1 {direction}")) else {
        return Ok(false);
    };
    let read = |row: &rusqlite::Row| Ok((0..count).map(|column| row.get(column).ok()).collect::<Option<Vec<Value>>>());
    for row in select.query_map([], read)? {
        let Ok(row) = row else { return Ok(false) };
        let Some(values) = row else { continue };
        match insert.execute(params_from_iter(values)).map_err(Error::from) {
            // A row whose values have the wrong types is lost, and the others go on.
            Ok(_) | Err(Error::Other(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(true)
}

impl Explain for Rescue {
    fn explain(&self) -> Message {
        let (feeds, saved) = (self.feeds, self.saved_stories);
        match &self.set_aside {
            Some(file) => message!("library-rescued", feeds = feeds, saved = saved, file = file.display().to_string()),
            None => message!("library-restored", feeds = feeds, saved = saved),
        }
    }
}
