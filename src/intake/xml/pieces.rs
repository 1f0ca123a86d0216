//! Cuts a document into tags and text. Each piece of markup is read on its own, so a fault spoils only itself.

use html_escape::decode_html_entities;
use quick_xml::Reader;

use super::Tag;
use crate::intake::Error;

const LITERAL_START: &str = "<![CDATA[";
const LITERAL_END: &str = "]]>";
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
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        // No tag may hold a `<`, so a quote that never closes swallows nothing beyond the next one.
        let window =
            &self.rest[..self.rest[first.len_utf8()..].find('<').map_or(self.rest.len(), |at| at + first.len_utf8())];
        let (piece, length) = match window.as_bytes() {
            _ if window.starts_with(LITERAL_START) => self.literal(),
            [b'<', b'!', b'-', b'-', ..] => (Piece::Aside, self.section_length().unwrap_or("<!--".len())),
            [b'<', b'!' | b'?', ..] => declaration(window)?,
            [b'<', ..] => tag(window).unwrap_or((Piece::Text(window), window.len())),
            _ => (Piece::Text(window), window.len()),
        };
        self.rest = &self.rest[length..];
        Ok(Some(piece))
    }

    fn literal(&mut self) -> (Piece<'a>, usize) {
        match self.section_length() {
            Some(length) if self.rest[..length].ends_with(LITERAL_END) => {
                (Piece::Literal(&self.rest[LITERAL_START.len()..length - LITERAL_END.len()]), length)
            }
            length => (Piece::Aside, length.unwrap_or(LITERAL_START.len())),
        }
    }

    /// The length of the comment or CDATA section that comes next, if it closes.
    fn section_length(&mut self) -> Option<usize> {
        if self.unclosed_sections == UNCLOSED_SECTIONS {
            return Some(self.rest.len());
        }
        let length = markup_length(self.rest).filter(|length| !runs_into_next_item(&self.rest[..*length]));
        self.unclosed_sections += usize::from(length.is_none());
        length
    }
}

/// A description that was cut to length loses its `]]>`, and seems to end with the next item's.
fn runs_into_next_item(section: &str) -> bool {
    let Some(inside) = section.strip_prefix(LITERAL_START) else { return false };
    inside.contains(LITERAL_START) && (inside.contains("</item>") || inside.contains("</entry>"))
}

fn markup_length(text: &str) -> Option<usize> {
    let mut reader = Reader::from_str(text);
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
    let length = markup_length(window)
        .or_else(|| window.find('>').map(|at| at + 1))
        .or_else(|| window.contains('=').then_some(window.len()))?;
    let tag = Tag::new(&window[..length]);
    Some((if is_closing { Piece::Close(tag) } else { Piece::Open(tag) }, length))
}
