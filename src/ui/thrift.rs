//! What speeds a command up would hold 30 MB more for as long as a window is open.

use std::ffi::c_long;

use mimalloc::sys::mi_option_purge_delay as PURGE_DELAY;

/// While it lives, the process uses no huge pages.
pub struct Thrift {
    usual_delay: c_long,
}

impl Thrift {
    pub fn begin() -> Self {
        #[cfg(target_os = "linux")]
        rustix::thread::disable_transparent_huge_pages(true).ok();
        let thrift = Self { usual_delay: mimalloc::option_get(PURGE_DELAY) };
        thrift.expect_reuse(false);
        thrift
    }

    /// Freed memory is kept for a moment if it may be used again, and otherwise goes back to the system at once.
    /// A key is answered sooner for that, but what a start or a refresh frees would only lie idle.
    pub fn expect_reuse(&self, is_expected: bool) {
        mimalloc::option_set(PURGE_DELAY, if is_expected { self.usual_delay } else { 0 });
    }
}

impl Drop for Thrift {
    fn drop(&mut self) {
        self.expect_reuse(true);
        #[cfg(target_os = "linux")]
        rustix::thread::disable_transparent_huge_pages(false).ok();
    }
}
