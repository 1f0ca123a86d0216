//! XML read as its writer meant it, however broken. Feeds and OPML files both go through here.

mod elements;
mod pieces;
mod tag;

pub use elements::{Element, Elements};
pub use pieces::{Piece, Pieces};
pub use tag::Tag;
