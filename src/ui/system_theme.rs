//! The theme that the system's own colours suggest, for a reader who has not chosen one.

use crate::settings::Theme;

/// Asks the desktop portal, since X11 tells a window nothing. This may wait for the portal to start.
#[cfg(target_os = "linux")]
pub fn ask() -> Option<Theme> {
    const PORTAL: &str = "org.freedesktop.portal.Desktop";
    const APPEARANCE: &str = "org.freedesktop.appearance";
    const GNOME_CONTRAST: (&str, &str) = ("org.gnome.desktop.a11y.interface", "high-contrast");
    const PREFERS_DARK: u32 = 1;
    const PREFERS_LIGHT: u32 = 2;
    const HIGH_CONTRAST: u32 = 1;

    let bus = zbus::block_on(zbus::Connection::session()).ok()?;
    let read = |setting: (&str, &str)| {
        let (path, interface) = ("/org/freedesktop/portal/desktop", Some("org.freedesktop.portal.Settings"));
        let reply = zbus::block_on(bus.call_method(Some(PORTAL), path, interface, "Read", &setting)).ok()?;
        let body = reply.body();
        let value = body.deserialize::<zbus::Variant>().ok()?;
        value.downcast_ref::<u32>().or_else(|_| value.downcast_ref::<bool>().map(u32::from)).ok()
    };
    // An older portal, as in Debian 12, has only GNOME's own switch.
    let contrast = || read((APPEARANCE, "contrast")).or_else(|| read(GNOME_CONTRAST));
    match read((APPEARANCE, "color-scheme"))? {
        PREFERS_DARK => Some(Theme::Night),
        PREFERS_LIGHT => Some(Theme::Day),
        // High contrast without dark mode is black on white.
        _ => (contrast()? == HIGH_CONTRAST).then_some(Theme::Day),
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
