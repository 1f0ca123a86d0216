//! Russian lemmas, cases and agreement, from the OpenCorpora dictionary.

mod forms;
mod groups;
mod nominative;

use std::cell::RefCell;
use std::sync::LazyLock;

use foldhash::HashMap;
use rumorph::{Analysis, Dictionary, Source, UdTag};

pub(super) use forms::Forms;
pub(super) use groups::{agreeing_group, continues_name, is_phrase};
pub(super) use nominative::nominative;

use super::{Name, Part, Token, WordList, key_of_words};
use crate::text::tokens::{WordKey, fold, normalize};

/// A day's news has about this many different forms. A full cache starts again.
const CACHED_WORDS: usize = 100_000;
const SHORTEST_STEM_LETTERS: usize = 3;
/// Rarer readings, such as «в» for «век», would let anything agree with anything.
const LEAST_PROBABILITY: f64 = 0.002;

const SURNAME_ENDINGS: [&str; 3] = ["ов", "ев", "ёв"];

static OBLIQUE_PREPOSITIONS: WordList =
    WordList::new("без для до из из-за от у после около против ради среди к о об при по");

static DICTIONARY: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::bundled().expect("the dictionary is compiled into the program"));

thread_local! {
    static CACHE: RefCell<HashMap<(WordKey, bool), Reading>> = RefCell::default();
}

/// What the dictionary says of a form.
struct Reading {
    stem: String,
    term: WordKey,
    part: Part,
    name: Option<Name>,
    is_known: bool,
    is_plural: bool,
    forms: Forms,
}

pub(super) fn is_cyrillic(word: &str) -> bool {
    word.ends_with(|letter| matches!(letter, 'Ѐ'..='ӿ'))
}

/// What all forms of a word in small letters share.
pub(super) fn stem(word: &str) -> String {
    with_reading(word, key_of_words(word), false, |reading| reading.stem.clone())
}

/// A lemma without its final vowels, which unites «выбор» with «выборы» and a surname with its feminine.
pub(super) fn without_ending(lemma: &str) -> &str {
    let bare = lemma.trim_end_matches(['а', 'е', 'и', 'й', 'о', 'у', 'ы', 'ь', 'э', 'ю', 'я']);
    let shortest = lemma.char_indices().nth(SHORTEST_STEM_LETTERS).map_or(lemma.len(), |(offset, _)| offset);
    &lemma[..bare.len().max(shortest)]
}

/// Fills in a token's grammar, with the kind of name that it would be.
pub(super) fn look_up(token: &mut Token) {
    if !is_cyrillic(token.text) {
        return;
    }
    with_reading(token.text, token.key, token.is_capitalized(), |reading| {
        (token.term, token.part) = (reading.term, reading.part);
        (token.is_known, token.forms) = (reading.is_known, reading.forms);
        (token.name, token.is_plural) = (reading.name, reading.is_plural);
    });
}

/// «Щеглов» is a surname and no goldfinches, unless the word before it takes a genitive: «Совет Министров».
pub(super) fn find_surnames(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        let token = tokens[index];
        let previous = tokens[..index].last().filter(|_| token.follows_closely());
        let is_governed = previous.is_some_and(|word| {
            word.part == Part::Adjective || OBLIQUE_PREPOSITIONS.contains(word.key) || (word.is_name() && word.is_known)
        });
        let may_be_surname = SURNAME_ENDINGS.iter().any(|ending| token.text.ends_with(ending));
        let is_place = !token.is_known && token.name == Some(Name::PlaceOrBody);
        if token.is_name() && !is_place && token.is_plural && may_be_surname && !is_governed {
            tokens[index] = Token { term: token.key, is_known: false, is_plural: false, forms: Forms::ANY, ..token };
        }
    }
}

/// Drops the forms that a word's neighbour rules out: «Поргина» after «Людмила» is no man's genitive.
pub(super) fn narrow_forms(tokens: &mut [Token]) {
    for index in 1..tokens.len() {
        let (previous, token) = (tokens[index - 1], &mut tokens[index]);
        let is_surname = previous.name == Some(Name::Given) && token.is_name();
        let agrees =
            is_surname || (previous.part == Part::Adjective && matches!(token.part, Part::Adjective | Part::Noun));
        if agrees && token.follows_closely() && token.forms.meets(previous.forms) {
            token.forms = token.forms.and(previous.forms);
            token.is_plural =
                !token.forms.meets(Forms::SINGULAR) || (token.is_plural && token.forms.meets(Forms::PLURAL));
        } else if (previous.part == Part::Noun || OBLIQUE_PREPOSITIONS.contains(previous.key))
            && token.follows_closely()
        {
            // In «финал лиги» and «для лиги» the last word is a genitive, and no plural.
            token.is_plural &= !token.forms.meets(Forms::GENITIVE.and(Forms::SINGULAR));
        }
    }
}

/// Frees this thread's cache of the dictionary's answers, which a day's news fills with some megabytes.
pub fn forget_readings() {
    CACHE.take();
}

fn with_reading<T>(word: &str, key: WordKey, is_capitalized: bool, read: impl FnOnce(&Reading) -> T) -> T {
    CACHE.with_borrow_mut(|cache| {
        if cache.len() >= CACHED_WORDS {
            cache.clear();
        }
        read(cache.entry((key, is_capitalized)).or_insert_with(|| Reading::of(word, is_capitalized)))
    })
}

/// The readings of a word, likeliest first. They depend only on what the cache is keyed by.
fn analyses(word: &str, is_capitalized: bool) -> Vec<Analysis> {
    let folded = fold(&normalize(word)).replace(|character: char| !character.is_alphanumeric(), "-");
    DICTIONARY.analyze(&if is_capitalized { capitalize(&folded) } else { folded })
}

fn capitalize(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn tag(analysis: &Analysis) -> UdTag<'static> {
    DICTIONARY.ud_tag(analysis.ud).expect("an analysis has one of its dictionary's tags")
}

fn part(analysis: &Analysis) -> Part {
    let tag = tag(analysis);
    match tag.pos() {
        "NOUN" | "PROPN" | "X" => Part::Noun,
        "ADJ" if tag.feat("Case").is_some() => Part::Adjective,
        // A short adjective is a predicate.
        "VERB" | "ADJ" => Part::Verb,
        "NUM" => Part::Number,
        "ADV" => Part::Minor,
        _ => Part::Function,
    }
}

impl Reading {
    fn of(word: &str, is_capitalized: bool) -> Self {
        let analyses = analyses(word, is_capitalized);
        let Some(best) = analyses.first() else {
            let stem = fold(word);
            return Self {
                term: key_of_words(&stem),
                stem,
                part: Part::Noun,
                name: None,
                is_known: false,
                is_plural: false,
                forms: Forms::ANY,
            };
        };
        let is_guess = best.source != Source::Dictionary;
        let is_proper = tag(best).pos() == "PROPN" || (is_guess && is_capitalized);
        let part = if is_proper && part(best) != Part::Adjective { Part::Noun } else { part(best) };
        let alike = analyses.iter().filter(|other| self::part(other) == part && other.prob >= LEAST_PROBABILITY);
        let forms = alike.map(Forms::of).reduce(Forms::or).filter(|_| !(is_guess && is_proper));
        // A guessed lemma differs from one case of a name to the next.
        let lemma = fold(if is_guess && is_proper { without_case(word) } else { &best.lemma });
        let stem = if matches!(part, Part::Minor | Part::Function) { &lemma } else { without_ending(&lemma) };
        let has_mark =
            |mark| best.tag.and_then(|tag| DICTIONARY.tag(tag)).is_some_and(|marks| !is_guess && marks.contains(mark));
        let name = match () {
            () if has_mark("Name") => Name::Given,
            () if has_mark("Geox") || has_mark("Orgn") => Name::PlaceOrBody,
            () => Name::Other,
        };
        Self {
            term: key_of_words(stem),
            stem: stem.to_owned(),
            part,
            name: is_proper.then_some(name),
            is_known: !is_guess && !is_proper,
            is_plural: !(Forms::of(best).meets(Forms::SINGULAR) || (is_guess && is_proper)),
            forms: forms.unwrap_or(Forms::ANY),
        }
    }
}

fn without_case(name: &str) -> &str {
    let endings = ["ого", "ому", "ом", "ем", "ым", "им"];
    let bare = endings.iter().find_map(|ending| name.strip_suffix(ending));
    bare.filter(|bare| bare.chars().count() > SHORTEST_STEM_LETTERS).unwrap_or(name)
}
