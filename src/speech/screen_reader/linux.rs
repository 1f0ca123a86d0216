//! `IsEnabled` is true for a magnifier too, and older Orcas never set `ScreenReaderEnabled`.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use zbus::{Connection, OwnedVariant, block_on};

pub fn probe() -> impl Fn() -> bool {
    let bus = block_on(Connection::session()).ok();
    move || bus.as_ref().and_then(|bus| is_switched_on(bus).ok()).unwrap_or(false) || orca_runs()
}

fn is_switched_on(bus: &Connection) -> zbus::Result<bool> {
    let (properties, switch) = ("org.freedesktop.DBus.Properties", ("org.a11y.Status", "ScreenReaderEnabled"));
    let reply = block_on(bus.call_method(Some("org.a11y.Bus"), "/org/a11y/bus", Some(properties), "Get", &switch))?;
    reply.body().deserialize::<OwnedVariant>()?.try_into()
}

/// The login screen's Orca, or another user's, does not read our window.
fn orca_runs() -> bool {
    let owner = |process: &Path| fs::metadata(process).ok().map(|folder| folder.uid());
    let is_orca = |process: &Path| fs::read(process.join("comm")).is_ok_and(|name| name == b"orca\n");
    // One that has ended keeps its name until its parent notices, but has no executable.
    let is_alive = |process: &Path| process.join("exe").exists();
    let user = owner(Path::new("/proc/self"));
    let mut processes = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
    processes.any(|process| is_orca(&process) && owner(&process) == user && is_alive(&process))
}
