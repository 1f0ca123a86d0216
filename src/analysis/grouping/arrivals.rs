//! Adds new articles to a library's stories.
//!
//! They meet only the articles stored last and the few older ones that share their rarest terms, so the cost does not
//! grow with the library.

use std::cmp::Reverse;

use foldhash::HashMap;
use rayon::prelude::*;

use super::arrangement::{Item, Settled, arrange};
use super::index::Row;
use super::scorer::Scorer;
use super::stories::Vocabulary;
use super::{IndexKey, Profile};
use crate::model::{ArticleId, Grouping, StoryId};

/// How many of the articles stored last the new ones meet. They also show which terms are common.
pub const RECENT_ARTICLES: usize = 2000;
/// How many older articles to take for one key, newest first.
pub const ARTICLES_PER_KEY: usize = 8;
/// How many articles stand for an older story, newest first.
pub const STORY_SAMPLE: usize = 6;
const KEYS_PER_ARTICLE: usize = 8;
const OLDER_PER_ARRIVAL: usize = 3;

/// A stored article that has its story.
#[derive(Clone, Debug)]
pub struct Known {
    pub id: ArticleId,
    pub story: StoryId,
    pub copy_of: Option<ArticleId>,
    /// The reader took it out of a story.
    pub is_split: bool,
    pub profile: Profile,
}

/// The story that a new article joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Story(StoryId),
    /// A new story, named by the first of its articles in the order given.
    New(ArticleId),
}

/// What to store.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Placements {
    /// Every new article, in the order given.
    pub stories: Vec<(ArticleId, Home)>,
    /// A copy and its original. The copy is a stored article when its original arrives late.
    pub copies: Vec<(ArticleId, ArticleId)>,
}

/// New articles on their way into a library.
pub struct Arrivals<'a> {
    new: &'a [(ArticleId, &'a Profile)],
    recent: Vec<Known>,
    keys: Vec<Vec<IndexKey>>,
}

impl<'a> Arrivals<'a> {
    /// `recent` is the [`RECENT_ARTICLES`] stored last.
    pub fn new(new: &'a [(ArticleId, &'a Profile)], recent: Vec<Known>) -> Self {
        let profiles = new.iter().map(|&(_, profile)| profile).chain(recent.iter().map(|known| &known.profile));
        let vocabulary = Vocabulary::of(&profiles.collect::<Vec<_>>());
        let keys = new.par_iter().map(|(_, profile)| vocabulary.telling_words(profile, KEYS_PER_ARTICLE)).collect();
        Self { new, recent, keys }
    }

    /// For each new article, the keys to file it under and to find older articles by.
    pub fn keys(&self) -> &[Vec<IndexKey>] {
        &self.keys
    }

    /// `earlier` is the [`likeliest`] older articles, and a [`STORY_SAMPLE`] of each one's story.
    pub fn place(self, earlier: Vec<Known>, grouping: Grouping) -> Placements {
        let mut stored = earlier;
        stored.extend(self.recent);
        let new = self.new.iter().map(|(id, profile)| Article { id: *id, profile, known: None });
        let stored = stored.iter().map(|known| Article { id: known.id, profile: &known.profile, known: Some(known) });
        let mut articles: Vec<_> = new.chain(stored).collect();
        articles.sort_by_key(|article| (article.profile.chronology(), article.id));
        articles.dedup_by_key(|article| article.id);
        let rows: HashMap<_, Row> = articles.iter().map(|article| article.id).zip(0..).collect();
        let arranged = arrange(&items(&articles, &rows), grouping, &Scorer::Cpu);

        let mut homes = HashMap::default();
        let mut home = |id| {
            let story = arranged[rows[&id] as usize].story;
            let stored_story = articles[story as usize].known.map(|known| Home::Story(known.story));
            *homes.entry(story).or_insert(stored_story.unwrap_or(Home::New(id)))
        };
        let copies = articles.iter().zip(&arranged).filter_map(|(article, place)| {
            let original = &articles[place.original? as usize];
            // Its own original may be too old to have been loaded.
            let earliest = original.copy_of().unwrap_or(original.id);
            (article.copy_of() != Some(earliest) && article.id != earliest).then_some((article.id, earliest))
        });
        Placements { stories: self.new.iter().map(|&(id, _)| (id, home(id))).collect(), copies: copies.collect() }
    }
}

/// The few older articles worth loading for one new article, given every hit of its keys.
pub fn likeliest(mut hits: Vec<ArticleId>) -> Vec<ArticleId> {
    hits.sort_unstable();
    let mut counted: Vec<_> = hits.chunk_by(PartialEq::eq).map(|same| Reverse((same.len(), same[0]))).collect();
    counted.sort_unstable();
    counted.into_iter().take(OLDER_PER_ARRIVAL).map(|Reverse((_, id))| id).collect()
}

struct Article<'a> {
    id: ArticleId,
    profile: &'a Profile,
    known: Option<&'a Known>,
}

impl Article<'_> {
    fn copy_of(&self) -> Option<ArticleId> {
        self.known?.copy_of
    }
}

fn items<'a>(articles: &[Article<'a>], rows: &HashMap<ArticleId, Row>) -> Vec<Item<'a>> {
    let mut first_rows = HashMap::default();
    let item = |(row, article): (Row, &Article<'a>)| {
        let settled = article.known.map(|known| Settled {
            story: *first_rows.entry(known.story).or_insert(row),
            original: known.copy_of.and_then(|id| rows.get(&id).copied()).filter(|&original| original < row),
            is_split: known.is_split,
        });
        Item { profile: article.profile, settled }
    };
    (0..).zip(articles).map(item).collect()
}
