//! From a stored text to an article that the reader can see and find.
//!
//! One transaction puts a batch into its stories and into the search index, so nothing is ever shown that a search
//! would miss. SQLite writes on one thread, and the analysis runs beside it on the others.

use rayon::prelude::*;

use super::backlog::redeemed;
use super::search::{Tokenizer, Vocabulary};
use super::{Engine, Result, placing, settling};
use crate::analysis::grouping::{Arrivals, Document, Known, Profile};
use crate::model::{ArticleId, Grouping, Language};
use crate::store::{Fingerprints, StoredArticle, StoredText, Tables, Task, Ticket};

/// A busy day's news. Articles group a little better together than one after another, and this bounds the memory.
const BATCH_ARTICLES: usize = 5000;

/// A text on its way into the indexes.
struct Reading {
    ticket: Ticket,
    stored: StoredArticle,
    prose: String,
    title_tokens: String,
    body_tokens: String,
}

/// What is stored of an article's profile.
type Profiled = (ArticleId, Option<Language>, Vec<u8>);

impl Engine {
    /// Finishes what an interrupted refresh left, and follows a change of the preferred grouping.
    pub fn catch_up(&self) -> Result<()> {
        self.index(|_| true)?;
        if self.read(|tables| placing::is_grouped_otherwise(tables, self.preferences.grouping))? {
            self.regroup(self.preferences.device)?;
        }
        Ok(())
    }

    /// Groups and indexes the waiting articles that are ready. Gives the number of new stories.
    pub(super) fn index(&self, is_ready: impl Fn(ArticleId) -> bool) -> Result<usize> {
        let mut tickets = self.read(|tables| Ok(tables.pending(Task::Index)?))?;
        tickets.retain(|ticket| is_ready(ticket.article));
        let index_batch = |tickets| {
            let (readings, tokenizers) = read_all(self.texts_for(tickets)?);
            self.write(|tables| put_all(tables, readings, &tokenizers, self.preferences.grouping))
        };
        tickets.chunks(BATCH_ARTICLES).map(index_batch).sum()
    }
}

fn read_all(texts: Vec<(Ticket, StoredText)>) -> (Vec<Reading>, Vec<Tokenizer>) {
    // A tokenizer grows faster with each text, so there are only a few for each core.
    let share = texts.len().div_ceil(2 * rayon::current_num_threads()).max(1);
    let read_share = |texts: Vec<(Ticket, StoredText)>| {
        let mut tokenizer = Tokenizer::default();
        let read = |(ticket, StoredText { stored, body })| {
            let prose = body.prose();
            let (title_tokens, body_tokens) = (tokenizer.tokens(&stored.article.title), tokenizer.tokens(&prose));
            Reading { ticket, stored, prose, title_tokens, body_tokens }
        };
        (texts.into_iter().map(read).collect::<Vec<_>>(), tokenizer)
    };
    let (readings, tokenizers): (Vec<_>, Vec<_>) = texts.into_par_iter().chunks(share).map(read_share).unzip();
    (readings.into_iter().flatten().collect(), tokenizers)
}

fn put_all(tables: &Tables, offered: Vec<Reading>, tokenizers: &[Tokenizer], grouping: Grouping) -> Result<usize> {
    let readings = redeemed(tables, offered, |reading| reading.ticket)?;
    // A later version of a text stays in the story that it has.
    let new: Vec<_> = readings.iter().filter(|reading| reading.stored.story.is_none()).map(Reading::id).collect();
    let (recent, older) = if new.is_empty() { Default::default() } else { placing::recent(tables, grouping)? };

    let ((profiles, arrivals), vocabulary) = beside(
        || (profile_all(&readings, recent), Vocabulary::of(tokenizers)),
        || {
            readings
                .iter()
                .try_for_each(|text| Ok(tables.put_tokens(text.id(), &text.title_tokens, &text.body_tokens)?))
        },
    )?;
    let keys = arrivals.keys().to_vec();
    let earlier = older.map_or(Ok(Vec::new()), |before| placing::earlier_relatives(tables, &keys, before))?;
    let placements = beside(
        || arrivals.place(earlier, grouping),
        || {
            new.iter()
                .zip(&keys)
                .try_for_each(|(id, keys)| tables.put_fingerprints(Fingerprints::RareWords, *id, keys))?;
            profiles.iter().try_for_each(|(id, language, profile)| tables.put_profile(*id, *language, profile))?;
            tables.flush_tokens()?;
            vocabulary.put(tables)
        },
    )?;
    let (touched, new_stories) = placing::put(tables, placements)?;
    settling::settle(tables, touched.into_iter().chain(readings.iter().filter_map(|reading| reading.stored.story)))?;
    Ok(new_stories)
}

fn profile_all(readings: &[Reading], recent: Vec<Known>) -> (Vec<Profiled>, Arrivals) {
    let profile = |reading: &Reading| {
        let (StoredArticle { article, time, story, .. }, text) = (&reading.stored, &reading.prose);
        let (title, source) = (&article.title, article.source.as_deref());
        let profile = Profile::of(Document { title, text, published: Some(*time), source });
        ((article.id, profile.language(), profile.to_bytes()), story.is_none().then_some((article.id, profile)))
    };
    let (profiles, new): (Vec<_>, Vec<_>) = readings.par_iter().map(profile).unzip();
    (profiles, Arrivals::new(new.into_iter().flatten().collect(), recent))
}

/// Runs `analysis` on the pool while this thread, which has the connection, does `storing`.
fn beside<T: Send>(analysis: impl FnOnce() -> T + Send, storing: impl FnOnce() -> Result<()>) -> Result<T> {
    let mut outcome = None;
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| outcome = Some(analysis()));
        storing()
    })?;
    Ok(outcome.expect("the scope waits for its work"))
}

impl Reading {
    fn id(&self) -> ArticleId {
        self.ticket.article
    }
}
