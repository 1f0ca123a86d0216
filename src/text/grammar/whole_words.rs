//! Joins what the scanner cuts but a reader does not: "well-known", "U.S.", "BA.5", «1 000», «TP.HCM».

use super::{Part, Token};
use crate::text::tokens::{Gap, Shape, words};

pub(super) fn whole_words(sentence: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(sentence.len() / 5);
    for word in words(sentence) {
        let mut token = Token::new(&word);
        let is_letter = word.is_capitalized() && word.text.chars().nth(1).is_none();
        let is_initial = is_letter && sentence[word.range().end..].starts_with('.');
        if is_initial {
            token.text = &sentence[word.start..=word.range().end];
        }
        let Some(last) = tokens.last_mut() else {
            tokens.push(token);
            continue;
        };
        let between = &sentence[last.range().end..word.start];
        if is_initial && between.is_empty() {
            last.absorb(&token, sentence);
            last.shape = Shape::Upper;
        } else if word.gap == Gap::Hyphen
            || continues_thousands(last, &token)
            || (last.shape == Shape::Upper && between == "." && word.is_number())
            || (last.text == "TP" && token.shape == Shape::Upper)
        {
            last.absorb(&token, sentence);
            if last.shape == Shape::Upper && word.shape == Shape::Lower {
                last.shape = Shape::Capitalized;
            }
        } else {
            // The full stop of an initial ends nothing.
            if between == " " {
                token.gap = Gap::Space;
            }
            tokens.push(token);
        }
    }
    tokens
}

fn continues_thousands(last: &Token, next: &Token) -> bool {
    let is_group = |text: &str| text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    last.part == Part::Number
        && next.gap == Gap::Space
        && next.text.len() == 3
        && is_group(next.text)
        && last.text.rsplit(char::is_whitespace).next().is_some_and(is_group)
}
