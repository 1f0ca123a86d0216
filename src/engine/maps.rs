//! Mind maps of one story, or of the day.

use chrono::TimeDelta;
use rayon::prelude::*;

use super::telling::Telling;
use super::{Engine, Result, list};
use crate::analysis::mind_map::{self, Topic};
use crate::model::{MindMap, Quote, StoryFilter, StoryId, StoryOrder, Time};

/// A map has room for no more than the keywords of the day's main stories.
const STORIES_OF_A_DAY: usize = 40;

/// What a map is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapSubject {
    Story(StoryId),
    /// The 24 hours before this time.
    Day(Time),
}

impl Engine {
    /// Around `centre`, or else around the best keyword. `None` if there are no keywords.
    pub fn mind_map(&self, subject: MapSubject, centre: Option<&str>) -> Result<Option<MindMap>> {
        let tellings = self.tellings_of(subject)?;
        Ok(match subject {
            MapSubject::Story(_) => tellings.first().and_then(|telling| telling.digest().mind_map(centre)),
            MapSubject::Day(_) => mind_map::of_day(&tellings.par_iter().map(topic).collect::<Vec<_>>(), centre),
        })
    }

    /// The sentences that a keyword of the map comes from.
    pub fn keyword_sentences(&self, subject: MapSubject, keyword: &str) -> Result<Vec<Quote>> {
        let tellings = self.tellings_of(subject)?;
        Ok(tellings.par_iter().flat_map_iter(|telling| telling.digest().mentions(keyword)).collect())
    }

    fn tellings_of(&self, subject: MapSubject) -> Result<Vec<Telling>> {
        self.read(|tables| match subject {
            MapSubject::Story(id) => Ok(vec![Telling::load(tables, id)?]),
            MapSubject::Day(now) => {
                let all = StoryFilter { include_read: true, ..StoryFilter::default() };
                let fresh = tables.stories_since(now - TimeDelta::days(1))?;
                let today =
                    list::filtered(tables, &all, StoryOrder::Coverage)?.into_iter().filter(|id| fresh.contains(id));
                Telling::load_all(tables, &today.take(STORIES_OF_A_DAY).collect::<Vec<_>>())
            }
        })
    }
}

fn topic(telling: &Telling) -> Topic {
    let keywords = telling.digest().keywords().into_iter().map(|keyword| keyword.phrase).collect();
    Topic { keywords, sources: telling.articles().filter(|article| article.copy_of.is_none()).count() }
}
