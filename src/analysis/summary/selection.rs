//! Takes, one at a time, the sentence that adds the most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::Budget;
use super::flaws::Fitness;
use super::line::Line;
use super::merit::{Draft, Strictness};

/// A summary of up to this many words has no room to say anything twice.
const BRIEF_WORDS: usize = 80;
/// A summary of about some length is done at this share of it.
const ENOUGH: f32 = 0.8;

/// The lines of a summary, in the order to read them.
pub fn select<'s, 'd>(mut draft: Draft<'s, 'd>, budget: Budget) -> Vec<&'s Line<'d>> {
    let lines = draft.lines;
    let strictness = if budget.words <= BRIEF_WORDS { Strictness::BRIEF } else { Strictness::AMPLE };
    // Fitness, then worth, then place. The bits of a float that is not negative sort as it does.
    let merit = |draft: &Draft, index| {
        (draft.fitness(index, strictness), draft.worth(index, strictness).to_bits(), Reverse(index))
    };
    let opening = (0..lines.len()).map(|index| merit(&draft, index)).max();
    let Some((_, _, Reverse(opening))) = opening.filter(|merit| merit.0 > Fitness::Furniture) else {
        return Vec::new();
    };
    draft.take(opening);

    let (share, least_fitness) = if budget.is_minimum { (1.0, Fitness::Fragment) } else { (ENOUGH, Fitness::Good) };
    let mut words = budget.length_of(&lines[opening]);
    // Merit falls as lines are taken, so only the top of the queue need be looked at again.
    let mut queue = (0..lines.len()).map(|index| merit(&draft, index)).collect::<BinaryHeap<_>>();
    while (words as f32) < budget.words as f32 * share
        && let Some(queued @ (fitness, _, Reverse(index))) = queue.pop()
        && fitness >= least_fitness
    {
        let current = merit(&draft, index);
        if current < queued {
            queue.push(current);
        } else if !draft.is_chosen[index] {
            draft.take(index);
            words += budget.length_of(&lines[index]);
            // The next line may have been waiting for this one.
            queue.extend((index + 1 < lines.len()).then(|| merit(&draft, index + 1)));
        }
    }
    in_reading_order(lines, draft.chosen)
}

/// The opening's article comes first, and each article's lines stay together.
fn in_reading_order<'s, 'd>(lines: &'s [Line<'d>], mut chosen: Vec<usize>) -> Vec<&'s Line<'d>> {
    let mut turns: HashMap<usize, usize> = HashMap::default();
    for (turn, &index) in chosen.iter().enumerate() {
        turns.entry(lines[index].source).or_insert(turn);
    }
    chosen.sort_by_key(|&index| (turns[&lines[index].source], index));
    chosen.into_iter().map(|index| &lines[index]).collect()
}
