//! HTML, as a tree for whole pages and as blocks of text for articles, both within the limits.

mod passages;
mod tree;

use std::time::Instant;

use html_escape::decode_html_entities;
use html5ever::TokenizerResult;
use html5ever::tokenizer::{BufferQueue, TokenSink, Tokenizer, TokenizerOpts};
pub use passages::{Passage, passages};
pub use tree::{is_html, tree};
use url::Url;

use super::limits::MAX_HTML_TIME;
use super::{Error, plain};
use crate::model::Body;

/// The limits are checked after each slice of this size, so little can happen in between.
const SLICE_BYTES: usize = 4 << 10;

/// The text of a feed's item, which may be HTML, HTML that was escaped twice, or plain text.
pub fn body(html: &str, base: Option<&Url>) -> Result<Body, Error> {
    if html.contains('<') {
        Ok(passages(html, base)?.into_iter().collect())
    } else if ["&lt;/", "&lt;br", "&lt;img ", "&lt;p&gt;"].iter().any(|tag| html.contains(tag)) {
        Ok(passages(&decode_html_entities(html), base)?.into_iter().collect())
    } else {
        Ok(plain::body(&decode_html_entities(html)))
    }
}

fn tokenize<Sink: TokenSink>(
    html: &str,
    sink: Sink,
    check: impl Fn(&Sink) -> Result<(), Error>,
) -> Result<Sink, Error> {
    let (tokenizer, input, started) =
        (Tokenizer::new(sink, TokenizerOpts::default()), BufferQueue::default(), Instant::now());
    let mut rest = html;
    while !rest.is_empty() {
        if started.elapsed() > MAX_HTML_TIME {
            return Err(Error::TooSlow);
        }
        let (slice, after) = rest.split_at(rest.floor_char_boundary(SLICE_BYTES));
        input.push_back(slice.into());
        // The tokenizer pauses for each script to run.
        while !matches!(tokenizer.feed(&input), TokenizerResult::Done) {}
        check(&tokenizer.sink)?;
        rest = after;
    }
    tokenizer.end();
    Ok(tokenizer.sink)
}
