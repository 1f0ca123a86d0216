//! Nests a document's pieces into elements, closing those that its writer forgot to.

use html_escape::decode_html_entities_to_string;

use super::{Piece, Pieces, Tag};
use crate::intake::Error;
use crate::intake::limits::MAX_DEPTH;

/// HTML that is pasted into a feed need not close these.
const NEVER_OPEN: &[&str] = &["p", "br", "img", "li", "hr", "td", "tr", "th", "dt", "dd", "input", "meta", "wbr"];

/// Given the open elements and a new one, how many of the open ones stay open.
pub type Survivors = fn(&[Tag], Tag) -> usize;

/// An element whose opening tag has just been read.
#[derive(Clone, Copy, Debug)]
pub struct Element<'a> {
    pub tag: Tag<'a>,
    /// Counts the element itself.
    pub depth: usize,
}

/// A cursor that only moves forward.
pub struct Elements<'a> {
    pieces: Pieces<'a>,
    open: Vec<Tag<'a>>,
    survivors: Survivors,
    /// A tag that ended the element being read, and is still to be handed out.
    held: Option<Piece<'a>>,
    depth_of_last: usize,
}

impl<'a> Elements<'a> {
    pub fn new(text: &'a str, survivors: Survivors) -> Self {
        Self { pieces: Pieces::new(text), open: Vec::new(), survivors, held: None, depth_of_last: 0 }
    }

    /// The elements that are open, outermost first.
    pub fn open(&self) -> &[Tag<'a>] {
        &self.open
    }

    /// The next element anywhere inside the open one at `depth`, where 0 is the whole document.
    pub fn next_within(&mut self, depth: usize) -> Result<Option<Element<'a>>, Error> {
        while let Some(piece) = self.piece_within(depth)? {
            if let Piece::Open(tag) = piece {
                return Ok(Some(Element { tag, depth: self.depth_of_last }));
            }
        }
        Ok(None)
    }

    /// All that is inside an element as HTML, whether it was escaped, in a CDATA section or left bare.
    pub fn html(&mut self, element: Element) -> Result<String, Error> {
        let is_markup = element.tag.attribute("type").is_some_and(|kind| kind.contains("xhtml"));
        let mut html = String::new();
        while let Some(piece) = self.piece_within(element.depth)? {
            match piece {
                Piece::Text(text) if !is_markup => _ = decode_html_entities_to_string(text, &mut html),
                Piece::Text(text) | Piece::Literal(text) => html.push_str(text),
                Piece::Open(tag) | Piece::Close(tag) => html.push_str(tag.source),
                Piece::Aside => {}
            }
        }
        Ok(html)
    }

    fn piece_within(&mut self, depth: usize) -> Result<Option<Piece<'a>>, Error> {
        if self.open.len() < depth {
            return Ok(None);
        }
        let piece = if self.held.is_some() { self.held.take() } else { self.pieces.read()? };
        match piece {
            Some(Piece::Open(tag)) => {
                self.open.truncate((self.survivors)(&self.open, tag));
                if self.open.len() < depth {
                    self.held = piece;
                    return Ok(None);
                }
                self.enter(tag)?;
            }
            Some(Piece::Close(tag)) => {
                let opened_at = self.open.iter().rposition(|open| open.name.eq_ignore_ascii_case(tag.name));
                self.open.truncate(opened_at.unwrap_or(self.open.len()));
            }
            _ => {}
        }
        Ok(piece.filter(|_| self.open.len() >= depth))
    }

    fn enter(&mut self, tag: Tag<'a>) -> Result<(), Error> {
        self.depth_of_last = self.open.len() + 1;
        if self.depth_of_last > MAX_DEPTH {
            return Err(Error::TooDeep);
        }
        if !tag.closes_itself() && !tag.is(NEVER_OPEN) {
            self.open.push(tag);
        }
        Ok(())
    }
}
