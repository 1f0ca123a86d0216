//! A story's texts in memory, ready for the analysis.

use foldhash::HashSet;

use super::{Error, Result};
use crate::analysis::summary::{Digest, Report};
use crate::model::{Article, Quote, StoryId};
use crate::store::{StoredText, Tables};

/// Enough to keep every core busy, and few enough to hold their texts in memory.
pub(super) const STORIES_AT_ONCE: usize = 256;

/// The articles of one story, earliest first. There is at least one.
pub(super) struct Telling {
    pub story: StoryId,
    pub texts: Vec<StoredText>,
}

impl Telling {
    pub fn load(tables: &Tables, story: StoryId) -> Result<Self> {
        Self::load_all(tables, &[story])?.pop().ok_or(Error::NoSuchStory(story))
    }

    /// Leaves out the stories that are gone.
    pub fn load_all(tables: &Tables, stories: &[StoryId]) -> Result<Vec<Self>> {
        let mut tellings = Vec::new();
        for &story in stories {
            let mut texts = tables.texts(story)?;
            // A copy whose original has gone with its feed now stands for itself.
            let members: HashSet<_> = texts.iter().map(|text| text.stored.article.id).collect();
            for text in &mut texts {
                text.stored.article.copy_of.take_if(|original| !members.contains(original));
            }
            tellings.extend((!texts.is_empty()).then_some(Self { story, texts }));
        }
        Ok(tellings)
    }

    pub fn articles(&self) -> impl Iterator<Item = &Article> {
        self.texts.iter().map(|text| &text.stored.article)
    }

    pub fn digest(&self) -> Digest<'_> {
        Digest::new(&self.texts.iter().map(report).collect::<Vec<_>>())
    }

    /// What the unread articles add, if some have been read.
    pub fn update(&self, digest: &Digest) -> Vec<Quote> {
        let read = self.texts.iter().filter(|text| text.stored.is_read).map(|text| text.stored.article.id);
        let read: Vec<_> = read.collect();
        if (1..self.texts.len()).contains(&read.len()) { digest.update(&read) } else { Vec::new() }
    }
}

fn report(StoredText { stored, body }: &StoredText) -> Report<'_> {
    Report {
        published: Some(stored.time),
        is_copy: stored.article.copy_of.is_some(),
        is_teaser: stored.is_teaser,
        ..Report::new(stored.article.id, &stored.article.title, body)
    }
}
