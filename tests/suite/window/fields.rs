//! Typing, input methods and the searchable menu.

use egui::{Event, ImeEvent};
use newsloupe::app::ScreenKind;
use newsloupe::model::Language::Vietnamese;

use super::news::{News, item};
use super::reader::{Reader, stroke};

fn composing(text: &str) -> Event {
    Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None })
}

fn commit(text: &str) -> [Event; 2] {
    [composing(""), Event::Ime(ImeEvent::Commit(text.into()))]
}

fn release(chord: &str) -> Option<Event> {
    stroke(chord).pop()
}

#[test]
fn in_a_field_letters_space_and_undo_belong_to_the_field() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.press("M Ctrl+F J Space M K Ctrl+Z Left Left K End");
    reader.send([Event::Paste("!\r\n".into())]);
    assert_eq!(reader.focused_node().value().unwrap(), "jk m!");
    assert!(reader.press("Esc").focus().contains("Read."));
}

#[test]
fn an_input_method_composes_in_place() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert!(reader.press("Ctrl+F").harness.output().platform_output.ime.is_some());
    reader.write("Hà ").send([composing("Nôi")]);
    assert_eq!(reader.focused_node().value().unwrap(), "Hà Nôi");
    reader.send(commit("Nội"));
    assert_eq!(reader.focused_node().value().unwrap(), "Hà Nội");
}

/// The events are those of IBus Unikey under X11.
#[test]
fn the_key_that_ends_a_composed_word_also_does_its_own_work() {
    let news = News::samples(Vietnamese);
    let mut reader = Reader::of(&news);
    let compose = |reader: &mut Reader| {
        reader.press("F10").write("cài ").send([composing("đặt")]);
    };

    compose(&mut reader);
    reader.send(commit("\r")).send(commit("đặt")).send(release("Enter"));
    assert_eq!(reader.screen(), ScreenKind::Settings);

    compose(&mut reader);
    reader.send(commit("\u{1b}")).send(commit("đặt")).send(release("Esc"));
    assert_eq!(reader.press("Esc").screen(), ScreenKind::Stories);

    compose(&mut reader);
    assert!(reader.send(commit("đặt")).send(release("Down")).focus().starts_with("Cài đặt"));
}

#[test]
fn a_key_that_was_not_lost_is_not_made_up() {
    let news = News::samples(Vietnamese);
    let mut reader = Reader::of(&news);
    reader.press("Ctrl+F").send([composing("điện")]).send(commit("điện")).send(release("Enter"));
    assert_eq!(reader.focused_node().value().unwrap(), "điện");

    let [press, release] = stroke("Down").try_into().unwrap();
    reader.send([composing("gió"), press]).send(commit("gió")).send([release]);
    assert_eq!(reader.focused_node().value().unwrap(), "điệngió");
}

#[test]
fn the_menu_finds_a_command_typed_without_marks() {
    let news = News::samples(Vietnamese);
    assert_eq!(Reader::of(&news).press("Esc").write("CAI  DAT ").press("Enter").screen(), ScreenKind::Settings);
}

#[test]
fn a_command_that_cannot_run_says_why() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.press("Down F1").write("f3").press("Enter").focus(), "That needs a story. Go to one first.");
}
