//! Stories, copies, summaries and keywords. Pure functions of text.

pub mod grouping;
pub mod keywords;
pub mod mind_map;
pub mod network;
pub mod paper;
pub mod summary;
