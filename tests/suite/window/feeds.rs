//! Subscriptions, from the window.

use std::fs;

use newsloupe::app::{Offer, Opening, ScreenKind};
use newsloupe::model::Command;
use newsloupe::model::Language::English;

use super::news::{News, item};
use super::reader::Reader;
use crate::server::{Reply, rss};

fn titles(news: &News) -> Vec<String> {
    news.engine().feeds().unwrap().into_iter().map(|feed| feed.title).collect()
}

#[test]
fn a_typed_address_is_subscribed_and_fetched() {
    let news = News::of(&[item(1)]);
    let url = news.server.serve("/school", Reply::feed(rss("School", &[item(2)])));
    let mut reader = Reader::of(&news);
    reader.press("Ctrl+N").write(url.as_str()).press("Enter");
    assert_eq!(titles(&news).len(), 2);
    assert!(reader.press("F5").names().iter().any(|name| name.starts_with("Story2")));
}

#[test]
fn in_huge_print_the_answer_to_adding_a_feed_stays_in_view_until_a_key() {
    let news = News::of(&[item(1)]);
    let url = news.server.serve("/school", Reply::feed(rss("School", &[item(2)])));
    let mut reader = Reader::of(&news);
    reader.set_size(114, [1366.0, 768.0]).press("Ctrl+N").write(url.as_str()).press("Enter");
    let status = reader.app().view().status.map(|status| status.lines.join(" "));
    assert!(status.as_ref().is_some_and(|status| status.contains("1 new story")), "{status:?}");
    assert!(reader.press("Down").app().view().status.is_none());
}

#[test]
fn a_wrong_address_becomes_the_focus_and_what_was_typed_is_kept() {
    let news = News::of(&[item(1)]);
    let url = news.server.url("/nothing");
    let mut reader = Reader::of(&news);
    reader.press("Ctrl+N").write(url.as_str()).press("Enter");
    assert_eq!(reader.screen(), ScreenKind::Notice);
    assert_eq!(reader.press("Esc").focused_node().value().unwrap(), url.as_str());
}

#[test]
fn a_failing_feed_comes_first_with_its_cause_until_dismissed() {
    let news = News::of(&[item(1)]);
    news.server.serve("/feed", Reply::status(404));
    let mut reader = Reader::of(&news);
    assert_eq!(reader.announcement(), "1 feed has a problem");
    let name = reader.choose("1 feed has a problem").focus();
    assert!(name.starts_with("The Local. ") && name.contains("It began just now"), "{name}");
    assert!(reader.press("Enter").choose("Dismiss").press("Esc").focus().starts_with("The Local. Local"));
}

#[test]
fn renaming_moving_and_removing_are_all_undone_in_turn() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.run(Command::Feeds).choose("The Local").choose("Rename").write(" Post").press("Enter");
    reader.choose("Move").choose("A new section").write("Town").press("Enter");
    assert!(reader.press("Esc").focus().starts_with("The Local Post. Town"));
    assert_eq!(reader.press("Enter").choose("Remove").announcement(), "Removed The Local Post");
    assert_eq!(titles(&news), [""; 0]);
    assert!(reader.press("Ctrl+Z Ctrl+Z Ctrl+Z End").focus().starts_with("The Local. Local"));
    assert!(reader.press("Esc").focus().starts_with("Story1"));
}

#[test]
fn the_catalogue_subscribes_and_unsubscribes_with_enter() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert!(reader.run(Command::Feeds).choose("Choose from").press("Enter").focus().contains("Subscribed"));
    assert_eq!(titles(&news).len(), 2);
    assert!(!reader.press("Enter").focus().contains("Subscribed"));
    assert_eq!(titles(&news).len(), 1);
}

#[test]
fn an_export_never_overwrites_and_can_be_imported_elsewhere() {
    let (news, other) = (News::samples(English), News::of(&[item(1)]));
    fs::write(news.path("Downloads/newsloupe-feeds.opml"), "mine").unwrap();
    let mut reader = Reader::of(&news);
    assert_eq!(
        reader.run(Command::Feeds).choose("Export").choose("Save in").announcement(),
        "Saved as newsloupe-feeds-2.opml"
    );
    assert_eq!(fs::read_to_string(news.path("Downloads/newsloupe-feeds.opml")).unwrap(), "mine");

    fs::copy(news.path("Downloads/newsloupe-feeds-2.opml"), other.path("Downloads/Feeds.OPML")).unwrap();
    Reader::of(&other).run(Command::Feeds).choose("Import").choose("Feeds.OPML").choose("Add all 3");
    assert_eq!(titles(&other).len(), 4);
}

#[test]
fn a_feed_link_from_the_desktop_is_not_fetched_until_the_reader_agrees() {
    let news = News::of(&[item(1)]);
    let link = format!("feed:{}", news.server.serve("/school", Reply::feed(rss("School", &[item(2)]))));
    let mut reader = Reader::opening(&news, Opening::Library(Offer::among(&[link])));
    assert!(news.server.requests("/school").is_empty());
    reader.press("Enter");
    assert!(titles(&news).contains(&"School".to_owned()));
}

#[test]
fn a_muted_word_hides_its_stories_until_it_is_unmuted() {
    let news = News::of(&[item(1), item(2)]);
    let mut reader = Reader::of(&news);
    reader.run(Command::Feeds).choose("Muted words").choose("Mute a word").write("Story1").press("Enter Esc Esc");
    assert!(reader.focus().starts_with("Story2") && reader.focus().ends_with("1 of 1"));
    reader.run(Command::Feeds).choose("Muted words").press("End Enter Esc Esc");
    assert!(reader.focus().ends_with("of 2"));
}
