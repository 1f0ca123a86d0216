//! Search, trends and the reader's own texts.

use std::fs;

use chrono::TimeDelta;
use egui::Event;
use newsloupe::app::ScreenKind::{Stories, Story};
use newsloupe::model::Command;
use newsloupe::model::Language::English;

use super::news::{News, item};
use super::reader::Reader;
use crate::server::{Reply, article_page};

const LETTER: &str = "The garden club will meet in the village hall on Friday evening.\n\
    Members of the garden club should bring their own seeds to the village hall.\n\
    Tea will be served after the talk on winter roses.";

#[test]
fn a_search_lists_stories_with_the_sentence_that_matched() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    let found = reader.press("Ctrl+F").write("otter").press("Enter").focus();
    assert!(found.to_lowercase().contains("otter") && found.ends_with("1 of 1"), "{found}");
    assert_eq!(reader.press("Enter").screen(), Story);
}

#[test]
fn marking_the_older_results_read_marks_no_other_story() {
    let news = News::samples(English);
    let (mut reader, before) = (Reader::of(&news), news.unread());
    reader.harness.state_mut().lead = TimeDelta::days(2);
    reader.press("Ctrl+F").write("otter").press("Enter").run(Command::MarkOlderRead);
    assert_eq!(news.unread(), before - 1);
}

#[test]
fn a_mistyped_search_offers_the_nearest_word() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    assert!(
        reader.press("Ctrl+F").write("turbnie").press("Enter").focus().starts_with("Not found. Search for “turbine")
    );
    assert!(reader.press("Enter").focus().ends_with("1 of 1"));
}

#[test]
fn a_trend_lists_its_stories_and_can_be_followed_or_muted() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    let trend = reader.run(Command::Trends).focus();
    let (keyword, count) = trend.split_once(": ").unwrap();
    assert!(count.contains("articles"), "{trend}");
    assert_eq!(reader.press("Enter").screen(), Stories);
    reader.press("Up Up").choose("Follow");
    assert_eq!(news.engine().followed_keywords().unwrap(), [keyword]);
    assert!(!reader.choose("Mute").names().iter().any(|name| name.starts_with(&format!("{keyword}:"))));
    assert_eq!(reader.press("Ctrl+Z").run(Command::Filter).choose(keyword).screen(), Stories);
    assert!(reader.names().contains(&format!("{keyword}. Unread stories")));
}

#[test]
fn a_pasted_text_is_told_like_a_story_and_stays_out_of_the_library() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert!(reader.send([Event::Paste(LETTER.into())]).focus().contains("garden club"));
    assert!(reader.run(Command::KeySentences).focus().contains("village hall"));
    assert!(reader.press("Down").focus().contains("Weight "));
    assert!(reader.press("Esc Esc Esc").focus().starts_with("Story1"));
    assert_eq!(news.engine().articles(10, 0).unwrap().len(), 1);
}

#[test]
fn several_links_to_one_event_become_one_story() {
    let news = News::of(&[item(1)]);
    let links = ["/a", "/b"]
        .map(|path| news.server.serve(path, Reply::page(article_page("Garden club meets", LETTER))).to_string());
    let mut reader = Reader::of(&news);
    reader.send([Event::Paste(links.join("\n"))]);
    assert_eq!((reader.screen(), reader.focus().as_str()), (Story, "Garden club meets"));
}

#[test]
fn a_text_file_is_picked_from_the_list_of_files() {
    let news = News::of(&[item(1)]);
    fs::write(news.path("Downloads/letter.txt"), LETTER).unwrap();
    let mut reader = Reader::of(&news);
    assert!(reader.run(Command::OpenText).choose("Choose a file").choose("letter.txt").focus().contains("garden club"));
}
