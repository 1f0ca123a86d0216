//! A sentence as a candidate for a summary.

use foldhash::HashSet;

use super::figures::{Figure, Latest, figures};
use super::flaws::{Fitness, fitness, leans_on_previous, strangers};
use super::{Report, asides};
use crate::analysis::network::flag;
use crate::model::{ArticleId, Language, Quote};
use crate::text::grammar::{Document, Sentence, Token, Usage};
use crate::text::tokens::WordKey;

/// A standfirst and the sentence after it.
pub const LEAD_SENTENCES: usize = 2;

pub struct Line<'d> {
    pub sentence: &'d Sentence<'d>,
    pub language: Option<Language>,
    /// The index of its report.
    pub source: usize,
    pub article: ArticleId,
    /// Its place among all its article's sentences.
    pub index: usize,
    /// How many sentences of news stand before it.
    pub depth: usize,
    pub words: usize,
    pub fitness: Fitness,
    /// It opens with "He" or "But", and so can only follow the line before it.
    pub leans: bool,
    /// The people whom it calls by one name, as its article has introduced them before.
    pub strangers: Vec<WordKey>,
    pub figures: Vec<Figure>,
}

impl<'d> Line<'d> {
    /// Every sentence of a story, in order.
    pub fn all(reports: &[Report], documents: &'d [Document<'d>]) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut latest = Latest::default();
        for (source, (report, document)) in reports.iter().zip(documents).enumerate() {
            let mut depth = 0;
            let mut introduced = HashSet::default();
            for (index, sentence) in document.sentences.iter().enumerate() {
                let line = Self {
                    sentence,
                    language: document.language,
                    source,
                    article: report.id,
                    index,
                    depth,
                    words: sentence.words(),
                    fitness: fitness(sentence, document.language, depth < LEAD_SENTENCES),
                    leans: leans_on_previous(sentence.news(), depth == 0),
                    strangers: strangers(sentence.news(), &mut introduced),
                    figures: figures(sentence.news()),
                };
                depth += usize::from(line.fitness > Fitness::Fragment);
                // A late reprint of an early report brings no newer figure.
                if let Some(time) = report.published.filter(|_| !report.is_copy) {
                    latest.note(&line.figures, time);
                }
                lines.push(line);
            }
        }
        for line in lines.iter_mut().filter(|line| latest.outdates(&line.figures)) {
            line.fitness = line.fitness.min(Fitness::Outdated);
        }
        lines
    }

    pub fn follows(&self, other: &Self) -> bool {
        (self.source, self.index) == (other.source, other.index + 1)
    }

    /// The words that carry its facts.
    pub fn content(&self) -> impl Iterator<Item = &'d Token<'d>> + Clone {
        self.sentence.news().iter().filter(|token| token.is_content())
    }

    /// The share of its content that is among `terms`, where a rare word counts for more than a common one.
    pub fn share_in(&self, terms: &HashSet<WordKey>) -> f32 {
        let (mut shared, mut total) = (0.0, f32::MIN_POSITIVE);
        for token in self.content() {
            total += self.rarity(token);
            shared += self.rarity(token) * flag(terms.contains(&token.term));
        }
        shared / total
    }

    pub fn rarity(&self, token: &Token) -> f32 {
        if token.is_name() { 1.0 } else { 1.0 - Usage::of(token, self.language).commonness / 2.0 }
    }

    /// The sentence without its dateline.
    pub fn text(&self) -> &'d str {
        &self.sentence.text[self.sentence.news_start..]
    }

    /// The sentence just as it was written.
    pub fn whole(&self) -> Quote {
        Quote { text: self.sentence.text.to_owned(), article: self.article, sentence: self.index }
    }

    /// The sentence without its dateline, and perhaps without its asides.
    pub fn quote(&self, trim_asides: bool) -> Quote {
        let text = if trim_asides { asides::trim(self.sentence) } else { self.text().to_owned() };
        Quote { text, article: self.article, sentence: self.index }
    }
}
