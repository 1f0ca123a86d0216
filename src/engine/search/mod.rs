//! Finding stories by their words.

mod suggestion;
mod terms;
mod tokens;

use std::cmp::Reverse;

use foldhash::HashSet;
use rayon::prelude::*;

use self::terms::{Marks, Terms};
pub(super) use self::tokens::{Tokenizer, Vocabulary};
use super::{Engine, Result};
use crate::model::{ArticleId, Quote, SearchResults, StoryId};
use crate::store::{Query, StoredText, Tables};
use crate::text::grammar;

/// When very many articles match, only the last stored are ranked: this many, or ten for each story asked for.
const RANKED_ARTICLES: usize = 2000;

impl Engine {
    /// Searches all that is kept, read and muted stories too.
    pub fn search(&self, typed: &str, limit: usize) -> Result<SearchResults> {
        let (terms, found, suggestion) = self.read(|tables| {
            let terms = Terms::read(tables, typed)?;
            if terms.0.is_empty() || limit == 0 {
                return Ok((terms, Vec::new(), None));
            }
            let found = find(tables, &terms, limit)?;
            let suggestion = if found.is_empty() { suggestion::suggest(tables, &terms)? } else { None };
            Ok((terms, found, suggestion))
        })?;
        let stories = found.into_par_iter().map(|(story, text)| (story, best_sentence(&text, &terms))).collect();
        Ok(SearchResults { stories, suggestion })
    }
}

/// The articles whose headline has all these words, in any form.
pub(super) fn in_headlines(tables: &Tables, words: &str) -> Result<Vec<ArticleId>> {
    match Terms::read(tables, words) {
        Ok(terms) if !terms.0.is_empty() => Ok(tables.headline_matches(&terms.apart(Marks::AsTyped))?),
        Ok(_) | Err(super::Error::SearchTooLong { .. }) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// Each story with its best article. The closer a query is to what was typed, the earlier its stories come.
fn find(tables: &Tables, terms: &Terms, limit: usize) -> Result<Vec<(StoryId, StoredText)>> {
    let words = terms.all().count();
    let mut queries = if words > 1 { vec![terms.together(Marks::AsTyped), terms.together(Marks::Any)] } else { vec![] };
    queries.extend([terms.apart(Marks::AsTyped), terms.apart(Marks::Any)]);

    let (mut found, mut stories, mut tried) = (Vec::new(), HashSet::default(), Vec::<&Query>::new());
    for (index, query) in queries.iter().enumerate() {
        // Two syllables are mostly one word. Apart and with any marks, they are in nearly every Vietnamese text.
        let is_noise = words == 2 && index + 1 == queries.len() && !found.is_empty();
        if is_noise || tried.contains(&query) {
            continue;
        }
        tried.push(query);
        for id in tables.best_matches(query, limit.saturating_mul(10).max(RANKED_ARTICLES))? {
            let story = tables.article(id)?.and_then(|stored| stored.story).filter(|story| stories.insert(*story));
            if let Some(story) = story {
                found.extend(tables.text(id)?.map(|text| (story, text)));
            }
            if found.len() == limit {
                return Ok(found);
            }
        }
    }
    Ok(found)
}

/// The first of the sentences that have the most of the words: in a row if any has, and best with their marks.
fn best_sentence(text: &StoredText, terms: &Terms) -> Option<Quote> {
    let (mut tokenizer, terms) = (Tokenizer::default(), terms.all().collect::<Vec<_>>());
    let sentences = grammar::paragraphs(&text.body).into_iter().flat_map(|paragraph| paragraph.sentences);
    let scored = sentences.enumerate().map(|(place, sentence)| {
        let tokens = tokenizer.tokens(&sentence);
        let tokens: Vec<_> = tokens.split_whitespace().collect();
        let is_word = |term: &terms::Term, token: &str, marks| term.tokens(marks).any(|wanted| wanted == token);
        let count = |marks| terms.iter().filter(|term| tokens.iter().any(|token| is_word(term, token, marks))).count();
        let is_run = |run: &[&str]| terms.iter().zip(run).all(|(term, token)| is_word(term, token, Marks::Any));
        let score = (count(Marks::Any), tokens.windows(terms.len()).any(is_run), count(Marks::AsTyped));
        (score, Reverse(place), sentence)
    });
    let (_, Reverse(sentence), quoted) = scored.filter(|((words, ..), ..)| *words > 0).max()?;
    Some(Quote { text: quoted, article: text.stored.article.id, sentence })
}
