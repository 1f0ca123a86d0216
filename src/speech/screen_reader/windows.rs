//! NVDA and JAWS raise the system's screen reader flag. Narrator does not.

use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETSCREENREADER, SystemParametersInfoW};
use windows_sys::core::BOOL;

#[allow(unsafe_code, reason = "the flag has no safe binding")]
pub fn probe() -> impl Fn() -> bool {
    || {
        let mut flag: BOOL = 0;
        // SAFETY: this action writes one BOOL through the pointer, which outlives the call.
        let succeeded = unsafe { SystemParametersInfoW(SPI_GETSCREENREADER, 0, (&raw mut flag).cast(), 0) };
        succeeded != 0 && flag != 0
    }
}
