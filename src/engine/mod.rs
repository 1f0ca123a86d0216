//! The only place that joins the network, intake, analysis and the store.

pub mod texts;
