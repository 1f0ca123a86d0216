//! What tells a keyword from another phrase. None of it names a language.

use super::candidates::Candidates;
use super::text_rank::TextRank;
use crate::analysis::network::flag;
use crate::text::grammar::{Name, Part, Token, commonness};
use crate::text::tokens::Shape;

pub const FEATURES: usize = 31;

/// The sums over a phrase's occurrences.
#[derive(Clone, Default)]
struct Tally {
    count: f32,
    /// Those that cut no name in two.
    clean: f32,
    whole: f32,
    whole_left: f32,
    whole_right: f32,
    named: f32,
    quoted: f32,
    surnames: f32,
    headlines: f32,
    leads: f32,
    sources: f32,
    last_document: Option<usize>,
    first_offset: Option<usize>,
    last_offset: usize,
    /// The count of the commonest longer phrase that holds it.
    subsumed: f32,
}

fn tallies(candidates: &Candidates) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); candidates.phrases.len()];
    for occurrence in &candidates.occurrences {
        let (tally, passage) = (&mut tallies[occurrence.phrase], &candidates.passages[occurrence.passage as usize]);
        tally.count += 1.0;
        tally.clean += flag(!occurrence.edges.cuts_name);
        tally.whole += flag(occurrence.is_whole == (true, true));
        tally.whole_left += flag(occurrence.is_whole.0);
        tally.whole_right += flag(occurrence.is_whole.1);
        tally.named += share(occurrence.tokens, Token::is_name);
        tally.quoted += flag(occurrence.tokens[0].is_quoted);
        tally.surnames += flag(occurrence.edges.follows_given_name);
        tally.headlines += flag(passage.sentence.is_none());
        tally.leads += flag(passage.sentence == Some(0));
        tally.sources += flag(tally.last_document.replace(passage.document) != Some(passage.document));
        if passage.sentence.is_some() {
            let offset = passage.offset + occurrence.place;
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

/// The index and the features of each phrase that somewhere stands on its own.
pub fn of<'c>(candidates: &'c Candidates) -> impl Iterator<Item = (usize, [f32; FEATURES])> + 'c {
    let text_rank = TextRank::of(&candidates.passages);
    let documents = candidates.documents as f32;
    // The weights were fitted on single articles, so a story is described as one of its articles would be.
    let length = candidates.passages.iter().map(|passage| passage.tokens.len()).sum::<usize>() as f32 / documents + 1.0;
    let tallies = tallies(candidates).into_iter().enumerate();
    tallies.filter(|(_, tally)| tally.clean > 0.0).map(move |(index, tally)| {
        let (tokens, language) = (candidates.phrases[index].tokens, candidates.phrases[index].language);
        let mean = |sum: f32| sum / tokens.len() as f32;
        let (mut rank_sum, mut least_rank, mut least_count, mut headline_words, mut common_sum, mut least_common) =
            (0.0, 1.0_f32, f32::MAX, 0.0, 0.0, 1.0_f32);
        for token in tokens {
            let (standing, common) = (text_rank.standing(token.term), commonness(token, language));
            rank_sum += standing.rank;
            least_rank = least_rank.min(standing.rank);
            least_count = least_count.min(standing.count);
            headline_words += flag(standing.is_in_headline);
            common_sum += common;
            least_common = least_common.min(common);
        }
        let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
        let breadth = tally.sources / documents;
        let first_offset = tally.first_offset.unwrap_or_default() as f32;
        let per_article = |sum: f32| (sum / documents.sqrt() * breadth.sqrt()).ln_1p();
        let features = [
            per_article(tally.count),
            per_article(tally.whole),
            tally.whole / tally.count,
            tally.whole_left / tally.count,
            tally.whole_right / tally.count,
            tally.subsumed / tally.count,
            tally.count / least_count.max(tally.count),
            rank_sum.sqrt(),
            mean(rank_sum).sqrt(),
            least_rank.sqrt(),
            (tally.headlines / documents).min(1.0).sqrt(),
            mean(headline_words) * breadth.sqrt(),
            (tally.leads / documents).min(1.0).sqrt(),
            first_offset.min(length).ln_1p(),
            ((tally.last_offset as f32 - first_offset) / length).min(1.0),
            length.clamp(SHORTEST_ARTICLE_TOKENS, LONGEST_ARTICLE_TOKENS).ln(),
            flag(tokens.len() == 1),
            flag(tokens.len() == 2),
            f32::from(tokens.iter().map(|token| token.length.min(4)).sum::<u8>()).ln(),
            tally.named / tally.count,
            flag(last.name == Some(Name::PlaceOrBody)),
            flag(first.name == Some(Name::Given)),
            flag(tally.surnames > 0.0),
            share(tokens, |token| token.shape == Shape::Upper),
            share(tokens, |token| !token.is_known),
            flag(first.part == Part::Adjective),
            share(tokens, |token| token.part == Part::Verb),
            tally.quoted / tally.count,
            mean(common_sum),
            least_common,
            mean(tokens.iter().map(|token| token.text.chars().count().min(20) as f32).sum()).ln(),
        ];
        (index, features)
    })
}

// The range of lengths that the weights have seen.
const SHORTEST_ARTICLE_TOKENS: f32 = 150.0;
const LONGEST_ARTICLE_TOKENS: f32 = 3000.0;

fn share<'a>(tokens: &[Token<'a>], has: impl Fn(&Token<'a>) -> bool) -> f32 {
    tokens.iter().filter(|token| has(token)).count() as f32 / tokens.len() as f32
}
