//! Telling whether a feed's item is one that was seen before.
//!
//! No single trait can be trusted. Sites change their ids when they change platform, edit headlines, add tracking
//! to links, and give all items one id, link or date. So each trait votes, and one that several items share abstains.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::intake;
use crate::model::Entry;
use crate::store::{Listed, Traits};

const GUID: usize = 0;
const LINK: usize = 1;
const TITLE: usize = 2;
const BODY: usize = 3;
const DATE: usize = 4;

/// Each trait's vote when it agrees and when it differs. Two items are one when the sum is above zero.
const VOTES: [(i32, i32); 5] = [(3, -1), (3, -2), (2, -1), (2, -1), (3, -2)];

pub fn traits_of(entry: &Entry) -> Traits {
    let hash = |text: &str| (!text.is_empty()).then(|| xxh3_64(text.as_bytes()).cast_signed());
    let mut body = Xxh3Default::new();
    entry.body.blocks.iter().for_each(|block| body.update(block.text.as_bytes()));
    [
        entry.guid.as_deref().and_then(hash),
        entry.url.as_ref().and_then(|url| hash(&intake::link_key(url))),
        hash(&entry.title),
        (!entry.body.blocks.is_empty()).then(|| body.digest().cast_signed()),
        entry.published.map(|time| time.timestamp()),
    ]
}

/// The traits that the reader sees: not the id, and not the date, which some feeds set anew each time.
pub fn content(traits: &Traits) -> [Option<i64>; 3] {
    [traits[LINK], traits[TITLE], traits[BODY]]
}

/// Compares what a feed lists now with what it listed before.
pub struct Recognizer<'a> {
    items: &'a [Traits],
    known: &'a [Listed],
    /// The values that several of the items have, or several of the known, by trait.
    shared: HashSet<(usize, i64)>,
}

impl<'a> Recognizer<'a> {
    pub fn new(items: &'a [Traits], known: &'a [Listed]) -> Self {
        let shared = repeated(items.iter()).chain(repeated(known.iter().map(|listed| &listed.traits))).collect();
        Self { items, known, shared }
    }

    /// For each item, what it was before. No known item is given twice.
    pub fn pair(&self) -> Vec<Option<&'a Listed>> {
        // Unchanged items come first: they are known even when all their traits are shared.
        let mut unchanged = HashMap::<&[Option<i64>], Vec<&Listed>>::default();
        self.known.iter().rev().for_each(|listed| unchanged.entry(&listed.traits[LINK..]).or_default().push(listed));
        let mut pairs: Vec<_> = self.items.iter().map(|item| unchanged.get_mut(&item[LINK..])?.pop()).collect();

        let others = unchanged.into_values().flatten();
        let by_trait: HashMap<_, _> =
            others.flat_map(|old| self.telling(&old.traits).map(move |value| (value, old))).collect();
        let mut offers = Vec::new();
        for (index, item) in self.items.iter().enumerate().filter(|(index, _)| pairs[*index].is_none()) {
            // Two items with only their date in common are not even compared.
            let candidates =
                self.telling(item).filter(|(kind, _)| *kind != DATE).filter_map(|value| by_trait.get(&value));
            offers.extend(candidates.map(|&old| (self.votes(item, &old.traits, GUID), index, old)));
        }
        offers.sort_by_key(|&(votes, ..)| Reverse(votes));
        let mut taken = HashSet::default();
        for (votes, index, old) in offers {
            if votes > 0 && pairs[index].is_none() && taken.insert(old.article) {
                pairs[index] = Some(old);
            }
        }
        pairs
    }

    /// The item's link, if it is the item's alone.
    pub fn own_link(&self, item: &Traits) -> Option<i64> {
        self.telling(item).find_map(|(kind, value)| (kind == LINK).then_some(value))
    }

    /// Whether another feed's item with the same link is the same article. The link alone may be a front page's.
    pub fn is_shared(&self, item: &Traits, other: &Listed) -> bool {
        let agrees = (TITLE..=DATE).any(|kind| item[kind].is_some() && item[kind] == other.traits[kind]);
        agrees && self.votes(item, &other.traits, LINK) > 0
    }

    /// The traits that set an item apart.
    fn telling(&self, traits: &'a Traits) -> impl Iterator<Item = (usize, i64)> {
        present(traits).filter(|value| !self.shared.contains(value))
    }

    /// The sum of the votes of the traits from `first` on.
    fn votes(&self, item: &Traits, other: &Traits, first: usize) -> i32 {
        let vote = |kind: usize| match (item[kind], other[kind]) {
            (Some(one), Some(other)) if one != other => VOTES[kind].1,
            (Some(value), Some(_)) if !self.shared.contains(&(kind, value)) => VOTES[kind].0,
            _ => 0,
        };
        (first..=DATE).map(vote).sum()
    }
}

fn present(traits: &Traits) -> impl Iterator<Item = (usize, i64)> {
    traits.iter().enumerate().filter_map(|(kind, value)| Some((kind, (*value)?)))
}

fn repeated<'a>(all: impl Iterator<Item = &'a Traits>) -> impl Iterator<Item = (usize, i64)> {
    let mut seen = HashSet::default();
    all.flat_map(present).filter(move |value| !seen.insert(*value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ArticleId;

    /// A letter each for the id, link, title, body and date, with a dash for none.
    fn traits(letters: &str) -> Traits {
        std::array::from_fn(|kind| Some(letters.as_bytes()[kind]).filter(|letter| *letter != b'-').map(i64::from))
    }

    fn pair(before: &[&str], now: &[&str]) -> Vec<Option<i64>> {
        let listed = |(id, letters)| Listed { article: ArticleId(id), traits: traits(letters), deleted: None };
        let known: Vec<_> = (0..).zip(before.iter().copied()).map(listed).collect();
        let items: Vec<_> = now.iter().map(|letters| traits(letters)).collect();
        Recognizer::new(&items, &known).pair().iter().map(|old| old.map(|old| old.article.0)).collect()
    }

    #[test]
    fn an_item_is_known_through_the_changes_that_sites_make() {
        for (before, now, change) in [
            ("aaaaa", "baaaa", "a new id"),
            ("aaaaa", "bbaba", "a new platform"),
            ("aaaaa", "aabbb", "a live report"),
            ("aaaaa", "abbba", "a headline that is part of the link"),
            ("-aaa-", "-abb-", "an edit with no id"),
            ("--aa-", "--ba-", "an edited headline with no id or link"),
            ("-aaaa", "-aaab", "a date that is always now"),
        ] {
            assert_eq!(pair(&[before], &[now]), [Some(0)], "{change}");
        }
    }

    #[test]
    fn a_new_item_is_never_taken_for_an_old_one() {
        for (before, now, likeness) in [
            ("aaaaa", "abbbb", "ids that count from the top"),
            ("aaaa-", "babb-", "the front page for a link"),
            ("aaaaa", "bbaab", "a daily notice"),
            ("-aa--", "-ba--", "a standing link text"),
            ("--aaa", "--bba", "the day for a date"),
        ] {
            assert_eq!(pair(&[before], &[now]), [None], "{likeness}");
        }
    }

    #[test]
    fn a_trait_that_several_items_share_tells_nothing() {
        assert_eq!(pair(&["-xaa-", "-xbb-"], &["-xcc-", "-xbb-"]), [None, Some(1)]);
        assert_eq!(pair(&["-xaa-", "-xbb-"], &["-xca-"]), [Some(0)]);
    }
}
