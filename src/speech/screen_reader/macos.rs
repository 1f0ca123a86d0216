//! VoiceOver is the only screen reader there.

use objc2_app_kit::NSWorkspace;

pub fn probe() -> impl Fn() -> bool {
    || NSWorkspace::sharedWorkspace().isVoiceOverEnabled()
}
