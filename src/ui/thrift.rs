//! What speeds a command up would hold tens of megabytes for as long as a window is open.

use std::ffi::c_long;

use mimalloc::sys::{mi_option_allow_thp as HUGE_PAGES, mi_option_purge_delay as PURGE_DELAY};

use crate::app::App;

/// While it lives, the process uses no huge pages, and gives back the memory that a refresh has finished with.
pub struct Thrift {
    usual_delay: c_long,
    usual_huge_pages: c_long,
    has_leftovers: bool,
}

impl Thrift {
    pub fn begin() -> Self {
        let [usual_delay, usual_huge_pages] = [PURGE_DELAY, HUGE_PAGES].map(mimalloc::option_get);
        #[cfg(target_os = "linux")]
        rustix::thread::disable_transparent_huge_pages(true).ok();
        // Otherwise the allocator gives back nothing smaller than a huge page.
        mimalloc::option_set(HUGE_PAGES, 0);
        mimalloc::option_set(PURGE_DELAY, 0);
        Self { usual_delay, usual_huge_pages, has_leftovers: false }
    }

    pub fn follow(&mut self, app: &App) {
        // A key is answered sooner if freed memory is kept for a moment, but what a refresh frees would only lie idle.
        mimalloc::option_set(PURGE_DELAY, if app.is_refreshing() { 0 } else { self.usual_delay });
        self.has_leftovers |= app.is_refreshing();
        if !app.is_busy() && std::mem::take(&mut self.has_leftovers) {
            // Each thread holds its own, and an idle one would never let go.
            rayon::spawn_broadcast(|_| mimalloc::collect(true));
        }
    }
}

impl Drop for Thrift {
    fn drop(&mut self) {
        mimalloc::option_set(PURGE_DELAY, self.usual_delay);
        mimalloc::option_set(HUGE_PAGES, self.usual_huge_pages);
        #[cfg(target_os = "linux")]
        rustix::thread::disable_transparent_huge_pages(false).ok();
    }
}
