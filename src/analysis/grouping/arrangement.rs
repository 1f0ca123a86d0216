//! The one procedure behind grouping a collection and adding to a library: copies first, then stories.

use std::borrow::Cow;

use super::Profile;
use super::copies::{self, Finding};
use super::index::{Row, row};
use super::scorer::Scorer;
use super::stories::{self, Linkage};
use crate::model::Grouping;

/// An article to arrange. Items come earliest first, and name each other by row.
pub(super) struct Item<'a> {
    pub profile: &'a Profile,
    /// `None` for a new article.
    pub settled: Option<Settled>,
}

/// Where a stored article already is.
#[derive(Clone, Copy)]
pub(super) struct Settled {
    /// Some row of its story, the same for all of them.
    pub story: Row,
    /// The earlier row that it reprints.
    pub original: Option<Row>,
    /// The reader took it out of a story, so it is nothing's copy.
    pub is_split: bool,
}

/// Where an article ends up.
pub(super) struct Arranged {
    /// Some row of its story, the same for all of them. A stored story keeps its own.
    pub story: Row,
    /// The earliest row that it reprints.
    pub original: Option<Row>,
}

/// Stored articles stay in their stories, and no two stored stories are joined.
pub(super) fn arrange(items: &[Item], grouping: Grouping, scorer: &Scorer) -> Vec<Arranged> {
    let mut linkage = Linkage::new(items.iter().map(|item| item.settled.map(|settled| settled.story)));
    let findings = if grouping == Grouping::Off { vec![Finding::default(); items.len()] } else { find(items, scorer) };
    let originals = join_copies(items, &findings, &mut linkage);
    if grouping == Grouping::Stories {
        let rows: Vec<_> = (0..row(items.len())).filter(|&one| originals[one as usize].is_none()).collect();
        let told = |&one: &Row| {
            let profile = items[one as usize].profile;
            if findings[one as usize].is_notice { Cow::Owned(profile.headline()) } else { Cow::Borrowed(profile) }
        };
        let profiles: Vec<_> = rows.iter().map(told).collect();
        stories::join(
            &rows.into_iter().zip(profiles.iter().map(Cow::as_ref)).collect::<Vec<_>>(),
            &mut linkage,
            scorer,
        );
    }
    (0..).zip(originals).map(|(one, original)| Arranged { story: linkage.story(one), original }).collect()
}

fn find(items: &[Item], scorer: &Scorer) -> Vec<Finding> {
    let profiles: Vec<_> = items.iter().map(|item| item.profile).collect();
    let new_rows: Vec<_> = (0..).zip(items).filter(|(_, item)| item.settled.is_none()).map(|(one, _)| one).collect();
    copies::find(&profiles, &new_rows, scorer)
}

/// Puts each copy in the story of its original, and gives the originals.
fn join_copies(items: &[Item], findings: &[Finding], linkage: &mut Linkage) -> Vec<Option<Row>> {
    let mut originals: Vec<Option<Row>> = Vec::with_capacity(items.len());
    for ((one, item), finding) in (0..).zip(items).zip(findings) {
        let reprinted = match item.settled {
            Some(Settled { is_split: true, .. }) => None,
            Some(Settled { original: Some(known), .. }) => Some(known),
            _ => finding.reprints.filter(|&earlier| linkage.join(earlier, one)),
        };
        originals.push(reprinted.map(|earlier| originals[earlier as usize].unwrap_or(earlier)));
    }
    originals
}
