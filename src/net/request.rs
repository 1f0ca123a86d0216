//! What to fetch, and what came back.

use url::Url;

use super::{Reach, Validators};
use crate::model::Time;

/// One address to fetch.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) url: Url,
    /// The reach of whoever named the address. `None` is the reader, who may name any.
    pub(super) named_by: Option<Reach>,
    pub(super) known: Option<Validators>,
    pub(super) now: Time,
}

impl Request {
    /// An address that the reader chose. With `known`, the body comes only if it has changed.
    pub fn subscription(url: Url, known: Option<Validators>, now: Time) -> Self {
        Self { url, named_by: None, known, now }
    }

    /// An address found in a response that had this `reach`.
    pub fn link(url: Url, reach: Reach, now: Time) -> Self {
        Self { url, named_by: Some(reach), known: None, now }
    }
}

/// A successful answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    /// The address after all redirects.
    pub url: Url,
    /// The same, if there were redirects and all were permanent.
    pub moved_to: Option<Url>,
    /// Private only if every server on the way was.
    pub reach: Reach,
    pub validators: Validators,
    /// The body is the known one, and `bytes` is empty.
    pub is_unchanged: bool,
    pub content_type: Option<String>,
    pub bytes: Vec<u8>,
}
