//! From a stored text to an article that the reader can see and find.
//!
//! The slow part, reading the texts, is done on all cores with the library unlocked. One transaction then puts a
//! batch into its stories and into the indexes, so nothing is ever shown that a search would miss.

use foldhash::HashSet;
use rayon::prelude::*;

use super::search::{Tokenizer, Vocabulary};
use super::{Engine, Result, placing, settling};
use crate::analysis::grouping::{self, IndexKey, Profile};
use crate::model::{ArticleId, Grouping, StoryId};
use crate::store::{StoredText, Tables, Task, Ticket};

/// A busy day's news. Articles group a little better together than one after another, and this bounds the memory.
const BATCH_ARTICLES: usize = 5000;

/// All that the library derives from one text at once.
struct Reading {
    ticket: Ticket,
    /// It has one already if this is a later version of its text.
    story: Option<StoryId>,
    profile: Profile,
    passages: Vec<IndexKey>,
    title_tokens: String,
    body_tokens: String,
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
        let index_batch = |tickets| {
            let (readings, vocabulary) = read_all(self.texts_for(tickets)?);
            self.write(|tables| put_all(tables, readings, &vocabulary, self.preferences.grouping))
        };
        tickets.chunks(BATCH_ARTICLES).map(index_batch).sum()
    }

    pub(super) fn texts_for(&self, tickets: &[Ticket]) -> Result<Vec<(Ticket, StoredText)>> {
        self.read(|tables| {
            let texts = tickets.iter().map(|&ticket| Ok(tables.text(ticket.article)?.map(|text| (ticket, text))));
            texts.filter_map(Result::transpose).collect()
        })
    }
}

fn read_all(texts: Vec<(Ticket, StoredText)>) -> (Vec<Reading>, Vocabulary) {
    // A tokenizer grows faster with each text, so there are only a few for each core.
    let share = texts.len().div_ceil(2 * rayon::current_num_threads()).max(1);
    let read_share = |texts: Vec<(Ticket, StoredText)>| {
        let mut tokenizer = Tokenizer::default();
        let readings: Vec<_> = texts.into_iter().map(|(ticket, text)| read(ticket, &text, &mut tokenizer)).collect();
        (readings, tokenizer)
    };
    let (readings, tokenizers): (Vec<_>, Vec<_>) = texts.into_par_iter().chunks(share).map(read_share).unzip();
    (readings.into_iter().flatten().collect(), Vocabulary::of(&tokenizers))
}

fn read(ticket: Ticket, StoredText { stored, body }: &StoredText, tokenizer: &mut Tokenizer) -> Reading {
    let (article, text) = (&stored.article, &body.prose());
    let source = article.source.as_deref();
    Reading {
        ticket,
        story: stored.story,
        profile: Profile::of(grouping::Document { title: &article.title, text, published: Some(stored.time), source }),
        passages: grouping::passage_keys(text),
        title_tokens: tokenizer.tokens(&article.title),
        body_tokens: tokenizer.tokens(text),
    }
}

fn put_all(tables: &Tables, readings: Vec<Reading>, vocabulary: &Vocabulary, grouping: Grouping) -> Result<usize> {
    let (mut texts, mut new, mut touched) = (Vec::new(), Vec::new(), HashSet::default());
    for Reading { ticket, story, profile, passages, title_tokens, body_tokens } in readings {
        if !tables.redeem(ticket)? {
            continue;
        }
        tables.put_profile(ticket.article, &profile.to_bytes())?;
        tables.set_language(ticket.article, profile.language())?;
        texts.push((ticket.article, title_tokens, body_tokens, passages));
        touched.extend(story);
        new.push(placing::Newcomer { id: ticket.article, profile, has_story: story.is_some() });
    }
    let placed = placing::place(tables, new, grouping, || {
        texts.iter().try_for_each(|(id, title, body, _)| tables.put_tokens(*id, title, body))?;
        vocabulary.put(tables)
    })?;
    for ((id, .., passages), rare_words) in texts.into_iter().zip(placed.keys) {
        tables.put_fingerprints(id, passages.into_iter().chain(rare_words))?;
    }
    touched.extend(placed.stories);
    settling::settle(tables, touched)?;
    Ok(placed.new_stories)
}
