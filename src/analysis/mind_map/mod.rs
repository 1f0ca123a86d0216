//! Keywords as a tree: one centre, its branches, and leaves that hang from the branch they occur with.

mod day;
mod tree;

pub use day::{Topic, of_day};
pub(super) use tree::{KEYWORDS, grow};
