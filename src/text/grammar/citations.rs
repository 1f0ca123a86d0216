//! Names that say only who brought the news: "according to Reuters", «сообщает ТАСС», «theo phóng viên TTXVN».

use std::ops::Range;

use super::{Token, WordList};
use crate::text::tokens::WordKey;

const LONGEST_CUE_TOKENS: usize = 2;

/// What leads to such a name, or opens it.
static BEFORE: WordList = WordList::new(
    "according_to told tells telling reports reported_by obtained_by reviewed_by interview_with statement_to
     сообщает сообщают передает пишет цитирует по_данным по_информации ссылкой_на беседе_с интервью
     агентство агентства агентству издание издания изданию газета газеты газете телеканал телеканала телеканалу портал
     theo nói_với phóng_viên hãng_tin thông_tấn tờ báo đài",
);
static AFTER: WordList = WordList::new("reported reports сообщает передает пишет đưa_tin dẫn_lời dẫn");

/// Whether the phrase at `span` of a sentence is such a name, or a piece of one.
pub fn is_citation(sentence: &[Token], span: Range<usize>) -> bool {
    let (mut before, phrase, mut after) = (&sentence[..span.start], &sentence[span.clone()], &sentence[span.end..]);
    let is_in_name = |token: &Token| token.is_name() || token.text.eq_ignore_ascii_case("the");
    let mut first = &phrase[0];
    while let [rest @ .., last] = before
        && is_in_name(last)
        && first.follows_closely()
    {
        (before, first) = (rest, last);
    }
    while let [next, rest @ ..] = after
        && next.is_name()
        && next.follows_closely()
    {
        after = rest;
    }
    let is_cue = |cues: &WordList, words: &[Token]| {
        words.iter().map(|word| word.key).reduce(WordKey::then).is_some_and(|key| cues.contains(key))
    };
    let has_cue = (1..=LONGEST_CUE_TOKENS).any(|length| {
        let leads = before.rchunks(length).take(1).chain(phrase.get(..length)).any(|words| is_cue(&BEFORE, words));
        leads || after.get(..length).is_some_and(|words| words[0].follows_closely() && is_cue(&AFTER, words))
    });
    has_cue && phrase.last().is_some_and(Token::is_name)
}
