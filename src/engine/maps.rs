//! Mind maps of one story, or of the day.

use foldhash::HashSet;
use rayon::prelude::*;

use super::telling::Telling;
use super::{Engine, Result, list};
use crate::analysis::keywords;
use crate::analysis::mind_map::{self, Topic};
use crate::model::{MindMap, Quote, StoryFilter, StoryId, StoryOrder};

/// A map has room for no more than the keywords of the day's main stories.
const STORIES_OF_A_DAY: usize = 40;
/// Of a long story, so many articles vouch for its keywords.
const VOUCHING_ARTICLES: usize = 4;

/// What a map is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapSubject {
    Story(StoryId),
    /// The main unread stories.
    Day,
}

impl Engine {
    /// Around `centre`, or else a story's best keyword; the day's own centre is empty. `None` if there are no keywords.
    pub fn mind_map(&self, subject: MapSubject, centre: Option<&str>) -> Result<Option<MindMap>> {
        let tellings = self.tellings_of(subject)?;
        Ok(match subject {
            MapSubject::Story(_) => tellings.first().and_then(|telling| telling.digest().mind_map(centre)),
            MapSubject::Day => mind_map::of_day(&tellings.par_iter().map(topic).collect::<Vec<_>>(), centre),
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
            MapSubject::Day => {
                let unread = list::filtered(tables, &StoryFilter::default(), StoryOrder::Coverage)?;
                Telling::load_all(tables, &unread[..unread.len().min(STORIES_OF_A_DAY)])
            }
        })
    }
}

/// Lists find a story by the keywords of its articles, so the map takes only those that lead back to it.
fn topic(telling: &Telling) -> Topic {
    let texts = telling.texts.iter().take(VOUCHING_ARTICLES);
    let of_articles = texts.flat_map(|text| keywords::of_article(&text.stored.article.title, &text.body));
    let findable: HashSet<_> = of_articles.map(|keyword| keywords::key(&keyword.phrase)).collect();
    let phrases = telling.digest().keywords().into_iter().map(|keyword| keyword.phrase);
    let keywords = phrases.filter(|phrase| findable.contains(&keywords::key(phrase))).collect();
    Topic { keywords, sources: telling.articles().filter(|article| article.copy_of.is_none()).count() }
}
