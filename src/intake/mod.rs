//! Reads what sites serve: bytes in, model out. Nothing here touches the network or a disk.
//!
//! Every public reader keeps to the limits in `limits.rs`, and turns a panic in a parser into an [`Error`].

mod dates;
mod error;
mod feed;
mod html;
mod limits;
mod links;
mod listing;
mod opml;
mod page;
mod plain;
mod served;
mod texts;
mod xml;

pub use dates::parse_date;
pub use error::{Error, Warning};
pub use links::{link_key, outlet};
pub use listing::{Listing, ListingKind, discover, read_listing};
pub use opml::{read_opml, write_opml};
pub use page::{complete, read_article};
pub use served::Served;
pub use texts::{Text, read_texts};
