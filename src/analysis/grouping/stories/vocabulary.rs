//! How common each term is among the articles being compared, and so how much it says.

use foldhash::{HashMap, HashMapExt};

use super::vector::{Vector, WeightedTerm};
use crate::analysis::grouping::profile::{Kind, Profile, Term};
use crate::model::Language;

/// A term that no other article has is as often a misprint or a stray detail as the point of the news.
const LONE_TERM_FACTOR: f32 = 0.6;

pub struct Vocabulary {
    /// How many articles have each term.
    holders: HashMap<u32, u32>,
    /// How many articles each language has.
    articles: HashMap<Option<Language>, u32>,
}

impl Vocabulary {
    pub fn of(profiles: &[&Profile]) -> Self {
        let terms: usize = profiles.iter().map(|profile| profile.terms.len()).sum();
        let mut vocabulary = Self { holders: HashMap::with_capacity(terms / 2), articles: HashMap::new() };
        for profile in profiles {
            *vocabulary.articles.entry(profile.language).or_default() += 1;
            for term in &profile.terms {
                *vocabulary.holders.entry(term.key).or_default() += 1;
            }
        }
        vocabulary
    }

    /// The keys of the single words that best tell one of the profiles from the others.
    pub fn telling_words(&self, profile: &Profile, count: usize) -> Vec<u32> {
        let mut words: Vec<_> = self.weigh(profile).filter(|weighted| weighted.term.kind != Kind::Pair).collect();
        words.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        words.iter().take(count).map(|weighted| weighted.term.key).collect()
    }

    pub(super) fn vector(&self, profile: &Profile) -> Vector {
        Vector::new(self.weigh(profile).collect())
    }

    fn weigh(&self, profile: &Profile) -> impl Iterator<Item = WeightedTerm> {
        let articles = self.articles[&profile.language] as f32;
        profile.terms.iter().map(move |&term: &Term| {
            let holders = self.holders[&term.key];
            let rarity = ((articles + 1.0) / holders as f32).ln().max(0.1);
            let factor = if holders == 1 { LONE_TERM_FACTOR } else { 1.0 };
            WeightedTerm { term, weight: f32::from(term.prominence) * rarity * factor, is_shared: holders > 1 }
        })
    }
}
