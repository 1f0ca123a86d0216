//! Stories as the reader meets them. Summaries are made when asked for, so they follow the settings at once.

use foldhash::HashSet;
use rayon::prelude::*;

use super::telling::{STORIES_AT_ONCE, Telling};
use super::{Engine, Error, Result};
use crate::analysis::summary::{Budget, clearest_headline};
use crate::model::{Headline, Quote, ReadState, SourceNote, Story, StoryId};
use crate::store::{StoredArticle, StoryRow, Tables};

/// The working of a summary: what each keyword and each sentence weighs, from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct KeySentences {
    /// Best first.
    pub keywords: Vec<(String, f32)>,
    /// In the order of the texts.
    pub sentences: Vec<(Quote, f32)>,
}

impl Engine {
    /// Leaves out the stories that are gone.
    pub fn headlines(&self, ids: &[StoryId]) -> Result<Vec<Headline>> {
        self.read(|tables| ids.iter().map(|&id| headline(tables, id)).filter_map(Result::transpose).collect())
    }

    pub fn story(&self, id: StoryId) -> Result<Story> {
        self.stories(&[id])?.pop().ok_or(Error::NoSuchStory(id))
    }

    /// Leaves out the stories that are gone.
    pub fn stories(&self, ids: &[StoryId]) -> Result<Vec<Story>> {
        let budget = Budget::about(self.preferences.summary_length.words(), self.preferences.trim_asides);
        let mut stories = Vec::new();
        for ids in ids.chunks(STORIES_AT_ONCE) {
            let loaded: Vec<_> = self.read(|tables| {
                let with_headline = |telling: Telling| Ok((headline(tables, telling.story)?, telling));
                Telling::load_all(tables, ids)?.into_iter().map(with_headline).collect()
            })?;
            stories
                .par_extend(loaded.into_par_iter().filter_map(|(headline, telling)| tell(headline?, &telling, budget)));
        }
        Ok(stories)
    }

    /// Each article of the story, earliest first, with what it alone adds.
    pub fn sources(&self, id: StoryId) -> Result<Vec<SourceNote>> {
        let telling = self.read(|tables| Telling::load(tables, id))?;
        let notes = telling.articles().cloned().zip(telling.digest().additions());
        Ok(notes.map(|(article, adds)| SourceNote { article, adds }).collect())
    }

    pub fn key_sentences(&self, id: StoryId) -> Result<KeySentences> {
        let telling = self.read(|tables| Telling::load(tables, id))?;
        let digest = telling.digest();
        let keywords = digest.keywords().into_iter().map(|keyword| (keyword.phrase, keyword.weight)).collect();
        Ok(KeySentences { keywords, sentences: digest.weighted_sentences() })
    }
}

fn tell(headline: Headline, telling: &Telling, budget: Budget) -> Option<Story> {
    let digest = telling.digest();
    let (best_article, best_article_words) = digest.best_article()?;
    Some(Story {
        summary: digest.summary(budget),
        update: if headline.state == ReadState::Updated { telling.update(&digest) } else { Vec::new() },
        keywords: digest.keywords().into_iter().map(|keyword| keyword.phrase).collect(),
        articles: telling.articles().cloned().collect(),
        best_article,
        best_article_words,
        headline,
    })
}

/// It reads no text, unless no article has a headline.
fn headline(tables: &Tables, id: StoryId) -> Result<Option<Headline>> {
    let members = tables.members(id)?;
    let (Some(row), Some(first)) = (tables.story_row(id)?, members.first()) else { return Ok(None) };
    let titles: Vec<_> = members.iter().map(|member| member.article.title.as_str()).collect();
    let (title, language) = match clearest_headline(&titles) {
        Some(best) => (titles[best].to_owned(), members[best].language),
        None => (Telling::load(tables, id)?.digest().title(), first.language),
    };
    let (state, sources) = (read_state(row, &members), count_outlets(&members));
    Ok(Some(Headline { id, title, language, state, is_saved: row.is_saved, sources, time: row.time }))
}

fn read_state(row: StoryRow, members: &[StoredArticle]) -> ReadState {
    if row.is_read {
        ReadState::Read
    } else if members.iter().any(|member| member.is_read) {
        ReadState::Updated
    } else {
        ReadState::New
    }
}

/// A text with no address is an outlet of its own.
fn count_outlets(members: &[StoredArticle]) -> usize {
    let outlets = members.iter().map(|member| member.article.source.as_deref().ok_or(member.article.id));
    outlets.collect::<HashSet<_>>().len()
}
