//! Sentences, dictionary forms and phrases, with one file for each language.
