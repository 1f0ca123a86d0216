//! Keywords as a tree.
