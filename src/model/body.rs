//! An article's text, as blocks with no markup left in them.

use serde::{Deserialize, Serialize};
use url::Url;

/// The text of an article, and the links that it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    pub blocks: Vec<Block>,
    pub links: Vec<Link>,
}

/// One paragraph-like piece of text, with no line break in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub kind: BlockKind,
    pub text: String,
}

/// What a block was in its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BlockKind {
    Paragraph,
    Heading,
    ListItem,
    /// The text is the picture's description.
    Image,
}

/// An `http` or `https` link and the words that carried it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub text: String,
    pub url: Url,
}

impl Body {
    /// Reads plain text that has a paragraph on each line.
    pub fn from_lines(text: &str) -> Self {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let blocks = lines.map(|line| Block { kind: BlockKind::Paragraph, text: line.to_owned() });
        Self { blocks: blocks.collect(), links: Vec::new() }
    }

    /// The author's own words, a block on each line, without the descriptions of pictures.
    pub fn prose(&self) -> String {
        let blocks = self.blocks.iter().filter(|block| block.kind != BlockKind::Image);
        blocks.map(|block| block.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}
