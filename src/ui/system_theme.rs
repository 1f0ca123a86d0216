//! The theme that the system's own colours suggest, for a reader who has not chosen one.

use crate::settings::Theme;

/// Asks the desktop portal, since X11 tells a window nothing. This may wait for the portal to start.
#[cfg(target_os = "linux")]
pub fn ask() -> Option<Theme> {
    const PORTAL: &str = "org.freedesktop.portal.Desktop";
    const PREFERS_DARK: u32 = 1;
    const PREFERS_LIGHT: u32 = 2;
    const HIGH_CONTRAST: u32 = 1;

    let bus = zbus::block_on(zbus::Connection::session()).ok()?;
    let read = |key: &str| {
        let (path, interface) = ("/org/freedesktop/portal/desktop", Some("org.freedesktop.portal.Settings"));
        let setting = ("org.freedesktop.appearance", key);
        let reply = zbus::block_on(bus.call_method(Some(PORTAL), path, interface, "Read", &setting)).ok()?;
        reply.body().deserialize::<zbus::Variant>().ok()?.downcast::<u32>().ok()
    };
    match read("color-scheme")? {
        PREFERS_DARK => Some(Theme::Night),
        PREFERS_LIGHT => Some(Theme::Day),
        // High contrast without dark mode is black on white.
        _ => (read("contrast")? == HIGH_CONTRAST).then_some(Theme::Day),
    }
}

/// Elsewhere the window itself is told.
#[cfg(not(target_os = "linux"))]
pub fn ask() -> Option<Theme> {
    None
}

pub fn of_window(context: &egui::Context) -> Option<Theme> {
    context.system_theme().map(|theme| if theme == egui::Theme::Dark { Theme::Night } else { Theme::Day })
}
