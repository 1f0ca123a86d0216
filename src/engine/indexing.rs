//! From a stored text to an article that the reader can see and find.
//!
//! One transaction puts a batch into its stories and into the search index, so nothing is ever shown that a search
//! would miss. SQLite writes on one thread, and the analysis runs beside it on the others.

use rayon::prelude::*;

use super::backlog::redeemed;
use super::search::{Tokenizer, Vocabulary};
use super::{Engine, Result, placing, settling};
use crate::analysis::grouping::{Arrivals, Document, Profile};
use crate::model::{ArticleId, Grouping, StoryId};
use crate::store::{Fingerprints, StoredArticle, StoredText, Tables, Task, Ticket};

/// A busy day's news. Articles group a little better together than one after another, and this bounds the memory.
const BATCH_ARTICLES: usize = 5000;
/// While SQLite takes the words of so many texts, the next ones are read.
const ARTICLES_PER_STEP: usize = 128;

/// What grouping needs of a text.
struct Profiled {
    id: ArticleId,
    /// A later version of a text stays in the story that it has.
    story: Option<StoryId>,
    profile: Profile,
}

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
        let index_batch = |tickets: &[Ticket]| {
            self.write(|tables| {
                let (due, mut tokenizer) =
                    (redeemed(tables, tickets.to_vec(), |ticket| *ticket)?, Tokenizer::default());
                let articles = put_words(tables, &due, &mut tokenizer)?;
                put_stories(tables, &articles, &tokenizer, self.preferences.grouping)
            })
        };
        tickets.chunks(BATCH_ARTICLES).map(index_batch).sum()
    }
}

/// Reads each text once, for the search index and for its profile.
fn put_words(tables: &Tables, tickets: &[Ticket], tokenizer: &mut Tokenizer) -> Result<Vec<Profiled>> {
    let mut steps = tickets.chunks(ARTICLES_PER_STEP);
    let (mut articles, mut texts, mut waiting) = (Vec::new(), Vec::new(), Vec::<(ArticleId, String, String)>::new());
    // In each round one step's texts are loaded, those of the step before are read, and older words are stored.
    while steps.len() + texts.len() + waiting.len() > 0 {
        let loaded = std::mem::take(&mut texts);
        let read = || {
            let texts: Vec<_> = loaded.into_iter().map(|StoredText { stored, body }| (stored, body.prose())).collect();
            let tokens_of = |(StoredArticle { article, .. }, prose): &(_, String)| {
                (article.id, tokenizer.tokens(&article.title), tokenizer.tokens(prose))
            };
            let profiles = || articles.par_extend(texts.par_iter().map(|(stored, prose)| profile(stored, prose)));
            rayon::join(|| texts.iter().map(tokens_of).collect(), profiles).0
        };
        let store_and_load = || {
            waiting.iter().try_for_each(|(id, title, body)| tables.put_tokens(*id, title, body))?;
            for ticket in steps.next().unwrap_or_default() {
                texts.extend(tables.text(ticket.article)?);
            }
            Ok(())
        };
        waiting = beside(read, store_and_load)?;
    }
    Ok(articles)
}

fn put_stories(tables: &Tables, articles: &[Profiled], tokenizer: &Tokenizer, grouping: Grouping) -> Result<usize> {
    let new = articles.iter().filter(|article| article.story.is_none());
    let new: Vec<_> = new.map(|article| (article.id, &article.profile)).collect();
    let (recent, older) = if new.is_empty() { Default::default() } else { placing::recent(tables, grouping)? };
    let (arrivals, vocabulary) =
        beside(|| (Arrivals::new(&new, recent), Vocabulary::of(tokenizer)), || Ok(tables.flush_tokens()?))?;
    let keys = arrivals.keys().to_vec();
    let earlier = older.map_or(Ok(Vec::new()), |before| placing::earlier_relatives(tables, &keys, before))?;
    let store = || {
        for ((id, _), keys) in new.iter().zip(&keys) {
            tables.put_fingerprints(Fingerprints::RareWords, *id, keys)?;
        }
        for Profiled { id, profile, .. } in articles {
            tables.put_profile(*id, profile.language(), &profile.to_bytes())?;
        }
        vocabulary.put(tables)
    };
    let (touched, new_stories) = placing::put(tables, beside(|| arrivals.place(earlier, grouping), store)?)?;
    settling::settle(tables, touched.into_iter().chain(articles.iter().filter_map(|article| article.story)))?;
    Ok(new_stories)
}

fn profile(StoredArticle { article, time, story, .. }: &StoredArticle, text: &str) -> Profiled {
    let (title, source) = (&article.title, article.source.as_deref());
    let profile = Profile::of(Document { title, text, published: Some(*time), source });
    Profiled { id: article.id, story: *story, profile }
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
