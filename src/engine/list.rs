//! Which stories a list holds, and in what order.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::{Engine, Result, search, trends};
use crate::model::{StoryFilter, StoryId, StoryOrder};
use crate::store::{StoryRow, Tables, Watch};

impl Engine {
    /// Those of favourite feeds first, and then in the preferred order.
    pub fn story_ids(&self, filter: &StoryFilter) -> Result<Vec<StoryId>> {
        if filter.keyword.is_some() {
            self.count_keywords()?;
        }
        let (mut rows, favourites) =
            self.read(|tables| Ok((filtered(tables, filter)?, tables.favourite_stories()?)))?;
        if self.preferences.order == StoryOrder::Time {
            rows.sort_by_key(|row| Reverse(row.time));
        }
        rows.sort_by_key(|row| !favourites.contains(&row.id));
        Ok(rows.into_iter().map(|row| row.id).collect())
    }

    pub fn muted_words(&self) -> Result<Vec<String>> {
        self.read(|tables| Ok(tables.watched_words(Watch::Mute)?))
    }

    pub fn followed_keywords(&self) -> Result<Vec<String>> {
        self.read(|tables| Ok(tables.watched_words(Watch::Follow)?))
    }
}

/// The most covered first. Saved stories are listed whether read or not, and are never muted.
pub(super) fn filtered(tables: &Tables, filter: &StoryFilter) -> Result<Vec<StoryRow>> {
    let mut rows = tables.story_rows(filter.include_read || filter.only_saved, filter.only_saved)?;
    let mut keep_only = |stories: HashSet<StoryId>| rows.retain(|row| stories.contains(&row.id));
    if let Some(section) = &filter.section {
        keep_only(tables.stories_in_section(section)?);
    }
    if let Some(feed) = filter.feed {
        keep_only(tables.stories_in_feed(feed)?);
    }
    if let Some(keyword) = &filter.keyword {
        keep_only(tables.stories_of(&trends::articles_about(tables, std::slice::from_ref(keyword))?)?);
    }
    let muted = muted_stories(tables)?;
    rows.retain(|row| row.is_saved || !muted.contains(&row.id));
    Ok(rows)
}

/// A word mutes a story from a headline or as a keyword. A mention in passing hides nothing.
fn muted_stories(tables: &Tables) -> Result<HashSet<StoryId>> {
    let words = tables.watched_words(Watch::Mute)?;
    let mut articles = trends::articles_about(tables, &words)?;
    for word in &words {
        articles.extend(search::in_headlines(tables, word)?);
    }
    Ok(tables.stories_of(&articles)?)
}
