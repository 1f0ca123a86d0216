//! Normalisation, language detection and words.
