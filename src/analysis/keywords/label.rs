//! How a keyword is written, and when two are the same to a reader.

use super::candidates::{Candidates, Occurrence};
use crate::text::grammar::{Token, dictionary_form, search_key};
use crate::text::tokens::{WordKey, words};

/// Enough occurrences to find a well-written one.
const OCCURRENCES_SEEN: usize = 200;

/// The words of a keyword, in any form and order.
pub struct Label(Vec<WordKey>);

impl Label {
    pub fn of(tokens: &[Token]) -> Self {
        let mut terms = Vec::new();
        for token in tokens {
            if token.length > 1 && token.is_name() && token.text.contains(' ') {
                terms.extend(words(token.text).map(|word| word.key));
            } else {
                terms.push(token.term);
            }
        }
        Self(terms)
    }

    pub fn of_text(phrase: &str) -> Self {
        Self(words(phrase).map(|word| WordKey::of(&search_key(word.text))).collect())
    }

    /// One has all the words of the other, as "oil spill" and "Exxon oil spill" do.
    pub fn is_variant_of(&self, other: &Self) -> bool {
        let (shorter, longer) = if self.0.len() <= other.0.len() { (&self.0, &other.0) } else { (&other.0, &self.0) };
        let shared = shorter.iter().filter(|term| longer.contains(term)).count();
        shared == shorter.len() || (shared >= 2 && 3 * shared >= 2 * shorter.len())
    }
}

/// Writes a phrase from the occurrence that needs the least change.
pub(super) fn spell(candidates: &Candidates, phrase: usize) -> String {
    let merit = |occurrence: &&Occurrence| {
        let (tokens, first) = (occurrence.tokens, &occurrence.tokens[0]);
        let is_in_body = candidates.passages[occurrence.passage as usize].sentence.is_some();
        let is_base = tokens.last().is_some_and(|last| last.key == last.term);
        (
            !occurrence.edges.cuts_name,
            is_in_body,
            first.may_be_nominative(),
            is_base,
            first.is_singular(),
            occurrence.place > 0,
        )
    };
    let occurrences = candidates.occurrences_of(phrase).take(OCCURRENCES_SEEN);
    let best = occurrences.max_by_key(merit).map_or(candidates.phrases[phrase].tokens, |best| best.tokens);
    let is_met_singular = |head: &Token| {
        let is_singular = |occurrence: &Occurrence| occurrence.tokens[0].is_singular();
        candidates.find(&[*head]).is_some_and(|alone| candidates.occurrences_of(alone).any(is_singular))
    };
    dictionary_form(best, candidates.phrases[phrase].language, is_met_singular)
}
