//! A list of stories. It knows all their ids, and the headlines of only those near the focus.

mod page;
mod walk;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::Reload;
use crate::app::shelf::Overview;
use crate::app::worker::Fault;
use crate::engine::Engine;
use crate::model::{Headline, StoryFilter, StoryId};

/// Headlines are loaded this far on each side of the focus, and again when it comes within half of that.
const REACH: usize = 64;
const MOST_RESULTS: usize = 200;

#[derive(Clone)]
pub struct Stories {
    query: Query,
    ids: Arc<[StoryId]>,
    /// The index of the story that had the focus last.
    focus: usize,
    loaded: Range<usize>,
    headlines: HashMap<StoryId, Headline>,
    /// How many stories have arrived that are not in the list yet.
    on_offer: usize,
}

#[derive(Clone)]
enum Query {
    Filter(StoryFilter),
    Search { words: String, matches: Arc<HashMap<StoryId, String>>, suggestion: Option<String> },
}

impl Stories {
    pub fn load(engine: &Engine, filter: StoryFilter, focus: Option<StoryId>) -> Result<Self, Fault> {
        let ids = engine.story_ids(&filter)?;
        let focus = ids.iter().position(|&id| Some(id) == focus).unwrap_or(0);
        Self::new(Query::Filter(filter), ids).around(engine, focus)
    }

    pub fn search(engine: &Engine, words: String) -> Result<Self, Fault> {
        let found = engine.search(&words, MOST_RESULTS)?;
        let ids = found.stories.iter().map(|&(id, _)| id).collect();
        let matches = found.stories.into_iter().filter_map(|(id, quote)| Some((id, quote?.text))).collect();
        Self::new(Query::Search { words, matches: Arc::new(matches), suggestion: found.suggestion }, ids)
            .around(engine, 0)
    }

    /// The filter without a feed or a section that has gone.
    pub fn still_valid(mut filter: StoryFilter, overview: &Overview) -> StoryFilter {
        filter.feed.take_if(|id| overview.feeds.iter().all(|feed| feed.id != *id));
        filter.section.take_if(|section| !overview.sections.contains(section));
        filter
    }

    pub fn filter(&self) -> Option<&StoryFilter> {
        match &self.query {
            Query::Filter(filter) => Some(filter),
            Query::Search { .. } => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// The index of a story and the length of the list, if that story has the focus.
    pub fn position_of(&self, story: StoryId) -> Option<(usize, usize)> {
        (self.ids.get(self.focus) == Some(&story)).then_some((self.focus, self.ids.len()))
    }

    pub fn reloaded(mut self, engine: &Engine, overview: &Overview, reload: Reload) -> Result<Self, Fault> {
        let (focus, focused) = (self.focus, self.ids.get(self.focus).copied());
        let Some(filter) = self.filter().filter(|_| reload != Reload::Marks) else { return self.around(engine, focus) };
        let filter = Self::still_valid(filter.clone(), overview);
        let current = engine.story_ids(&filter)?;
        let belonging: HashSet<_> = current.iter().copied().collect();
        let stays = |id: &StoryId| reload == Reload::Offer || belonging.contains(id);
        let kept: Vec<_> = self.ids.iter().copied().filter(stays).collect();
        if reload == Reload::All || kept.is_empty() {
            self = Self::new(Query::Filter(filter), current);
        } else {
            self.on_offer = current.len() - kept.iter().filter(|id| belonging.contains(id)).count();
            self.ids = kept.into();
        }
        let focus = self.ids.iter().position(|&id| Some(id) == focused).unwrap_or(focus);
        self.around(engine, focus)
    }

    fn new(query: Query, ids: Vec<StoryId>) -> Self {
        Self { query, ids: ids.into(), focus: 0, loaded: 0..0, headlines: HashMap::new(), on_offer: 0 }
    }

    fn around(mut self, engine: &Engine, focus: usize) -> Result<Self, Fault> {
        self.focus = focus.min(self.ids.len().saturating_sub(1));
        self.loaded = self.near_focus(REACH);
        let headlines = engine.headlines(&self.ids[self.loaded.clone()])?;
        self.headlines = headlines.into_iter().map(|headline| (headline.id, headline)).collect();
        Ok(self)
    }

    fn near_focus(&self, reach: usize) -> Range<usize> {
        self.focus.saturating_sub(reach)..self.ids.len().min(self.focus + reach)
    }

    fn lacks_headlines(&self) -> bool {
        let needed = self.near_focus(REACH / 2);
        needed.start < self.loaded.start || needed.end > self.loaded.end
    }
}
