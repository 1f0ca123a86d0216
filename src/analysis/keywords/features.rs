//! What tells a keyword from another phrase. None of it names a language.

use super::candidates::Candidates;
use super::text_rank::{Standing, TextRank};
use crate::analysis::network::flag;
use crate::model::Language;
use crate::text::grammar::{Name, Part, Token};
use crate::text::tokens::Shape;

pub const FEATURES: usize = 39;
// The range of lengths that the weights have seen.
const SHORTEST_ARTICLE_TOKENS: f32 = 150.0;
const LONGEST_ARTICLE_TOKENS: f32 = 3000.0;
/// A phrase that is nearly always a piece of a longer name is no keyword.
const LEAST_CLEAN_SHARE: f32 = 0.25;
const LONGEST_WORD_LETTERS: usize = 20;
const OPENING_TOKENS: usize = 100;

/// The sums over a phrase's occurrences.
#[derive(Clone, Default)]
struct Tally {
    count: f32,
    /// Those that cut no name in two, less those that are a given name before its surname.
    clean: f32,
    whole: f32,
    whole_left: f32,
    whole_right: f32,
    named: f32,
    quoted: f32,
    /// Those that may be a subject, and those after a function word.
    nominative: f32,
    governed: f32,
    surnames: f32,
    headlines: f32,
    leads: f32,
    early: f32,
    sources: f32,
    last_document: Option<usize>,
    first_offset: Option<usize>,
    last_offset: usize,
    /// The count of the commonest longer phrase that holds it.
    subsumed: f32,
}

fn tallies(candidates: &Candidates) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); candidates.phrases.len()];
    let has_body = candidates.passages.iter().any(|passage| passage.offset > 0);
    for occurrence in &candidates.occurrences {
        let (tally, passage) = (&mut tallies[occurrence.phrase], &candidates.passages[occurrence.passage as usize]);
        tally.count += 1.0;
        // English headlines drop the small words that tell a noun from a verb.
        let is_doubtful = passage.sentence.is_none() && passage.language == Some(Language::English) && has_body;
        let is_given_name =
            matches!(occurrence.tokens, [Token { name: Some(Name::Given), .. }]) && occurrence.edges.cuts_name;
        tally.clean += flag(!occurrence.edges.cuts_name && !is_doubtful) - flag(is_given_name);
        tally.whole += flag(occurrence.is_whole == (true, true));
        tally.whole_left += flag(occurrence.is_whole.0);
        tally.whole_right += flag(occurrence.is_whole.1);
        tally.named += share(occurrence.tokens, Token::is_name);
        tally.quoted += flag(occurrence.tokens[0].is_quoted);
        tally.nominative += flag(occurrence.tokens[0].may_be_nominative());
        let previous = passage.tokens[..occurrence.place].last();
        tally.governed += flag(previous.is_some_and(|word| word.part == Part::Function));
        tally.surnames += flag(occurrence.edges.follows_given_name);
        tally.headlines += flag(passage.sentence.is_none());
        tally.leads += flag(passage.sentence == Some(0));
        tally.sources += flag(tally.last_document.replace(passage.document) != Some(passage.document));
        if passage.sentence.is_some() {
            let offset = passage.offset + occurrence.place;
            tally.early += flag(offset < OPENING_TOKENS);
            tally.first_offset = Some(tally.first_offset.map_or(offset, |first| first.min(offset)));
            tally.last_offset = tally.last_offset.max(offset);
        }
    }
    for (index, phrase) in candidates.phrases.iter().enumerate() {
        for part in (1..phrase.tokens.len()).flat_map(|length| phrase.tokens.windows(length)) {
            if let Some(shorter) = candidates.find(part) {
                tallies[shorter].subsumed = tallies[shorter].subsumed.max(tallies[index].count);
            }
        }
    }
    tallies
}

/// The index and the features of each phrase that stands on its own.
pub fn of<'c>(candidates: &'c Candidates) -> impl Iterator<Item = (usize, [f32; FEATURES])> + 'c {
    let (text_rank, tallies) = (TextRank::of(&candidates.passages), tallies(candidates));
    let documents = candidates.documents as f32;
    // The weights were fitted on single articles, so a story is described as one of its articles would be.
    let length = candidates.passages.iter().map(|passage| passage.tokens.len()).sum::<usize>() as f32 / documents + 1.0;
    let top_count = tallies.iter().map(|tally| tally.count).fold(1.0, f32::max);
    tallies.into_iter().enumerate().filter(|(_, tally)| tally.clean >= LEAST_CLEAN_SHARE * tally.count).map(
        move |(index, tally)| {
            let tokens = candidates.phrases[index].tokens;
            let standings = tokens.iter().map(|token| text_rank.standing(token.term)).collect::<Vec<_>>();
            let mean = |value: fn(&Standing) -> f32| standings.iter().map(value).sum::<f32>() / tokens.len() as f32;
            let least = |value: fn(&Standing) -> f32| standings.iter().map(value).fold(f32::MAX, f32::min);
            let per_source = |sum: f32| (sum / tally.sources).ln_1p();
            let (first, head) = (&tokens[0], &tokens[tokens.len() - 1]);
            let first_offset = tally.first_offset.unwrap_or_default() as f32;
            let features = [
                // How often, and how much on its own.
                per_source(tally.count),
                per_source(tally.whole),
                tally.count / top_count,
                tally.whole / tally.count,
                tally.whole_left / tally.count,
                tally.whole_right / tally.count,
                tally.subsumed / tally.count,
                tally.count / least(|word| word.count),
                per_source(least(|word| word.kin - word.count)),
                per_source(mean(|word| word.count)),
                // How central.
                (mean(|word| word.rank) * tokens.len() as f32).sqrt(),
                mean(|word| word.rank).sqrt(),
                least(|word| word.rank).sqrt(),
                // Where.
                (tally.headlines / documents).min(1.0).sqrt(),
                mean(|word| flag(word.is_in_headline)),
                (tally.leads / documents).min(1.0).sqrt(),
                per_source(tally.early),
                first_offset.min(length).ln_1p(),
                ((tally.last_offset as f32 - first_offset) / length).min(1.0),
                tally.quoted / tally.count,
                tally.nominative / tally.count,
                tally.governed / tally.count,
                length.clamp(SHORTEST_ARTICLE_TOKENS, LONGEST_ARTICLE_TOKENS).ln(),
                // What kind of phrase.
                flag(tokens.len() == 1),
                flag(tokens.len() == 2),
                (head.text.chars().count().min(LONGEST_WORD_LETTERS) as f32).ln(),
                f32::from(tokens.iter().map(|token| token.length.min(4)).sum::<u8>()).ln(),
                tally.named / tally.count,
                flag(head.name == Some(Name::PlaceOrBody)),
                flag(first.name == Some(Name::Given)),
                flag(tally.surnames > 0.0),
                share(tokens, |token| token.shape == Shape::Upper),
                share(tokens, |token| !token.is_known),
                flag(first.part == Part::Adjective),
                share(tokens, |token| token.part == Part::Verb),
                // How news uses its words.
                mean(|word| word.usage.commonness),
                least(|word| word.usage.commonness),
                mean(|word| word.usage.topicality),
                least(|word| word.usage.topicality),
            ];
            (index, features)
        },
    )
}

fn share<'a>(tokens: &[Token<'a>], has: impl Fn(&Token<'a>) -> bool) -> f32 {
    tokens.iter().filter(|token| has(token)).count() as f32 / tokens.len() as f32
}
