//! The numbers of a story and what they count, so that a summary gives one figure for each fact: the newest.

use foldhash::{HashMap, HashSet};

use crate::model::Time;
use crate::text::grammar::{Part, Token, WordList};
use crate::text::tokens::WordKey;

/// How far from a number the word that says what it counts may stand.
const REACH_TOKENS: usize = 6;

/// Tolls change by the hour, and every outlet words them differently.
static TOLLS: [WordList; 3] = [
    WordList::new(
        "kill die dead death toll fatality погибнуть погибший гибель жертва скончаться умереть убить chết thiệt_mạng tử_vong",
    ),
    WordList::new("injure injury wound hurt пострадать пострадавший ранить раненый ранение травма thương bị_thương"),
    WordList::new("missing пропасть пропавший mất_tích"),
];

/// In "killed 5 people and injured 9" the conjunction ends what is said of the 5.
static CONJUNCTIONS: WordList = WordList::new("and и а và");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    /// What is counted.
    pub fact: WordKey,
    pub value: WordKey,
}

pub fn figures(tokens: &[Token]) -> Vec<Figure> {
    let numbers = tokens.iter().enumerate().filter(|&(index, _)| is_quantity(tokens, index));
    numbers.filter_map(|(index, number)| Some(Figure { fact: fact(tokens, index)?, value: number.term })).collect()
}

/// A number that is no date, age, ordinal or time of day.
pub fn is_quantity(tokens: &[Token], index: usize) -> bool {
    let token = &tokens[index];
    if token.part != Part::Number {
        return false;
    }
    let previous = index.checked_sub(1).map(|before| &tokens[before]).filter(|_| token.follows_closely());
    let next = tokens.get(index + 1).filter(|next| next.follows_closely());
    let is_year = token.text.len() == 4 && (token.text.starts_with("19") || token.text.starts_with("20"));
    let is_compound =
        token.text.starts_with(|first: char| first.is_ascii_digit()) && token.text.contains(char::is_alphabetic);
    let is_beside_time = [previous, next].into_iter().flatten().any(|word| word.part == Part::Time);
    let stands_apart = previous.is_none() && next.is_none();
    let is_part_of_date = (index > 0 && tokens[index - 1].part == Part::Number)
        || tokens.get(index + 1).is_some_and(|next| next.part == Part::Number);
    !(is_year || is_compound || is_beside_time || stands_apart || is_part_of_date)
}

fn fact(tokens: &[Token], index: usize) -> Option<WordKey> {
    let is_near = |token: &&Token| token.part != Part::Number;
    let after =
        tokens[index + 1..].iter().take(REACH_TOKENS).take_while(|token| token.follows_closely()).take_while(is_near);
    let before = tokens[..index].iter().rev().take(REACH_TOKENS).take_while(is_near);
    let toll =
        |token: &Token| (0..).zip(&TOLLS).find(|(_, words)| words.has_form_of(token)).map(|(kind, _)| WordKey(kind));
    let in_clause = |token: &&Token| !CONJUNCTIONS.contains(token.key);
    let (after, before) = (after.take_while(in_clause), before.take_while(in_clause));
    after.clone().find_map(toll).or_else(|| before.clone().find_map(toll)).or_else(|| {
        let unit = after.clone().find(|token| token.part != Part::Function)?;
        let verb = after.take(3).chain(before).find(|token| token.part == Part::Verb && token.term != unit.term)?;
        Some(unit.term.then(verb.term))
    })
}

/// The values that the newest source of each fact gives it.
#[derive(Default)]
pub struct Latest(HashMap<WordKey, (Time, HashSet<WordKey>)>);

impl Latest {
    pub fn note(&mut self, figures: &[Figure], time: Time) {
        for figure in figures {
            let (newest, values) = self.0.entry(figure.fact).or_insert_with(|| (time, HashSet::default()));
            if time > *newest {
                *newest = time;
                values.clear();
            }
            if time == *newest {
                values.insert(figure.value);
            }
        }
    }

    pub fn outdates(&self, figures: &[Figure]) -> bool {
        figures.iter().any(|figure| self.0.get(&figure.fact).is_some_and(|(_, values)| !values.contains(&figure.value)))
    }
}
