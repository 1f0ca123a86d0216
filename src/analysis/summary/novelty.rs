//! Tells a new fact from a known one in other words.

use foldhash::{HashMap, HashSet};

use super::Digest;
use super::figures::is_quantity;
use super::flaws::Fitness;
use super::line::Line;
use crate::analysis::network::flag;
use crate::model::{ArticleId, Quote};
use crate::text::grammar::Part;
use crate::text::tokens::WordKey;

/// A rewording swaps verbs and common nouns, but seldom this much of a sentence.
const NEW_SHARE: f32 = 0.62;
/// With a new name, less else need be new.
const NEW_SHARE_WITH_NAME: f32 = 0.4;
const FEWEST_NEW_WORDS: usize = 4;
const MOST_UPDATE_SENTENCES: usize = 3;
/// How much more a sentence tells when it corrects a known figure, and when it has any new one.
const CORRECTION_BONUS: f32 = 1.0;
const NUMBER_BONUS: f32 = 0.3;

impl Digest<'_> {
    /// The sentences with which the other articles add facts to those that were `read`.
    pub fn update(&self, read: &[ArticleId]) -> Vec<Quote> {
        let read = read.iter().collect::<HashSet<_>>();
        let lines = self.lines();
        let is_read = |source: usize| read.contains(&self.reports[source].id);
        let mut known = (0..self.reports.len())
            .filter(|&source| is_read(source))
            .flat_map(|source| self.terms(source))
            .collect::<HashSet<_>>();
        let mut figures =
            lines.iter().filter(|line| is_read(line.source)).flat_map(|line| &line.figures).collect::<HashSet<_>>();
        let facts = figures.iter().map(|figure| figure.fact).collect::<HashSet<_>>();
        let mut update: Vec<&Line> = Vec::new();
        while update.len() < MOST_UPDATE_SENTENCES {
            let unread = lines.iter().filter(|line| !is_read(line.source) && !self.reports[line.source].is_copy);
            let rate = |line: &Line| {
                let has_new_figure =
                    line.figures.iter().any(|figure| facts.contains(&figure.fact) && !figures.contains(figure));
                // After another sentence, its "He" or "This" would seem to point to that one.
                let misleads = line.leans && !update.is_empty() && !update.iter().any(|told| line.follows(told));
                novelty(line, |term| known.contains(&term), has_new_figure).filter(|_| has_new_figure || !misleads)
            };
            let Some(line) = newest(unread, rate) else { break };
            known.extend(line.content().map(|token| token.term));
            figures.extend(&line.figures);
            update.push(line);
        }
        update.sort_by_key(|line| (line.source, line.index));
        update.iter().map(|line| line.quote(false)).collect()
    }

    /// For each report, the sentence that tells most of what no other does.
    pub fn additions(&self) -> Vec<Option<Quote>> {
        let originals = (0..self.reports.len()).filter(|&source| !self.reports[source].is_copy).collect::<Vec<_>>();
        let mut tellers: HashMap<WordKey, usize> = HashMap::default();
        for &source in &originals {
            self.terms(source)
                .collect::<HashSet<_>>()
                .into_iter()
                .for_each(|term| *tellers.entry(term).or_default() += 1);
        }
        let mut additions = vec![None; self.reports.len()];
        let is_told_elsewhere = |term| tellers.get(&term).is_some_and(|&count| count > 1);
        for own in self.lines().chunk_by(|line, next| line.source == next.source) {
            if originals.len() > 1 && !self.reports[own[0].source].is_copy {
                additions[own[0].source] =
                    newest(own.iter(), |line| novelty(line, is_told_elsewhere, false)).map(|line| line.quote(false));
            }
        }
        additions
    }
}

/// The line that `rate` finds newest. One that leans on the line before it is taken only for want of another.
fn newest<'l, 'd>(
    lines: impl DoubleEndedIterator<Item = &'l Line<'d>>,
    rate: impl Fn(&Line) -> Option<f32>,
) -> Option<&'l Line<'d>> {
    let rated = lines.rev().filter_map(|line| Some((line, rate(line)?)));
    rated.max_by(|a, b| b.0.leans.cmp(&a.0.leans).then(a.1.total_cmp(&b.1))).map(|(line, _)| line)
}

/// How much `line` tells one who knows the terms that `is_known` accepts, if it tells a new fact at all.
fn novelty(line: &Line, is_known: impl Fn(WordKey) -> bool, has_new_figure: bool) -> Option<f32> {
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
    let figure_bonus = if has_new_figure { CORRECTION_BONUS } else { NUMBER_BONUS * flag(has_number) };
    is_new.then(|| (share + figure_bonus) / (2.0 + line.depth as f32).sqrt())
}
