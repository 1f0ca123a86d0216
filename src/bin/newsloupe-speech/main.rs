//! Speaks for `newsloupe`, which starts this program and talks to it over its standard input and output.
//!
//! The speech library can hang, panic or be missing. Kept in here, it cannot take the window with it.

mod prosody;
mod speaker;
#[cfg_attr(target_os = "linux", path = "speech_dispatcher.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system_voices.rs")]
mod synthesizer;

use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, process, thread};

use newsloupe::speech::protocol::{self, Reply};

use self::speaker::Event;

/// How long a frozen speech service may keep this process alive after the program has gone.
const EXIT_PATIENCE: Duration = Duration::from_secs(1);

fn main() {
    #[cfg(target_os = "macos")]
    {
        thread::spawn(serve);
        // The synthesizer reports through the main thread's run loop, which returns while it has nothing to watch.
        loop {
            core_foundation::runloop::CFRunLoop::run_current();
            thread::sleep(Duration::from_millis(10));
        }
    }
    #[cfg(not(target_os = "macos"))]
    serve();
}

fn serve() {
    let (events, inbox) = mpsc::channel();
    let requests = events.clone();
    thread::spawn(move || listen(&requests));
    if let Err(error) = speaker::run(&events, &inbox, reply) {
        reply(&Reply::Failed(error));
    }
    process::exit(0);
}

/// The input closes however the program ends, so this process never outlives it.
fn listen(events: &Sender<Event>) {
    for event in protocol::receive(io::stdin().lock()).map(Event::Request).chain([Event::InputClosed]) {
        events.send(event).ok();
    }
    thread::sleep(EXIT_PATIENCE);
    process::exit(0);
}

fn reply(reply: &Reply) {
    // If the program has gone, `listen` is about to end this process.
    protocol::send(io::stdout().lock(), reply).ok();
}
