//! Summaries and mind maps of texts.

use std::collections::HashMap;

use rayon::prelude::*;

use super::Text;
use crate::analysis::keywords::Keyword;
use crate::analysis::paper::{Outline, Paper};
use crate::analysis::summary::{Budget, Digest, Report, clearest_headline};
use crate::model::{ArticleId, Language, MindMap, Preferences, Quote};

/// An even sample of this many finds a larger collection's leading keywords, and its tokens fit in memory.
const MOST_TEXTS_IN_A_MAP: usize = 1000;

/// How to summarise. The default gives what the library would.
#[derive(Clone, Copy, Debug, Default)]
pub struct SummaryOptions {
    pub preferences: Preferences,
    /// Take whole sentences until there are this many words, whatever the preferences say.
    pub words: Option<usize>,
    /// Use the published method.
    pub as_in_paper: bool,
    /// Also weigh every sentence.
    pub explain: bool,
}

/// The summary of one text, or of all that name the same story.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: String,
    pub title: String,
    /// The published method does not tell it.
    pub language: Option<Language>,
    pub sentences: Vec<String>,
    pub keywords: Vec<Keyword>,
    /// Every sentence of the bodies, if that was asked for.
    pub weighted_sentences: Option<Vec<(String, f32)>>,
}

/// A summary for each story, and for each text that names none, in the order of the input.
pub fn summarize(texts: &[Text], options: SummaryOptions) -> Vec<Summary> {
    let reports = reports(texts);
    let paper = options.as_in_paper.then(|| Paper::new(&reports));
    let summary = |members: Vec<usize>| {
        let own: Vec<_> = members.iter().map(|&member| reports[member]).collect();
        let (title, language, outline) = match &paper {
            Some(paper) => (given_title(&own), None, paper.outline(&members, options.words)),
            None => digest(&own, options),
        };
        let first = &texts[members[0]];
        let weighted = outline.sentences.into_iter().map(|(quote, weight)| (quote.text, weight));
        Summary {
            id: first.story.as_ref().unwrap_or(&first.id).clone(),
            title,
            language,
            sentences: outline.summary.into_iter().map(|quote: Quote| quote.text).collect(),
            keywords: outline.keywords,
            weighted_sentences: options.explain.then(|| weighted.collect()),
        }
    };
    by_story(texts).into_par_iter().map(summary).collect()
}

/// One map of all the texts, unless they have no keywords.
pub fn mind_map(texts: &[Text]) -> Option<MindMap> {
    let step = texts.len().div_ceil(MOST_TEXTS_IN_A_MAP).max(1);
    Digest::new(&reports(texts).into_iter().step_by(step).collect::<Vec<_>>()).mind_map(None)
}

pub(super) fn reports(texts: &[Text]) -> Vec<Report<'_>> {
    let entries = (0..).map(ArticleId).zip(texts.iter().map(|text| &text.entry));
    let reports = entries.map(|(id, entry)| Report {
        published: entry.published,
        is_teaser: entry.is_teaser,
        ..Report::new(id, &entry.title, &entry.body)
    });
    reports.collect()
}

/// The places of each story's texts.
fn by_story(texts: &[Text]) -> Vec<Vec<usize>> {
    let (mut stories, mut places) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for (index, text) in texts.iter().enumerate() {
        let place = text.story.as_ref().map_or(stories.len(), |story| *places.entry(story).or_insert(stories.len()));
        match stories.get_mut(place) {
            Some(members) => members.push(index),
            None => stories.push(vec![index]),
        }
    }
    stories
}

fn digest(reports: &[Report], options: SummaryOptions) -> (String, Option<Language>, Outline) {
    let Preferences { summary_length, trim_asides, .. } = options.preferences;
    let budget = options.words.map_or_else(|| Budget::about(summary_length.words(), trim_asides), Budget::at_least);
    let digest = Digest::new(reports);
    let sentences = if options.explain { digest.weighted_sentences() } else { Vec::new() };
    let outline = Outline { summary: digest.summary(budget), keywords: digest.keywords(), sentences };
    (digest.title(), digest.language(), outline)
}

fn given_title(reports: &[Report]) -> String {
    let titles: Vec<_> = reports.iter().map(|report| report.title).collect();
    clearest_headline(&titles).map_or("", |index| titles[index]).to_owned()
}
