//! Tells a new fact from a known one in other words.

use super::figures::is_quantity;
use super::flaws::Fitness;
use super::line::Line;
use crate::text::grammar::Part;
use crate::text::tokens::WordKey;

/// A rewording swaps verbs and common nouns, but seldom this much of a sentence.
const NEW_SHARE: f32 = 0.62;
/// With a new name, less else need be new.
const NEW_SHARE_WITH_NAME: f32 = 0.4;
const FEWEST_NEW_WORDS: usize = 4;

/// How much `line` tells one who knows the terms that `is_known` accepts, if it tells a new fact at all.
pub fn novelty(line: &Line, is_known: impl Fn(WordKey) -> bool, has_new_figure: bool) -> Option<f32> {
    if line.fitness < Fitness::Good {
        return None;
    }
    let tokens = line.sentence.news();
    let (mut total, mut new, mut new_words, mut has_name, mut has_number) = (0.0, 0.0, 0, false, has_new_figure);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_content()) {
        let rarity = line.rarity(token);
        total += rarity;
        if !is_known(token.term) {
            new += rarity;
            new_words += 1;
            has_name |= token.is_name();
            has_number |= token.part == Part::Number && is_quantity(tokens, index);
        }
    }
    let share = new / f32::max(total, 1.0);
    let is_new = has_number
        || (new_words >= FEWEST_NEW_WORDS && share >= if has_name { NEW_SHARE_WITH_NAME } else { NEW_SHARE });
    let figure_bonus = if has_new_figure {
        1.0
    } else if has_number {
        0.3
    } else {
        0.0
    };
    is_new.then(|| (share + figure_bonus) / (2.0 + line.depth as f32).sqrt())
}
