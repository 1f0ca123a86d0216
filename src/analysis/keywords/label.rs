//! How a keyword is written, and when two are the same to a reader.

use super::candidates::{Candidates, Occurrence};
use crate::text::grammar::{Part, Token, dictionary_form, may_link_name, search_key};
use crate::text::tokens::{WordKey, words};

/// Enough occurrences to find a well-written one.
const OCCURRENCES_SEEN: usize = 200;

/// The words of a keyword, in any form and order.
pub struct Label(Vec<WordKey>);

impl Label {
    pub fn of(phrase: &str) -> Self {
        // "U.S." is "US", and outlets differ on the double letters of a foreign name: «Баффет», «Баффетт».
        let key = |word: &str| {
            let mut letters: Vec<_> = search_key(word).chars().collect();
            letters.dedup_by(|letter, before| letter == before && matches!(letter, 'а'..='я'));
            WordKey::of(&String::from_iter(letters))
        };
        // The "of" that two names share does not make them one.
        Self(
            words(&phrase.replace('.', ""))
                .filter(|word| !may_link_name(word.key))
                .map(|word| key(word.text))
                .collect(),
        )
    }

    /// One has all the words of the other, as "oil spill" and "Exxon oil spill" do.
    pub fn is_variant_of(&self, other: &Self) -> bool {
        let (shorter, longer) = if self.0.len() <= other.0.len() { (&self.0, &other.0) } else { (&other.0, &self.0) };
        let shared = shorter.iter().filter(|term| longer.contains(term)).count();
        shared == shorter.len() || (shared >= 2 && 3 * shared >= 2 * shorter.len())
    }
}

/// Writes a phrase from the occurrence that needs the least change.
pub(super) fn spell<'d>(candidates: &Candidates<'d>, phrase: usize) -> String {
    let occurrences = candidates.occurrences_of(phrase).take(OCCURRENCES_SEEN);
    let opens_with_name = |occurrence: &Occurrence| occurrence.tokens[0].is_name();
    let is_name =
        2 * occurrences.clone().filter(|occurrence| opens_with_name(occurrence)).count() > occurrences.clone().count();
    let merit = |occurrence: &&Occurrence| {
        let is_in_body = candidates.passages[occurrence.passage as usize].sentence.is_some();
        let head = occurrence.tokens.iter().rfind(|token| token.part == Part::Noun).map(Token::plainness);
        (opens_with_name(occurrence) == is_name, is_in_body, head, occurrence.place > 0)
    };
    let best = occurrences.max_by_key(merit).map_or(candidates.phrases[phrase].tokens, |best| best.tokens);
    let uses = |word: &Token<'d>| {
        let alone = candidates.find(&[*word]).into_iter().flat_map(|alone| candidates.occurrences_of(alone));
        alone.take(OCCURRENCES_SEEN).map(|occurrence| occurrence.tokens[0]).collect()
    };
    dictionary_form(best, candidates.phrases[phrase].language, uses)
}
