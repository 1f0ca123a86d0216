//! Turns egui's events into the app's inputs.

use egui::accesskit::{Action, NodeId};
use egui::{Event, ImeEvent, Key, Modifiers, MouseWheelUnit, PointerButton, RawInput, Rect};

use super::lost_key::LostKey;
use crate::app::{Edit, Input};
use crate::model::{Chord, Command};
use crate::settings::Direction;

/// How far a touchpad must move for one line.
const POINTS_PER_LINE: f32 = 50.0;

#[derive(Default)]
pub struct Events {
    /// What a click does in the last frame that was drawn.
    pub targets: Vec<(Rect, Input)>,
    /// The same for that frame's accessibility nodes.
    pub nodes: Vec<(NodeId, Input)>,
    /// The part of a line that the wheel has turned.
    wheel: f32,
    lost_key: LostKey,
}

impl Events {
    pub fn inputs(&mut self, raw: &RawInput) -> Vec<Input> {
        let mut inputs = Vec::new();
        let events: Vec<_> = raw.events.iter().filter_map(|event| self.lost_key.mend(event)).collect();
        let mut events = events.iter().peekable();
        while let Some(event) = events.next() {
            match event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    // A key and its text travel together, since only the app knows which of the two counts.
                    let text = match events.next_if(|next| matches!(next, Event::Text(_))) {
                        Some(Event::Text(text)) => text.clone(),
                        _ => String::new(),
                    };
                    inputs.extend(press(*key, *physical_key, *modifiers, text, *repeat));
                }
                Event::MouseWheel { unit, delta, modifiers, .. } => {
                    self.wheel += if *unit == MouseWheelUnit::Point { delta.y / POINTS_PER_LINE } else { delta.y };
                    while self.wheel.abs() >= 1.0 {
                        inputs.push(wheel_step(self.wheel > 0.0, modifiers.command));
                        self.wheel -= self.wheel.signum();
                    }
                }
                other => inputs.extend(self.input(other)),
            }
        }
        if !raw.dropped_files.is_empty() {
            inputs.push(Input::Drop(raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()));
        }
        inputs
    }

    fn input(&self, event: &Event) -> Option<Input> {
        Some(match event {
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => Input::Edit(Edit::Insert(text.clone())),
            Event::Ime(ImeEvent::Preedit { text, .. }) => Input::Edit(Edit::Compose(text.clone())),
            &Event::Ime(ImeEvent::DeleteSurrounding { before_chars: before, after_chars: after }) => {
                Input::Edit(Edit::Delete { before, after })
            }
            Event::Paste(text) => Input::Paste(text.clone()),
            Event::PointerButton { pos, button, pressed: false, .. } => match button {
                PointerButton::Primary => self.targets.iter().find(|(area, _)| area.contains(*pos))?.1.clone(),
                PointerButton::Secondary => Input::Command(Command::Menu),
                PointerButton::Extra1 => Input::Command(Command::Back),
                _ => return None,
            },
            Event::AccessKitActionRequest(request) => {
                match (request.action, self.nodes.iter().find(|(node, _)| *node == request.target_node)?.1.clone()) {
                    (Action::Click, input) => input,
                    (Action::Focus, Input::Click { visit, row, .. }) => Input::Focus { visit, row },
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}

fn wheel_step(is_upward: bool, sizes_text: bool) -> Input {
    match (sizes_text, is_upward) {
        (true, true) => Input::Command(Command::Larger),
        (true, false) => Input::Command(Command::Smaller),
        (false, true) => Input::Scroll(Direction::Back),
        (false, false) => Input::Scroll(Direction::Forward),
    }
}

fn press(key: Key, physical: Option<Key>, modifiers: Modifiers, text: String, is_repeat: bool) -> Option<Input> {
    // Chords with Alt, and with Control on macOS, belong to screen readers and magnifiers.
    let is_ours = !modifiers.alt && modifiers.ctrl <= modifiers.command;
    let size_key = size_key(key).or(physical.and_then(size_key)).filter(|_| modifiers.command);
    let chord = match (key, size_key) {
        (Key::Backspace, _) => return Some(Input::Edit(Edit::Delete { before: 1, after: 0 })),
        (Key::Delete, _) => return Some(Input::Edit(Edit::Delete { before: 0, after: 1 })),
        // On many layouts the plus takes Shift.
        (_, Some(name)) => Chord::new(true, false, name),
        (Key::Plus | Key::Minus, None) => None,
        (Key::Escape, None) => Chord::new(modifiers.command, modifiers.shift, "Esc"),
        (_, None) => Chord::new(modifiers.command, modifiers.shift, key.name()),
    };
    match chord.filter(|_| is_ours) {
        Some(chord) => Some(Input::Key { chord, text, is_repeat }),
        None => (!text.is_empty()).then_some(Input::Edit(Edit::Insert(text))),
    }
}

/// These also count by their place, since the Vietnamese layout puts letters there.
fn size_key(key: Key) -> Option<&'static str> {
    match key {
        Key::Plus | Key::Equals => Some("Plus"),
        Key::Minus => Some("Minus"),
        Key::Num0 => Some("0"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chord(key: Key, physical: Key, modifiers: Modifiers) -> Option<String> {
        match press(key, Some(physical), modifiers, String::new(), false)? {
            Input::Key { chord, .. } => Some(chord.to_string().replace("Cmd", "Ctrl")),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn the_size_keys_work_by_sign_and_by_place() {
        let with_shift = Modifiers::COMMAND | Modifiers::SHIFT;
        assert_eq!(chord(Key::Plus, Key::Equals, with_shift).unwrap(), "Ctrl+Plus");
        assert_eq!(chord(Key::D, Key::Num0, Modifiers::COMMAND).unwrap(), "Ctrl+0");
        assert_eq!(chord(Key::Minus, Key::Slash, Modifiers::COMMAND).unwrap(), "Ctrl+Minus");
    }

    #[test]
    fn a_magnifiers_chords_are_left_alone() {
        assert_eq!(chord(Key::ArrowDown, Key::ArrowDown, Modifiers::COMMAND | Modifiers::ALT), None);
        assert_eq!(chord(Key::Plus, Key::Equals, Modifiers::COMMAND | Modifiers::ALT), None);
        assert_eq!(chord(Key::F, Key::F, Modifiers::COMMAND | Modifiers::SHIFT), None);
    }
}
