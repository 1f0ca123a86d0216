//! Cuts a document into tags and text. Each piece of markup is read on its own, so a fault spoils only itself.

use html_escape::decode_html_entities;
use memchr::{memchr, memmem};
use quick_xml::Reader;

use super::Tag;
use crate::intake::Error;

const LITERAL: (&str, &str) = ("<![CDATA[", "]]>");
const COMMENT: (&str, &str) = ("<!--", "-->");
/// Finding that a section never closes costs a pass over the rest, so it is done only this often.
const UNCLOSED_SECTIONS: usize = 16;

/// A stretch of a document.
#[derive(Clone, Copy, Debug)]
pub enum Piece<'a> {
    Open(Tag<'a>),
    Close(Tag<'a>),
    /// With its entities unresolved.
    Text(&'a str),
    /// The inside of a CDATA section.
    Literal(&'a str),
    /// A comment, a declaration or an instruction.
    Aside,
}

/// The pieces of a document, in order.
pub struct Pieces<'a> {
    rest: &'a str,
    unclosed_sections: usize,
}

impl<'a> Pieces<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, unclosed_sections: 0 }
    }

    /// What has not been read yet.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn read(&mut self) -> Result<Option<Piece<'a>>, Error> {
        let [_, after_first @ ..] = self.rest.as_bytes() else { return Ok(None) };
        // No tag may hold a `<`, so a quote that never closes swallows nothing beyond the next one.
        let window = &self.rest[..memchr(b'<', after_first).map_or(self.rest.len(), |at| at + 1)];
        let (piece, length) = match window.as_bytes() {
            _ if window.starts_with(LITERAL.0) => {
                let (inside, length) = self.section(LITERAL);
                (Piece::Literal(inside), length)
            }
            _ if window.starts_with(COMMENT.0) => (Piece::Aside, self.section(COMMENT).1),
            [b'<', b'!' | b'?', ..] => declaration(window)?,
            [b'<', ..] => tag(window).unwrap_or((Piece::Text(window), window.len())),
            _ => (Piece::Text(window), window.len()),
        };
        self.rest = &self.rest[length..];
        Ok(Some(piece))
    }

    /// The inside of the comment or CDATA section that comes next, and its whole length.
    ///
    /// Of one that never closes, only the opening is taken, so that what follows is still read.
    fn section(&mut self, (start, end): (&str, &str)) -> (&'a str, usize) {
        if self.unclosed_sections == UNCLOSED_SECTIONS {
            return ("", self.rest.len());
        }
        let rest = &self.rest[start.len()..];
        let inside = memmem::find(rest.as_bytes(), end.as_bytes()).map(|length| &rest[..length]);
        if let Some(inside) = inside.filter(|inside| start != LITERAL.0 || !runs_into_next_item(inside)) {
            return (inside, start.len() + inside.len() + end.len());
        }
        self.unclosed_sections += 1;
        ("", start.len())
    }
}

/// A description that was cut to length loses its `]]>`, and seems to end with the next item's.
fn runs_into_next_item(literal: &str) -> bool {
    literal.contains(LITERAL.0) && (literal.contains("</item>") || literal.contains("</entry>"))
}

/// `None` if the tag is not well formed.
fn tag_length(window: &str) -> Option<usize> {
    let mut reader = Reader::from_str(window);
    reader.config_mut().allow_unmatched_ends = true;
    reader.read_event().ok()?;
    usize::try_from(reader.buffer_position()).ok()
}

/// Entities are never expanded, so a document that has its own cannot be read rightly. HTML's need no definition.
fn declaration(window: &str) -> Result<(Piece<'_>, usize), Error> {
    let entity = window.strip_prefix("<!ENTITY").and_then(|rest| rest.split_whitespace().next());
    let reference = entity.filter(|name| *name != "%").map(|name| format!("&{name};"));
    if reference.is_some_and(|reference| decode_html_entities(&reference) == reference) {
        return Err(Error::OwnEntities);
    }
    Ok((Piece::Aside, window.find('>').map_or(window.len(), |at| at + 1)))
}

/// `None` if the `<` is only a sign in the text.
fn tag(window: &str) -> Option<(Piece<'_>, usize)> {
    let is_closing = window.starts_with("</");
    window[1 + usize::from(is_closing)..].chars().next().filter(|first| first.is_alphabetic())?;
    let length = tag_length(window)
        .or_else(|| window.find('>').map(|at| at + 1))
        .or_else(|| window.contains('=').then_some(window.len()))?;
    let tag = Tag::new(&window[..length]);
    Some((if is_closing { Piece::Close(tag) } else { Piece::Open(tag) }, length))
}
