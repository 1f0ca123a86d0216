//! What is said, and by which voice.

use super::say;
use crate::desktop::harness::{Session, SpeechService};

const ENGLISH: (&str, &str) = ("The bridge opens", "The new bridge over the river was opened on Monday.");
const RUSSIAN: (&str, &str) = ("Открыт новый мост", "Новый мост через реку открыли в понедельник.");
const VIETNAMESE: (&str, &str) = ("Thông xe cầu mới", "Cây cầu mới qua sông đã được thông xe vào sáng nay.");

/// The texts that were spoken to their end, with their voices.
fn heard(speech: &mut SpeechService) -> Vec<(String, String)> {
    let finished = speech.transcript().iter().filter(|spoken| spoken.ended.is_some());
    finished.map(|spoken| (spoken.text.clone(), spoken.voice.to_lowercase())).collect()
}

fn voices_in_turn(speech: &mut SpeechService) -> Vec<String> {
    let mut voices: Vec<_> = heard(speech).into_iter().map(|(_, voice)| voice).collect();
    voices.dedup();
    voices
}

#[test]
fn each_text_is_spoken_to_its_end_by_a_voice_of_its_language() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    session.run(&["settings", "speech-rate", "250"]);
    assert_eq!(say(&session, &[ENGLISH, RUSSIAN, VIETNAMESE]).outcome(), (Some(0), String::new()));

    let voices = [(ENGLISH, "english (america)"), (RUSSIAN, "russian"), (VIETNAMESE, "vietnamese (northern)")];
    let expected = voices.map(|((title, text), voice)| [title, text].map(|text| (text.to_owned(), voice.to_owned())));
    assert_eq!(heard(&mut speech), expected.concat());
    assert!(speech.audible_seconds() > 1.0);
}

#[test]
fn a_language_that_the_default_engine_lacks_is_spoken_by_another() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::with_engines(&session, &["flite", "espeak-ng"]);
    session.run(&["settings", "speech-rate", "250"]);
    assert_eq!(say(&session, &[ENGLISH, RUSSIAN]).outcome(), (Some(0), String::new()));
    session.run(&["settings", "voice-en", "English (Scotland)"]);
    assert_eq!(say(&session, &[ENGLISH]).outcome(), (Some(0), String::new()));

    assert_eq!(voices_in_turn(&mut speech), ["kal16", "russian", "english (scotland)"]);
}

#[test]
fn the_engine_that_the_system_names_for_a_language_speaks_it() {
    let Some(session) = Session::start() else { return };
    let mut speech =
        SpeechService::with_settings(&session, &["espeak-ng", "flite"], r#"LanguageDefaultModule "en" "flite""#);
    session.run(&["settings", "speech-rate", "250"]);
    assert_eq!(say(&session, &[ENGLISH, RUSSIAN]).outcome(), (Some(0), String::new()));

    assert_eq!(voices_in_turn(&mut speech), ["kal16", "russian"]);
}

#[test]
fn the_chosen_voice_and_rate_are_used() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    session.run(&["settings", "voice-vi", "Vietnamese (Southern)"]);
    let [fast, slow] = ["250", "100"].map(|rate| {
        let before = speech.audible_seconds();
        session.run(&["settings", "speech-rate", rate]);
        assert_eq!(say(&session, &[VIETNAMESE]).outcome().0, Some(0));
        speech.audible_seconds() - before
    });
    assert!(fast * 1.5 < slow, "{fast} s of sound when fast, and {slow} s when slow");
    assert_eq!(heard(&mut speech)[0].1, "vietnamese (southern)");
}

#[test]
fn addresses_markup_and_control_characters_are_only_words() {
    let Some(session) = Session::start() else { return };
    let mut speech = SpeechService::start(&session);
    session.run(&["settings", "speech-rate", "250"]);
    let titles =
        ["See https://www.news.example/a?b=1 today", "", "\u{7}", "One\0 two\r\n.\r\nQUIT", ".", "A [[slnc 9000]] B"];
    let articles = titles.map(|title| (title, "It is over."));
    assert_eq!(say(&session, &articles).outcome(), (Some(0), String::new()));

    let mut texts: Vec<_> = heard(&mut speech).into_iter().map(|(text, _)| text).collect();
    texts.retain(|text| text != "It is over.");
    assert_eq!(texts, ["See news.example today", "One two . QUIT", ".", "A ((slnc 9000)) B"]);
}
