//! How far a document may go before it is refused. `docs/feeds.md` states these.

use std::time::Duration;

/// Browsers stop nesting at the same depth.
pub(super) const MAX_DEPTH: usize = 512;
pub(super) const MAX_ENTRIES: usize = 100_000;
/// Elements and runs of text.
pub(super) const MAX_PAGE_NODES: usize = 300_000;
/// A base address, a headline or a folder's name may be copied for every item, and is no longer than this.
pub(super) const MAX_LABEL_BYTES: usize = 1000;
/// Catches what the other limits cannot count, such as one tag with a million attributes.
pub(super) const MAX_HTML_TIME: Duration = Duration::from_secs(5);
