//! The words and pairs of words that say what an article is about, weighted by where they stand.

use foldhash::{HashMap, HashMapExt};
use strum::FromRepr;

use crate::model::Language;
use crate::text::tokens::{Gap, Shape, Word, WordKey, is_stop_word};

/// News says what happened first. Later paragraphs give background that other stories share.
const BODY_WORDS: usize = 300;
const MAX_TERMS: usize = 144;
const HEADLINE_WEIGHT: f32 = 1.5;
/// A word this far into the body weighs half as much as the first.
const HALF_WEIGHT_PLACE: f32 = 60.0;
const NAME_FACTOR: f32 = 1.3;
const NUMBER_FACTOR: f32 = 2.0;
const PAIR_FACTOR: f32 = 0.25;
/// Most Vietnamese words are two syllables.
const SYLLABLE_PAIR_FACTOR: f32 = 0.7;
/// How many steps of [`Term::prominence`] make a weight of 1.
const PROMINENCE_STEPS: f32 = 24.0;
const MIN_STEM_LETTERS: usize = 3;

/// A word's stem, or two neighbouring stems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub key: u32,
    /// How early and how often the article has it.
    pub prominence: u8,
    pub kind: Kind,
    pub case: Case,
    /// 0 in the headline, then the number of its first word in the body, up to 255.
    pub first_place: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Kind {
    Word,
    Number,
    Pair,
}

/// What an article's capitals say of a term. One that is written in several ways has the last of these that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[repr(u8)]
pub enum Case {
    /// Capitalised, but only in the headline or at the start of a sentence.
    Unsure,
    Name,
    Common,
}

impl Term {
    pub fn is_in_headline(self) -> bool {
        self.first_place == 0
    }
}

/// The most prominent terms, ascending by key.
pub(super) fn of(headline: &[Word], body: &[Word], language: Option<Language>) -> Vec<Term> {
    let body = &body[..body.len().min(BODY_WORDS)];
    let mut tally = Tally { language, terms: HashMap::with_capacity(2 * (headline.len() + body.len())) };
    tally.read(headline.iter().map(|word| (0, word)));
    tally.read((1..).zip(body));
    tally.into_terms()
}

struct Tally {
    language: Option<Language>,
    /// Each term with the sum of its occurrences' weights.
    terms: HashMap<u32, (Term, f32)>,
}

impl Tally {
    fn read<'a>(&mut self, words: impl Iterator<Item = (u16, &'a Word<'a>)>) {
        let mut previous: Option<(WordKey, Case)> = None;
        for (place, word) in words {
            // "US" and "WHO" are not "us" and "who".
            if word.shape != Shape::Upper && self.language.is_some_and(|language| is_stop_word(word.key, language)) {
                previous = None;
                continue;
            }
            let (stem, case) = (stem(word, self.language), case(word, place));
            self.add(stem, if word.is_number() { Kind::Number } else { Kind::Word }, case, place);
            if let Some((first, first_case)) = previous.replace((stem, case)).filter(|_| word.gap <= Gap::Space) {
                self.add(first.then(stem), Kind::Pair, case.max(first_case), place);
            }
        }
    }

    fn add(&mut self, key: WordKey, kind: Kind, case: Case, place: u16) {
        let first =
            Term { key: key.short(), prominence: 0, kind, case, first_place: place.try_into().unwrap_or(u8::MAX) };
        let (term, weight) = self.terms.entry(first.key).or_insert((first, 0.0));
        term.case = term.case.max(case);
        *weight += if place == 0 { HEADLINE_WEIGHT } else { 1.0 / (1.0 + f32::from(place) / HALF_WEIGHT_PLACE) };
    }

    fn into_terms(self) -> Vec<Term> {
        let weighed = |(term, sum): (Term, f32)| Term { prominence: prominence(term, sum, self.language), ..term };
        let mut terms: Vec<_> = self.terms.into_values().map(weighed).collect();
        if terms.len() > MAX_TERMS {
            terms.select_nth_unstable_by_key(MAX_TERMS, |term| u64::from(!term.prominence) << 32 | u64::from(term.key));
            terms.truncate(MAX_TERMS);
            terms.shrink_to_fit();
        }
        terms.sort_unstable_by_key(|term| term.key);
        terms
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is positive, and meant to saturate")]
fn prominence(term: Term, sum: f32, language: Option<Language>) -> u8 {
    let factor = match term.kind {
        Kind::Word if term.case == Case::Name => NAME_FACTOR,
        Kind::Word => 1.0,
        Kind::Number => NUMBER_FACTOR,
        Kind::Pair if language == Some(Language::Vietnamese) => SYLLABLE_PAIR_FACTOR,
        Kind::Pair => PAIR_FACTOR,
    };
    // The power 3/4, so that each repeat adds less.
    let damped = (sum * sum.sqrt()).sqrt();
    (damped * factor * PROMINENCE_STEPS + 0.5) as u8
}

fn case(word: &Word, place: u16) -> Case {
    if !word.is_capitalized() {
        Case::Common
    } else if place > 0 && word.is_name() {
        Case::Name
    } else {
        Case::Unsure
    }
}

/// The word without a plain ending. A dictionary groups no better, and takes far longer.
fn stem(word: &Word, language: Option<Language>) -> WordKey {
    let bare = match language {
        Some(Language::English) => word.text.trim_end_matches('s').trim_end_matches(['\'', '’']),
        Some(Language::Russian) => without_case_ending(word.text).trim_end_matches(is_russian_ending),
        Some(Language::Vietnamese) | None => word.text,
    };
    let is_cut = bare.len() < word.text.len() && is_long_enough(bare);
    if is_cut { WordKey::of(bare) } else { word.key }
}

/// Drops the Russian case endings that have a consonant, as in «трамваем» and «нового».
fn without_case_ending(word: &str) -> &str {
    const ENDINGS: [&str; 20] = [
        "ого", "его", "ому", "ему", "ами", "ями", "ыми", "ими", "ых", "их", "ым", "им", "ом", "ем", "ам", "ям", "ах",
        "ях", "ов", "ев",
    ];
    let bare = ENDINGS.iter().find_map(|ending| word.strip_suffix(ending));
    bare.filter(|bare| is_long_enough(bare)).unwrap_or(word)
}

fn is_long_enough(stem: &str) -> bool {
    stem.chars().nth(MIN_STEM_LETTERS - 1).is_some()
}

/// With the marks of decomposed й and ё, and of stress.
fn is_russian_ending(letter: char) -> bool {
    matches!(letter, 'а' | 'е' | 'ё' | 'и' | 'о' | 'у' | 'ы' | 'ю' | 'я' | 'й' | 'ь' | '\u{300}'..='\u{308}')
}
