//! A page's tree, built as a browser builds it, and given up as soon as it grows too deep or too large.

use std::cell::Cell;

use dom_query::{Document, NodeId};
use html5ever::tree_builder::{Tracer, TreeBuilder, TreeBuilderOpts};

use super::tokenize;
use crate::intake::Error;
use crate::intake::limits::{MAX_DEPTH, MAX_PAGE_NODES};

/// Counts the elements that the parser holds open. It searches them at every tag.
#[derive(Default)]
struct OpenElements(Cell<usize>);

impl Tracer for OpenElements {
    type Handle = NodeId;

    fn trace_handle(&self, _: &NodeId) {
        self.0.update(|count| count + 1);
    }
}

/// Whether a text that is no feed is a page.
pub fn is_html(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(1 << 10)].trim_start().to_ascii_lowercase();
    start.starts_with('<') && start.contains('>') || start.contains("<html") || start.contains("<!doctype html")
}

pub fn tree(html: &str) -> Result<Document, Error> {
    let builder = TreeBuilder::new(
        Document::default(),
        TreeBuilderOpts { scripting_enabled: false, ..TreeBuilderOpts::default() },
    );
    let within_limits = |builder: &TreeBuilder<NodeId, Document>| {
        let open = OpenElements::default();
        builder.trace_handles(&open);
        if open.0.get() > MAX_DEPTH {
            Err(Error::TooDeep)
        } else if builder.sink.tree.len() > MAX_PAGE_NODES {
            Err(Error::TooManyNodes)
        } else {
            Ok(())
        }
    };
    Ok(tokenize(html, builder, within_limits)?.sink)
}
