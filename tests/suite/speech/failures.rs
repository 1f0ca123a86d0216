//! However speech fails, `say` tells why, exits with 1 and leaves no process behind.

use newsloupe::model::{Explain, Language};
use newsloupe::speech::SpeechError;

use super::{say, say_command};
use crate::desktop::harness::{Process, Session, SpeechService, wait_until};
use crate::desktop::news::FERRY;

const LONG_SENTENCE: &str = FERRY.sentences[0];
const NEWS: [(&str, &str); 1] = [("", LONG_SENTENCE)];

#[track_caller]
fn assert_fails(saying: Process, error: SpeechError) {
    assert_eq!(saying.outcome(), (Some(1), error.explain().translate(Language::English) + "\n"));
}

#[test]
fn the_speech_program_is_missing() {
    let Some(session) = Session::start() else { return };
    let saying = Process::start(say_command(&session, &NEWS).env("NEWSLOUPE_SPEECH", session.path("absent")));
    assert_fails(saying, SpeechError::NoProgram);
}

/// It also shows that the main executable does not need that library.
#[test]
fn the_speech_library_cannot_be_loaded() {
    let Some(session) = Session::start() else { return };
    session.write("broken/libspeechd.so.2", "");
    let saying = Process::start(say_command(&session, &NEWS).env("LD_LIBRARY_PATH", session.path("broken")));
    assert_fails(saying, SpeechError::NoLibrary);
}

#[test]
fn the_service_is_absent() {
    let Some(session) = Session::start() else { return };
    assert_fails(say(&session, &NEWS), SpeechError::NoService);
}

#[test]
fn the_service_has_no_engine() {
    let Some(session) = Session::start() else { return };
    let _speech = SpeechService::with_engines(&session, &["dummy"]);
    assert_fails(say(&session, &NEWS), SpeechError::NoVoices);
}

#[test]
fn the_services_engine_has_crashed() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    let saying = say(&session, &NEWS);
    speech.hear(LONG_SENTENCE);
    speech.daemon.child("sd_espeak-ng").kill();
    drop(saying);
    let (code, errors) = say(&session, &NEWS).outcome();
    // Now and then the service dies of its engine's death.
    let causes =
        [SpeechError::Frozen, SpeechError::NoService].map(|cause| cause.explain().translate(Language::English));
    assert_eq!(code, Some(1));
    assert!(causes.iter().any(|cause| errors.trim_end() == cause), "{errors}");
}

#[test]
fn the_service_is_frozen_from_the_start() {
    let Some(session) = Session::start() else { return };
    let speech = SpeechService::start(&session);
    speech.daemon.signal("STOP");
    assert_fails(say(&session, &NEWS), SpeechError::Frozen);
}

#[test]
fn the_service_freezes_in_mid_sentence() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    let saying = say(&session, &NEWS);
    speech.hear(LONG_SENTENCE);
    let speaker = saying.child("newsloupe-speech");
    speech.daemon.signal("STOP");
    assert_fails(saying, SpeechError::Frozen);
    assert!(speaker.has_ended());
}

#[test]
fn the_service_is_killed_in_mid_sentence() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    let saying = say(&session, &NEWS);
    speech.hear(LONG_SENTENCE);
    speech.daemon.signal("KILL");
    assert_fails(saying, SpeechError::Lost);
}

#[test]
fn the_speech_program_crashes_in_mid_sentence() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    let saying = say(&session, &NEWS);
    speech.hear(LONG_SENTENCE);
    saying.child("newsloupe-speech").kill();
    assert_fails(saying, SpeechError::Lost);
}

#[test]
fn killing_the_program_cuts_off_its_sentence() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    let saying = say(&session, &NEWS);
    speech.hear(LONG_SENTENCE);
    let speaker = saying.child("newsloupe-speech");
    saying.signal("KILL");
    wait_until("the speech process ends", || speaker.has_ended());

    // The service speaks in turn, so the long sentence is over, one way or the other, when the next is heard.
    let _saying = say(&session, &[("Next", "")]);
    speech.hear("Next");
    assert!(!speech.has_finished(LONG_SENTENCE));
}
