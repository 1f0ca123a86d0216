//! Turns a sentence into tokens, knowing how the rest of its story writes each word.

use std::iter::repeat_n;

use foldhash::HashMap;

use super::whole_words::whole_words;
use super::{Name, Part, Token, english, numbers, russian, vietnamese};
use crate::model::Language;
use crate::text::tokens::{Gap, Shape, Word, WordKey, is_stop_word, words};

/// More words in capitals than this are shouting, and not acronyms.
const LONGEST_ACRONYM_RUN: usize = 3;
/// "US" and "WHO" are acronyms, but "WHETHER" is only stressed.
const LONGEST_STOP_WORD_ACRONYM: usize = 3;

/// What the texts of a story show of their words.
#[derive(Default)]
pub struct Tagger {
    /// How much more often a word has a capital in mid-sentence than a small letter.
    capitals: HashMap<WordKey, i32>,
    collocations: HashMap<WordKey, u32>,
}

impl Tagger {
    pub(super) fn learn(&mut self, paragraph: &str, language: Option<Language>) {
        let words = words(paragraph).collect::<Vec<_>>();
        if !is_title_case(words.iter().map(|word| (word.text, word.shape))) {
            for word in words.iter().filter(|word| word.gap == Gap::Space && !word.is_number()) {
                *self.capitals.entry(word.key).or_default() += if word.is_capitalized() { 1 } else { -1 };
            }
        }
        if language == Some(Language::Vietnamese) {
            let key = |run: &[Word]| run.iter().map(|word| word.key).reduce(WordKey::then);
            vietnamese::candidates(&words)
                .filter_map(key)
                .for_each(|key| *self.collocations.entry(key).or_default() += 1);
        }
    }

    pub fn tag<'a>(&self, sentence: &'a str, language: Option<Language>) -> Vec<Token<'a>> {
        let mut tokens = whole_words(sentence);
        let mut readings = Vec::new();
        for token in &mut tokens {
            match language {
                Some(Language::English) => readings.push(english::look_up(token)),
                Some(Language::Russian) => russian::look_up(token),
                Some(Language::Vietnamese) => vietnamese::look_up(token),
                None => {}
            }
        }
        self.mark_names_and_stop_words(&mut tokens, sentence, language);
        if language == Some(Language::Vietnamese) {
            tokens = vietnamese::join(&tokens, sentence, &self.collocations);
        }
        tokens.iter_mut().for_each(numbers::tag);
        match language {
            Some(Language::English) => {
                english::choose_parts(&mut tokens, &readings);
                english::join_names(&mut tokens, sentence);
            }
            Some(Language::Russian) => {
                russian::find_surnames(&mut tokens);
                russian::narrow_forms(&mut tokens);
            }
            _ => {}
        }
        tokens
    }

    fn mark_names_and_stop_words(&self, tokens: &mut [Token], sentence: &str, language: Option<Language>) {
        let is_vietnamese = language == Some(Language::Vietnamese);
        let is_shouted = tokens.len() > LONGEST_ACRONYM_RUN && !sentence.contains(char::is_lowercase);
        let is_title_case = !is_vietnamese && is_title_case(tokens.iter().map(|token| (token.text, token.shape)));
        let runs = tokens.chunk_by(|one, next| one.shape == next.shape && next.follows_closely());
        let shouts = |run: &[Token]| is_shouted || (run[0].shape == Shape::Upper && run.len() > LONGEST_ACRONYM_RUN);
        let shouted: Vec<_> = runs.flat_map(|run| repeat_n(shouts(run), run.len())).collect();
        for (index, is_shouted) in shouted.into_iter().enumerate() {
            let is_title_case = is_title_case || is_shouted;
            let precedes_name =
                tokens.get(index + 1).is_some_and(|next| next.follows_closely() && next.shape == Shape::Capitalized);
            let token = &mut tokens[index];
            let is_stressed = || {
                token.text.chars().count() > LONGEST_STOP_WORD_ACRONYM
                    && language.is_some_and(|language| is_stop_word(token.key, language))
            };
            let is_acronym = token.shape == Shape::Upper && !is_shouted && !is_stressed();
            let opens = opens_clause(token, sentence);
            // Many a Vietnamese name has a syllable that is a stop word too.
            let is_surely_name = is_acronym
                || (token.is_initial() && precedes_name)
                || (is_vietnamese && !opens && !is_shouted && token.is_capitalized());
            if !is_surely_name && language.is_some_and(|language| is_function_word(token, language)) {
                token.part = Part::Function;
            }
            let is_name = || match self.capitals.get(&token.key).copied().unwrap_or_default() {
                _ if !(opens || is_title_case) => true,
                _ if precedes_name && !is_title_case && language == Some(Language::English) => true,
                0 => !token.is_known || (is_vietnamese && precedes_name && !vietnamese::is_form_of_address(token)),
                capitals => capitals > 0,
            };
            if is_surely_name || (token.is_capitalized() && token.part != Part::Function && is_name()) {
                token.name.get_or_insert(Name::Other);
                // The words of a Russian name keep their grammar, as in «Нижний Новгород».
                if language != Some(Language::Russian) || is_acronym {
                    token.part = Part::Noun;
                }
            } else {
                token.name = None;
            }
        }
    }
}

/// Whether the word would have a capital even if it were no name.
fn opens_clause(token: &Token, sentence: &str) -> bool {
    let before = sentence[..token.start].trim_end();
    let follows_mark = !token.follows_closely() && before.ends_with([':', '"', '“', '—', '–', '-', ')']);
    (token.gap == Gap::Sentence || follows_mark) && !is_quoted_name(before, &sentence[token.start..])
}

/// A word or two between quotation marks, with no punctuation of their own, as «Зенит».
fn is_quoted_name(before: &str, rest: &str) -> bool {
    let after_word = |text| str::trim_start_matches(text, |letter: char| letter.is_alphanumeric() || letter == '-');
    let rest = || after_word(rest).strip_prefix(' ').map_or(after_word(rest), after_word);
    before.ends_with(['"', '“', '«']) && rest().starts_with(['"', '”', '»'])
}

fn is_function_word(token: &Token, language: Language) -> bool {
    let is_lone_letter = token.part != Part::Number && token.text.chars().nth(1).is_none();
    is_stop_word(token.key, language) || (is_lone_letter && language != Language::Vietnamese)
}

/// Whether Every Long Word Has A Capital, which then marks no name.
fn is_title_case<'a>(words: impl Iterator<Item = (&'a str, Shape)>) -> bool {
    const SHORT_WORD_BYTES: usize = 4;
    const LEAST_CAPITALS: usize = 4;
    let mut capitals = 0;
    for (text, shape) in words {
        if shape == Shape::Lower && text.len() > SHORT_WORD_BYTES {
            return false;
        }
        capitals += usize::from(matches!(shape, Shape::Capitalized | Shape::Upper));
    }
    capitals >= LEAST_CAPITALS
}
