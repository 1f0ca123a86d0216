//! Typing, input methods and the searchable menu.

use egui::{Event, ImeEvent};
use newsloupe::app::ScreenKind;
use newsloupe::model::Language::Vietnamese;

use super::news::{News, item};
use super::reader::Reader;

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
    reader.write("Hà ").send([Event::Ime(ImeEvent::Preedit { text: "Nôi".into(), active_range_chars: None })]);
    assert_eq!(reader.focused_node().value().unwrap(), "Hà Nôi");
    reader.send([Event::Ime(ImeEvent::Commit("Nội".into()))]);
    assert_eq!(reader.focused_node().value().unwrap(), "Hà Nội");
}

#[test]
fn the_menu_finds_a_command_typed_without_marks() {
    let news = News::samples(Vietnamese);
    assert_eq!(Reader::of(&news).press("Esc").write("CAI DAT").press("Enter").screen(), ScreenKind::Settings);
}

#[test]
fn a_command_that_cannot_run_says_why() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.press("Down F1").write("f3").press("Enter").focus(), "That needs a story. Go to one first.");
}
