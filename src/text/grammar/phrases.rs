//! Which runs of words are noun phrases, and how a dictionary would write them.

use super::russian::{self, Forms};
use super::{Name, Part, Token, WordList};
use crate::model::Language;
use crate::text::tokens::{Shape, is_stop_word, normalize};

const LONGEST_VIETNAMESE_SYLLABLES: u8 = 6;

/// A phrase that ends in one of these has been cut short.
static NEEDS_MORE: WordList = WordList::new("mr mrs ms dr st số kẻ người sang việc sự bài");

/// Whether `run`, which has no punctuation or function word in it, can stand as a keyword.
pub fn is_phrase(run: &[Token], language: Option<Language>) -> bool {
    let [first, ..] = run else { return false };
    let last = &run[run.len() - 1];
    let is_initial = last.text.ends_with('.') && last.length == 1;
    let is_stray_english =
        run.len() == 1 && last.shape != Shape::Upper && language.is_some() && is_stop_word(last.key, Language::English);
    if is_initial || is_stray_english || NEEDS_MORE.contains(last.key) {
        return false;
    }
    match language {
        Some(Language::English) => last.part == Part::Noun && run.iter().all(|token| token.part != Part::Verb),
        Some(Language::Russian) => is_russian_phrase(run),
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

fn is_unspaced_pair(run: &[Token]) -> bool {
    let is_ideograph = |token: &Token| token.text.starts_with(|letter| matches!(letter, '\u{3400}'..='\u{9fff}'));
    run.len() > 1 && run.iter().all(is_ideograph)
}

/// A noun with its adjectives or a person's name, and then perhaps one more in the genitive.
fn is_russian_phrase(run: &[Token]) -> bool {
    let Some((head, _)) = agreeing_group(run) else { return false };
    let rest = &run[head..];
    let Some(first) = rest.first() else { return true };
    // «президента Иванова» is one person, and not the president of Ivanov.

    let takes_genitive = run[head - 1].is_known;
    takes_genitive
        && !is_personal(first)
        && agreeing_group(rest).is_some_and(|(length, forms)| length == rest.len() && forms.meets(Forms::GENITIVE))
}

/// The length of the agreeing words that open `run`, up to their noun, and the forms that they share.
fn agreeing_group(run: &[Token]) -> Option<(usize, Forms)> {
    let noun =
        run.iter().position(|token| token.part != Part::Adjective).filter(|&noun| run[noun].part == Part::Noun)?;
    let more_names = run[noun..].windows(2).take_while(|pair| continues_russian_name(&pair[0], &pair[1])).count();
    let length = noun + 1 + more_names;
    let shared = run[..=noun].iter().fold(Forms::ANY, |shared, token| shared.and(token.forms));
    shared.meets(Forms::ANY).then_some((length, shared))
}

fn continues_russian_name(token: &Token, next: &Token) -> bool {
    if !token.is_name() || !next.is_name() {
        return false;
    }
    let is_initial = token.text.ends_with('.');
    match (russian::is_cyrillic(token.text), russian::is_cyrillic(next.text)) {
        (false, is_next_cyrillic) => is_initial || !is_next_cyrillic,
        (true, false) => false,
        (true, true) => {
            // «Манчестер Юнайтед», but not «президент России Путин».
            let may_go_on = is_personal(token)
                || (token.shape != Shape::Upper && russian::ends_bare(token) && russian::ends_bare(next));
            let is_surname = may_go_on && next.name == Some(Name::Other);
            next.shape != Shape::Upper && (token.name == Some(Name::Given) || is_surname)
        }
    }
}

fn is_personal(token: &Token) -> bool {
    token.is_name() && !token.is_known && token.name != Some(Name::PlaceOrBody) && token.shape != Shape::Upper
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
                token.part == Part::Adjective || is_owned || continues_russian_name(token, next)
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
        && let Some((length, _)) = agreeing_group(phrase)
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
    /// How near it is to its dictionary form, for choosing among occurrences. More is nearer.
    pub fn plainness(&self) -> impl Ord + use<> {
        (
            self.forms.meets(Forms::NOMINATIVE),
            self.key == self.term,
            !self.is_plural,
            !self.forms.meets(Forms::GENITIVE),
        )
    }
}
