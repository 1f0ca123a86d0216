//! The place, agency or time that stands before the first words of the news.

use super::{Part, Token};
use crate::text::tokens::{Shape, words};

pub(super) const DASHES: [char; 3] = ['—', '–', '-'];
const LONGEST_DATELINE_WORDS: usize = 8;

/// How many tokens a dateline such as "LEEDS, England (AP) —" or "(Dân trí) -" takes at the start of a sentence.
pub(super) fn dateline_length(sentence: &str, tokens: &[Token]) -> usize {
    let Some(first) = tokens.first() else { return 0 };
    let is_bracketed = sentence.starts_with('(');
    let mut length = 0;
    for (index, pair) in tokens.windows(2).take(LONGEST_DATELINE_WORDS).enumerate() {
        let (token, next) = (&pair[0], &pair[1]);
        if token.shape == Shape::Lower
            && token.part != Part::Time
            && !(is_bracketed && length == 0)
            && token.text != "vn"
        {
            break;
        }
        let between = &sentence[token.range().end..next.start];
        let has_dash = between.contains(DASHES);
        let has_agency = between.contains(')') && (has_dash || is_bracketed || first.shape == Shape::Upper);
        let is_shouted = first.shape == Shape::Upper || (token.shape == Shape::Upper && index < 2);
        let is_place = has_dash && (is_shouted || is_town_and_state(&sentence[..token.range().end]));
        if (has_agency || is_place) && next.shape != Shape::Lower {
            length = index + 1;
        }
    }
    length
}

/// Whether `text` is only a place as American papers date their news: "Fort Dodge, Iowa".
pub(super) fn is_town_and_state(text: &str) -> bool {
    let is_short_name = |part: &str| part.split(' ').count() <= 3 && words(part).all(|word| word.is_capitalized());
    text.is_ascii() && text.split_once(", ").is_some_and(|(town, state)| is_short_name(town) && is_short_name(state))
}

/// How many tokens a flag such as "UPDATE 3:20 p.m.:" takes at the start of a sentence that goes on after it.
pub(super) fn flag_length(sentence: &str, tokens: &[Token]) -> usize {
    let ends_flag = |[token, next]: &[Token; 2]| sentence[token.range().end..next.start].contains(": ");
    let end = || tokens.array_windows().take(LONGEST_DATELINE_WORDS).position(ends_flag);
    is_flagged(tokens).then(end).flatten().map_or(0, |last| last + 1)
}

/// The flag has a line of its own: "UPDATE @ 3:20 p.m."
pub(super) fn is_bare_flag(tokens: &[Token]) -> bool {
    let is_news = |token: &Token| token.shape == Shape::Lower && token.is_content() && token.text.len() > 1;
    is_flagged(tokens) && !tokens.iter().any(is_news)
}

fn is_flagged(tokens: &[Token]) -> bool {
    tokens.first().is_some_and(|first| matches!(first.text, "BREAKING" | "EXCLUSIVE" | "UPDATE" | "UPDATES"))
}
