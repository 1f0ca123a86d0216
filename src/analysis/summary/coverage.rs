//! The chance of each word and word pair to be in a good summary. A sentence is worth the chances that it covers.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::flaws::Fitness;
use super::line::{LEAD_SENTENCES, Line};
use crate::analysis::network::{Network, flag};
use crate::text::grammar::{Document, Part, Token, Usage};
use crate::text::tokens::WordKey;

pub const FEATURES: usize = 23;

const LONGEST_WORD: u8 = 4;
// The most that the weights have seen.
const LONGEST_TOKENS: f32 = 6000.0;
const MOST_SOURCES: f32 = 4.0;
const DEEPEST_SENTENCE: usize = 100;
const MOST_CENTRAL: f32 = 3.0;

/// A word or a pair of neighbours, and the sums over its occurrences.
struct Unit<'d> {
    tokens: &'d [Token<'d>],
    /// The units of a pair's words. A word has itself twice.
    words: [usize; 2],
    usage: Usage,
    count: f32,
    sources: f32,
    leads: f32,
    quoted: f32,
    headlines: f32,
    /// The sum of the weights of its places, where the first sentence weighs 1.
    prominence: f32,
    least_depth: usize,
    opens_paragraph: bool,
    /// The highest centrality and likeness to a headline among its sentences.
    context: [f32; 2],
    last_source: Option<usize>,
    last_line: Option<usize>,
}

pub struct Coverage<'d> {
    units: Vec<Unit<'d>>,
    /// The different units of each line.
    pub lines: Vec<Vec<usize>>,
    sources: f32,
    tokens: f32,
}

impl<'d> Coverage<'d> {
    pub fn of(lines: &[Line<'d>], documents: &[Document]) -> Self {
        let mut coverage = Self { units: Vec::new(), lines: Vec::new(), sources: documents.len() as f32, tokens: 0.0 };
        let mut indexes = HashMap::default();
        for line in lines {
            coverage.count(line, &mut indexes);
        }
        for document in documents {
            let spans = document.title.windows(1).chain(document.title.windows(2));
            for &index in spans.filter_map(|span| indexes.get(&Token::term_of(span))).collect::<HashSet<_>>() {
                coverage.units[index].headlines += 1.0;
            }
        }
        coverage.add_context();
        coverage
    }

    /// The chance of each unit, times its size in plain words.
    pub fn chances(&self) -> Vec<f32> {
        static NETWORK: LazyLock<Network<FEATURES>> =
            LazyLock::new(|| Network::parse(include_str!("../../../assets/language/summary-weights.txt")));
        let size = |tokens: &[Token]| f32::from(tokens[0].length.min(LONGEST_WORD));
        self.examples().map(|(tokens, features)| NETWORK.chance(&features) * size(tokens)).collect()
    }

    pub fn examples(&self) -> impl Iterator<Item = (&'d [Token<'d>], [f32; FEATURES])> {
        self.units.iter().map(|unit| (unit.tokens, self.features(unit)))
    }

    fn count(&mut self, line: &Line<'d>, indexes: &mut HashMap<WordKey, usize>) {
        let tokens = line.sentence.news();
        let mut units = Vec::with_capacity(2 * tokens.len());
        let mut previous = None;
        for place in 0..tokens.len() {
            let word = self.note(&tokens[place..=place], None, line, indexes, &mut units);
            if let Some(previous) = previous.replace(word) {
                self.note(&tokens[place - 1..=place], Some([previous, word]), line, indexes, &mut units);
            }
        }
        self.tokens += tokens.len() as f32;
        self.lines.push(units);
    }

    fn note(
        &mut self,
        tokens: &'d [Token<'d>],
        words: Option<[usize; 2]>,
        line: &Line,
        indexes: &mut HashMap<WordKey, usize>,
        units: &mut Vec<usize>,
    ) -> usize {
        let index = *indexes.entry(Token::term_of(tokens)).or_insert(self.units.len());
        if index == self.units.len() {
            self.units.push(Unit {
                tokens,
                words: words.unwrap_or([index; 2]),
                usage: if words.is_none() { Usage::of(&tokens[0], line.language) } else { Usage::default() },
                count: 0.0,
                sources: 0.0,
                leads: 0.0,
                quoted: 0.0,
                headlines: 0.0,
                prominence: 0.0,
                least_depth: usize::MAX,
                opens_paragraph: false,
                context: [0.0; 2],
                last_source: None,
                last_line: None,
            });
        }
        let unit = &mut self.units[index];
        if unit.last_line.replace(self.lines.len()) != Some(self.lines.len()) {
            units.push(index);
            let is_new_source = unit.last_source.replace(line.source) != Some(line.source);
            unit.count += 1.0;
            unit.sources += flag(is_new_source);
            unit.leads += flag(is_new_source && line.depth < LEAD_SENTENCES);
            unit.quoted += flag(tokens[0].is_quoted || line.fitness <= Fitness::Fragment);
            unit.prominence += 1.0 / (1.0 + line.depth as f32);
            unit.least_depth = unit.least_depth.min(line.depth);
            unit.opens_paragraph |= line.sentence.opens_paragraph;
        }
        index
    }

    /// A word met once still matters when it stands in a sentence whose other words recur.
    fn add_context(&mut self) {
        for line in &self.lines {
            let (mut total, mut recurring, mut in_headline) = (1.0, 0.0, 0.0);
            for unit in line.iter().map(|&index| &self.units[index]).filter(|unit| unit.tokens.len() == 1) {
                let rarity = 1.0 - unit.usage.commonness;
                total += rarity;
                recurring += rarity * unit.count.ln();
                in_headline += rarity * unit.headlines / self.sources;
            }
            for &index in line {
                let [centrality, likeness] = &mut self.units[index].context;
                (*centrality, *likeness) = (centrality.max(recurring / total), likeness.max(in_headline / total));
            }
        }
    }

    fn features(&self, unit: &Unit<'d>) -> [f32; FEATURES] {
        let [first, last] = unit.words.map(|index| &self.units[index]);
        let share =
            |has: fn(&Token<'d>) -> bool| f32::midpoint(flag(has(&first.tokens[0])), flag(has(&last.tokens[0])));
        // More sources than the weights have seen count as that many, each telling its share.
        let scale = (MOST_SOURCES / self.sources).min(1.0);
        [
            flag(unit.tokens.len() == 2),
            share(|token| token.part == Part::Function),
            share(Token::is_name),
            share(|token| token.part == Part::Number),
            share(|token| token.part == Part::Verb),
            share(|token| token.part == Part::Time),
            first.usage.commonness.min(last.usage.commonness),
            first.usage.commonness.max(last.usage.commonness),
            first.usage.topicality + last.usage.topicality,
            (unit.count * scale).ln_1p(),
            (first.count.min(last.count) * scale).ln_1p(),
            unit.sources / self.sources,
            unit.leads / self.sources,
            unit.headlines / self.sources,
            first.headlines.min(last.headlines) / self.sources,
            (unit.prominence / self.sources).ln_1p(),
            (unit.least_depth.min(DEEPEST_SENTENCE) as f32).ln_1p(),
            unit.quoted / unit.count,
            flag(unit.opens_paragraph),
            (unit.context[0] + scale.ln() / 2.0).clamp(0.0, MOST_CENTRAL),
            unit.context[1],
            (self.tokens * scale).min(LONGEST_TOKENS).ln_1p(),
            flag(self.sources > 1.0),
        ]
    }
}
