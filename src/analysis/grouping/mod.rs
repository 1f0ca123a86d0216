//! Which articles are copies, and which tell one story.
//!
//! An article is read once, into a [`Profile`]. Copies are found first, so that a reprint counts once. The originals
//! are then joined into stories. [`group`] does this for a whole collection, and [`Arrivals`] for a library's new
//! articles.

mod arrangement;
mod arrivals;
mod batch;
mod checksums;
pub mod copies;
pub mod gpu;
pub mod index;
mod order;
mod profile;
mod scorer;
mod shingles;
mod similar;
mod sorted;
pub mod stories;

pub use arrivals::{ARTICLES_PER_KEY, Arrivals, Home, Known, Placements, RECENT_ARTICLES, STORY_SAMPLE, likeliest};
pub use batch::{Membership, group, regroup};
pub use checksums::group_by_checksums;
pub use gpu::GpuError;
pub use order::coverage;
pub use profile::{Document, Profile};
pub use similar::{Overlap, Probe, passage_keys};

/// What a library files an article under, to find it again without a scan: the hash of a rare term or of a passage.
pub type IndexKey = u32;
