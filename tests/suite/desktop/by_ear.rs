//! The window with the monitor off: these tests know only what was spoken.

use super::harness::{Accessibility, Screen, Session, SpeechService, wait_until};
use super::news::{self, BRIDGE, FERRY, OTTERS, RUSSIAN, VIETNAMESE};
use crate::server::Server;

#[test]
fn a_new_user_adds_a_feed_and_hears_two_stories() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let server = Server::start();
    session.run(&["settings", "speech-rate", "250"]);
    let _window = screen.open(&[]);

    speech.hear("Which language?");
    for (key, answer) in [
        ("Return", "Which text size?"),
        ("Return", "Which colours?"),
        ("Return", "Should newsloupe speak?"),
        ("Return", "Speech is off"),
        ("Escape", "Should newsloupe speak?"),
        ("Down", "On"),
        ("Return", "Where should news come from?"),
        ("Down", "Add a feed"),
        ("Return", "Address of a site or a feed"),
    ] {
        screen.press(key);
        speech.hear(answer);
    }
    screen.type_text(&news::publish(&server, &[BRIDGE, OTTERS]));
    speech.hear_out("d");
    screen.press("Return");
    speech.hear("Subscribed to The Valley Post");
    speech.hear(BRIDGE.headline);

    screen.press("F9");
    for (news, ending) in [(BRIDGE, "Next story"), (OTTERS, "That was the last unread story")] {
        for sentence in [news.headline].iter().chain(news.sentences) {
            speech.hear_out(sentence);
        }
        speech.hear(ending);
    }
    assert!(speech.audible_seconds() > 1.0);
}

#[test]
fn the_key_that_began_a_reading_does_not_cut_off_its_last_words() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let text = session.write("otters.txt", &OTTERS.sentences.join(" "));
    session.run(&["settings", "speech", "on"]);
    session.run(&["settings", "speech-rate", "250"]);
    let _window = screen.open(&["open", text.to_str().unwrap()]);

    speech.hear(OTTERS.sentences[0]);
    screen.press("F9");
    speech.hear_out("That was the last unread story");
}

#[test]
fn each_story_has_the_voice_of_its_language_and_is_read_once_its_end_is_heard() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[RUSSIAN, VIETNAMESE, FERRY]);
    let _window = screen.open(&[]);

    screen.press("F9");
    assert_eq!(speech.hear_out(RUSSIAN.sentences[0]).voice, "Russian");
    assert_eq!(speech.hear_out(VIETNAMESE.sentences[0]).voice, "Vietnamese (Northern)");
    assert_eq!(speech.hear(FERRY.sentences[0]).voice, "English (America)");
    screen.press("space");
    wait_until("the heard stories are read", || !news::is_unread(&session, VIETNAMESE));
    assert!(!news::is_unread(&session, RUSSIAN) && news::is_unread(&session, FERRY));
}

#[test]
fn a_key_that_moves_the_focus_cuts_off_the_voice() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[FERRY]);
    session.run(&["settings", "speech", "on"]);
    let _window = screen.open(&[]);

    for (key, answer) in [("Return", FERRY.headline), ("Down", FERRY.sentences[0]), ("Down", "Full text")] {
        screen.press(key);
        speech.hear(answer);
    }
    assert!(!speech.has_finished(FERRY.sentences[0]));

    screen.press("F10");
    screen.type_text("setti");
    speech.hear("Enter: Settings");
}

#[test]
fn keys_steer_a_reading() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[FERRY]);
    session.run(&["settings", "speech", "on"]);
    let _window = screen.open(&[]);

    screen.press("Return");
    screen.press("F8");
    speech.hear(FERRY.sentences[0]);
    for keys in [&["Left"][..], &["space", "space"], &["Prior"]] {
        for key in keys {
            screen.press(key);
        }
        speech.hear(FERRY.sentences[0]);
    }
    screen.press("Up");
    speech.hear(FERRY.headline);
    speech.hear(FERRY.sentences[0]);
    screen.press("Down");
    speech.hear("Full text");
    wait_until("the faster rate is kept", || session.run(&["settings", "speech-rate"]).contains("115"));
}

#[test]
fn on_auto_the_voice_waits_until_the_screen_reader_has_gone() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[BRIDGE, OTTERS]);
    session.run(&["settings", "speech", "auto"]);
    let accessibility = Accessibility::switched_on(&session);
    accessibility.switch("ScreenReaderEnabled", true);
    let _window = screen.open(&[]);

    accessibility.focus_on(BRIDGE.headline);
    screen.press("Down");
    accessibility.focus_on(OTTERS.headline);
    accessibility.switch("ScreenReaderEnabled", false);
    wait_until("the voice is back", || {
        screen.press("Down");
        !speech.transcript().is_empty()
    });
    assert!(speech.transcript().iter().all(|spoken| spoken.text != BRIDGE.headline));
}
