//! What the engine does with texts and addresses that are not in the library.

mod discovery;
mod error;
mod groups;
mod inputs;
mod summaries;

pub use discovery::find_feeds;
pub use error::Error;
pub use groups::{group, group_as_in_paper};
pub use inputs::{extract, preview, read_file, read_inputs};
pub use summaries::{Summary, SummaryOptions, mind_map, summarize};

use crate::intake::Served;
pub use crate::intake::Text;
use crate::net::Response;
pub use crate::net::parse_address;

impl<'a> From<&'a Response> for Served<'a> {
    fn from(response: &'a Response) -> Self {
        Self { bytes: &response.bytes, content_type: response.content_type.as_deref(), url: Some(&response.url) }
    }
}
