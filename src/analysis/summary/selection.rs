//! Takes, one at a time, the sentence that covers the most that is not yet said.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::{HashMap, HashSet};

use super::Budget;
use super::coverage::Coverage;
use super::figures::Figure;
use super::flaws::Fitness;
use super::line::Line;
use crate::text::grammar::Token;
use crate::text::tokens::WordKey;

/// Worth is divided by length to this power.
const LENGTH_POWER: f32 = 0.9;
/// A sentence costs this many words more than it has, which keeps scraps out.
const SENTENCE_COST_WORDS: f32 = 4.0;
/// What is left of a unit's chance once it has been said.
const REPEAT_WORTH: f32 = 0.3;
/// A sentence with this much of its content already said is a repeat.
const REPEATED_SHARE: f32 = 0.7;
const HEADLINE_SHARE: f32 = 0.85;
/// How much more the first sentence of an article is worth as the first of a summary.
const LEAD_BONUS: f32 = 0.5;
/// A summary of about some length is done at this share of it.
const ENOUGH: f32 = 0.8;

pub struct Selection<'s, 'd> {
    lines: &'s [Line<'d>],
    units: &'s [Vec<usize>],
    chances: Vec<f32>,
    headline: HashSet<WordKey>,
    said: HashSet<WordKey>,
    /// The source that first gave each fact, and the figures given.
    facts: HashMap<WordKey, usize>,
    figures: HashSet<Figure>,
    chosen: Vec<usize>,
    is_chosen: Vec<bool>,
}

/// Orders lines by fitness, then worth, then place. The bits of a float that is not negative sort as it does.
type Merit = (Fitness, u32, Reverse<usize>);

impl<'s, 'd> Selection<'s, 'd> {
    pub fn new(lines: &'s [Line<'d>], coverage: &'s Coverage, headline: &[Token]) -> Self {
        Self {
            lines,
            units: &coverage.lines,
            chances: coverage.chances(),
            headline: headline.iter().map(|token| token.term).collect(),
            said: HashSet::default(),
            facts: HashMap::default(),
            figures: HashSet::default(),
            chosen: Vec::new(),
            is_chosen: vec![false; lines.len()],
        }
    }

    /// What the line at `index` would add for each word of it.
    pub fn worth(&self, index: usize) -> f32 {
        let covered = self.units[index].iter().fold(0.0, |sum, &unit| sum + self.chances[unit]);
        covered / (self.lines[index].words as f32 + SENTENCE_COST_WORDS).powf(LENGTH_POWER)
    }

    /// The lines of a summary, in the order to read them.
    pub fn summary(mut self, budget: Budget) -> Vec<&'s Line<'d>> {
        let as_opening = |index: usize| {
            let (fitness, worth, place) = self.merit(index);
            let bonus = 1.0 + LEAD_BONUS / (1.0 + self.lines[index].depth as f32);
            (fitness, (f32::from_bits(worth) * bonus).to_bits(), place)
        };
        let opening = (0..self.lines.len()).map(as_opening).max();
        let Some((_, _, Reverse(opening))) = opening.filter(|merit| merit.0 > Fitness::Furniture) else {
            return Vec::new();
        };
        let mut words = self.take(opening);
        let (wanted, least_fitness) = if budget.is_minimum {
            (budget.words as f32, Fitness::Fragment)
        } else {
            (budget.words as f32 * ENOUGH, Fitness::Good)
        };
        // A line's merit only falls as others are taken, so one that is still the best when looked at again is taken.
        let mut queue = (0..self.lines.len()).map(|index| self.merit(index)).collect::<BinaryHeap<_>>();
        while (words as f32) < wanted
            && let Some(queued @ (fitness, _, Reverse(index))) = queue.pop()
            && fitness >= least_fitness
        {
            let merit = self.merit(index);
            if merit < queued {
                queue.push(merit);
            } else if !self.is_chosen[index] {
                words += self.take(index);
                queue.extend((index + 1 < self.lines.len()).then(|| self.merit(index + 1)));
            }
        }
        self.in_reading_order()
    }

    fn merit(&self, index: usize) -> Merit {
        let line = &self.lines[index];
        let disagrees = |figure: &Figure| {
            !self.figures.contains(figure) && self.facts.get(&figure.fact).is_some_and(|&source| source != line.source)
        };
        let is_new_figure =
            |figure: &Figure| !self.said.contains(&figure.value) && !self.headline.contains(&figure.value);
        let is_repeat = line.share_in(&self.said) >= REPEATED_SHARE || line.share_in(&self.headline) >= HEADLINE_SHARE;
        let limit = if line.figures.iter().any(disagrees) {
            Fitness::Outdated
        } else if line.leans && !self.is_chosen[index - 1] {
            Fitness::Flawed
        } else if is_repeat && !line.figures.iter().any(is_new_figure) {
            Fitness::Repeated
        } else {
            Fitness::Good
        };
        (line.fitness.min(limit), self.worth(index).to_bits(), Reverse(index))
    }

    /// Adds a line to the summary, and gives its length.
    fn take(&mut self, index: usize) -> usize {
        let line = &self.lines[index];
        self.units[index].iter().for_each(|&unit| self.chances[unit] *= REPEAT_WORTH);
        self.said.extend(line.content().map(|token| token.term));
        for figure in &line.figures {
            self.facts.entry(figure.fact).or_insert(line.source);
            self.figures.insert(*figure);
        }
        self.chosen.push(index);
        self.is_chosen[index] = true;
        line.words
    }

    /// Each source's lines stay together and in their own order, and the source of the opening comes first.
    fn in_reading_order(mut self) -> Vec<&'s Line<'d>> {
        let mut turns: HashMap<usize, usize> = HashMap::default();
        for (turn, &index) in self.chosen.iter().enumerate() {
            turns.entry(self.lines[index].source).or_insert(turn);
        }
        self.chosen.sort_by_key(|&index| (turns[&self.lines[index].source], index));
        self.chosen.into_iter().map(|index| &self.lines[index]).collect()
    }
}
