//! Brings a story's row in line with its articles, in the same transaction that changed them.

use foldhash::HashSet;
use rayon::prelude::*;

use super::Result;
use super::telling::{STORIES_AT_ONCE, Telling};
use crate::analysis::grouping;
use crate::model::StoryId;
use crate::store::{StoryRow, Tables};

pub(super) fn settle(tables: &Tables, stories: impl IntoIterator<Item = StoryId>) -> Result<()> {
    let stories = Vec::from_iter(stories);
    let tallies = tables.tally(&stories)?;
    let partly_read = tallies.iter().filter(|tally| (1..tally.articles).contains(&tally.read_articles));
    let updated = with_new_facts(tables, &partly_read.map(|tally| tally.story).collect::<Vec<_>>())?;
    tables.drop_stories(&stories)?;
    for tally in tallies {
        let is_read = tally.read_articles > 0 && !updated.contains(&tally.story);
        let row = StoryRow { id: tally.story, time: tally.time, is_read, is_saved: tally.is_saved };
        tables.put_story(row, grouping::coverage(tally.independent_outlets, tally.time))?;
    }
    Ok(())
}

/// The stories whose unread articles say more than those read.
fn with_new_facts(tables: &Tables, stories: &[StoryId]) -> Result<HashSet<StoryId>> {
    let mut updated = HashSet::default();
    for stories in stories.chunks(STORIES_AT_ONCE) {
        let tellings = Telling::load_all(tables, stories)?;
        let with_news = tellings.par_iter().filter(|telling| !telling.update(&telling.digest()).is_empty());
        updated.extend(with_news.map(|telling| telling.story).collect::<Vec<_>>());
    }
    Ok(updated)
}
