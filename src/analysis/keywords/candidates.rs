//! Every noun phrase of a story, counted.

use std::ops::Range;

use foldhash::HashMap;

use crate::model::Language;
use crate::text::grammar::{Document, Edges, Part, Sentence, Token, is_citation, is_phrase};
use crate::text::tokens::WordKey;

const LONGEST_PHRASE_TOKENS: usize = 4;

/// A headline or a sentence.
pub struct Passage<'d> {
    pub tokens: &'d [Token<'d>],
    pub language: Option<Language>,
    pub document: usize,
    /// Its place among its article's sentences. A headline has none.
    pub sentence: Option<usize>,
    /// How many tokens of the body stand before it.
    pub offset: usize,
}

/// All forms of one phrase.
pub struct Phrase<'d> {
    /// Its first occurrence.
    pub tokens: &'d [Token<'d>],
    pub language: Option<Language>,
    /// The index of its last occurrence.
    last: usize,
}

pub struct Occurrence<'d> {
    pub phrase: usize,
    pub passage: u32,
    pub tokens: &'d [Token<'d>],
    /// Its first token's place in the passage.
    pub place: usize,
    pub edges: Edges,
    /// No phrase goes on to its left, and none to its right.
    pub is_whole: (bool, bool),
    /// The phrase's occurrence before this one.
    previous: Option<usize>,
}

pub struct Candidates<'d> {
    pub passages: Vec<Passage<'d>>,
    pub phrases: Vec<Phrase<'d>>,
    pub occurrences: Vec<Occurrence<'d>>,
    pub documents: usize,
    indexes: HashMap<WordKey, usize>,
}

impl<'d> Candidates<'d> {
    pub fn of(documents: &'d [Document<'d>]) -> Self {
        let mut candidates = Self {
            passages: Vec::new(),
            phrases: Vec::new(),
            occurrences: Vec::new(),
            documents: documents.len(),
            indexes: HashMap::default(),
        };
        for (document, Document { language, title, sentences }) in documents.iter().enumerate() {
            let passage =
                |tokens, sentence, offset| Passage { tokens, language: *language, document, sentence, offset };
            candidates.add(passage(title, None, 0));
            let mut offset = 0;
            for (index, tokens) in sentences.iter().map(Sentence::news).filter(|news| !news.is_empty()).enumerate() {
                candidates.add(passage(tokens, Some(index), offset));
                offset += tokens.len();
            }
        }
        candidates
    }

    /// The phrase that has the same words as `tokens`.
    pub fn find(&self, tokens: &[Token]) -> Option<usize> {
        self.indexes.get(&Token::term_of(tokens)).copied()
    }

    /// The occurrences of a phrase, last first.
    pub fn occurrences_of(&self, phrase: usize) -> impl Iterator<Item = &Occurrence<'d>> + Clone {
        let last = &self.occurrences[self.phrases[phrase].last];
        std::iter::successors(Some(last), |occurrence| occurrence.previous.map(|index| &self.occurrences[index]))
    }

    /// How widely the sources use a phrase, where one in a headline counts twice. With one source it is always 1.
    pub fn breadth(&self, phrase: usize) -> f32 {
        if self.documents == 1 {
            return 1.0;
        }
        let passages = self
            .occurrences_of(phrase)
            .filter(|occurrence| !occurrence.edges.cuts_name)
            .map(|occurrence| &self.passages[occurrence.passage as usize]);
        let mut places = passages.map(|passage| (passage.document, passage.sentence.is_none())).collect::<Vec<_>>();
        places.dedup();
        places.len() as f32 / self.documents as f32
    }

    /// Whether the phrase only ever tells who brought the news.
    pub fn is_only_cited(&self, phrase: usize) -> bool {
        self.occurrences_of(phrase).all(|&Occurrence { passage, place, tokens, .. }| {
            is_citation(self.passages[passage as usize].tokens, place..place + tokens.len())
        })
    }

    pub fn passages_of(&self, phrase: usize) -> Vec<u32> {
        let mut passages = self.occurrences_of(phrase).map(|occurrence| occurrence.passage).collect::<Vec<_>>();
        passages.reverse();
        passages.dedup();
        passages
    }

    fn add(&mut self, passage: Passage<'d>) {
        let language = passage.language;
        let mut place = 0;
        for run in passage.tokens.chunk_by(|token, next| {
            may_be_in_phrase(token, language) && may_be_in_phrase(next, language) && next.follows_closely()
        }) {
            if may_be_in_phrase(&run[0], language) {
                for start in 0..run.len() {
                    for end in start + 1..=run.len().min(start + LONGEST_PHRASE_TOKENS) {
                        self.count(run, start..end, place, language);
                    }
                }
            }
            place += run.len();
        }
        self.passages.push(passage);
    }

    fn count(&mut self, run: &'d [Token<'d>], span: Range<usize>, place: usize, language: Option<Language>) {
        let tokens = &run[span.clone()];
        if !is_phrase(tokens, language) {
            return;
        }
        let phrase = *self.indexes.entry(Token::term_of(tokens)).or_insert(self.phrases.len());
        let (last, previous) = (self.occurrences.len(), self.phrases.get(phrase).map(|known| known.last));
        match self.phrases.get_mut(phrase) {
            Some(known) => known.last = last,
            None => self.phrases.push(Phrase { tokens, language, last }),
        }
        let goes_left = span.start > 0 && is_phrase(&run[span.start - 1..span.end], language);
        let goes_right = span.end < run.len() && is_phrase(&run[span.start..=span.end], language);
        self.occurrences.push(Occurrence {
            phrase,
            passage: u32::try_from(self.passages.len()).unwrap_or(u32::MAX),
            tokens,
            place: place + span.start,
            edges: Edges::of(run, span, language),
            is_whole: (!goes_left, !goes_right),
            previous,
        });
    }
}

/// Vietnamese names an event with a bare verb: «lừa đảo», «nhập cảnh trái phép».
pub fn may_be_in_phrase(token: &Token, language: Option<Language>) -> bool {
    matches!(token.part, Part::Noun | Part::Adjective)
        || (token.part == Part::Verb && language == Some(Language::Vietnamese))
}
