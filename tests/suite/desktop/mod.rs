//! A private desktop with speech and a screen reader.
