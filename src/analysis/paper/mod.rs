//! The published method.
