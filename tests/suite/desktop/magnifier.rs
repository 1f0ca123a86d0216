//! What a magnifier is told about the focus, beside what the screen shows.

use super::harness::{Accessibility, Bounds, Picture, Screen, Session, SpeechService, wait_until};
use super::news::{self, BRIDGE, FERRY, OTTERS};

const TEXT: [u8; 3] = [0xF5, 0xF5, 0xF0];
const ACCENT: [u8; 3] = [0xFF, 0xD8, 0x4D];

/// Whether `bounds` hold all that is written inside the focus frame, with less than a letter's size to spare.
fn fit_the_focus(bounds: Bounds, picture: &Picture, text_size: i32) -> Option<bool> {
    let margin = Bounds { right: picture.bounds_of(TEXT, Bounds::SCREEN)?.left / 2, ..Bounds::SCREEN };
    let bar = picture.bounds_of(ACCENT, margin)?;
    let words = picture.bounds_of(TEXT, Bounds { top: bar.top, bottom: bar.bottom, ..Bounds::SCREEN })?;
    let around = Bounds { left: words.left - text_size, right: words.right + text_size, ..bar };
    Some(bounds.contains(words) && around.contains(bounds) && Bounds::SCREEN.contains(bounds))
}

#[test]
fn the_bounds_of_each_focus_event_are_those_of_the_framed_words() {
    let Some(session) = Session::start() else { return };
    let screen = Screen::start(&session);
    let _server = news::subscribe(&session, &[BRIDGE, OTTERS]);
    session.run(&["settings", "theme", "night"]);
    session.run(&["settings", "text-size", "96"]);
    let accessibility = Accessibility::switched_on(&session);
    let _window = screen.open(&[]);

    accessibility.focus_on(BRIDGE.headline);
    for (key, name) in [
        ("Down", OTTERS.headline),
        ("Return", OTTERS.headline),
        ("Down", OTTERS.sentences[0]),
        ("Down", OTTERS.sentences[1]),
        ("Escape", OTTERS.headline),
    ] {
        screen.press(key);
        let focus = accessibility.focus_on(name);
        wait_until(&format!("the screen shows {focus:?}"), || {
            fit_the_focus(focus.bounds, &screen.picture(), 96) == Some(true)
        });
    }
}

#[test]
fn a_magnifier_that_shows_the_middle_of_the_focus_is_led_to_where_reading_starts() {
    let Some(session) = Session::start() else { return };
    let screen = Screen::start(&session);
    let _server = news::subscribe(&session, &[BRIDGE, OTTERS]);
    let accessibility = Accessibility::switched_on(&session);
    let _window = screen.show(session.newsloupe(&[]).env("XDG_CURRENT_DESKTOP", "ubuntu:GNOME"));
    let after = |key, name| {
        screen.press(key);
        accessibility.focus_on(name)
    };
    let middle = |bounds: Bounds| bounds.left.midpoint(bounds.right);

    accessibility.focus_on(BRIDGE.headline);
    let headline = after("Down", OTTERS.headline);
    screen.move_mouse(600, 600);
    screen.move_mouse(610, 610);
    wait_until("the mouse can find all of the row", || headline.bounds_now().is_some_and(|now| now.right > 400));
    let whole = headline.bounds_now().unwrap();
    assert_eq!((headline.bounds.left, headline.bounds.top), (whole.left, whole.top));
    assert!(middle(headline.bounds) < whole.left + 20, "{headline:?}");

    let (title, other_title) = (after("Return", OTTERS.headline).bounds, after("k", BRIDGE.headline).bounds);
    assert_eq!((title.left, title.top), (other_title.left, other_title.top));
    assert_ne!(middle(title), middle(other_title), "GNOME moves only to a new point");

    screen.press("F10");
    screen.type_text("sett");
    let (setting, changed) = (after("Return", "Text size").bounds, after("Right", "Text size").bounds);
    assert_eq!(setting.left, whole.left);
    assert!(changed.left > setting.left + 150, "{changed:?} is not at the value");
}

#[test]
fn gnome_is_told_bounds_without_the_scale_of_the_screen_but_with_that_of_large_text() {
    let Some(session) = Session::start() else { return };
    let screen = Screen::start(&session);
    let _server = news::subscribe(&session, &[BRIDGE, OTTERS]);
    session.run(&["settings", "theme", "night"]);
    // A screen at 200% and text at 150%.
    session.write("xsettings", &format!("Gdk/WindowScalingFactor 2\nXft/DPI {}\n", 96 * 3 * 1024));
    let _settings = session.serve("xsettingsd", &["--config", "xsettings"]);
    wait_until("the settings are served", || session.command("dump_xsettings").output().unwrap().status.success());
    let accessibility = Accessibility::switched_on(&session);

    for (desktop, unit) in [("GNOME", 2), ("KDE", 1)] {
        let _window = screen.show(session.newsloupe(&[]).env("XDG_CURRENT_DESKTOP", desktop));
        let focus = accessibility.focus_on(BRIDGE.headline);
        wait_until(&format!("{desktop} finds the first letter"), || {
            let (told, drawn) = (focus.bounds_now(), screen.picture().bounds_of(TEXT, Bounds::SCREEN));
            told.zip(drawn).is_some_and(|(told, drawn)| (0..12).contains(&(drawn.left - told.left * unit)))
        });
    }
}

#[test]
fn the_status_line_says_what_space_does_while_the_voice_reads() {
    let Some(session) = Session::start() else { return };
    let (screen, _speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[FERRY]);
    session.run(&["settings", "text-size", "24"]);
    let accessibility = Accessibility::switched_on(&session);
    let _window = screen.open(&[]);

    accessibility.focus_on(FERRY.headline);
    screen.press("F9");
    assert_eq!(accessibility.shows("Reading aloud. Story"), "Reading aloud. Story 1 of 1. Space pauses");
    screen.press("space");
    assert_eq!(accessibility.shows("Paused."), "Paused. Story 1 of 1. Space reads on");
}

#[test]
fn the_tree_appears_when_accessibility_is_switched_on_later() {
    let Some(session) = Session::start() else { return };
    let screen = Screen::start(&session);
    let _server = news::subscribe(&session, &[BRIDGE, OTTERS]);
    session.run(&["settings", "theme", "night"]);
    let accessibility = Accessibility::listen(&session);
    accessibility.switch("IsEnabled", false);
    let _window = screen.open(&[]);
    wait_until("the window is drawn", || screen.picture().bounds_of(ACCENT, Bounds::SCREEN).is_some());
    assert_eq!(accessibility.applications(), 0);

    accessibility.switch("IsEnabled", true);
    accessibility.focus_on(BRIDGE.headline);
    screen.press("Down");
    accessibility.focus_on(OTTERS.headline);
    assert_eq!(accessibility.applications(), 1);
}
