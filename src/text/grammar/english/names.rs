//! Keeps a name whole across the small word inside it.

use super::{Name, Part, Token, WordList};
use crate::text::tokens::WordKey;

static PREPOSITIONS: WordList = WordList::new("of for");
static CONJUNCTIONS: WordList = WordList::new("and");
/// These take a preposition into their name. "Flynn of Boston" is a person and a place.
static HEADS: WordList = WordList::new(
    "academy agency association bank bill board bureau cape center centers centre chamber church college commission
     committee corps council court declaration department district federation foundation gulf hall hospital house
     institute institutes isle journal league ministry museum office organisation organization party port republic
     school sea society strait treaty union university",
);
/// A name that ends in one of these may have "and" in it. "House and Senate" is two names.
static TAILS: WordList =
    WordList::new("act administration agency authority commission committee fund service services");
/// As in "Oversight and Government Reform Committee".
const MOST_WORDS_AFTER_AND: usize = 3;

/// Makes one token of the small word and its two neighbours, such as "Bank of England".
pub fn join_names<'a>(tokens: &mut Vec<Token<'a>>, sentence: &'a str) {
    let (mut read, mut written) = (0, 0);
    while read < tokens.len() {
        let mut token = tokens[read];
        while let [link, next, ..] = &tokens[read + 1..]
            && is_linked(&token, link, &tokens[read + 2..])
        {
            let term = Token::term_of(&[token, *link, *next]);
            token.absorb(link, sentence);
            token.absorb(next, sentence);
            token = Token { term, part: Part::Noun, name: Some(Name::Other), is_known: false, ..token };
            read += 2;
        }
        tokens[written] = token;
        (read, written) = (read + 1, written + 1);
    }
    tokens.truncate(written);
}

/// Whether a name may have this small word inside it, with or without its capital.
pub fn may_link_name(word: WordKey) -> bool {
    PREPOSITIONS.contains(word) || CONJUNCTIONS.contains(word)
}

fn is_linked(token: &Token, link: &Token, rest: &[Token]) -> bool {
    if !token.is_capitalized() || !token.is_content() || !link.follows_closely() || !may_link_name(link.key) {
        return false;
    }
    let mut name = rest.iter().take_while(|word| word.is_name() && word.is_content() && word.follows_closely());
    if PREPOSITIONS.contains(link.key) {
        HEADS.contains(token.key) && name.next().is_some()
    } else {
        name.take(MOST_WORDS_AFTER_AND).skip(1).any(|word| TAILS.contains(word.key))
    }
}
