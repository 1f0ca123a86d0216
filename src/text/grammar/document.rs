//! An article as tagged sentences.

use std::ops::Range;

use super::datelines::{self, DASHES};
use super::quotations::quotations;
use super::sentences::is_finished;
use super::{Tagger, Token, furniture, sentences};
use crate::model::{Block, BlockKind, Body, Language};
use crate::text::tokens::detect_language;

/// An agency may spend three "sentences" on a dateline: «Москва. 5 мая. INTERFAX.RU - …».
const DATELINE_SENTENCES: usize = 4;
const LANGUAGE_SAMPLE_BYTES: usize = 1000;
/// These belong to the word after them.
const OPENING_SIGNS: [char; 9] = ['"', '“', '«', '‘', '\'', '(', '$', '£', '€'];

pub struct Document<'a> {
    pub language: Option<Language>,
    pub title: Vec<Token<'a>>,
    /// In the order of [`paragraphs`](super::paragraphs), with none left out.
    pub sentences: Vec<Sentence<'a>>,
}

pub struct Sentence<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub kind: BlockKind,
    pub opens_paragraph: bool,
    /// A caption, byline, link or the like: no part of the news.
    pub is_furniture: bool,
    /// A quotation starts before it or goes on after it.
    pub cuts_quotation: bool,
    /// Where its text starts after the dateline, in bytes.
    pub news_start: usize,
    dateline_length: usize,
}

impl<'a> Document<'a> {
    /// Reads the titles and bodies of one story, each in the light of the others.
    pub fn read_together(articles: &[(&'a str, &'a Body)]) -> Vec<Self> {
        let languages = articles.iter().map(|(title, body)| language_of(title, body)).collect::<Vec<_>>();
        let mut tagger = Tagger::default();
        for (&(title, body), &language) in articles.iter().zip(&languages) {
            tagger.learn(title, language);
            body.blocks.iter().for_each(|block| tagger.learn(&block.text, language));
        }
        let read = |(&(title, body), language): (&(&'a str, &'a Body), _)| {
            let mut document =
                Self { language, title: tagger.tag(furniture::without_outlet(title), language), sentences: Vec::new() };
            body.blocks.iter().for_each(|block| document.add(block, &tagger));
            // With nothing else to tell, a one-word text or a lone caption is the news.
            if document.title.is_empty() && document.sentences.iter().all(|sentence| sentence.is_furniture) {
                document.sentences.iter_mut().for_each(|sentence| sentence.is_furniture = false);
            }
            document
        };
        articles.iter().zip(languages).map(read).collect()
    }

    pub fn read(title: &'a str, body: &'a Body) -> Self {
        Self::read_together(&[(title, body)]).swap_remove(0)
    }

    /// The length of the news in its body, in plain words.
    pub fn words(&self) -> usize {
        self.sentences.iter().map(Sentence::words).sum()
    }

    fn add(&mut self, block: &'a Block, tagger: &Tagger) {
        let quotations = quotations(&block.text);
        let quotation_at = |offset: usize| -> Option<&Range<usize>> {
            quotations.get(quotations.partition_point(|range| range.end <= offset)).filter(|range| range.start < offset)
        };
        let is_english = self.language == Some(Language::English);
        // Russian and Vietnamese open a paragraph of speech with a dash, and go on with one after its tag.
        let is_speech = block.text.starts_with(DASHES) && !is_english;
        let first = self.sentences.len();
        for text in sentences(&block.text) {
            let start = block.text.substr_range(text).map_or(0, |range| range.start);
            let mut tokens = tagger.tag(text, self.language);
            for token in &mut tokens {
                token.is_quoted = quotation_at(start + token.start).is_some();
            }
            if furniture::is_credit(text, &tokens) {
                self.sentences[first..].iter_mut().rev().take(2).for_each(|caption| caption.is_furniture = true);
            }
            let opens_paragraph = self.sentences.len() == first;
            // An English page may put captions, or later updates, above its dateline.
            let may_have_dateline = self.sentences.len() < DATELINE_SENTENCES || (is_english && opens_paragraph);
            let dateline_length = if may_have_dateline { datelines::dateline_length(text, &tokens) } else { 0 };
            let dateline_length = dateline_length.max(datelines::flag_length(text, &tokens));
            // A bullet, or what is left of a dateline that the page kept apart.
            let has_stray_dash = opens_paragraph && !is_speech && text.trim_start_matches(DASHES).starts_with(' ');
            let after_cut = tokens.get(dateline_length).filter(|_| dateline_length > 0 || has_stray_dash);
            self.sentences.push(Sentence {
                text,
                kind: block.kind,
                opens_paragraph,
                is_furniture: block.kind == BlockKind::Image
                    || furniture::is_furniture(text, &tokens[dateline_length..]),
                cuts_quotation: is_speech
                    || (text.starts_with(['—', '–']) && !opens_paragraph)
                    || quotation_at(start).is_some()
                    || quotation_at(start + text.len()).is_some(),
                news_start: after_cut.map_or(0, |word| text[..word.start].trim_end_matches(OPENING_SIGNS).len()),
                dateline_length,
                tokens,
            });
        }
    }
}

impl<'a> Sentence<'a> {
    /// Its tokens after the dateline. Furniture has none.
    pub fn news(&self) -> &[Token<'a>] {
        if self.is_furniture { &[] } else { &self.tokens[self.dateline_length..] }
    }

    /// The length of its news, in plain words.
    pub fn words(&self) -> usize {
        self.news().iter().map(|token| usize::from(token.length)).sum()
    }

    /// It is not a heading, the opening of a list, or the cut end of a teaser.
    pub fn is_finished(&self) -> bool {
        self.kind != BlockKind::Heading && is_finished(self.text)
    }
}

fn language_of(title: &str, body: &Body) -> Option<Language> {
    let mut sample = String::new();
    for text in body.blocks.iter().map(|block| block.text.as_str()).chain([title]) {
        if sample.len() >= LANGUAGE_SAMPLE_BYTES {
            break;
        }
        sample.extend([&text[..text.floor_char_boundary(LANGUAGE_SAMPLE_BYTES)], "\n"]);
    }
    detect_language(&sample)
}
