//! Knowing whether a screen reader runs. Looking costs a little every few seconds, so it is done only when it matters.

use std::sync::Arc;

use super::App;
use crate::settings::SpeechMode;
use crate::speech::ScreenReaderWatch;

pub struct Lookout {
    is_on_desktop: bool,
    is_window_read: bool,
    watch: Option<ScreenReaderWatch>,
}

impl Lookout {
    pub fn new(is_on_desktop: bool) -> Self {
        Self { is_on_desktop, is_window_read: false, watch: None }
    }

    pub fn sees_screen_reader(&self) -> bool {
        self.watch.as_ref().is_some_and(ScreenReaderWatch::is_running)
    }
}

impl App {
    /// Tells whether some assistive program reads the window, which may be a screen reader.
    pub fn expect_screen_reader(&mut self, is_window_read: bool) {
        self.narrator.lookout.is_window_read = is_window_read;
    }

    pub(super) fn watch_for_screen_reader(&mut self) {
        let (lookout, wake) = (&mut self.narrator.lookout, Arc::clone(&self.wake));
        if lookout.is_on_desktop && (lookout.is_window_read || self.settings.speech == SpeechMode::Auto) {
            lookout.watch.get_or_insert_with(|| ScreenReaderWatch::start(move || wake()));
        } else {
            lookout.watch = None;
        }
    }
}
