//! Changing the look and the keys, and getting back.

use std::fs;

use egui::{PointerButton, Rect, vec2};
use newsloupe::app::ScreenKind;
use newsloupe::model::Command;
use newsloupe::settings::Theme;

use super::news::{News, item};
use super::reader::{Reader, stroke};

#[test]
fn left_and_right_change_a_setting_at_once_and_for_good() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert!(reader.run(Command::Settings).press("Right Right Left").focus().starts_with("Text size: 48"));
    let row = reader.focused_node().rect();
    reader.click(Rect::from_center_size(row.right_center() - vec2(8.0, 0.0), vec2(1.0, 1.0)), PointerButton::Primary);
    assert_eq!(news.home().settings_file().load().settings.text_size.get(), 56);
}

#[test]
fn trying_out_sizes_leaves_no_letters_in_memory() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.harness.input_mut().max_texture_side = Some(16_384);
    let pixels = |reader: &mut Reader| reader.send([]).harness.ctx.fonts(|fonts| fonts.image().pixels().len());
    let at_first = pixels(&mut reader);
    for _ in 0..9 {
        reader.press("Ctrl+Plus");
    }
    assert_eq!(reader.app().settings().text_size.get(), 192);
    assert!(pixels(reader.press("Ctrl+0")) <= at_first);
}

#[test]
fn the_letters_of_a_new_size_are_drawn_once_into_a_texture_of_their_own() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.harness.input_mut().max_texture_side = Some(16_384);
    let texture = |reader: &Reader| reader.harness.ctx.fonts(|fonts| (fonts.font_image_resolution(), fonts.image()));
    for _ in 0..3 {
        let ([old_width, _], _) = texture(reader.send([]));
        reader.harness.input_mut().events.extend(stroke("Ctrl+Plus"));
        reader.harness.step();
        let ([width, _], letters) = texture(&reader);
        assert!(width > old_width);
        assert!(letters == texture(reader.send([])).1, "the next frame drew the letters again");
    }
}

#[test]
fn a_choice_is_tried_out_and_esc_takes_it_back() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.run(Command::Settings).choose("Colours").press("Down").app().settings().theme, Theme::Day);
    assert_eq!(reader.press("Esc").app().settings().theme, Theme::Night);
}

#[test]
fn own_colours_show_their_contrast_and_one_key_rescues_from_them() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.run(Command::Settings).go_to("Colours").press("Left").choose("Own text colour").choose("A colour code");
    assert!(reader.write("#000000").press("Enter").focus().contains("Low contrast, 1 to 1. F12 resets"));
    assert_eq!(reader.press("F12").app().settings().theme, Theme::Night);
    assert_eq!(reader.press("F12").app().settings().theme, Theme::Own);
}

#[test]
fn a_wrong_line_in_the_file_is_named_and_kept() {
    let news = News::of(&[item(1)]);
    news.set("text-size", "9000");
    news.set("theme", "paper");
    let mut reader = Reader::of(&news);
    assert!(reader.focus().starts_with("Line 2 of the settings file"));
    assert_eq!(reader.app().settings().theme, Theme::Paper);
    assert!(reader.press("F7 Esc").focus().starts_with("Story1"));
    assert!(fs::read_to_string(news.path("settings.toml")).unwrap().contains("text-size = 9000"));
}

#[test]
fn a_command_gets_a_new_key_and_the_one_that_lost_it_is_named() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.run(Command::Settings).press("End Enter").choose("Full text").press("F6");
    assert!(reader.focus().starts_with("Full text: F6"));
    assert_eq!(reader.announcement(), "That key was taken from: Sources");
    assert_eq!(reader.press("Esc Esc F6").screen(), ScreenKind::FullText);
}

#[test]
fn letter_keys_can_be_switched_off() {
    let news = News::of(&[item(1)]);
    news.set("letter-keys", "off");
    assert!(Reader::of(&news).press("M").focus().contains("New."));
}

#[test]
fn the_cursor_can_take_a_line_at_a_time() {
    let news = News::of(&[item(1)]);
    news.set("cursor-step", "line");
    news.set("line-width", "20");
    let mut reader = Reader::of(&news);
    let (sentence, first) = (reader.press("Enter Down").focus(), reader.focused_node().rect());
    assert_eq!(reader.press("Down").focus(), sentence);
    assert!((reader.focused_node().rect().top() - first.bottom()).abs() < 1.0);
}
