//! Giving articles their stories: the new ones as they arrive, or all of them afresh.

use foldhash::{HashMap, HashSet};

use super::{Engine, Error, Result, settling};
use crate::analysis::grouping::{
    self, ARTICLES_PER_KEY, Arrivals, Home, IndexKey, Known, Placements, Profile, RECENT_ARTICLES, STORY_SAMPLE,
};
use crate::model::{ArticleId, Device, Grouping, StoryId};
use crate::store::{Fact, StoredProfile, Tables};

/// An article whose text has just been read.
pub(super) struct Newcomer {
    pub id: ArticleId,
    pub profile: Profile,
    /// It was edited or completed, and stays where it is.
    pub has_story: bool,
}

#[derive(Default)]
pub(super) struct Placed {
    /// For each newcomer, the keys by which later ones will find it.
    pub keys: Vec<Vec<IndexKey>>,
    /// Those that changed.
    pub stories: HashSet<StoryId>,
    pub new_stories: usize,
}

impl Engine {
    /// Makes all stories afresh, and gives their number. Marks and splits stay, and so do most ids.
    pub fn regroup(&self, device: Device) -> Result<usize> {
        self.index(|_| true)?;
        self.write(|tables| {
            let mut articles = known(tables, usize::MAX)?;
            articles.reverse();
            let memberships = grouping::regroup(&articles, self.preferences.grouping, device).map_err(Error::Gpu)?;
            let (mut stories, mut taken, mut touched) = (HashMap::default(), HashSet::default(), HashSet::default());
            for (article, membership) in articles.iter().zip(memberships) {
                let story = match stories.get(&membership.story) {
                    Some(&story) => story,
                    None if taken.insert(article.story) => article.story,
                    None => tables.add_story()?,
                };
                stories.insert(membership.story, story);
                let original = membership.copy_of.map(|original| articles[original].id);
                if (story, original) != (article.story, article.copy_of) {
                    tables.set_story(article.id, story)?;
                    tables.set_original(article.id, original)?;
                    touched.extend([story, article.story]);
                }
            }
            settling::settle(tables, touched)?;
            tables.set_fact(Fact::Grouping, self.preferences.grouping.into())?;
            Ok(stories.len())
        })
    }
}

pub(super) fn is_grouped_otherwise(tables: &Tables, preferred: Grouping) -> Result<bool> {
    Ok(tables.fact(Fact::Grouping)?.is_some_and(|used| used != <&str>::from(preferred)))
}

/// Compares the newcomers with the recent articles and with the few older ones that share their rare words.
///
/// The comparing needs no connection, so this thread does `meanwhile`, which does.
pub(super) fn place(
    tables: &Tables,
    newcomers: Vec<Newcomer>,
    grouping: Grouping,
    meanwhile: impl FnOnce() -> Result<()>,
) -> Result<Placed> {
    if newcomers.is_empty() {
        return Ok(Placed::default());
    }
    if tables.fact(Fact::Grouping)?.is_none() {
        tables.set_fact(Fact::Grouping, grouping.into())?;
    }
    let recent = known(tables, RECENT_ARTICLES)?;
    let oldest_recent = recent.last().filter(|_| recent.len() == RECENT_ARTICLES).map(|known| known.id);
    let (revised, new): (Vec<_>, Vec<_>) = newcomers.into_iter().partition(|newcomer| newcomer.has_story);
    let ids: Vec<_> = new.iter().chain(&revised).map(|newcomer| newcomer.id).collect();
    let arrivals = |newcomers: Vec<Newcomer>, recent| {
        Arrivals::new(newcomers.into_iter().map(|newcomer| (newcomer.id, newcomer.profile)).collect(), recent)
    };
    let revised_keys = if revised.is_empty() { Vec::new() } else { arrivals(revised, recent.clone()).keys().to_vec() };
    let arrivals = arrivals(new, recent);
    let earlier = oldest_recent.map_or(Ok(Vec::new()), |before| earlier_relatives(tables, arrivals.keys(), before))?;
    let mut keys: Vec<_> = ids.into_iter().zip(arrivals.keys().iter().cloned().chain(revised_keys)).collect();
    keys.sort_unstable_by_key(|(id, _)| *id);

    let mut placements = None;
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| placements = Some(arrivals.place(earlier, grouping)));
        meanwhile()
    })?;
    let placed = put(tables, placements.expect("the scope waits for its work"))?;
    Ok(Placed { keys: keys.into_iter().map(|(_, keys)| keys).collect(), ..placed })
}

fn put(tables: &Tables, placements: Placements) -> Result<Placed> {
    let (mut new_stories, mut stories) = (HashMap::default(), HashSet::default());
    for (article, home) in placements.stories {
        let story = match home {
            Home::Story(story) => story,
            Home::New(founder) => match new_stories.get(&founder) {
                Some(&story) => story,
                None => *new_stories.entry(founder).or_insert(tables.add_story()?),
            },
        };
        tables.set_story(article, story)?;
        if matches!(home, Home::Story(_)) && tables.story_row(story)?.is_some_and(|row| row.is_saved) {
            tables.set_saved(&[article], true)?;
        }
        stories.insert(story);
    }
    for &(copy, original) in &placements.copies {
        tables.set_original(copy, Some(original))?;
    }
    stories.extend(tables.stories_of(&placements.copies.iter().map(|(copy, _)| *copy).collect::<Vec<_>>())?);
    Ok(Placed { keys: Vec::new(), stories, new_stories: new_stories.len() })
}

/// The likeliest articles stored before `before`, with some others of their stories.
fn earlier_relatives(tables: &Tables, keys: &[Vec<IndexKey>], before: ArticleId) -> Result<Vec<Known>> {
    let mut ids = Vec::new();
    for keys in keys {
        let mut hits = Vec::new();
        for &key in keys {
            hits.extend(tables.articles_with_fingerprint(key, before, ARTICLES_PER_KEY)?);
        }
        ids.extend(grouping::likeliest(hits));
    }
    for story in tables.stories_of(&ids)? {
        ids.extend(tables.last_members(story, STORY_SAMPLE)?);
    }
    ids.sort_unstable();
    ids.dedup();
    ids.into_iter().map(|id| Ok(tables.profile(id)?.and_then(decode))).filter_map(Result::transpose).collect()
}

/// The last stored first.
fn known(tables: &Tables, count: usize) -> Result<Vec<Known>> {
    Ok(tables.last_profiles(count, decode)?.into_iter().flatten().collect())
}

fn decode(stored: StoredProfile) -> Option<Known> {
    let StoredProfile { id, story, copy_of, is_split, profile } = stored;
    Some(Known { id, story, copy_of, is_split, profile: Profile::from_bytes(&profile)? })
}
