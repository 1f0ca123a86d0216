//! However speech fails, the window says why, marks nothing read, and speaks again when it can.

use newsloupe::model::{Explain, Language};
use newsloupe::speech::SpeechError;

use super::harness::{Accessibility, Screen, Session, SpeechService, wait_until};
use super::news::{self, FERRY};

/// Breaks the service in mid-sentence, and restarts it after the window has said what is wrong.
fn survives(signal: &str, error: SpeechError) {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[FERRY]);
    let accessibility = Accessibility::switched_on(&session);
    let _window = screen.open(&[]);

    screen.press("F9");
    speech.hear(FERRY.sentences[0]);
    speech.daemon.signal(signal);
    accessibility.focus_on(&error.explain().translate(Language::English));
    screen.press("Escape");
    accessibility.focus_on(FERRY.sentences[0]);
    assert!(news::is_unread(&session, FERRY));

    speech.restart();
    screen.press("F8");
    speech.hear(FERRY.sentences[0]);
}

#[test]
fn the_service_is_killed_and_comes_back() {
    survives("KILL", SpeechError::Lost);
}

#[test]
fn the_service_freezes_and_is_restarted() {
    survives("STOP", SpeechError::Frozen);
}

#[test]
fn the_service_is_absent_and_then_started() {
    let Some(session) = Session::start() else { return };
    let screen = Screen::start(&session);
    let _server = news::subscribe(&session, &[FERRY]);
    let accessibility = Accessibility::switched_on(&session);
    let _window = screen.open(&[]);

    screen.press("F9");
    accessibility.focus_on(&SpeechError::NoService.explain().translate(Language::English));
    assert!(news::is_unread(&session, FERRY));

    let mut speech = SpeechService::start(&session);
    screen.press("Escape");
    screen.press("F9");
    speech.hear(FERRY.sentences[0]);
}

#[test]
fn a_service_that_restarted_in_a_quiet_moment_loses_no_words() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[FERRY]);
    session.run(&["settings", "speech-rate", "250"]);
    let _window = screen.open(&[]);

    screen.press("Return");
    screen.press("F8");
    speech.hear_out(FERRY.sentences[0]);
    wait_until("the window has heard the end", || !news::is_unread(&session, FERRY));
    speech.restart();
    screen.press("F8");
    speech.hear(FERRY.sentences[0]);
}

#[test]
fn no_speech_process_outlives_the_window() {
    let Some(session) = Session::start() else { return };
    let (screen, mut speech) = (Screen::start(&session), SpeechService::start(&session));
    let _server = news::subscribe(&session, &[FERRY]);
    let mut window = screen.open(&[]);

    screen.press("F9");
    speech.hear(FERRY.sentences[0]);
    let speaker = window.child("newsloupe-speech");
    speech.daemon.signal("STOP");
    screen.press("alt+F4");
    assert!(window.wait().success());
    wait_until("the speech process ends", || speaker.has_ended());
}
