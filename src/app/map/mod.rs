//! A mind map as a picture, for the window and for paper.

mod picture;
mod svg;

pub use picture::{Node, Picture, Style};
pub use svg::map_svg;
