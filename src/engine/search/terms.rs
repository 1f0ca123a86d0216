//! What was typed, as words to find. Only quotation marks mean anything; all else is text.

use super::tokens::{Tokenizer, bare, letters, spelled, start_of};
use crate::engine::{Error, Result};
use crate::store::{Pattern, Phrase, Query, Tables};
use crate::text::grammar::search_key;

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const MOST_WORDS: usize = 64;
/// The longest ending that a word's key drops, as in «строившимися».
const LONGEST_ENDING: usize = 7;
/// The last letters of a key may change among its forms ("city", "cities")…
const UNSTEADY_LETTERS: usize = 2;
/// …but never so many first ones.
const SHORTEST_STEM: usize = 3;

/// The typed words in their order: each alone, or several that were quoted together.
pub struct Terms(pub Vec<Group>);

pub struct Group {
    pub terms: Vec<Term>,
    pub is_quoted: bool,
}

/// One typed word, and the words of the library that it may mean.
pub struct Term {
    pub token: String,
    /// Itself and, outside quotation marks, its other grammatical forms.
    pub forms: Vec<String>,
    /// The same letters with other marks.
    pub respellings: Vec<String>,
}

/// Whether a word is found only with the marks that were typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    AsTyped,
    Any,
}

impl Terms {
    pub fn read(tables: &Tables, typed: &str) -> Result<Self> {
        let pieces: Vec<_> = typed.split(QUOTES).map(|piece| Tokenizer::default().tokens(piece)).collect();
        if pieces.iter().flat_map(|piece| piece.split_whitespace()).count() > MOST_WORDS {
            return Err(Error::SearchTooLong { most_words: MOST_WORDS });
        }
        let mut groups = Vec::new();
        for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| !piece.is_empty()) {
            // What follows a quotation mark that is never closed is plain words.
            let is_quoted = index % 2 == 1 && index + 1 < pieces.len();
            let terms = piece.split_whitespace().map(|token| Term::look_up(tables, token, is_quoted));
            let terms: Vec<_> = terms.collect::<Result<_>>()?;
            if is_quoted {
                groups.push(Group { terms, is_quoted });
            } else {
                groups.extend(terms.into_iter().map(|term| Group { terms: vec![term], is_quoted }));
            }
        }
        Ok(Self(groups))
    }

    pub fn all(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().flat_map(|group| &group.terms)
    }

    /// All the words next to each other, as they were typed.
    pub fn together(&self, marks: Marks) -> Query {
        Query(vec![vec![phrase(self.all(), marks)]])
    }

    /// All the words and quoted phrases, wherever they stand.
    pub fn apart(&self, marks: Marks) -> Query {
        let choices = |group: &Group| match &group.terms[..] {
            [term] => term.choices(marks),
            terms => vec![phrase(terms, marks)],
        };
        Query(self.0.iter().map(choices).collect())
    }
}

impl Term {
    fn look_up(tables: &Tables, token: &str, is_quoted: bool) -> Result<Self> {
        let length = letters(token);
        let respellings = tables.vocabulary(length..=length, &any_marks(token), |other| other != token)?;
        let mut forms = vec![token.to_owned()];
        if !is_quoted {
            forms.extend(forms_of(tables, token)?);
        }
        forms.sort_unstable();
        forms.dedup();
        Ok(Self { token: token.to_owned(), forms, respellings })
    }

    pub fn tokens(&self, marks: Marks) -> impl Iterator<Item = &String> {
        self.forms.iter().chain(self.respellings.iter().filter(move |_| marks == Marks::Any))
    }

    pub fn choices(&self, marks: Marks) -> Vec<Phrase> {
        self.tokens(marks).map(|token| vec![Pattern::Is(token.clone())]).collect()
    }
}

fn phrase<'a>(terms: impl IntoIterator<Item = &'a Term>, marks: Marks) -> Phrase {
    let pattern = |term: &Term| match marks {
        Marks::Any if !term.respellings.is_empty() => Pattern::StartsWith(any_marks(&term.token)),
        _ => Pattern::Is(term.token.clone()),
    };
    terms.into_iter().map(pattern).collect()
}

fn any_marks(token: &str) -> String {
    format!("{}_", bare(token))
}

/// Looks among the words that start like the typed one, or like its key («люди», «человек»).
fn forms_of(tables: &Tables, token: &str) -> Result<Vec<String>> {
    let key = search_key(spelled(token));
    let stem = |word| start_of(word, letters(word).saturating_sub(UNSTEADY_LETTERS).max(SHORTEST_STEM));
    let stems = if token.starts_with(stem(&key)) { vec![stem(&key)] } else { vec![stem(&key), stem(bare(token))] };
    let longest = letters(token).max(letters(&key) + LONGEST_ENDING);
    // The first test spares an English or Vietnamese search the loading of the Russian dictionary.
    let is_form = |other: &str| other.is_ascii() == token.is_ascii() && search_key(spelled(other)) == key;
    let mut forms = Vec::new();
    for stem in stems {
        forms.extend(tables.vocabulary(letters(stem)..=longest, stem, is_form)?);
    }
    Ok(forms)
}
