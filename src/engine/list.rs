//! Which stories a list holds, and in what order.

use foldhash::HashSet;

use super::{Engine, Result, search, trends};
use crate::model::{StoryFilter, StoryId, StoryOrder};
use crate::store::{Tables, Watch};

impl Engine {
    /// Those of favourite feeds first, and then in the preferred order.
    pub fn story_ids(&self, filter: &StoryFilter) -> Result<Vec<StoryId>> {
        if filter.keyword.is_some() {
            self.count_keywords()?;
        }
        self.read(|tables| {
            let (mut ids, favourites) =
                (filtered(tables, filter, self.preferences.order)?, tables.favourite_stories()?);
            ids.sort_by_key(|id| !favourites.contains(id));
            Ok(ids)
        })
    }

    pub fn muted_words(&self) -> Result<Vec<String>> {
        self.read(|tables| Ok(tables.watched_words(Watch::Mute)?))
    }

    pub fn followed_keywords(&self) -> Result<Vec<String>> {
        self.read(|tables| Ok(tables.watched_words(Watch::Follow)?))
    }
}

/// Saved stories are listed whether read or not, and are never muted.
pub(super) fn filtered(tables: &Tables, filter: &StoryFilter, order: StoryOrder) -> Result<Vec<StoryId>> {
    let mut ids = tables.story_ids(filter.include_read || filter.only_saved, order)?;
    let (muted, saved) = (muted_stories(tables)?, tables.saved_stories()?);
    ids.retain(|id| saved.contains(id) || !(filter.only_saved || muted.contains(id)));
    let mut keep_only = |stories: HashSet<StoryId>| ids.retain(|id| stories.contains(id));
    if let Some(section) = &filter.section {
        keep_only(tables.stories_in_section(section)?);
    }
    if let Some(feed) = filter.feed {
        keep_only(tables.stories_in_feed(feed)?);
    }
    if let Some(keyword) = &filter.keyword {
        keep_only(tables.stories_of(&trends::articles_about(tables, std::slice::from_ref(keyword))?)?);
    }
    Ok(ids)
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
