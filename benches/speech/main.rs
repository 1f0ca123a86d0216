//! How quickly the real window speaks, timed by Speech Dispatcher's own log. Fails when a target is missed.

#![allow(clippy::unwrap_used, reason = "a failed step should end the benchmark")]

#[cfg(target_os = "linux")]
#[path = "../../tests/suite/desktop/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;
#[cfg(target_os = "linux")]
mod latency;

fn main() {
    #[cfg(target_os = "linux")]
    latency::measure();
}
