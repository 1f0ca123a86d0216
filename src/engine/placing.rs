//! Giving articles their stories: the new ones as they arrive, or all of them afresh.

use foldhash::{HashMap, HashSet};

use super::{Engine, Error, Result, settling};
use crate::analysis::grouping::{
    self, ARTICLES_PER_KEY, Home, IndexKey, Known, Placements, Profile, RECENT_ARTICLES, STORY_SAMPLE,
};
use crate::model::{ArticleId, Device, Grouping, StoryId};
use crate::store::{Fact, Fingerprints, StoredProfile, Tables};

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

/// The articles that new ones will meet and, if there are older ones, the first of them.
pub(super) fn recent(tables: &Tables, grouping: Grouping) -> Result<(Vec<Known>, Option<ArticleId>)> {
    if tables.fact(Fact::Grouping)?.is_none() {
        tables.set_fact(Fact::Grouping, grouping.into())?;
    }
    let recent = known(tables, RECENT_ARTICLES)?;
    let first = recent.last().filter(|_| recent.len() == RECENT_ARTICLES).map(|known| known.id);
    Ok((recent, first))
}

/// Gives the stories that changed, and how many of them are new.
pub(super) fn put(tables: &Tables, placements: Placements) -> Result<(HashSet<StoryId>, usize)> {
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
    Ok((stories, new_stories.len()))
}

/// The likeliest articles stored before `before`, with some others of their stories.
pub(super) fn earlier_relatives(tables: &Tables, keys: &[Vec<IndexKey>], before: ArticleId) -> Result<Vec<Known>> {
    let mut ids = Vec::new();
    for keys in keys {
        ids.extend(grouping::likeliest(tables.articles_with(
            Fingerprints::RareWords,
            keys,
            before,
            ARTICLES_PER_KEY,
        )?));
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
