//! The library, through the engine and through the real program, with feeds on a local server.

mod changes;
mod commands;
mod damage;
mod finding;
mod identity;
mod interruptions;
pub mod news;
pub mod program;
mod reader;
mod retention;
mod search;
mod sites;
mod stories;
