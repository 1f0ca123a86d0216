//! The main job: from the list into stories, and on to the next.

use chrono::TimeDelta;
use egui::accesskit::Role;
use egui::{Event, Modifiers, OutputCommand, PointerButton};
use egui_kittest::kittest::NodeT;
use newsloupe::app::ScreenKind::{FullText, Menu, Notice, Stories, Story};
use newsloupe::model::Command;
use newsloupe::model::Language::English;

use super::news::{News, item};
use super::reader::{Reader, stroke};
use crate::server::Item;

#[test]
fn the_focus_is_an_option_named_by_its_headline_then_its_state_and_position() {
    let news = News::of(&[item(1)]);
    let reader = Reader::of(&news);
    assert_eq!(reader.focus(), "Story1. New. 1 source. Just now. 1 of 1");
    assert_eq!(reader.focused_node().accesskit_node().role(), Role::ListBoxOption);
}

#[test]
fn space_alone_reads_each_story_in_at_most_two_presses() {
    let news = News::samples(English);
    let (stories, mut reader) = (news.unread(), Reader::of(&news));
    reader.press("Space");
    let presses = (1..100).find(|_| reader.press("Space").screen() == Stories).unwrap();
    assert!(stories >= 8 && presses < 2 * stories, "{presses} presses for {stories} stories");
    assert!(reader.focus().starts_with("That is the end of the list"));
    assert_eq!(news.unread(), 0);
}

#[test]
fn a_story_is_read_only_once_the_cursor_has_passed_its_last_sentence() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    assert!(reader.press("Down Up Enter Down Esc").focus().contains("New."));
    reader.press("Enter").go_to("Full text").press("Esc");
    assert!(reader.focus().starts_with("Story1. Read."), "it stays in its place");
    assert!(reader.press("Ctrl+Z").focus().contains("New."));
    assert_eq!(reader.announcement(), "Undone: Marked read");
}

#[test]
fn a_held_key_never_runs_into_the_next_story() {
    let news = News::of(&[item(1), item(2)]);
    let mut reader = Reader::of(&news);
    let down = stroke("Space").swap_remove(0);
    for _ in 0..10 {
        reader.send([down.clone()]);
    }
    assert_eq!((reader.screen(), news.unread()), (Story, 2));
}

#[test]
fn keys_typed_ahead_act_on_the_screen_that_they_were_meant_for() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.send(["Enter", "Down", "Enter"].map(stroke).concat());
    assert_eq!(reader.screen(), FullText);
    assert!(reader.focus().starts_with("The "));
}

#[test]
fn the_cursor_survives_zoom_resize_refresh_and_restart() {
    let news = News::samples(English);
    let mut reader = Reader::of(&news);
    let headline = reader.press("Down Down").focus();
    let sentence = reader.press("Enter F3 Down Down Down").focus();
    reader.set_size(96, [900.0, 600.0]).press("F5");
    assert_eq!(reader.focus(), sentence);
    drop(reader);

    let mut reader = Reader::of(&news);
    assert_eq!((reader.screen(), reader.focus()), (FullText, sentence));
    assert_eq!(reader.press("Esc Esc").focus(), headline);
}

#[test]
fn a_refresh_offers_new_stories_and_never_reorders_the_list() {
    let news = News::of(&[item(1), item(2)]);
    let mut reader = Reader::of(&news);
    let focus = reader.press("Down").focus();
    news.publish(&[item(1), item(2), item(3)]);
    assert_eq!(reader.press("F5").announcement(), "1 new story. F5 shows it");
    assert_eq!(reader.focus(), focus);
    assert!(reader.press("Up Up").focus().starts_with("Show 1 new story"));
    assert!(reader.press("Enter").focus().ends_with("1 of 3"));
}

#[test]
fn the_timer_refreshes_and_an_idle_window_asks_for_nothing_before_it() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    reader.harness.state_mut().lead = TimeDelta::minutes(1);
    reader.settle();
    assert!(reader.app().time_to_next_work().unwrap().as_secs() > 50 * 60);
    news.publish(&[item(1), item(2)]);
    reader.harness.state_mut().lead = TimeDelta::days(2);
    reader.settle();
    assert!(reader.announcement().starts_with("1 new story"));
}

#[test]
fn an_updated_story_shows_only_what_is_new() {
    let known = "A fire broke out at the Marlow paper mill in Denbury on Monday night.\nSix fire engines came to the Marlow paper mill from Denbury.\nThe Marlow mill employs 200 people in Denbury.";
    let first = || Item::new("Fire at the Marlow paper mill in Denbury").link("https://one.example/fire").text(known);
    let news = News::of(&[first()]);
    let mut reader = Reader::of(&news);
    reader.press("Space Space");
    let fact = "Police arrested Owen Pryce, 41, on suspicion of arson after cameras showed him carrying petrol cans.";
    let later = Item::new("Arrest after fire at the Marlow paper mill in Denbury").link("https://two.example/arrest");
    news.publish(&[
        first(),
        later.text(&format!("{fact}\nA fire broke out at the Marlow paper mill in Denbury on Monday night.")),
    ]);
    assert!(reader.press("F5 Home").focus().contains("Updated."), "{}", reader.focus());
    assert_eq!(reader.press("Enter Down").focus(), fact);
    assert_eq!(reader.press("Down").focus(), "The whole summary");
}

#[test]
fn a_long_list_builds_only_the_rows_near_the_focus() {
    let news = News::of(&(1..=400).map(item).collect::<Vec<_>>());
    let mut reader = Reader::of(&news);
    let height = reader.press("Down Down Down").focused_node().rect().top();
    for _ in 0..150 {
        reader.press("Down");
    }
    assert!(reader.focus().ends_with("154 of 400"), "{}", reader.focus());
    assert!((reader.focused_node().rect().top() - height).abs() < 1.0, "the focus keeps its height");
    assert!(reader.app().view().page.rows.len() < 150 && reader.names().len() < 15);
    assert!(reader.press("End").focus().ends_with("400 of 400"));
    assert!(reader.press("Home").focus().ends_with("1 of 400"));
}

#[test]
fn mark_all_read_can_be_undone() {
    let news = News::of(&[item(1), item(2)]);
    let mut reader = Reader::of(&news);
    assert_eq!(reader.run(Command::MarkAllRead).announcement(), "Marked 2 stories read");
    assert_eq!((reader.focus().as_str(), news.unread()), ("There is nothing unread here.", 0));
    assert!(reader.press("Ctrl+Z").focus().ends_with("1 of 2"));
    assert_eq!(reader.press("Ctrl+Z").focus(), "There is nothing to undo.");
}

#[test]
fn a_saved_story_is_found_under_its_filter() {
    let news = News::of(&[item(1), item(2)]);
    let mut reader = Reader::of(&news);
    let headline = reader.press("J Ctrl+S M").focus();
    assert!(headline.contains("Read. Saved."), "{headline}");
    assert_eq!(reader.run(Command::Filter).choose("Saved stories").focus(), headline.replace("2 of 2", "1 of 1"));
}

#[test]
fn an_article_can_be_split_off_and_put_back() {
    let news = News::samples(English);
    let (before, mut reader) = (news.unread(), Reader::of(&news));
    reader.press("F6 Enter").choose("Not the same story");
    assert_eq!(news.unread(), before + 1);
    reader.press("Ctrl+Z");
    assert_eq!(news.unread(), before);
}

#[test]
fn where_am_i_names_the_outlet_of_a_sentence_which_can_be_copied() {
    let news = News::of(&[item(1).link("https://gazette.example/1")]);
    let mut reader = Reader::of(&news);
    let sentence = reader.press("Enter Down").focus();
    assert!(reader.press("F2").focus().starts_with("From gazette.example. Story1. Story 1 of 1"));
    assert_eq!((reader.screen(), reader.press("Esc").focus()), (Notice, sentence.clone()));
    reader.harness.input_mut().events.extend(stroke("Ctrl+C"));
    reader.harness.step();
    assert_eq!(reader.harness.output().platform_output.commands, [OutputCommand::CopyText(sentence)]);
}

#[test]
fn a_sentence_taller_than_the_view_is_shown_in_turn_with_the_caret_on_its_first_letter() {
    let news = News::of(&[item(1)]);
    let mut reader = Reader::of(&news);
    let sentence = reader.press("Enter Down").set_size(192, [1366.0, 768.0]).focus();
    let caret =
        |reader: &Reader| reader.focused_node().accesskit_node().text_selection_focus().unwrap().to_global_usv_index();
    assert_eq!(caret(&reader), 0);
    assert_eq!(reader.press("Down").focus(), sentence);
    assert!(caret(&reader) > 0 && sentence[..caret(&reader)].ends_with(' '));
}

#[test]
fn the_mouse_alone_opens_scrolls_and_goes_back() {
    let news = News::of(&[item(1), item(2)]);
    let mut reader = Reader::of(&news);
    let (first, second) = (reader.focus(), reader.press("Down").focus());
    reader.turn_wheel(1.0, Modifiers::NONE).send([Event::PointerMoved(egui::pos2(683.0, 200.0))]);
    assert_eq!(reader.focus(), first, "hovering moves nothing");
    let row = reader.area_of(&second);
    assert_eq!(reader.click(row, PointerButton::Primary).screen(), Story);
    assert_eq!(reader.click(row, PointerButton::Secondary).screen(), Menu);
    for _ in 0..2 {
        reader.click(reader.area_of("Back"), PointerButton::Primary);
    }
    assert_eq!(reader.focus(), second);
}

#[test]
fn the_ticker_runs_through_a_text_and_stops_at_its_end() {
    let news = News::of(&[item(1)]);
    news.set("text-view", "ticker");
    let mut reader = Reader::of(&news);
    let mut seen = vec![reader.press("F3 Space").focus()];
    for _ in 0..1_000 {
        reader.harness.state_mut().lead += TimeDelta::milliseconds(100);
        seen.push(reader.send([]).focus());
    }
    seen.dedup();
    assert_eq!((seen.len(), seen[4].as_str()), (5, "Next unread story"), "{seen:?}");
    assert_eq!(news.unread(), 0);
}
