//! The unit of the bounds that GNOME is told.
//!
//! On a screen scaled to 200%, its magnifier doubles all bounds, as GTK has halved them. The window's own scale
//! will not do to halve them by, because under X11 it includes "Large Text".

#[derive(Default)]
pub struct GnomeUnit {
    /// The window's scale when the desktop was last asked, and the answer.
    known: Option<(f32, f32)>,
}

impl GnomeUnit {
    pub fn pixels(&mut self, window_scale: f32) -> f32 {
        self.known.take_if(|(scale, _)| scale.to_bits() != window_scale.to_bits());
        self.known.get_or_insert_with(|| (window_scale, screen_scale().unwrap_or(window_scale))).1
    }
}

/// Reads XSETTINGS. `None` without X11, where the window's scale is the screen's.
#[cfg(target_os = "linux")]
fn screen_scale() -> Option<f32> {
    use x11rb::protocol::xproto::ConnectionExt;

    /// With its padding. A serial number and the value follow, of four bytes each.
    const NAME: &[u8] = b"Gdk/WindowScalingFactor\0";
    const LONGEST_SETTINGS_WORDS: u32 = 1 << 16;

    let (server, screen) = x11rb::connect(None).ok()?;
    let atom = |name: &str| Some(server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
    let read = || {
        let owner = server.get_selection_owner(atom(&format!("_XSETTINGS_S{screen}"))?).ok()?.reply().ok()?.owner;
        let property = atom("_XSETTINGS_SETTINGS")?;
        let request = server.get_property(false, owner, property, property, 0, LONGEST_SETTINGS_WORDS).ok()?;
        let settings = request.reply().ok()?.value;
        let setting = settings.windows(NAME.len() + 8).find(|setting| setting.starts_with(NAME))?;
        // The desktop runs on this machine, and writes in its byte order.
        Some(u32::from_ne_bytes(*setting.last_chunk()?))
    };
    Some(read().unwrap_or(1).max(1) as f32)
}

#[cfg(not(target_os = "linux"))]
fn screen_scale() -> Option<f32> {
    None
}
