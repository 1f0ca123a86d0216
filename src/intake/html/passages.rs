//! Turns HTML into paragraphs, headings, list items and descriptions of pictures, in one pass with no tree.

use std::cell::RefCell;
use std::mem::take;

use html5ever::LocalName;
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{Tag, TagKind, Token, TokenSink, TokenSinkResult};
use url::Url;

use super::tokenize;
use crate::intake::links::shown_url;
use crate::intake::{Error, plain};
use crate::model::{Block, BlockKind, Body, Link};

/// A block with its own links.
pub struct Passage {
    pub block: Block,
    pub links: Vec<Link>,
    /// How much of its text is inside links of any kind, from 0 to 1.
    pub linked_share: f32,
}

impl FromIterator<Passage> for Body {
    fn from_iter<Passages: IntoIterator<Item = Passage>>(passages: Passages) -> Self {
        let mut body = Self::default();
        for passage in passages {
            body.blocks.push(passage.block);
            body.links.extend(passage.links);
        }
        body
    }
}

pub fn passages(html: &str, base: Option<&Url>) -> Result<Vec<Passage>, Error> {
    let sink = Sink(RefCell::new(Writer { base, ..Writer::default() }));
    let mut writer = tokenize(html, sink, |_| Ok(()))?.0.into_inner();
    writer.end_block();
    Ok(writer.passages)
}

struct Sink<'a>(RefCell<Writer<'a>>);

#[derive(Default)]
struct Writer<'a> {
    base: Option<&'a Url>,
    passages: Vec<Passage>,
    text: String,
    links: Vec<Link>,
    linked_bytes: usize,
    /// Where in `text` the open link starts, and where it leads.
    link: Option<(usize, Option<Url>)>,
    /// The open element whose content is no part of the text.
    skipped: Option<LocalName>,
    open_lists: usize,
    is_heading: bool,
    is_preformatted: bool,
}

impl TokenSink for Sink<'_> {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        let mut writer = self.0.borrow_mut();
        match token {
            Token::CharacterTokens(text) if writer.skipped.is_none() => writer.write(&text),
            Token::TagToken(tag) => {
                writer.tag(&tag);
                if tag.kind == TagKind::StartTag && !tag.self_closing && matches!(&*tag.name, "script" | "style") {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            }
            _ => {}
        }
        TokenSinkResult::Continue
    }
}

impl Writer<'_> {
    fn write(&mut self, text: &str) {
        if !self.is_preformatted {
            return self.text.push_str(text);
        }
        for row in text.split_inclusive('\n') {
            self.text.push_str(row);
            if row.ends_with('\n') {
                self.end_block();
            }
        }
    }

    fn tag(&mut self, tag: &Tag) {
        let opens = tag.kind == TagKind::StartTag;
        if self.skipped.is_some() {
            self.skipped.take_if(|skipped| !opens && *skipped == tag.name);
            return;
        }
        // XHTML in a feed may have a prefix.
        match tag.name.split_once(':').map_or(&*tag.name, |(_, local)| local) {
            "script" | "style" | "title" | "template" | "svg" | "iframe" | "object" | "video" | "audio" | "select"
            | "button" | "textarea" | "figcaption" | "rt" => {
                self.skipped = (opens && !tag.self_closing).then(|| tag.name.clone());
            }
            "a" => {
                self.end_link();
                self.link = attribute(tag, "href").map(|href| (self.text.len(), self.destination(href)));
            }
            "img" => self.describe(attribute(tag, "alt").unwrap_or_default()),
            "td" | "th" => self.text.push(' '),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.end_block().is_heading = opens,
            "pre" => self.end_block().is_preformatted = opens,
            "ul" | "ol" => {
                self.end_block().open_lists = self.open_lists.saturating_add_signed(if opens { 1 } else { -1 });
            }
            "p" | "br" | "div" | "li" | "tr" | "table" | "caption" | "blockquote" | "section" | "article" | "aside"
            | "header" | "footer" | "figure" | "hr" | "dl" | "dt" | "dd" | "address" | "center" | "details"
            | "summary" => _ = self.end_block(),
            _ => {}
        }
    }

    fn destination(&self, href: &str) -> Option<Url> {
        shown_url(href, self.base).filter(|_| !href.starts_with('#'))
    }

    /// A single word is a file's name or an icon, and describes nothing.
    fn describe(&mut self, alt: &str) {
        let block = Block { kind: BlockKind::Image, text: plain::title(alt) };
        if block.text.contains(' ') {
            self.passages.push(Passage { block, links: Vec::new(), linked_share: 0.0 });
        }
    }

    fn end_link(&mut self) {
        let Some((start, url)) = self.link.take() else { return };
        let text = plain::line(&self.text[start..]);
        self.linked_bytes += text.len();
        self.links.extend(url.filter(|_| !text.is_empty()).map(|url| Link { text, url }));
    }

    fn end_block(&mut self) -> &mut Self {
        // A link around several blocks goes on in the next, but is listed once.
        let carried =
            self.link.as_ref().map(|(start, url)| url.clone().filter(|_| self.text[*start..].trim().is_empty()));
        self.end_link();
        self.link = carried.map(|url| (0, url));
        let (text, links, linked_bytes) =
            (plain::line(&self.text), take(&mut self.links), take(&mut self.linked_bytes));
        self.text.clear();
        if !text.is_empty() {
            let kind = match (self.is_heading, self.open_lists) {
                (true, _) => BlockKind::Heading,
                (false, 0) => BlockKind::Paragraph,
                (false, _) => BlockKind::ListItem,
            };
            let linked_share = linked_bytes as f32 / text.len() as f32;
            self.passages.push(Passage { block: Block { kind, text }, links, linked_share });
        }
        self
    }
}

fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    tag.attrs.iter().find(|attribute| &*attribute.name.local == name).map(|attribute| &*attribute.value)
}
