//! All that the reader can change in a library. Every change can be undone.

mod feeds;
mod marks;

use chrono::TimeDelta;

use super::names::single_spaced;
use super::{Engine, Error, Result};
use crate::analysis::keywords;
use crate::model::{ArticleId, FeedId, FeedLink, StoryId, Time};
use crate::store::{FeedChoices, Split, Tables, Watch};
use crate::text::tokens::normalize;

/// One act of the reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The articles that the reader was shown. One that joined their story meanwhile stays unread.
    MarkRead(Vec<ArticleId>),
    MarkStoriesRead(Vec<StoryId>),
    /// Those of these stories that have had no article for a day.
    MarkOlderRead(Vec<StoryId>),
    MarkUnread(Vec<StoryId>),
    Save(Vec<StoryId>),
    Unsave(Vec<StoryId>),
    /// "Not the same story".
    Split(ArticleId),
    /// Those already subscribed to stay as they are.
    Subscribe(Vec<FeedLink>),
    /// Their articles go too, unless saved or listed by another feed.
    Remove(Vec<FeedId>),
    Rename(FeedId, String),
    /// To a section, or out of any.
    Move(FeedId, Option<String>),
    Favourite(FeedId, bool),
    DismissTrouble(FeedId),
    Mute(String, bool),
    Follow(String, bool),
}

/// The way back from one change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undo {
    count: usize,
    step: Step,
}

/// What to put back.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Step {
    Nothing,
    Read(Vec<ArticleId>, bool),
    Saved(Vec<StoryId>, bool),
    Rejoin(Split),
    Choices(Vec<(FeedId, FeedChoices)>),
    Word(Watch, String, bool),
}

impl Undo {
    const NOTHING: Self = Self { count: 0, step: Step::Nothing };

    /// How many stories, feeds or words the change really changed.
    pub fn count(&self) -> usize {
        self.count
    }
}

impl Engine {
    pub fn apply(&self, change: Change, now: Time) -> Result<Undo> {
        if self.is_sample && matches!(change, Change::Subscribe(_)) {
            return Err(Error::SampleTakesNoFeeds);
        }
        self.change(|tables| match change {
            Change::MarkRead(articles) => marks::read(tables, &articles, true),
            Change::MarkStoriesRead(stories) => marks::read(tables, &tables.articles_in(&stories)?, true),
            Change::MarkUnread(stories) => marks::read(tables, &tables.articles_in(&stories)?, false),
            Change::Save(stories) => marks::save(tables, &stories, true),
            Change::Unsave(stories) => marks::save(tables, &stories, false),
            Change::MarkOlderRead(mut stories) => {
                let fresh = tables.stories_since(now - TimeDelta::days(1))?;
                stories.retain(|id| !fresh.contains(id));
                marks::read(tables, &tables.articles_in(&stories)?, true)
            }
            Change::Split(article) => marks::split(tables, article),
            Change::Subscribe(links) => feeds::subscribe(tables, links, now),
            Change::Remove(ids) => feeds::edit(tables, &ids, |feed| _ = feed.choices.removed.get_or_insert(now)),
            Change::Rename(id, title) => feeds::edit(tables, &[id], |feed| feed.choices.title = tidy_name(&title)),
            Change::Move(id, section) => {
                feeds::edit(tables, &[id], |feed| feed.choices.section = section.as_deref().and_then(tidy_name))
            }
            Change::Favourite(id, is_on) => feeds::edit(tables, &[id], |feed| feed.choices.is_favourite = is_on),
            Change::DismissTrouble(id) => feeds::edit(tables, &[id], |feed| {
                feed.choices.dismissed = feed.state.trouble().map(|trouble| trouble.since);
            }),
            Change::Mute(phrase, is_on) => watch(tables, Watch::Mute, &phrase, is_on),
            Change::Follow(phrase, is_on) => watch(tables, Watch::Follow, &phrase, is_on),
        })
    }

    pub fn undo(&self, undo: Undo) -> Result<()> {
        let take_back = |tables: &Tables| match undo.step {
            Step::Nothing => Ok(Undo::NOTHING),
            Step::Read(articles, is_read) => marks::read(tables, &articles, is_read),
            Step::Saved(stories, is_saved) => marks::save(tables, &stories, is_saved),
            Step::Rejoin(split) => marks::rejoin(tables, &split).map(|()| Undo::NOTHING),
            Step::Choices(before) => feeds::restore(tables, &before),
            Step::Word(kind, phrase, is_on) => watch(tables, kind, &phrase, is_on),
        };
        self.change(take_back).map(drop)
    }

    fn change(&self, work: impl FnOnce(&Tables) -> Result<Undo>) -> Result<Undo> {
        let undo = self.write(work)?;
        if undo.count > 0 && matches!(undo.step, Step::Saved(..) | Step::Choices(_) | Step::Word(..)) {
            // The change itself is safe by now, and must not be reported as failed. The next one tries again.
            let _ = self.store.keep_spare();
        }
        Ok(undo)
    }
}

/// A name as it was typed, on one line and in one spelling, unless it is blank.
pub(super) fn tidy_name(typed: &str) -> Option<String> {
    Some(single_spaced(&normalize(typed))).filter(|name| !name.is_empty())
}

fn watch(tables: &Tables, kind: Watch, typed: &str, is_on: bool) -> Result<Undo> {
    let key = keywords::key(typed);
    let changed = match tidy_name(typed).filter(|_| !key.is_empty()) {
        Some(phrase) if is_on => tables.watch_word(kind, &key, &phrase)?.then_some(phrase),
        _ => tables.unwatch_word(kind, &key)?,
    };
    Ok(changed.map_or(Undo::NOTHING, |phrase| Undo { count: 1, step: Step::Word(kind, phrase, !is_on) }))
}
