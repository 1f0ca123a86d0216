//! Chooses the headline that says most plainly what the others say too.

use foldhash::{HashMap, HashSet};

use super::figures::{Latest, figures};
use crate::model::Time;
use crate::text::grammar::{Part, Tagger, Token};
use crate::text::tokens::{WordKey, detect_language};

/// The paper's limit, in words of content, past which a headline tires.
const COMFORTABLE_WORDS: f32 = 10.0;
const FEWEST_WORDS: usize = 3;
/// What is left of a headline's merit for each way in which it teases and does not tell.
const TEASE: f32 = 0.7;
const OUTDATED: f32 = 0.1;

/// The index of the clearest of `titles`, which are earliest first. `None` when all are blank.
pub fn clearest_headline(titles: &[&str]) -> Option<usize> {
    let present = || (0..titles.len()).filter(|&index| !titles[index].trim().is_empty());
    if present().nth(1).is_none() {
        return present().next();
    }
    let tagger = Tagger::default();
    let sentences = titles.iter().map(|title| tagger.tag(title, detect_language(title))).collect::<Vec<_>>();
    let mut counts: HashMap<WordKey, f32> = HashMap::default();
    let mut latest = Latest::default();
    let mut seen = HashSet::default();
    for (index, second) in present().zip(0..).filter(|&(index, _)| seen.insert(titles[index])) {
        for term in terms(&sentences[index]) {
            *counts.entry(term).or_default() += 1.0;
        }
        latest.note(&figures(&sentences[index]), Time::UNIX_EPOCH + chrono::TimeDelta::seconds(second));
    }
    let merit = |index: usize| {
        let (title, tokens) = (titles[index], &sentences[index]);
        let terms = terms(tokens);
        let agreement =
            terms.iter().map(|term| counts[term] - 0.8).sum::<f32>() / (terms.len() as f32).max(COMFORTABLE_WORDS);
        let teases = [
            title.contains(['?', '!', '…']),
            title.contains([':', '|']) || title.contains(" - "),
            tokens.iter().any(|token| {
                token.text.len() > 8 && !token.text.contains(char::is_lowercase) && token.is_capitalized()
            }),
            title.starts_with(['"', '\'', '«', '“', '‘']),
            terms.len() < FEWEST_WORDS,
            tokens.iter().all(|token| token.part != Part::Verb) && tokens.iter().any(|token| !token.is_capitalized()),
        ];
        let plainness = teases.into_iter().filter(|&teases| teases).fold(1.0, |left, _| left * TEASE);
        agreement * plainness * if latest.outdates(&figures(tokens)) { OUTDATED } else { 1.0 }
    };
    present().map(|index| (index, merit(index))).rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

fn terms(tokens: &[Token]) -> Vec<WordKey> {
    let mut terms = tokens.iter().filter(|token| token.is_content()).map(|token| token.term).collect::<Vec<_>>();
    terms.sort_unstable();
    terms.dedup();
    terms
}
