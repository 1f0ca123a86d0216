//! A private, invisible Linux desktop for the real program: X11, D-Bus, AT-SPI, Speech Dispatcher and Orca.
//!
//! Nothing here sleeps and hopes: each step waits for the state that the next one needs.

mod accessibility;
mod picture;
mod process;
mod screen;
mod session;
mod speech_service;
mod transcript;

use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{env, thread};

pub use accessibility::{Accessibility, Bounds};
pub use picture::Picture;
pub use process::Process;
pub use screen::Screen;
pub use session::Session;
pub use speech_service::SpeechService;
pub use transcript::Spoken;

/// Far more than a slow, busy machine needs. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Asks until there is an answer, or gives up with `None`.
fn poll<T>(mut answer: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = answer() {
            return Some(answer);
        }
        thread::sleep(POLL_INTERVAL);
    }
    None
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    assert!(poll(|| is_so().then_some(())).is_some(), "gave up waiting until {what}");
}

/// Reports that the current test cannot run on this machine.
fn skip(reason: &str) {
    assert!(env::var_os("NEWSLOUPE_NO_SKIP").is_none(), "this test may not be skipped, but {reason}");
    // Unlike `eprintln!`, this is not captured.
    let line = format!("skipped {}: {reason}\n", thread::current().name().unwrap_or_default());
    io::stderr().write_all(line.as_bytes()).unwrap();
}
