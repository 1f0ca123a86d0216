//! Articles with their text.

use rusqlite::{Row, params};

use super::articles::select_article;
use super::values::{Json, json};
use super::{StoredArticle, Tables};
use crate::model::{ArticleId, Block, BlockKind, Body, StoryId};
use crate::store::Result;

/// An article and its text.
#[derive(Clone, Debug)]
pub struct StoredText {
    pub stored: StoredArticle,
    pub body: Body,
}

impl StoredText {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let first = StoredArticle::COLUMNS;
        let (kinds, lines): (String, String) = (row.get(first)?, row.get(first + 1)?);
        let blocks = kinds.chars().zip(lines.split('\n'));
        let blocks = blocks.map(|(letter, line)| Block { kind: kind_of(letter), text: line.to_owned() }).collect();
        Ok(Self { stored: StoredArticle::read(row)?, body: Body { blocks, links: json(row, first + 2)? } })
    }
}

impl Tables<'_> {
    pub(super) fn put_body(&self, article: ArticleId, body: &Body) -> Result<()> {
        let kinds: String = body.blocks.iter().map(|block| letter_of(block.kind)).collect();
        let lines = body.blocks.iter().map(|block| block.text.as_str()).collect::<Vec<_>>().join("\n");
        self.run("INSERT OR REPLACE INTO bodies VALUES (?, ?, ?, ?)", params![article, kinds, lines, Json(&body.links)])
    }

    /// The text of any stored article, shown or not.
    pub fn text(&self, id: ArticleId) -> Result<Option<StoredText>> {
        let sql = select_article!(", kinds, blocks, links FROM articles JOIN bodies ON article = id WHERE id = ?");
        self.row(sql, [id], StoredText::read)
    }

    /// The texts of the story's articles, earliest first.
    pub fn texts(&self, story: StoryId) -> Result<Vec<StoredText>> {
        let sql = select_article!(", kinds, blocks, links FROM shown JOIN bodies ON article = id WHERE story = ?");
        let mut texts: Vec<_> = self.rows(sql, [story], StoredText::read)?;
        texts.sort_by_key(|text| (text.stored.time, text.stored.article.id));
        Ok(texts)
    }
}

fn letter_of(kind: BlockKind) -> char {
    match kind {
        BlockKind::Paragraph => 'p',
        BlockKind::Heading => 'h',
        BlockKind::ListItem => 'l',
        BlockKind::Image => 'i',
    }
}

fn kind_of(letter: char) -> BlockKind {
    match letter {
        'h' => BlockKind::Heading,
        'l' => BlockKind::ListItem,
        'i' => BlockKind::Image,
        _ => BlockKind::Paragraph,
    }
}
