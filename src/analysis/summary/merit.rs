//! What a sentence would add to the sentences that a summary has so far.

use foldhash::{HashMap, HashSet};

use super::coverage::Coverage;
use super::figures::Figure;
use super::flaws::Fitness;
use super::line::{LEAD_SENTENCES, Line};
use crate::text::grammar::Token;
use crate::text::tokens::WordKey;

/// Worth is divided by length to this power.
const LENGTH_POWER: f32 = 0.95;
/// A sentence costs this many words more than it has, which keeps scraps out.
const SENTENCE_COST_WORDS: f32 = 4.0;
/// What is left of a word's chance once it has been said.
const REPEAT_WORTH: f32 = 0.4;
/// A sentence with this much of its content in the headline only repeats it.
const HEADLINE_SHARE: f32 = 0.85;
// How much more an opening is worth for being its article's lead, and for telling all that the headline does.
const LEAD_BONUS: f32 = 1.0;
const HEADLINE_BONUS: f32 = 2.0;
// What is left of a sentence's worth when it calls a stranger by surname, or stood before the summary's opening.
const STRANGER_WORTH: f32 = 0.85;
const BACKWARD_WORTH: f32 = 0.7;

/// How little a summary may retell and jump about.
#[derive(Clone, Copy)]
pub struct Strictness {
    /// A sentence with this much of its content already said is a repeat.
    repeated_share: f32,
    /// The same for another article's lead, which nearly always retells the event in other words.
    repeated_lead_share: f32,
    /// What is left of a sentence's worth when it is not from the opening's article.
    other_source_worth: f32,
    /// Such a sentence is off the subject unless this much of its content has been told.
    least_link_share: f32,
}

impl Strictness {
    pub const BRIEF: Self =
        Self { repeated_share: 0.6, repeated_lead_share: 0.3, other_source_worth: 0.8, least_link_share: 0.12 };
    pub const AMPLE: Self =
        Self { repeated_share: 0.7, repeated_lead_share: 0.6, other_source_worth: 1.0, least_link_share: 0.0 };
}

/// A summary being written.
pub struct Draft<'s, 'd> {
    pub lines: &'s [Line<'d>],
    units: &'s [Vec<usize>],
    chances: Vec<f32>,
    headline: HashSet<WordKey>,
    said: HashSet<WordKey>,
    /// The source that first gave each fact.
    facts: HashMap<WordKey, usize>,
    figures: HashSet<Figure>,
    /// The indexes of its lines, as they were taken.
    pub chosen: Vec<usize>,
    pub is_chosen: Vec<bool>,
}

impl<'s, 'd> Draft<'s, 'd> {
    pub fn new(lines: &'s [Line<'d>], coverage: &'s Coverage, headline: &[Token]) -> Self {
        Self {
            lines,
            units: &coverage.lines,
            chances: coverage.chances(),
            headline: headline.iter().filter(|token| token.is_content()).map(|token| token.term).collect(),
            said: HashSet::default(),
            facts: HashMap::default(),
            figures: HashSet::default(),
            chosen: Vec::new(),
            is_chosen: vec![false; lines.len()],
        }
    }

    pub fn take(&mut self, index: usize) {
        let line = &self.lines[index];
        self.units[index].iter().for_each(|&unit| self.chances[unit] *= REPEAT_WORTH);
        self.said.extend(line.content().map(|token| token.term));
        self.said.extend(line.content().filter(|token| token.is_name()).map(Token::short_name));
        for figure in &line.figures {
            self.facts.entry(figure.fact).or_insert(line.source);
            self.figures.insert(*figure);
        }
        self.chosen.push(index);
        self.is_chosen[index] = true;
    }

    /// How well the line at `index` would read here.
    pub fn fitness(&self, index: usize, strictness: Strictness) -> Fitness {
        let line = &self.lines[index];
        let disagrees = |figure: &Figure| {
            !self.figures.contains(figure) && self.facts.get(&figure.fact).is_some_and(|&source| source != line.source)
        };
        let opening = self.chosen.first().map(|&opening| &self.lines[opening]);
        let is_other_source = opening.is_some_and(|opening| opening.source != line.source);
        let said_share = line.share_in(&self.said);
        let strays = is_other_source && said_share.max(line.share_in(&self.headline)) < strictness.least_link_share;
        let repeated_share = if is_other_source && line.depth < LEAD_SENTENCES {
            strictness.repeated_lead_share
        } else {
            strictness.repeated_share
        };
        let repeats_headline = line.share_in(&self.headline) >= HEADLINE_SHARE
            && line.figures.iter().all(|figure| self.has_told(figure.value));
        let limit = if line.figures.iter().any(disagrees) {
            Fitness::Outdated
        } else if strays || (line.leans && !(line.depth > 0 && self.is_chosen[index - 1])) {
            Fitness::Flawed
        } else if repeats_headline || said_share >= repeated_share {
            Fitness::Repeated
        } else {
            Fitness::Good
        };
        line.fitness.min(limit)
    }

    /// The chances that the line at `index` covers, for each word of it.
    pub fn density(&self, index: usize) -> f32 {
        let covered = self.units[index].iter().fold(0.0, |sum, &unit| sum + self.chances[unit]);
        covered / (self.lines[index].words as f32 + SENTENCE_COST_WORDS).powf(LENGTH_POWER)
    }

    /// Its density, less what would jar here. For the opening, more if it tells the news itself.
    pub fn worth(&self, index: usize, strictness: Strictness) -> f32 {
        let line = &self.lines[index];
        let fit = match self.chosen.first() {
            None => {
                let told = line
                    .content()
                    .map(|token| token.term)
                    .filter(|term| self.headline.contains(term))
                    .collect::<HashSet<_>>();
                let headline_share = told.len() as f32 / (self.headline.len() + 1) as f32;
                (1.0 + LEAD_BONUS / (1.0 + line.depth as f32)) * (1.0 + HEADLINE_BONUS * headline_share)
            }
            Some(&opening) if self.lines[opening].source != line.source => strictness.other_source_worth,
            Some(&opening) if index < opening => BACKWARD_WORTH,
            Some(_) => 1.0,
        };
        let has_stranger = !line.strangers.iter().all(|&name| self.has_told(name));
        self.density(index) * fit * if has_stranger { STRANGER_WORTH } else { 1.0 }
    }

    fn has_told(&self, term: WordKey) -> bool {
        self.said.contains(&term) || self.headline.contains(&term)
    }
}
