//! A story, read once and asked many questions.

use foldhash::{HashMap, HashSet};

use super::coverage::{Coverage, FEATURES};
use super::flaws::Fitness;
use super::line::Line;
use super::merit::Draft;
use super::novelty::novelty;
use super::selection::select;
use super::{Budget, Report, clearest_headline};
use crate::analysis::keywords::{self, Keyword, Label, Ranked};
use crate::analysis::mind_map;
use crate::model::{ArticleId, Language, MindMap, Quote};
use crate::text::grammar::{Document, Sentence, Tagger, Token};
use crate::text::tokens::WordKey;

const MOST_UPDATE_SENTENCES: usize = 3;
/// A longer article is no better to read.
const AMPLE_WORDS: usize = 400;

pub struct Digest<'a> {
    reports: Vec<Report<'a>>,
    documents: Vec<Document<'a>>,
    tagger: Tagger,
}

impl<'a> Digest<'a> {
    pub fn new(reports: &[Report<'a>]) -> Self {
        let texts = reports.iter().map(|report| (report.title, report.body)).collect::<Vec<_>>();
        let (documents, tagger) = Document::read_together(&texts);
        Self { reports: reports.to_vec(), documents, tagger }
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
                novelty(line, |term| known.contains(&term), has_new_figure)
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

    /// The article that covers most of the story with up-to-date figures, and its length in words.
    pub fn best_article(&self) -> Option<(ArticleId, usize)> {
        let mut tellers: HashMap<WordKey, usize> = HashMap::default();
        let terms =
            (0..self.reports.len()).map(|source| self.terms(source).collect::<HashSet<_>>()).collect::<Vec<_>>();
        terms.iter().flatten().for_each(|&term| *tellers.entry(term).or_default() += 1);
        let lines = self.lines();
        let outdated = lines
            .iter()
            .filter(|line| line.fitness == Fitness::Outdated)
            .map(|line| line.source)
            .collect::<HashSet<_>>();
        let merit = |&source: &usize| {
            let (report, words) = (&self.reports[source], self.documents[source].words());
            let shared = terms[source].iter().map(|term| tellers[term] - 1).sum::<usize>();
            let fullness = (shared + 1) * words.min(AMPLE_WORDS) * if outdated.contains(&source) { 1 } else { 2 };
            (!report.is_teaser, fullness, !report.is_copy, words)
        };
        let best = (0..self.reports.len()).rev().max_by_key(merit)?;
        Some((self.reports[best].id, self.documents[best].words()))
    }

    pub fn keywords(&self) -> Vec<Keyword> {
        keywords::rank(&self.documents, keywords::LISTED).into_iter().map(|ranked| ranked.keyword).collect()
    }

    /// The map around the best keyword, or around `centre` if the story has it.
    pub fn mind_map(&self, centre: Option<&str>) -> Option<MindMap> {
        let mut ranked = keywords::rank(&self.documents, mind_map::KEYWORDS);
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
        let wanted = self
            .documents
            .iter()
            .map(|document| (document.language, self.tagger.tag(keyword, document.language)))
            .collect::<HashMap<_, _>>();
        let key = format!(" {} ", keywords::key(keyword));
        let mut seen = HashSet::default();
        let has_keyword = |line: &&Line| {
            let (tokens, wanted) = (line.sentence.news(), &wanted[&line.language]);
            let is_same = |run: &[Token]| run.iter().zip(wanted).all(|(token, other)| token.term == other.term);
            let has_words = || format!(" {} ", keywords::key(line.sentence.text)).contains(&key);
            !wanted.is_empty() && !tokens.is_empty() && (tokens.windows(wanted.len()).any(is_same) || has_words())
        };
        self.lines()
            .iter()
            .filter(has_keyword)
            .filter(|line| seen.insert(line.sentence.text))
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

    fn lines(&self) -> Vec<Line<'_>> {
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
    fn terms(&self, source: usize) -> impl Iterator<Item = WordKey> {
        let document = &self.documents[source];
        document.title.iter().chain(document.sentences.iter().flat_map(Sentence::news)).map(|token| token.term)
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
