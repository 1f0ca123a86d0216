//! Removes the paragraphs that a site puts in and around its articles: "read also", offers, credits and notices.

use std::collections::HashMap;

use crate::intake::html::Passage;
use crate::intake::plain::{ends_sentence, word_count};
use crate::model::BlockKind;

/// How a notice starts, in lower case, one on each line.
const OPENINGS: &str = include_str!("notice_openings.txt");
/// What a notice says anywhere in it.
const PHRASES: &str = include_str!("notice_phrases.txt");
/// A longer paragraph is the article's own, whatever it says.
const LONGEST_NOTICE_WORDS: usize = 60;
/// Labels, dates and names around an article are shorter than this.
const LABEL_WORDS: usize = 14;
const SHORTEST_SENTENCE_WORDS: usize = 4;
/// So many short lines after the last sentence are results or a timetable.
const SHORTEST_TABLE_ROWS: usize = 8;
/// With less of a text in sentences, it is a poem, a table or a list, and short lines are its own.
const LEAST_SENTENCE_SHARE: f32 = 0.6;

pub fn remove(mut passages: Vec<Passage>, title: &str) -> Vec<Passage> {
    let title = title.to_lowercase();
    passages.retain(|passage| {
        let text = &passage.block.text;
        let is_stock = || {
            let text = text.to_lowercase();
            text == title || is_notice(&text)
        };
        !(leads_away(passage) || (word_count(text) <= LONGEST_NOTICE_WORDS && is_stock()))
    });
    if is_mostly_sentences(&passages) {
        remove_repeats(&mut passages);
        trim_labels(&mut passages);
    }
    passages
}

fn is_notice(text: &str) -> bool {
    let start = text.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    OPENINGS.lines().any(|opening| start.starts_with(opening)) || PHRASES.lines().any(|phrase| text.contains(phrase))
}

/// A link to another article, perhaps after a label or a date. An address that is spelled out is text.
fn leads_away(passage: &Passage) -> bool {
    let text = &passage.block.text;
    let has_label = text.split_once(':').is_some_and(|(label, _)| word_count(label) <= 3);
    let least_share = if has_label || !ends_sentence(text) { 0.65 } else { 0.95 };
    passage.linked_share >= least_share && !text.starts_with("http")
}

fn is_prose(Passage { block, .. }: &Passage) -> bool {
    let shortest = if ends_sentence(&block.text) { SHORTEST_SENTENCE_WORDS } else { LABEL_WORDS };
    block.kind != BlockKind::Image && word_count(&block.text) >= shortest
}

fn is_mostly_sentences(passages: &[Passage]) -> bool {
    let bytes = |counts: fn(&Passage) -> bool| -> usize {
        passages.iter().filter(|passage| counts(passage)).map(|passage| passage.block.text.len()).sum()
    };
    bytes(is_prose) as f32 >= LEAST_SENTENCE_SHARE * bytes(|passage| passage.block.kind != BlockKind::Image) as f32
}

/// A label that comes again and again belongs to a gallery or an advertisement. A long paragraph is needed once.
fn remove_repeats(passages: &mut Vec<Passage>) {
    let mut counts = HashMap::new();
    for passage in passages.iter() {
        *counts.entry(passage.block.text.clone()).or_insert(0_usize) += 1;
    }
    passages.retain(|Passage { block, .. }| match word_count(&block.text) {
        LABEL_WORDS.. => counts.remove(&block.text).is_some(),
        ..=2 if block.kind == BlockKind::Paragraph && !ends_sentence(&block.text) => counts[&block.text] <= 2,
        _ => true,
    });
}

/// Drops what stands before the first sentence and after the last.
fn trim_labels(passages: &mut Vec<Passage>) {
    let (Some(first), Some(last)) = (passages.iter().position(is_prose), passages.iter().rposition(is_prose)) else {
        return;
    };
    // What follows the last sentence at once is still the article, if it is a list, announced, or a short sentence.
    let rows = passages[last + 1..]
        .iter()
        .filter(|row| row.links.is_empty() && word_count(&row.block.text) >= SHORTEST_SENTENCE_WORDS);
    let is_table = passages[last].block.text.ends_with(':') || rows.count() >= SHORTEST_TABLE_ROWS;
    let goes_on = |passage: &&Passage| {
        let (text, kind) = (&passage.block.text, passage.block.kind);
        is_table || kind == BlockKind::ListItem || (ends_sentence(text) && !text.ends_with(':'))
    };
    let end = last + 1 + passages[last + 1..].iter().take_while(goes_on).count();
    let mut places = 0..;
    passages.retain(|passage| {
        places.next().is_some_and(|place| (first..end).contains(&place)) || passage.block.kind == BlockKind::Image
    });
}
