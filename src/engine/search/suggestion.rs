//! The nearest words that exist, for a reader who mistypes and cannot see it.

use std::cmp::Reverse;

use super::terms::{Marks, Term, Terms};
use super::tokens::{bare, letters, spelled, start_of};
use crate::engine::Result;
use crate::store::{Pattern, Query, Tables};

/// In a shorter word, two slips make any other word.
const LETTERS_FOR_TWO_SLIPS: usize = 5;
/// Among equally near words the commonest wins. Counting stops here.
const COMMON_ARTICLES: usize = 200;
const MOST_CANDIDATES: usize = 40;

/// The search with its unknown words mended. If that finds nothing either, only its rarest word.
pub fn suggest(tables: &Tables, terms: &Terms) -> Result<Option<String>> {
    let (mut groups, mut known) = (Vec::new(), Vec::new());
    for group in &terms.0 {
        let mut words = Vec::new();
        for term in &group.terms {
            let word = match tables.count_matches(&Query(vec![term.choices(Marks::Any)]), COMMON_ARTICLES)? {
                0 => nearest(tables, term)?,
                articles => Some((articles, spelled(&term.token).to_owned())),
            };
            words.extend(word.iter().map(|(_, word)| word.clone()));
            known.extend(word);
        }
        let quote = if group.is_quoted { "\"" } else { "" };
        groups.extend((!words.is_empty()).then(|| format!("{quote}{}{quote}", words.join(" "))));
    }
    let mended = groups.join(" ");
    if !known.is_empty() && tables.count_matches(&Terms::read(tables, &mended)?.apart(Marks::Any), 1)? > 0 {
        return Ok(Some(mended));
    }
    Ok(known.into_iter().min_by_key(|(articles, _)| *articles).map(|(_, word)| word))
}

/// The word, and the number of its articles. A slip is a letter added, dropped, changed or swapped.
fn nearest(tables: &Tables, term: &Term) -> Result<Option<(usize, String)>> {
    let (typed, length) = (bare(&term.token), letters(&term.token));
    let slips = |token: &str| strsim::osa_distance(typed, bare(token));
    let within = |most: usize| length.saturating_sub(most)..=length + most;
    let most = if length < LETTERS_FOR_TWO_SLIPS { 1 } else { 2 };

    let mut tokens = tables.vocabulary(within(most), start_of(typed, 1), |token| slips(token) <= most)?;
    if tokens.iter().all(|token| slips(token) > 1) {
        // The first letter is seldom wrong. When it is, the rest must be right.
        let rest = &typed[start_of(typed, 2).len()..];
        tokens.extend(tables.vocabulary(within(1), "", |token| bare(token).ends_with(rest) && slips(token) == 1)?);
    }
    tokens.sort_by_cached_key(|token| slips(token));

    let mut found = Vec::new();
    for token in tokens.iter().take(MOST_CANDIDATES) {
        let articles = tables.count_matches(&Query(vec![vec![vec![Pattern::Is(token.clone())]]]), COMMON_ARTICLES)?;
        found.extend((articles > 0).then_some((slips(token), Reverse(articles), spelled(token))));
    }
    Ok(found.into_iter().min().map(|(_, Reverse(articles), word)| (articles, word.to_owned())))
}
