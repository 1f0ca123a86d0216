//! Work that stored texts still need. It is queued with the text, so a crash only delays it.

use rusqlite::params;

use super::Tables;
use crate::model::ArticleId;
use crate::store::Result;

/// Something to derive from each text, by its number in the view `tasks`.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Its story, and its place in the search index.
    Index = 0,
    Keywords = 1,
    Passages = 2,
}

/// A claim on one task for one version of a text.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    pub article: ArticleId,
    task: Task,
    number: i64,
}

impl Tables<'_> {
    pub(super) fn queue_tasks(&self, article: ArticleId) -> Result<()> {
        self.run("INSERT OR REPLACE INTO pending (task, article) SELECT task, ? FROM tasks", [article])
    }

    /// In the order of storing.
    pub fn pending(&self, task: Task) -> Result<Vec<Ticket>> {
        let sql = "SELECT article, ticket FROM pending WHERE task = ? ORDER BY article";
        self.rows(sql, [task as u8], |row| Ok(Ticket { article: row.get(0)?, task, number: row.get(1)? }))
    }

    /// Takes the task off the queue. It is false if another handle has done it, or the text has changed since.
    pub fn redeem(&self, ticket: Ticket) -> Result<bool> {
        let sql = "DELETE FROM pending WHERE task = ? AND article = ? AND ticket = ?";
        self.changes(sql, params![ticket.task as u8, ticket.article, ticket.number])
    }
}
