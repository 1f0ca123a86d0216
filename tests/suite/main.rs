//! Every integration test, in one executable so that it is linked once.

#![allow(clippy::unwrap_used, reason = "a failed step should fail its test")]

mod analysis;
mod api;
mod architecture;
mod desktop;
mod grouping;
mod intake;
mod library;
mod manual;
mod server;
mod sources;
mod speech;
mod translations;
mod window;
