//! Whether a screen reader runs, so that two voices never speak at once.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

const CHECK_INTERVAL: Duration = Duration::from_secs(2);
/// The first answer decides who speaks the first screen, but a stuck desktop must not hold up the window.
const FIRST_ANSWER_PATIENCE: Duration = Duration::from_millis(250);

/// Keeps checking for a screen reader until it is dropped.
pub struct ScreenReaderWatch(Arc<AtomicBool>);

impl ScreenReaderWatch {
    /// `wake` is called, from another thread, whenever the answer changes.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let answer = Arc::new(AtomicBool::new(false));
        let watched = Arc::downgrade(&answer);
        let (unanswered, first_answer) = mpsc::channel::<()>();
        thread::spawn(move || {
            let (is_running, mut unanswered) = (system::probe(), Some(unanswered));
            while let Some(answer) = watched.upgrade() {
                let now = is_running();
                if answer.swap(now, Ordering::Relaxed) != now {
                    wake();
                }
                drop((answer, unanswered.take()));
                thread::sleep(CHECK_INTERVAL);
            }
        });
        first_answer.recv_timeout(FIRST_ANSWER_PATIENCE).ok();
        Self(answer)
    }

    pub fn is_running(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
