//! From an empty folder to the news.

use std::fs;

use newsloupe::app::Opening;
use newsloupe::app::ScreenKind::{FirstRun, Stories, Story};
use newsloupe::model::Language::{English, Russian};
use newsloupe::settings::{SpeechMode, Theme};

use super::news::News;
use super::reader::Reader;
use super::rules;

#[test]
fn enter_five_times_reaches_the_news_and_nothing_is_fetched_before_it_is_named() {
    let news = News::none(English);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.app().settings().text_size.get(), 64);
    for step in 1..5 {
        rules::check(&reader, &format!("step {step}"));
        reader.press("Enter");
    }
    assert!(reader.focus().starts_with("Start with evening-lantern, harbour-gazette, northmere-courier"));
    assert_eq!(news.server.connections(), 0);
    assert!(reader.press("Enter").focus().contains("New."), "{}", reader.focus());
    let settings = reader.app().settings();
    assert_eq!((settings.text_size.get(), settings.speech), (40, SpeechMode::Off));
}

#[test]
fn each_answer_is_tried_out_at_once_and_kept() {
    let news = News::none(English);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.press("Down").app().settings().language, Russian);
    assert_eq!(reader.press("Enter Down").app().settings().text_size.get(), 48);
    assert!(reader.press("Enter Esc").focus().starts_with("48. Вам легко это читать?"));
    reader.press("Enter Down Enter Enter Enter");
    drop(reader);

    let reader = Reader::of(&news);
    let settings = reader.app().settings();
    assert_eq!((reader.screen(), settings.text_size.get(), settings.theme), (Stories, 48, Theme::Day));
    assert!(reader.focus().contains("Новое."));
}

#[test]
fn an_unfinished_first_run_begins_again() {
    let news = News::none(English);
    Reader::of(&news).press("Enter Enter");
    assert_eq!(Reader::of(&news).screen(), FirstRun);
}

#[test]
fn the_samples_are_offered_and_never_mix_with_real_news() {
    let news = News::none(English);
    let mut reader = Reader::of(&news);
    reader.press("Enter Enter Enter Enter").choose("Read the sample news");
    assert!(reader.names().contains(&"Invented sample news".to_owned()));
    assert_eq!(reader.press("Enter").screen(), Story);
    assert_eq!(reader.press("Esc Esc").focus(), "You have no feeds yet.");
    assert_eq!(news.engine().articles(1, 0).unwrap(), []);
}

#[test]
fn the_demo_leaves_no_library_behind() {
    let news = News::none(Russian);
    assert!(Reader::opening(&news, Opening::Samples).press("Space Space Esc").focus().contains("источник"));
    assert!(!news.home().library_file().exists());
}

#[test]
fn a_broken_catalogue_is_named_and_is_no_dead_end() {
    let news = News::none(English);
    fs::write(news.path("catalogue.tsv"), "language,outlet,section,url").unwrap();
    let mut reader = Reader::of(&news);
    assert!(reader.press("Enter Enter Enter Enter").focus().contains("parted by tabs"));
    assert_eq!(reader.press("Enter").choose("Read the sample news").screen(), Stories);
}

#[test]
fn a_library_that_cannot_be_opened_is_named_and_no_command_crashes() {
    let news = News::none(English);
    fs::create_dir(news.home().library_file()).unwrap();
    let mut reader = Reader::of(&news);
    let error = reader.focus();
    assert!(error.contains("library"), "{error}");
    assert_eq!(reader.press("Space Esc F3 F5 J Ctrl+Z F4").focus(), error);
}
