//! Changes to stories.

use super::{Step, Undo};
use crate::engine::Result;
use crate::engine::documents::story_of;
use crate::engine::settling::settle;
use crate::model::{ArticleId, StoryId};
use crate::store::{Split, Tables};

pub fn read(tables: &Tables, articles: &[ArticleId], is_read: bool) -> Result<Undo> {
    let changed = tables.set_read(articles, is_read)?;
    let stories = tables.stories_of(&changed)?;
    let count = stories.len();
    settle(tables, stories)?;
    Ok(Undo { count, step: Step::Read(changed, !is_read) })
}

pub fn save(tables: &Tables, stories: &[StoryId], is_saved: bool) -> Result<Undo> {
    let changed = tables.set_saved(&tables.articles_in(stories)?, is_saved)?;
    let stories = Vec::from_iter(tables.stories_of(&changed)?);
    settle(tables, stories.iter().copied())?;
    Ok(Undo { count: stories.len(), step: Step::Saved(stories, !is_saved) })
}

pub fn split(tables: &Tables, article: ArticleId) -> Result<Undo> {
    let story = story_of(tables, article)?;
    if tables.articles_in(&[story])?.len() == 1 {
        return Ok(Undo::NOTHING);
    }
    let own_story = tables.add_story()?;
    let split = tables.split(article, own_story)?;
    settle(tables, [story, own_story])?;
    Ok(split.map_or(Undo::NOTHING, |split| Undo { count: 1, step: Step::Rejoin(split) }))
}

pub fn rejoin(tables: &Tables, split: &Split) -> Result<()> {
    let own_story = tables.stories_of(&[split.article])?;
    tables.rejoin(split)?;
    settle(tables, own_story.into_iter().chain([split.story]))
}
