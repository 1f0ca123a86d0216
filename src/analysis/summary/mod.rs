//! Summaries of weighted key sentences.
