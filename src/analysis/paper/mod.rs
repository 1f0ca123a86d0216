//! The method of Zaboleeva-Zotova, Orlova and Rozaliev, as published. `docs/summaries.md` has our reading of it.
//!
//! Steps 1 to 5 are here. Step 6, which joins the texts that share a checksum, is in `grouping`.

mod article;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use self::article::Article;
use super::keywords::{Keyword, LISTED, key};
use super::summary::Report;
use crate::model::Quote;
use crate::text::tokens::WordKey;

/// Key sentences hold at least this many words.
const LEAST_WORDS: usize = 30;

/// A collection of articles. Each is read again when it is asked about, as its tokens take twenty times its text.
pub struct Paper<'a> {
    reports: &'a [Report<'a>],
    /// How many articles have each candidate.
    frequencies: HashMap<WordKey, usize>,
}

/// What the method finds in some of the articles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// The key sentences of the bodies, in order.
    pub summary: Vec<Quote>,
    /// Each weighs `tf * idf`.
    pub keywords: Vec<Keyword>,
    /// Every sentence of the bodies.
    pub sentences: Vec<(Quote, f32)>,
}

impl<'a> Paper<'a> {
    pub fn new(reports: &'a [Report<'a>]) -> Self {
        let candidates: Vec<Vec<_>> =
            reports.par_iter().map(|report| Article::read(report).candidates().collect()).collect();
        let mut frequencies: HashMap<WordKey, usize> = HashMap::default();
        candidates.into_iter().flatten().for_each(|term| *frequencies.entry(term).or_default() += 1);
        Self { reports, frequencies }
    }

    /// The checksums of each article's shingles, sorted.
    pub fn shingles(&self) -> Vec<Vec<u32>> {
        self.reports.par_iter().map(|report| self.article(report).shingles(LEAST_WORDS)).collect()
    }

    /// The outline of the articles at these indexes, each with key sentences of at least `words` words.
    pub fn outline(&self, articles: &[usize], words: Option<usize>) -> Outline {
        let mut outline = Outline::default();
        for article in articles.iter().map(|&index| self.article(&self.reports[index])) {
            outline.summary.extend(article.summary(words.unwrap_or(LEAST_WORDS)));
            outline.keywords.extend(article.keywords());
            outline.sentences.extend(article.weighted_sentences());
        }
        outline.keywords.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let (mut phrases, mut sentences) = (HashSet::default(), HashSet::default());
        outline.keywords.retain(|keyword| phrases.len() < LISTED && phrases.insert(key(&keyword.phrase)));
        outline.summary.retain(|quote| sentences.insert(quote.text.clone()));
        outline
    }

    fn article(&self, report: &Report<'a>) -> Article<'a> {
        let mut article = Article::read(report);
        article.choose_keywords(|term| {
            let (total, frequency) = (self.reports.len() as f32, self.frequencies[&term] as f32);
            ((total - frequency + 0.5) / (frequency + 0.5)).ln()
        });
        article
    }
}
