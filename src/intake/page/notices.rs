//! Removes the paragraphs that a site puts inside its articles: "read also", offers, credits and notices.

use crate::intake::html::Passage;
use crate::model::BlockKind;

pub fn remove(mut passages: Vec<Passage>, title: &str) -> Vec<Passage> {
    passages.retain(|passage| {
        passage.block.text != title && (passage.linked_share < 0.9 || passage.block.kind == BlockKind::Image)
    });
    passages
}
