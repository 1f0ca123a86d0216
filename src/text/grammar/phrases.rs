//! Which runs of words are noun phrases, and how a dictionary would write them.

use super::russian::{self, Forms};
use super::{Name, Part, Token, WordList};
use crate::model::Language;
use crate::text::tokens::{Gap, Shape, is_stop_word, normalize};

const LONGEST_VIETNAMESE_SYLLABLES: u8 = 6;

/// A phrase that ends in one of these has been cut short.
static NEEDS_MORE: WordList = WordList::new("mr mrs ms dr st số kẻ người sang việc sự bài");

/// Whether `run`, which has no punctuation or function word in it, can stand as a keyword.
pub fn is_phrase(run: &[Token], language: Option<Language>) -> bool {
    let [first, ..] = run else { return false };
    let last = &run[run.len() - 1];
    let is_stray_english =
        run.len() == 1 && last.shape != Shape::Upper && language.is_some() && is_stop_word(last.key, Language::English);
    if last.is_initial() || is_party_tag(run) || is_stray_english || NEEDS_MORE.contains(last.key) {
        return false;
    }
    match language {
        Some(Language::English) => last.part == Part::Noun && run.iter().all(|token| token.part != Part::Verb),
        Some(Language::Russian) => russian::is_phrase(run),
        Some(Language::Vietnamese) => {
            let syllables = run.iter().fold(0, |sum: u8, token| sum.saturating_add(token.length));
            let is_word = syllables > 1 || (!first.is_known || first.is_name()) && first.text.len() > 1;
            // A name ends its phrase: what follows is said of it.
            let goes_past_name = run.windows(2).any(|pair| {
                pair[0].is_name() && !pair[1].is_capitalized() && !(pair[0].is_known && pair[1].part == Part::Noun)
            });
            // People go by their last syllable, which ends no phrase: «đâm Công» is "stabbed Công".
            let ends_in_person =
                run.len() > 1 && last.is_name() && last.length == 1 && last.is_known && !first.is_name();
            is_word
                && !ends_in_person
                && syllables <= LONGEST_VIETNAMESE_SYLLABLES
                && first.part != Part::Adjective
                && !goes_past_name
        }
        // With no stop list, the length of a word is the only sign that it means something.
        None => run.iter().all(Token::is_name) || (run.len() == 1 && first.text.len() > 4) || is_unspaced_pair(run),
    }
}

/// American news puts "D-N.Y." or "R-Ohio" after a politician's name.
fn is_party_tag(run: &[Token]) -> bool {
    let [Token { text, gap: Gap::Punctuation, .. }] = run else { return false };
    matches!(text.as_bytes(), [b'D' | b'R', b'-', b'A'..=b'Z', ..])
}

fn is_unspaced_pair(run: &[Token]) -> bool {
    let is_ideograph = |token: &Token| token.text.starts_with(|letter| matches!(letter, '\u{3400}'..='\u{9fff}'));
    run.len() > 1 && run.iter().all(is_ideograph)
}

/// How a phrase sits among its neighbours.
#[derive(Clone, Copy)]
pub struct Edges {
    /// It is a piece of a longer name, as "York" is of "New York".
    pub cuts_name: bool,
    /// It is a surname after a given name.
    pub follows_given_name: bool,
}

impl Edges {
    pub fn of(run: &[Token], span: std::ops::Range<usize>, language: Option<Language>) -> Self {
        let binds =
            |index: usize| index > 0 && index < run.len() && is_one_name(&run[index - 1], &run[index], language);
        let follows_given_name = binds(span.start) && run[span.start - 1].name == Some(Name::Given);
        Self { cuts_name: (binds(span.start) && !follows_given_name) || binds(span.end), follows_given_name }
    }
}

fn is_one_name(token: &Token, next: &Token, language: Option<Language>) -> bool {
    token.is_name()
        && match language {
            Some(Language::Russian) => {
                let is_owned =
                    token.is_known && next.name == Some(Name::PlaceOrBody) && next.forms.meets(Forms::GENITIVE);
                token.part == Part::Adjective || is_owned || russian::continues_name(token, next)
            }
            Some(Language::Vietnamese) => token.length == 1 && token.is_known && next.is_capitalized(),
            _ => next.is_name() && token.shape != Shape::Upper,
        }
}

/// The phrase as a label: with capitals only for names, and in Russian in the nominative.
///
/// `uses` gives the story's occurrences of a word, which show its usual number and a surname's gender.
pub fn dictionary_form<'a>(
    phrase: &[Token<'a>],
    language: Option<Language>,
    uses: impl Fn(&Token<'a>) -> Vec<Token<'a>>,
) -> String {
    let mut words = phrase.iter().map(|token| token.text.to_owned()).collect::<Vec<_>>();
    if language == Some(Language::Russian)
        && let Some((length, _)) = russian::agreeing_group(phrase)
    {
        words.splice(..length, russian::nominative(&phrase[..length], &uses(&phrase[length - 1])));
    }
    let has_name = phrase.iter().any(Token::is_name);
    let mut label = String::new();
    for (index, (token, word)) in phrase.iter().zip(words).enumerate() {
        if index > 0 && phrase[index - 1].range().end < token.start {
            label.push(' ');
        }
        let is_in_name = has_name && token.start > 0 && language != Some(Language::Russian);
        let keeps_capitals = token.is_name() || token.shape == Shape::Lower || is_in_name;
        label.push_str(&normalize(&if keeps_capitals { word } else { word.to_lowercase() }));
    }
    label
}

impl Token<'_> {
    pub fn may_be_nominative(&self) -> bool {
        self.forms.meets(Forms::NOMINATIVE)
    }

    /// How near it is to its dictionary form, for choosing among occurrences. More is nearer.
    pub fn plainness(&self) -> impl Ord + use<> {
        (self.may_be_nominative(), self.key == self.term, !self.is_plural, !self.forms.meets(Forms::GENITIVE))
    }
}
