//! A small second file with what cannot be fetched again: subscriptions, watched words and saved stories.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{beside, draft_beside, publish};
use crate::store::Result;

const COPY: &str = "
    PRAGMA spare.journal_mode = OFF;
    BEGIN;
    CREATE TABLE spare.feeds AS SELECT * FROM main.feeds;
    CREATE TABLE spare.watched_words AS SELECT * FROM main.watched_words;
    CREATE TABLE spare.articles AS SELECT * FROM main.articles INDEXED BY saved_articles WHERE is_saved;
    CREATE TABLE spare.bodies AS SELECT * FROM main.bodies WHERE article IN (SELECT id FROM spare.articles);
    CREATE TABLE spare.documents AS SELECT * FROM main.documents WHERE article IN (SELECT id FROM spare.articles);
    CREATE TABLE spare.listings AS SELECT * FROM main.listings WHERE article IN (SELECT id FROM spare.articles);
    COMMIT;";

pub fn path_for(library: &Path) -> PathBuf {
    beside(library, ".spare")
}

/// Replaces the spare copy of the library at `path`. If that fails, the last one stays.
pub fn keep(library: &Connection, path: &Path) -> Result<()> {
    let draft = draft_beside(path)?;
    library.execute("ATTACH CAST(? AS TEXT) AS spare", [draft.as_os_str().as_encoded_bytes()])?;
    let copied = library.execute_batch(COPY);
    if !library.is_autocommit() {
        library.execute_batch("ROLLBACK")?;
    }
    library.execute_batch("DETACH spare")?;
    copied?;
    publish(draft, &path_for(path))
}
