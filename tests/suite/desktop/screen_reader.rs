//! The window as Orca speaks it.

use super::harness::{Accessibility, Process, Screen, Session, SpeechService};
use super::news::{self, BRIDGE, OTTERS};

fn open_under_orca(session: &Session, screen: &Screen, speech: &mut SpeechService) -> [Process; 2] {
    let accessibility = Accessibility::switched_on(session);
    let orca = session.serve("orca", &["--disable", "braille"]);
    // Orca begins its greeting before it has started, and takes in silence a window that opens meanwhile.
    speech.hear_out("Screen reader on");
    // AccessKit 0.24 for Unix can drop a question that comes in the instant it joins the bus, and Orca then misses the
    // first screen. The manual lists that fault. Here Orca is held back until the window answers.
    orca.signal("STOP");
    let window = screen.open(&[]);
    accessibility.focus_on("");
    orca.signal("CONT");
    [window, orca]
}

#[test]
fn orca_says_each_headline_the_summary_and_an_error_while_our_voice_on_auto_is_silent() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[BRIDGE, OTTERS]);
    session.run(&["settings", "speech", "auto"]);
    let _programs = open_under_orca(&session, &screen, &mut speech);

    speech.hear(BRIDGE.headline);
    for (key, answer) in [
        ("Down", OTTERS.headline),
        ("Return", OTTERS.headline),
        ("Down", OTTERS.sentences[0]),
        ("Down", OTTERS.sentences[1]),
        ("ctrl+s", "Saved"),
        ("Up", OTTERS.sentences[0]),
        ("Up", OTTERS.headline),
        ("Up", "This is the top"),
        ("Up", "This is the top"),
        ("ctrl+n", "Address of a site or a feed"),
        ("Return", "The field is empty"),
    ] {
        screen.press(key);
        speech.hear(answer);
    }
    assert!(speech.transcript().iter().all(|spoken| !spoken.is_ours));
}

#[test]
fn orca_says_which_screen_has_opened_and_a_settings_new_value() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _programs = open_under_orca(&session, &screen, &mut speech);

    speech.hear("Which language?");
    for (key, answer) in [
        ("Return", "Which text size?"),
        ("Return", "Which colours?"),
        ("Return", "Should newsloupe speak?"),
        ("Return", "Where should news come from?"),
        ("End", "Read the sample news"),
        ("Return", "Invented sample news"),
        ("F10", "Menu"),
    ] {
        screen.press(key);
        speech.hear(answer);
    }
    screen.type_text("settings");
    screen.press("Return");
    speech.hear("Text size: 40");
    screen.press("Right");
    speech.hear("Text size: 48");
}

#[test]
fn orca_does_not_repeat_what_our_voice_reads_aloud() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[BRIDGE]);
    let _programs = open_under_orca(&session, &screen, &mut speech);

    speech.hear(BRIDGE.headline);
    screen.press("Return");
    speech.hear(BRIDGE.headline);
    screen.press("F8");
    assert!(speech.hear_out(BRIDGE.sentences[1]).is_ours);
    // Orca works through its events in order, so it has said all the rest when it gets to this one.
    screen.press("ctrl+n");
    speech.hear("Address of a site or a feed");

    let is_repeat = |text: &str| BRIDGE.sentences.iter().any(|sentence| text.contains(sentence));
    let repeats: Vec<_> =
        speech.transcript().iter().filter(|spoken| !spoken.is_ours && is_repeat(&spoken.text)).collect();
    assert!(repeats.is_empty(), "{repeats:#?}");
}
