//! The phrases that a text is about, whole and in their dictionary form.

mod candidates;
mod features;
mod label;
mod text_rank;

use std::sync::LazyLock;

pub use features::FEATURES;
pub(super) use label::Label;

use self::candidates::Candidates;
use super::network::Network;
use crate::model::Body;
use crate::text::grammar::{Document, Token, search_key};
use crate::text::tokens::words;

/// How many keywords a list has at most.
pub(super) const LISTED: usize = 10;
/// Bounds the search in a text whose phrases are all variants of a few.
const TRIES_PER_KEYWORD: usize = 20;
const OPENING_BONUS: f32 = 3.0;
const NAME_BONUS: f32 = 1.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Keyword {
    pub phrase: String,
    pub weight: f32,
}

/// The keywords of one article, best first. The best weighs 1.
pub fn of_article(title: &str, body: &Body) -> Vec<Keyword> {
    rank(&[Document::read(title, body)], LISTED, Emphasis::Topics).into_iter().map(|ranked| ranked.keyword).collect()
}

/// What all forms and spellings of a phrase share.
pub fn key(phrase: &str) -> String {
    words(phrase).map(|word| search_key(word.text)).collect::<Vec<_>>().join(" ")
}

/// A keyword of a story, and where it stands.
pub(super) struct Ranked {
    pub keyword: Keyword,
    /// The numbers of the headlines and sentences that have it, in order.
    pub passages: Vec<u32>,
}

/// Which keywords come first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    /// Those that an editor would tag the story with.
    Topics,
    /// Those that tell who did what and where: names, and the phrases of the headline or else of the first sentence.
    Event,
}

/// The best `limit` keywords of `documents`, of which no two are variants of one phrase.
pub(super) fn rank(documents: &[Document], limit: usize, emphasis: Emphasis) -> Vec<Ranked> {
    static NETWORK: LazyLock<Network<FEATURES>> =
        LazyLock::new(|| Network::parse(include_str!("../../../assets/language/keyword-weights.txt")));
    let candidates = Candidates::of(documents);
    let weigh = |(index, features)| {
        let bonus = if emphasis == Emphasis::Event { event_bonus(&candidates, documents, index) } else { 1.0 };
        (index, NETWORK.chance(&features) * candidates.breadth(index) * bonus)
    };
    let mut chances = features::of(&candidates).map(weigh).collect::<Vec<_>>();
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut topics = chances.into_iter().filter(|&(index, _)| !candidates.is_only_cited(index)).peekable();
    let best = topics.peek().map_or(1.0, |&(_, chance)| chance.max(f32::MIN_POSITIVE));
    let mut labels: Vec<Label> = Vec::new();
    let mut ranked = Vec::new();
    for (index, chance) in topics.take(limit * TRIES_PER_KEYWORD) {
        let phrase = label::spell(&candidates, index);
        let label = Label::of(&phrase);
        if labels.iter().all(|other| !other.is_variant_of(&label)) {
            labels.push(label);
            let keyword = Keyword { phrase, weight: chance / best };
            ranked.push(Ranked { keyword, passages: candidates.passages_of(index) });
        }
        if ranked.len() == limit {
            break;
        }
    }
    ranked
}

fn event_bonus(candidates: &Candidates, documents: &[Document], phrase: usize) -> f32 {
    let opens = candidates.occurrences_of(phrase).any(|occurrence| {
        let passage = &candidates.passages[occurrence.passage as usize];
        passage.sentence == documents[passage.document].title.is_empty().then_some(0)
    });
    let is_name = candidates.phrases[phrase].tokens.iter().all(Token::is_name);
    (if opens { OPENING_BONUS } else { 1.0 }) * if is_name { NAME_BONUS } else { 1.0 }
}

/// An occurrence of the phrase that has `label`, which its words alone may not find: «суда» is ships or a court's.
pub(super) fn spelled_as<'d>(documents: &'d [Document<'d>], label: &str) -> Option<&'d [Token<'d>]> {
    let candidates = Candidates::of(documents);
    let length = words(label).count();
    let is_as_long = |tokens: &[Token]| tokens.iter().map(|token| usize::from(token.length)).sum::<usize>() == length;
    let mut phrases = candidates.phrases.iter().enumerate().filter(|(_, phrase)| is_as_long(phrase.tokens));
    phrases.find(|&(index, _)| label::spell(&candidates, index) == label).map(|(_, phrase)| phrase.tokens)
}

/// Each candidate of an article with its features, for fitting the weights.
pub fn examples(title: &str, body: &Body) -> Vec<(String, [f32; FEATURES])> {
    let documents = [Document::read(title, body)];
    let candidates = Candidates::of(&documents);
    features::of(&candidates).map(|(index, features)| (label::spell(&candidates, index), features)).collect()
}
