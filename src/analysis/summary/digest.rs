//! A story, read once and asked many questions.

use foldhash::HashSet;

use super::coverage::{Coverage, FEATURES};
use super::flaws::Fitness;
use super::line::Line;
use super::merit::Draft;
use super::selection::select;
use super::{Budget, Report, clearest_headline};
use crate::analysis::keywords::{self, Emphasis, Keyword, Label, Ranked};
use crate::analysis::mind_map;
use crate::model::{Language, MindMap, Quote};
use crate::text::grammar::{Document, Sentence, Token};
use crate::text::tokens::WordKey;

pub struct Digest<'a> {
    pub(super) reports: Vec<Report<'a>>,
    pub(super) documents: Vec<Document<'a>>,
}

impl<'a> Digest<'a> {
    pub fn new(reports: &[Report<'a>]) -> Self {
        let texts = reports.iter().map(|report| (report.title, report.body)).collect::<Vec<_>>();
        Self { reports: reports.to_vec(), documents: Document::read_together(&texts) }
    }

    /// The clearest headline or, when there is none, the opening sentence.
    pub fn title(&self) -> String {
        let opening = || self.summary(Budget::about(0, false)).pop().map(|quote| quote.text);
        self.headline().map(|source| self.reports[source].title.to_owned()).or_else(opening).unwrap_or_default()
    }

    pub fn language(&self) -> Option<Language> {
        self.documents.get(self.headline().unwrap_or_default())?.language
    }

    pub fn summary(&self, budget: Budget) -> Vec<Quote> {
        let lines = self.lines();
        let coverage = Coverage::of(&lines, &self.documents);
        let headline = self.headline().map_or(&[][..], |source| &self.documents[source].title);
        select(Draft::new(&lines, &coverage, headline), budget)
            .iter()
            .map(|line| line.quote(budget.trims_asides))
            .collect()
    }

    /// Every sentence in order, with its worth to a summary. The best has 1.
    pub fn weighted_sentences(&self) -> Vec<(Quote, f32)> {
        let lines = self.lines();
        let coverage = Coverage::of(&lines, &self.documents);
        let draft = Draft::new(&lines, &coverage, &[]);
        let worth = |index: usize| draft.density(index) * if lines[index].fitness == Fitness::Good { 1.0 } else { 0.5 };
        let best = (0..lines.len()).map(worth).fold(f32::MIN_POSITIVE, f32::max);
        lines.iter().enumerate().map(|(index, line)| (line.whole(), worth(index) / best)).collect()
    }

    pub fn keywords(&self) -> Vec<Keyword> {
        keywords::rank(&self.documents, keywords::LISTED, Emphasis::Topics)
            .into_iter()
            .map(|ranked| ranked.keyword)
            .collect()
    }

    /// The map around the best keyword, or around `centre` if the story has it.
    pub fn mind_map(&self, centre: Option<&str>) -> Option<MindMap> {
        let mut ranked = keywords::rank(&self.documents, mind_map::KEYWORDS, Emphasis::Event);
        let label = centre.map(Label::of);
        let is_centre = |ranked: &Ranked| {
            label.as_ref().is_some_and(|label| label.is_variant_of(&Label::of(&ranked.keyword.phrase)))
        };
        if let Some(index) = ranked.iter().position(is_centre) {
            let centre = ranked.remove(index);
            ranked.sort_by_key(|other| {
                !other.passages.iter().any(|passage| centre.passages.binary_search(passage).is_ok())
            });
            ranked.insert(0, centre);
        }
        mind_map::grow(ranked)
    }

    /// The sentences that have any form of `keyword`, each once.
    pub fn mentions(&self, keyword: &str) -> Vec<Quote> {
        let (phrase, key) = (keywords::spelled_as(&self.documents, keyword), keywords::key(keyword));
        let has_keyword = |line: &&Line| match phrase {
            Some(phrase) => {
                line.sentence.news().windows(phrase.len()).any(|run| Token::term_of(run) == Token::term_of(phrase))
            }
            // A keyword of the day may be spelled as another story has it.
            None => line.words > 0 && format!(" {} ", keywords::key(line.text())).contains(&format!(" {key} ")),
        };
        let mut seen = HashSet::default();
        self.lines()
            .iter()
            .filter(has_keyword)
            .filter(|line| seen.insert(line.text()))
            .map(|line| line.quote(false))
            .collect()
    }

    /// Each word and word pair of the story with its features, for fitting the weights.
    pub fn examples(&self) -> Vec<(String, [f32; FEATURES])> {
        let spelled = |tokens: &[Token]| tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ");
        Coverage::of(&self.lines(), &self.documents)
            .examples()
            .map(|(tokens, features)| (spelled(tokens), features))
            .collect()
    }

    pub(super) fn lines(&self) -> Vec<Line<'_>> {
        Line::all(&self.reports, &self.documents)
    }

    /// The index of the report with the clearest headline.
    fn headline(&self) -> Option<usize> {
        let mut order = (0..self.reports.len()).collect::<Vec<_>>();
        order.sort_by_key(|&source| self.reports[source].published);
        let titles = order.iter().map(|&source| self.reports[source].title).collect::<Vec<_>>();
        clearest_headline(&titles).map(|index| order[index])
    }

    /// The terms of a report's headline and news.
    pub(super) fn terms(&self, source: usize) -> impl Iterator<Item = WordKey> {
        let document = &self.documents[source];
        document.title.iter().chain(document.sentences.iter().flat_map(Sentence::news)).map(|token| token.term)
    }
}
