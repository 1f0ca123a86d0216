//! Work that stored texts still need, shared out among the handles and processes that use a library.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::{Engine, Result};
use crate::model::ArticleId;
use crate::store::{self, StoredText, Tables, Task, Ticket};

const ARTICLES_PER_COMMIT: usize = 2000;
/// The pool takes no other job while it has these, and the reader's search must not wait long behind them.
const ARTICLES_PER_JOB: usize = 64;

/// A turn for each task, so that the handles of one process do not all do the same work.
#[derive(Default)]
pub(super) struct Turns([Mutex<()>; 3]);

impl Engine {
    /// Does a task that can wait until its result is wanted, for every article that needs it.
    pub(super) fn work_off<T: Send>(
        &self,
        task: Task,
        derive: impl Fn(&StoredText) -> T + Sync,
        put: impl Fn(&Tables, ArticleId, T) -> store::Result<()>,
    ) -> Result<()> {
        let _turn = self.turns.0[task as usize].lock().unwrap_or_else(PoisonError::into_inner);
        for tickets in self.read(|tables| Ok(tables.pending(task)?))?.chunks(ARTICLES_PER_COMMIT) {
            let mut derived = Vec::new();
            for tickets in tickets.chunks(ARTICLES_PER_JOB) {
                derived.par_extend(self.texts_for(tickets)?.par_iter().map(|(ticket, text)| (*ticket, derive(text))));
            }
            self.write(|tables| {
                let mut due = redeemed(tables, derived, |(ticket, _)| *ticket)?.into_iter();
                Ok(due.try_for_each(|(ticket, value)| put(tables, ticket.article, value))?)
            })?;
        }
        Ok(())
    }

    pub(super) fn texts_for(&self, tickets: &[Ticket]) -> Result<Vec<(Ticket, StoredText)>> {
        self.read(|tables| {
            let texts = tickets.iter().map(|&ticket| Ok(tables.text(ticket.article)?.map(|text| (ticket, text))));
            texts.filter_map(Result::transpose).collect()
        })
    }
}

/// Leaves out the work that another handle did first, or that an edit has overtaken.
pub(super) fn redeemed<T>(tables: &Tables, work: Vec<T>, ticket_of: impl Fn(&T) -> Ticket) -> Result<Vec<T>> {
    let due = work.into_iter().map(|piece| Ok(tables.redeem(ticket_of(&piece))?.then_some(piece)));
    due.filter_map(Result::transpose).collect()
}
