//! Whatever a lost reader presses, the window goes on, with a named focus in view.

use egui::{Modifiers, vec2};
use fastrand::Rng;
use newsloupe::app::ScreenKind;
use newsloupe::model::Command;

use super::news::{News, item};
use super::reader::Reader;

const STEPS: usize = 300;
const KEYS: [&str; 20] = [
    "Down",
    "Down",
    "Up",
    "PageDown",
    "PageUp",
    "Home",
    "End",
    "Esc",
    "Shift+Space",
    "J",
    "K",
    "M",
    "F2",
    "F3",
    "F4",
    "F6",
    "Ctrl+S",
    "Ctrl+Z",
    "Ctrl+Plus",
    "Ctrl+Minus",
];
const COMMANDS: [Command; 5] =
    [Command::MarkAllRead, Command::Filter, Command::Trends, Command::MapOfTheDay, Command::Refresh];

#[test]
fn no_order_of_keys_loses_the_focus() {
    for seed in 0..4 {
        let (mut random, news) = (Rng::with_seed(seed), News::of(&(0..20).map(item).collect::<Vec<_>>()));
        let mut reader = Reader::of(&news);
        for step in 0..STEPS {
            wander(&mut reader, &mut random);
            let (focus, window) = (reader.app().view().focus.area, reader.harness.ctx.content_rect());
            assert!(focus.top >= 0.0 && focus.bottom() <= window.bottom(), "seed {seed}, step {step}: {focus:?}");
            assert_ne!(reader.focus().trim(), "", "seed {seed}, step {step}");
        }
    }
}

#[test]
fn the_wheel_turns_in_a_list_that_has_shrunk_since_a_page_was_turned() {
    let news = News::of(&(0..20).map(item).collect::<Vec<_>>());
    let mut reader = Reader::of(&news);
    reader.press("PageDown PageDown PageDown").run(Command::MarkAllRead);
    assert!(reader.turn_wheel(-1.0, Modifiers::NONE).focus().starts_with("Refresh"));
}

fn wander(reader: &mut Reader, random: &mut Rng) {
    // A choice made blindly in the menu could open a browser or write a file.
    let is_in_menu = reader.screen() == ScreenKind::Menu;
    match random.u8(..20) {
        0 => {
            reader.harness.set_size(vec2(random.u16(320..1900).into(), random.u16(400..1000).into()));
            reader.send([])
        }
        1..=2 => reader.turn_wheel(random.i8(-3..=3).into(), Modifiers::NONE),
        3 if reader.screen() == ScreenKind::FullText => reader.run(Command::NextView),
        3..=4 if !is_in_menu => reader.run(random.choice(COMMANDS).unwrap()),
        5..=8 if !is_in_menu => reader.press(random.choice(["Enter", "Space"]).unwrap()),
        _ => reader.press(random.choice(KEYS).unwrap()),
    };
}
