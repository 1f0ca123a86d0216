//! What the reader does, and which part of the program it is for.

use super::layout::Cursor;
use super::screens::Screen;
use super::{App, Edit, Role};
use crate::model::{Chord, Command};
use crate::settings::Direction;

/// Something that the reader did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key, with the text that it types.
    Key {
        chord: Chord,
        text: String,
        is_repeat: bool,
    },
    Edit(Edit),
    Command(Command),
    /// A click on a row of some visit, or on one of the arrows beside its value.
    Click {
        visit: u64,
        row: usize,
        arrow: Option<Direction>,
    },
    /// A screen reader moved the focus.
    Focus {
        visit: u64,
        row: usize,
    },
    /// One line of the wheel.
    Scroll(Direction),
    Paste(String),
    Drop(Vec<std::path::PathBuf>),
}

impl App {
    /// Whether letters go to a field.
    pub fn takes_text(&self) -> bool {
        self.visit().screen.editor().is_some()
    }

    pub(super) fn handle(&mut self, input: Input) {
        // An answer may cover lines, so moving on starts from what was in view beside it.
        let serial = self.announcement.serial;
        if !self.moves_on(&input) {
            self.announcement.withdraw();
        }
        self.narrator.make_way();
        match input {
            Input::Key { chord, text, is_repeat } => self.press(&chord, text, is_repeat),
            Input::Edit(edit) => self.edit(&edit),
            Input::Command(command) => self.run(command),
            Input::Click { visit, row, .. } | Input::Focus { visit, row }
                if visit != self.visit().id || row >= self.visit().page.rows.len() => {}
            // People click to steady a magnifier, which must not stop the voice.
            Input::Click { row, .. } if self.is_reading_aloud() && self.visit().page.rows[row].role != Role::Button => {
            }
            Input::Focus { .. } | Input::Scroll(_) if self.is_reading_aloud() => {}
            Input::Click { row, arrow, .. } => self.click(row, arrow),
            Input::Focus { row, .. } => self.focus_row(row),
            Input::Scroll(direction) => self.scroll(direction),
            Input::Paste(text) => self.paste(&text),
            Input::Drop(files) => self.open_inputs(files.iter().map(|file| file.display().to_string()).collect()),
        }
        if self.announcement.serial == serial {
            self.announcement.withdraw();
        }
    }

    fn moves_on(&self, input: &Input) -> bool {
        let command = match input {
            Input::Key { chord, .. } => self.settings.keymap.command(chord),
            Input::Command(command) => Some(*command),
            Input::Scroll(Direction::Forward) => Some(Command::Down),
            _ => None,
        };
        self.reading.is_none() && matches!(command, Some(Command::Down | Command::PageDown | Command::ReadOn))
    }

    fn press(&mut self, chord: &Chord, text: String, is_repeat: bool) {
        if let Screen::KeyCapture(command) = self.visit().screen
            && !chord.is_basic()
        {
            return self.bind(command, &chord.to_string());
        }
        if self.takes_text() && self.press_in_field(chord, text) {
            return;
        }
        let is_switched_off = chord.is_character() && !self.settings.letter_keys.0;
        let Some(command) = self.settings.keymap.command(chord).filter(|_| !is_switched_off) else { return };
        let sideways = match chord.key() {
            "Left" if chord.is_basic() => Some(Direction::Back),
            "Right" if chord.is_basic() => Some(Direction::Forward),
            _ => None,
        };
        let adjustment = sideways.zip(self.focused_row().adjustment.clone()).filter(|_| self.reading.is_none());
        if let Some((direction, adjust)) = adjustment {
            adjust(self, direction);
        } else if is_repeat && !may_repeat(command) {
            // A held key must never run on into the next screen.
        } else if !(self.steer_reading(command, sideways) || self.walk_map(command, sideways)) {
            self.run(command);
        }
    }

    fn click(&mut self, row: usize, arrow: Option<Direction>) {
        let had_focus = self.visit().cursor.row == row;
        self.stop_reading();
        self.focus_row(row);
        match (arrow.zip(self.focused_row().adjustment.clone()), self.focused_row().role) {
            (Some((direction, adjust)), _) => adjust(self, direction),
            // The first click on a sentence only puts the cursor there.
            (None, Role::Text) if !had_focus => {}
            (None, Role::Field | Role::Title | Role::Heading) => {}
            (None, _) => self.activate(),
        }
    }

    fn focus_row(&mut self, row: usize) {
        if self.visit().cursor.row != row {
            self.visit_mut().cursor = Cursor::at(row);
        }
    }
}

fn may_repeat(command: Command) -> bool {
    use Command::{Down, Larger, PageDown, PageUp, Smaller, Up};
    matches!(command, Up | Down | PageUp | PageDown | Larger | Smaller)
}
