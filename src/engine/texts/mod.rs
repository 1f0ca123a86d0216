//! Work on any text, without the library.
