//! A one-line field. It is ours, not the toolkit's, so that it wraps, pages and speaks like any other row.

use unicode_normalization::UnicodeNormalization;

use super::layout::Cursor;
use super::{App, Effect, Page, Role, Row};
use crate::message;
use crate::model::{Chord, Command, Message};

/// Longer than any address or name.
const MOST_CHARACTERS: usize = 2_000;

/// A change to a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    /// What an input method is still putting together.
    Compose(String),
    /// Characters on each side of the caret.
    Delete {
        before: usize,
        after: usize,
    },
}

/// The text of a field and its caret.
#[derive(Clone, Default)]
pub struct Editor {
    characters: Vec<char>,
    caret: usize,
    composition: String,
    earlier: Vec<(Vec<char>, usize)>,
}

impl Editor {
    pub fn with(text: &str) -> Self {
        let characters: Vec<char> = text.chars().collect();
        Self { caret: characters.len(), characters, ..Self::default() }
    }

    /// The text as it is seen, with what is being composed.
    pub fn text(&self) -> String {
        let (before, after) = self.characters.split_at(self.caret);
        before.iter().copied().chain(self.composition.chars()).chain(after.iter().copied()).collect()
    }

    pub fn add_row<'a>(&self, page: &'a mut Page, label: &Message) -> &'a mut Row {
        let row = page.add(Role::Field, label);
        row.value = Some(self.text());
        row.caret = self.caret + self.composition.chars().count();
        row
    }

    /// Makes the change, and returns what a voice should echo.
    fn apply(&mut self, edit: &Edit) -> Option<Message> {
        match edit {
            Edit::Compose(text) => {
                self.composition.clone_from(text);
                text.chars().last().map(name_of)
            }
            Edit::Insert(text) => {
                self.remember();
                self.composition.clear();
                let mut before: Vec<char> = self.characters.drain(..self.caret).collect();
                before.extend(text.chars().map(|character| if character.is_control() { ' ' } else { character }));
                // Some Vietnamese keyboards type a tone as a mark of its own, after its letter.
                let before: Vec<char> = before.into_iter().nfc().collect();
                self.caret = before.len();
                let echo = match text.as_str() {
                    " " => before
                        .split(|&letter| letter == ' ')
                        .nth_back(1)
                        .filter(|word| !word.is_empty())
                        .unwrap_or(&[' ']),
                    _ => &before[before.len().saturating_sub(text.chars().count())..],
                };
                let echo = echo_of(echo);
                self.characters.splice(..0, before);
                echo
            }
            Edit::Delete { before, after } => {
                self.remember();
                let range = self.caret.saturating_sub(*before)..self.characters.len().min(self.caret + after);
                self.caret = range.start;
                let deleted: Vec<char> = self.characters.drain(range).collect();
                echo_of(&deleted).map(|text| message!("echo-deleted", text = text))
            }
        }
    }

    fn move_caret(&mut self, caret: usize) -> Message {
        self.caret = caret.min(self.characters.len());
        self.characters.get(self.caret).copied().map_or_else(|| message!("at-the-end"), name_of)
    }

    fn remember(&mut self) {
        self.earlier.push((self.characters.clone(), self.caret));
    }

    fn undo(&mut self) -> Message {
        (self.characters, self.caret) = self.earlier.pop().unwrap_or_else(|| (self.characters.clone(), self.caret));
        echo_of(&self.characters).unwrap_or_else(|| message!("echo-empty"))
    }
}

fn echo_of(characters: &[char]) -> Option<Message> {
    match characters {
        [] => None,
        [character] => Some(name_of(*character)),
        _ => Some(message!("verbatim", text = String::from_iter(characters))),
    }
}

fn name_of(character: char) -> Message {
    if character == ' ' { message!("echo-space") } else { message!("verbatim", text = character.to_string()) }
}

impl App {
    /// Gives a key to the screen's field. Returns whether it belonged there.
    pub(super) fn press_in_field(&mut self, chord: &Chord, text: String) -> bool {
        let has_focus = self.focused_row().role == Role::Field;
        if chord.is_character() || (chord.key() == "Space" && has_focus) {
            self.edit(&Edit::Insert(text));
            return true;
        }
        let command = self.settings.keymap.command(chord);
        let Some(editor) = self.screen_mut().editor_mut().filter(|_| has_focus) else { return false };
        let echo = match chord.key() {
            _ if command == Some(Command::Undo) => editor.undo(),
            "Left" => editor.move_caret(editor.caret.saturating_sub(1)),
            "Right" => editor.move_caret(editor.caret + 1),
            "Home" => editor.move_caret(0),
            "End" => editor.move_caret(usize::MAX),
            "V" if chord.ctrl => {
                self.effects.push(Effect::RequestPaste);
                return true;
            }
            _ => return false,
        };
        self.narrator.mention(&self.say(&echo));
        true
    }

    /// Typing goes to the screen's field wherever the focus is, and brings the focus there.
    pub(super) fn edit(&mut self, edit: &Edit) {
        let field = self.visit().page.rows.iter().position(|row| row.role == Role::Field);
        let (Some(field), Some(editor)) = (field, self.screen_mut().editor_mut()) else { return };
        match edit {
            Edit::Insert(text) if editor.characters.len() + text.chars().count() > MOST_CHARACTERS => {
                return self.fail(&message!("field-too-long", count = MOST_CHARACTERS));
            }
            Edit::Insert(text) | Edit::Compose(text) if text.is_empty() && editor.composition.is_empty() => return,
            _ => {}
        }
        let echo = editor.apply(edit);
        self.visit_mut().cursor = Cursor::at(field);
        if let Some(echo) = echo {
            self.narrator.mention(&self.say(&echo));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    fn echo(editor: &mut Editor, edit: &Edit) -> String {
        editor.apply(edit).unwrap().translate(Language::English)
    }

    #[test]
    fn a_letter_is_echoed_and_a_space_echoes_the_word() {
        let mut editor = Editor::with("big ca");
        assert_eq!(echo(&mut editor, &Edit::Insert("t".into())), "t");
        assert_eq!(echo(&mut editor, &Edit::Insert(" ".into())), "cat");
        assert_eq!(echo(&mut editor, &Edit::Insert(" ".into())), "space");
        assert_eq!(echo(&mut editor, &Edit::Delete { before: 1, after: 0 }), "Deleted space");
    }

    #[test]
    fn every_way_of_typing_vietnamese_gives_the_same_text() {
        let insert = |text: &str| Edit::Insert(text.into());
        let backspace = Edit::Delete { before: 1, after: 0 };
        for edits in [
            vec![Edit::Compose("Ha".into()), Edit::Compose("Hà".into()), insert("Hà")],
            vec![insert("Ha"), backspace, insert("à")],
            vec![insert("Ha"), insert("\u{300}")],
        ] {
            let mut editor = Editor::default();
            for edit in &edits {
                editor.apply(edit);
            }
            assert_eq!((editor.text().as_str(), editor.caret), ("Hà", 2));
        }
    }
}
