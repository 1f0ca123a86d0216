//! Changes to subscriptions. Each is an edit of a feed's choices, so all are undone in one way.

use foldhash::{HashMap, HashSet};

use super::{Step, Undo, tidy_name};
use crate::engine::Result;
use crate::engine::feeds::{Subscription, by_address};
use crate::engine::settling::settle;
use crate::intake;
use crate::model::{FeedId, FeedLink, Time};
use crate::store::{FeedChoices, Tables};

/// A new feed starts as a removed one, so that undoing this removes it.
pub fn subscribe(tables: &Tables, links: Vec<FeedLink>, now: Time) -> Result<Undo> {
    let mut ids = by_address(&tables.subscriptions()?);
    let mut wanted = HashMap::default();
    for link in links {
        let key = intake::link_key(&link.url);
        let id = if let Some(&id) = ids.get(&key) {
            id
        } else {
            let id = tables.add_feed(&link.url)?;
            tables.set_choices(id, &FeedChoices { removed: Some(now), ..FeedChoices::default() })?;
            *ids.entry(key).or_insert(id)
        };
        wanted.entry(id).or_insert(link);
    }
    let mut revived = Vec::new();
    let undo = edit(tables, &wanted.keys().copied().collect::<Vec<_>>(), |feed| {
        let (link, choices) = (&wanted[&feed.id], &mut feed.choices);
        if choices.removed.take().is_some() {
            choices.title = choices.title.take().or_else(|| link.title.as_deref().and_then(tidy_name));
            choices.section = link.section.as_deref().and_then(tidy_name).or(choices.section.take());
            revived.push((feed.id, &link.url));
        }
    })?;
    // A feed is often removed and added again to mend its address, or the password in it.
    revived.into_iter().try_for_each(|(id, url)| tables.move_feed(id, url))?;
    Ok(undo)
}

pub fn restore(tables: &Tables, before: &[(FeedId, FeedChoices)]) -> Result<Undo> {
    let before: HashMap<_, _> = before.iter().map(|(id, choices)| (*id, choices)).collect();
    edit(tables, &before.keys().copied().collect::<Vec<_>>(), |feed| feed.choices.clone_from(before[&feed.id]))
}

pub fn edit(tables: &Tables, ids: &[FeedId], mut change: impl FnMut(&mut Subscription)) -> Result<Undo> {
    let (ids, mut changed, mut stories) = (HashSet::from_iter(ids), Vec::new(), HashSet::default());
    for mut feed in tables.subscriptions()?.into_iter().filter(|feed| ids.contains(&feed.id)) {
        let before = feed.choices.clone();
        change(&mut feed);
        if feed.choices == before {
            continue;
        }
        tables.set_choices(feed.id, &feed.choices)?;
        if feed.choices.removed != before.removed {
            stories.extend(tables.review_withdrawals(feed.id)?);
        }
        changed.push((feed.id, before));
    }
    settle(tables, stories)?;
    Ok(Undo { count: changed.len(), step: Step::Choices(changed) })
}
