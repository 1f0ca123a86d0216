//! Drops the parts of a sentence that it can do without.

use std::ops::Range;

use crate::text::grammar::{Part, Sentence, Token, WordList};
use crate::text::tokens::Shape;

const LONGEST_ASIDE_TOKENS: usize = 20;

/// Where one is the start of another, the longer comes first.
const PREAMBLES: &[&str] = &[
    "Incidentally, ",
    "Notably, ",
    "Interestingly, ",
    "Of course, ",
    "In fact, ",
    "Indeed, ",
    "Напомним, что ",
    "Напомним, ",
    "Отметим, что ",
    "Отметим, ",
    "Добавим, что ",
    "Добавим, ",
    "Стоит отметить, что ",
    "Кстати, ",
    "Được biết, ",
    "Đặc biệt, ",
    "Đáng chú ý, ",
];

static NEGATIONS: WordList = WordList::new(
    "no not never none neither nor nobody nothing without cannot except unless deny
     не ни нет без никто ничто никогда нельзя кроме отрицать không chưa chẳng đừng chớ trừ",
);
/// Who said it, and how sure they were.
static ATTRIBUTIONS: WordList = WordList::new(
    "say tell according report claim allege allegedly reportedly accuse write add announce believe if
     сказать заявить сообщить сообщать слово данные мнение версия утверждать якобы считать писать передавать если
     theo nói cho_biết biết khẳng_định tuyên_bố cáo_buộc nếu",
);
static RELATIVES: WordList = WordList::new("who which whose который которая которое которые");
static FILLERS: WordList =
    WordList::new("however meanwhile moreover though incidentally впрочем кстати однако конечно напомним отметим");
static AUXILIARIES: WordList = WordList::new("is are was were has have had will would был была было были будет будут");

/// The sentence without its dateline and asides. A number, a negation, a source or a quotation is never dropped.
pub fn trim(sentence: &Sentence) -> String {
    let (text, tokens) = (sentence.text, sentence.news());
    let mut trimmed = String::new();
    let mut kept_from = sentence.news_start;
    let mut index = 1;
    if let Some(first) = after_preamble(text, tokens) {
        let mut letters = first.text.chars();
        trimmed.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        kept_from = first.range().end - letters.as_str().len();
    }

    while index < tokens.len() {
        match aside_at(text, tokens, index).filter(|(_, bytes)| bytes.start >= kept_from) {
            Some((end, bytes)) => {
                trimmed.push_str(&text[kept_from..bytes.start]);
                (kept_from, index) = (bytes.end, end);
            }
            None => index += 1,
        }
    }
    trimmed + &text[kept_from..]
}

/// The word after an opening «Напомним, что» or "Incidentally,", if a sentence can start with it.
fn after_preamble<'t, 'a>(text: &str, tokens: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let rest = &text[tokens.first().filter(|first| !first.is_quoted)?.start..];
    let start = text.len() - PREAMBLES.iter().find_map(|preamble| rest.strip_prefix(preamble))?.len();
    tokens.iter().find(|token| token.start == start).filter(|first| !first.text.chars().skip(1).any(char::is_uppercase))
}

/// The aside that starts with the token at `start`: the index of the token after it, and the bytes to drop.
fn aside_at(text: &str, tokens: &[Token], start: usize) -> Option<(usize, Range<usize>)> {
    let gap = |index: usize| tokens[index - 1].range().end..tokens.get(index).map_or(text.len(), |token| token.start);
    let opening = &text[gap(start)];
    if !matches!(opening, " (" | ", " | " — " | " – " | " -- ") {
        return None;
    }
    let end = (start + 1..=tokens.len().min(start + LONGEST_ASIDE_TOKENS)).find(|&index| text[gap(index)] != *" ")?;
    let (words, closing, next) = (&tokens[start..end], &text[gap(end)], tokens.get(end));
    // Only a subject stands before the aside, and its verb follows.
    let interrupts = || {
        let resumes = next.is_some_and(|next| {
            AUXILIARIES.contains(next.key) || (next.part == Part::Verb && !next.text.ends_with("ing"))
        });
        start <= LONGEST_ASIDE_TOKENS && resumes && tokens[..start].iter().all(|token| token.part != Part::Verb)
    };
    let is_aside = match opening {
        // Later sentences may use the abbreviation that brackets give.
        " (" => closing.starts_with(')') && !(words.len() == 1 && words[0].shape == Shape::Upper),
        // After a name a relative clause only describes. After a common noun it may say which one is meant.
        ", " if RELATIVES.contains(words[0].key) => closing == opening && tokens[start - 1].is_name() && interrupts(),
        ", " => closing == opening && words.len() == 1 && FILLERS.contains(words[0].key) && interrupts(),
        _ => closing == opening && interrupts(),
    };
    let dropped_closing = if opening == " (" { 1 } else { closing.len().saturating_sub(1) };
    (is_aside && !words.iter().any(must_stay)).then(|| (end, gap(start).start..gap(end).start + dropped_closing))
}

fn must_stay(token: &Token) -> bool {
    let is_numeric = token.is_numeral() || token.text.contains(char::is_numeric);
    let is_negative = NEGATIONS.has_form_of(token)
        || token.text.ends_with("n't")
        || token.text.ends_with("n’t")
        || token.text.starts_with("không");
    token.is_quoted || is_numeric || is_negative || ATTRIBUTIONS.has_form_of(token)
}
