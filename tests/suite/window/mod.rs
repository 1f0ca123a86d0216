//! The window, driven by keys and read through its accessibility tree, on a real library and a local server.

mod feeds;
mod fields;
mod finding;
mod first_run;
mod map;
mod news;
mod reader;
mod reading;
mod rules;
mod settings;
mod wandering;
