//! How common each term is among the articles being compared, and so how much it says.

use foldhash::{HashMap, HashMapExt};
use rayon::prelude::*;

use super::vector::{Vector, WeightedTerm};
use crate::analysis::grouping::profile::{Case, Kind, Profile};
use crate::analysis::grouping::sorted::range_of;
use crate::model::Language;

/// A term that no other article has is as often a misprint or a stray detail as the point of the news.
const LONE_TERM_FACTOR: f32 = 0.6;
/// Added to every term's share of the articles, so that weights stop growing with the size of the library.
const RAREST_SHARE: f32 = 1.0 / 500.0;
/// Keeps a term that every article has, as when there are two, from weighing nothing.
const MIN_RARITY: f32 = 0.1;
const VOLUMES: usize = 8;

pub struct Vocabulary {
    /// Each has one range of keys, so that several threads can count at once.
    volumes: Vec<HashMap<u32, Usage>>,
    /// How many articles each language has. A word is rare or common only within its own.
    articles: HashMap<Option<Language>, u32>,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    articles: u16,
    /// The articles that write it as a name, less those that do not.
    name_votes: i16,
}

impl Vocabulary {
    pub fn of(profiles: &[&Profile]) -> Self {
        let mut articles = HashMap::new();
        for profile in profiles {
            *articles.entry(profile.language).or_default() += 1;
        }
        let terms: usize = profiles.iter().map(|profile| profile.terms.len()).sum();
        let volumes = (0..VOLUMES).into_par_iter().map(|volume| count(profiles, volume, terms / 3 / VOLUMES));
        Self { volumes: volumes.collect(), articles }
    }

    /// The keys of the single words that best tell one of the profiles from the others.
    pub fn telling_words(&self, profile: &Profile, count: usize) -> Vec<u32> {
        let mut words: Vec<_> = self.weigh(profile).filter(|term| term.kind != Kind::Pair).collect();
        words.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        words.iter().take(count).map(|term| term.key).collect()
    }

    pub(super) fn vector(&self, profile: &Profile) -> Vector {
        Vector::new(self.weigh(profile).collect())
    }

    fn weigh(&self, profile: &Profile) -> impl Iterator<Item = WeightedTerm> {
        let articles = self.articles[&profile.language] as f32;
        let rarity = move |holders| (-(f32::from(holders) / (articles + 1.0) + RAREST_SHARE).ln()).max(MIN_RARITY);
        let lone_rarity = LONE_TERM_FACTOR * rarity(1);
        profile.terms.iter().map(move |term| {
            let usage = self.volumes[range_of::<VOLUMES>(term.key)][&term.key];
            let is_shared = usage.articles > 1;
            WeightedTerm {
                key: term.key,
                weight: f32::from(term.prominence) * if is_shared { rarity(usage.articles) } else { lone_rarity },
                kind: term.kind,
                is_name: usage.name_votes > 0,
                is_in_headline: term.is_in_headline(),
                is_shared,
            }
        })
    }
}

/// The usage of each term that belongs in the `wanted` volume.
fn count(profiles: &[&Profile], wanted: usize, capacity: usize) -> HashMap<u32, Usage> {
    let mut usages: HashMap<_, Usage> = HashMap::with_capacity(capacity);
    for Profile { terms, .. } in profiles {
        let onwards = &terms[terms.partition_point(|term| range_of::<VOLUMES>(term.key) < wanted)..];
        for term in onwards.iter().take_while(|term| range_of::<VOLUMES>(term.key) == wanted) {
            let usage = usages.entry(term.key).or_default();
            let vote = i16::from(term.case == Case::Name) - i16::from(term.case == Case::Common);
            *usage =
                Usage { articles: usage.articles.saturating_add(1), name_votes: usage.name_votes.saturating_add(vote) };
        }
    }
    usages
}
