//! The phrases that a text is about.
