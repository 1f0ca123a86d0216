//! The reader's settings, in a TOML file.
