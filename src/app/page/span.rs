//! A row as the run of characters that is set in type. Offsets into a row count these characters.

use std::borrow::Cow;
use std::ops::Range;

use super::{Role, Row};
use crate::model::Language;

const BEFORE_VALUE: &str = ": ";

/// The weight and colour of some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Body,
    Strong,
    Accent,
    StrongAccent,
}

/// A part of a row in one ink.
pub struct Span<'a> {
    pub text: Cow<'a, str>,
    pub ink: Ink,
    language: Option<Language>,
    /// A sign for the eye, which is never spoken.
    is_ornament: bool,
}

impl Row {
    pub fn spans(&self, is_focused: bool) -> Vec<Span<'_>> {
        let words = |text, ink, language| Span { text, ink, language, is_ornament: false };
        let ornament = |text: &'static str| Span { is_ornament: true, ..words(text.into(), Ink::StrongAccent, None) };
        let own = Some(self.own_language);
        let label_ink = match self.role {
            _ if self.is_light => Ink::Body,
            Role::Title | Role::Heading | Role::Item | Role::Field => Ink::Strong,
            Role::Text | Role::Setting => Ink::Body,
            Role::Button => Ink::StrongAccent,
        };
        let mut spans = vec![words(self.label.as_str().into(), label_ink, self.language)];
        match (&self.value, self.role) {
            // The space gives an empty field its line, and the caret a place after the last letter.
            (Some(value), Role::Field) => {
                spans.extend([words(format!("\n{value}").into(), Ink::Body, own), ornament(" ")]);
            }
            (Some(value), role) => {
                let value =
                    words(value.into(), if role == Role::Setting { Ink::StrongAccent } else { Ink::Accent }, own);
                spans.push(words(BEFORE_VALUE.into(), label_ink, self.language));
                if is_focused && self.adjustment.is_some() {
                    spans.extend([ornament("‹\u{A0}"), value, ornament("\u{A0}›")]);
                } else {
                    spans.push(value);
                }
            }
            (None, Role::Button) => spans.push(ornament("\u{A0}›")),
            (None, _) => {}
        }
        spans.extend(self.excerpt.iter().map(|text| words(format!("\n{text}").into(), Ink::Body, self.language)));
        spans.extend(self.detail.iter().map(|text| words(format!("\n{text}").into(), Ink::Accent, own)));
        spans
    }

    pub fn characters(&self, is_focused: bool) -> Vec<char> {
        self.spans(is_focused).iter().flat_map(|span| span.text.chars()).collect()
    }

    /// The offset of a setting's value, or of the arrow before it.
    pub fn value_start(&self) -> Option<usize> {
        (self.role == Role::Setting).then(|| self.label.chars().chain(BEFORE_VALUE.chars()).count())
    }

    /// The characters that a screen reader may review: a field's value, or all of a text.
    pub fn reviewable(&self) -> Option<Range<usize>> {
        let length = |text: &str| text.chars().count();
        match self.role {
            Role::Field => {
                let start = length(&self.label) + 1;
                Some(start..start + self.value.as_deref().map_or(0, length))
            }
            Role::Title | Role::Heading | Role::Text => Some(0..self.characters(true).len()),
            Role::Item | Role::Button | Role::Setting => None,
        }
    }

    /// What a voice says for some characters of the focused row, cut where the language changes.
    pub(in crate::app) fn speech(&self, characters: Range<usize>) -> Vec<(String, Option<Language>)> {
        let mut phrases: Vec<(String, Option<Language>)> = Vec::new();
        let mut offsets = 0..;
        for span in self.spans(true) {
            let chosen = span.text.chars().zip(&mut offsets).filter(|(_, offset)| characters.contains(offset));
            let text: String = chosen.map(|(character, _)| character).collect();
            match phrases.last_mut() {
                _ if span.is_ornament || text.is_empty() => {}
                Some((phrase, language)) if *language == span.language => phrase.push_str(&text),
                _ => phrases.push((text, span.language)),
            }
        }
        phrases.into_iter().map(|(text, language)| (super::as_sentences(text.lines()), language)).collect()
    }
}
