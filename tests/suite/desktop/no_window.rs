//! A window that cannot open says why in words that are worth hearing.

use super::harness::Session;

#[test]
fn a_desktop_that_is_gone_is_named_without_a_source_file() {
    let Some(session) = Session::start() else { return };
    let output = session.newsloupe(&["demo"]).env("WAYLAND_DISPLAY", session.path("gone")).output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.starts_with("The window could not be opened: ") && !said.contains('/'), "{said}");
    assert!(said.to_lowercase().contains("wayland"), "{said}");
}
