//! The real window on a private desktop: by ear, with Orca and with a magnifier.

#![cfg(target_os = "linux")]

mod by_ear;
pub mod harness;
mod magnifier;
pub mod news;
mod no_window;
mod screen_reader;
mod speech_failures;
mod system_colours;
