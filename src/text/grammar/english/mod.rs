//! English forms and parts of speech, from WordNet's words and the word on either side.

mod names;

use std::borrow::Cow;
use std::sync::LazyLock;

pub(super) use names::join_names;
pub use names::may_link_name;

use super::table::BySpelling;
use super::{Name, Part, Token, WordList, key_of_words};
use crate::text::tokens::{Gap, fold};

static BEFORE_NOUNS: WordList = WordList::new(
    "a an the his her its their our my your no every another any some several many
     of in on at for with from by about against into over under during without between",
);
static BEFORE_VERBS: WordList = WordList::new(
    "to will would shall should can cannot could may might must not never do does did don't doesn't didn't won't
     can't i we you he she it they who which also",
);
static AFTER_VERBS: WordList =
    WordList::new("a an the his her its their our my your him them us me it up out off down");
/// Before a name these are no part of it.
static TITLES: WordList = WordList::new(
    "mr mrs ms dr prof professor sir president senator sen rep representative gov governor mayor judge justice
     secretary minister chancellor speaker leader chairman chief director general gen lt col capt sgt officer sheriff
     attorney spokesman spokeswoman coach ceo rev",
);
static NOT_INFLECTED: WordList = WordList::new(
    "news series species politics economics physics means lens need seed feed speed weed hundred evening morning
     during thing king ring spring string wing",
);

/// A line of `words.tsv`.
#[derive(Clone, Copy)]
struct Entry {
    /// Its readings, commonest first: noun, verb, adjective, `r` for adverb, or `p` for a past form.
    classes: &'static str,
    /// The base of an irregular form.
    base: Option<&'static str>,
}

fn entry(word: &str) -> Option<Entry> {
    static ENTRIES: LazyLock<BySpelling> =
        LazyLock::new(|| BySpelling::new(include_str!("../../../../assets/language/en/words.tsv")));
    let fields = ENTRIES.fields(word)?;
    let (classes, base) = fields.split_once('\t').map_or((fields, None), |(classes, base)| (classes, Some(base)));
    Some(Entry { classes, base })
}

/// The base of a word in small letters.
pub(super) fn stem(word: &str) -> Cow<'_, str> {
    let word = word.strip_suffix("'s").unwrap_or(word);
    if !word.is_ascii() || word.len() < 3 {
        return word.into();
    }
    if let Some(base) = entry(word).and_then(|entry| entry.base) {
        return base.into();
    }
    let singular = singular(word).unwrap_or(word.into());
    verb_base(&singular).map_or(singular, Cow::Owned)
}

fn singular(word: &str) -> Option<Cow<'_, str>> {
    let bare = word.strip_suffix('s').filter(|bare| bare.len() > 2 && !bare.ends_with('s'))?;
    if NOT_INFLECTED.contains(key_of_words(word)) {
        return None;
    }
    let inflects = |base: &str| entry(base).is_some_and(|entry| entry.classes.contains(['n', 'v']));
    if inflects(bare) {
        return Some(bare.into());
    }
    let longer =
        word.strip_suffix("ies").map(|root| Cow::Owned(format!("{root}y"))).or(word.strip_suffix("es").map(Cow::from));
    let is_unknown_plural = || entry(word).is_none() && bare.len() > 3 && !bare.ends_with(['u', 'i']);
    longer.filter(|base| inflects(base)).or_else(|| is_unknown_plural().then_some(bare.into()))
}

fn verb_base(word: &str) -> Option<String> {
    let root = word.strip_suffix("ed").or(word.strip_suffix("ing")).filter(|root| root.len() > 1)?;
    if NOT_INFLECTED.contains(key_of_words(word)) {
        return None;
    }
    let (shorter, last) = root.split_at(root.len() - 1);
    let undoubled = shorter.ends_with(last).then(|| shorter.to_owned());
    let bases = [Some(format!("{root}e")), Some(root.to_owned()), undoubled];
    bases.into_iter().flatten().find(|base| entry(base).is_some_and(|entry| entry.classes.contains('v')))
}

/// What a word can be, before its neighbours are looked at.
fn readings(word: &str) -> Option<&'static str> {
    let own = entry(word).map(|entry| entry.classes);
    if !word.is_ascii() || own.is_some_and(|classes| classes.starts_with('p')) {
        own
    } else if verb_base(word).is_some() {
        Some(match (word.ends_with("ed"), own.is_some_and(|classes| classes.contains('n'))) {
            (true, _) => "p",
            (false, true) => "gn",
            (false, false) => "g",
        })
    } else if let Some(base) = singular(word).and_then(|base| entry(&base)) {
        Some(match (base.classes.find('n'), base.classes.find('v')) {
            (Some(noun), Some(verb)) => {
                if noun < verb {
                    "nv"
                } else {
                    "vn"
                }
            }
            (None, Some(_)) => "v",
            _ => "n",
        })
    } else {
        let compared = || word.strip_suffix("est").or(word.strip_suffix("er")).and_then(entry);
        own.or_else(|| compared().filter(|base| base.classes.contains('a')).map(|_| "a"))
    }
}

/// Sets the term of each word, and gives its readings for [`choose_parts`].
pub(super) fn look_up(token: &mut Token) -> &'static str {
    let folded = fold(token.text);
    let word = folded.strip_suffix("'s").unwrap_or(&folded);
    let (prefix, last) = word.rsplit_once('-').unwrap_or(("", word));
    let base = key_of_words(&stem(last));
    token.term = if prefix.is_empty() { base } else { key_of_words(prefix).then(base) };
    let readings = readings(last);
    token.is_known = readings.is_some();
    match readings {
        Some(readings) if !prefix.is_empty() && !readings.contains('n') => "a",
        Some(_) if !prefix.is_empty() => "n",
        _ => readings.unwrap_or("n"),
    }
}

/// Chooses among each word's `readings`, from left to right.
pub(super) fn choose_parts(tokens: &mut [Token], readings: &[&str]) {
    for index in 0..tokens.len() {
        let token = tokens[index];
        let previous = index.checked_sub(1).map(|before| tokens[before]).filter(|_| token.follows_closely());
        let next = tokens.get(index + 1).copied().filter(Token::follows_closely);
        if is_title(&tokens[index..]) {
            // "Senate Minority Leader" is all title.
            let words = tokens[..index].iter().rev().zip(tokens[..=index].iter().rev());
            let start = index
                - words.take_while(|(word, next)| word.is_name() && word.is_known && next.follows_closely()).count();
            for word in &mut tokens[start..=index] {
                word.part = Part::Minor;
            }
        } else if token.is_name() && readings[index] == "r" {
            tokens[index].part = Part::Minor;
        } else if token.part == Part::Noun && !token.is_name() {
            let next_is_noun =
                next.is_some_and(|next| next.part == Part::Noun && readings[index + 1].contains(['n', 'a']));
            tokens[index].part = part(&token, readings[index], previous.as_ref(), next.as_ref(), next_is_noun);
        }
    }
    end_phrases_at_possessives(tokens);
}

/// Whether `tokens` start with a title and a person's name.
fn is_title(tokens: &[Token]) -> bool {
    let words = tokens[1..].iter().take(3).filter(|word| !word.is_initial()).take(2);
    let mut name = words.take_while(|word| word.is_name() && word.gap != Gap::Punctuation);
    tokens[0].is_capitalized() && TITLES.contains(tokens[0].key) && name.any(|word| !word.is_known)
}

fn end_phrases_at_possessives(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        let (token, rest) = tokens[index..].split_first_mut().expect("the index is in range");
        let Some(owner) = owner(token) else { continue };
        // "Sheriff's Office" is one name.
        let is_inside_name = token.is_known && token.is_name() && rest.first().is_some_and(Token::is_name);
        if token.is_content() && !is_inside_name {
            token.text = owner;
            rest.iter_mut().take(1).for_each(|next| next.gap = Gap::Punctuation);
        }
    }
}

fn owner<'a>(token: &Token<'a>) -> Option<&'a str> {
    token.text.strip_suffix("'s").or(token.text.strip_suffix("’s"))
}

fn part(token: &Token, readings: &str, previous: Option<&Token>, next: Option<&Token>, next_is_noun: bool) -> Part {
    let is_owned = previous.and_then(owner).is_some();
    let in_phrase = is_owned
        || previous
            .is_some_and(|word| matches!(word.part, Part::Adjective | Part::Number) || BEFORE_NOUNS.contains(word.key));
    let after_noun = previous.filter(|word| word.part == Part::Noun);
    let after_plural = after_noun.is_some_and(|word| word.key != word.term && word.text.ends_with('s'));
    let has_object = next.is_some_and(|word| AFTER_VERBS.contains(word.key) || word.part == Part::Number);
    let can_be = |class| readings.contains(class);
    if can_be('p') || can_be('g') {
        let is_thing = can_be('n')
            && !has_object
            && (in_phrase || (can_be('g') && after_noun.is_some() && !after_plural && !next_is_noun));
        let describes =
            in_phrase && next_is_noun && (can_be('p') || previous.is_some_and(|word| AFTER_VERBS.contains(word.key)));
        return if is_thing {
            Part::Noun
        } else if describes {
            Part::Adjective
        } else {
            Part::Verb
        };
    }
    let is_inflected = token.key != token.term && token.text.ends_with('s');
    let after_subject = after_plural
        || (is_inflected && after_noun.is_some_and(Token::is_name) && next_is_noun)
        || (is_inflected && after_noun.is_some() && readings.starts_with('v') && next.is_some());
    let is_cued = previous.is_some_and(|word| BEFORE_VERBS.contains(word.key));
    if can_be('v') && !in_phrase && (is_cued || has_object || after_subject) {
        return Part::Verb;
    }
    if can_be('n') && !next_is_noun && (in_phrase || after_noun.is_some()) && !readings.starts_with('r') {
        return Part::Noun;
    }
    let is_nominal = in_phrase || after_noun.is_some();
    match readings.chars().find(|&class| class != 'v' || !is_nominal) {
        Some('n') => Part::Noun,
        Some('a') => Part::Adjective,
        Some('r') => Part::Minor,
        _ if in_phrase => Part::Noun,
        _ => Part::Verb,
    }
}
