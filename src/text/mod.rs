//! Sentences, words and their dictionary forms: the one text layer under all analysis.

pub mod grammar;
pub mod tokens;
