//! Which key runs which command.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::SettingError;
use crate::model::{Chord, Command};

/// The default keys, with the reader's changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    /// `None` takes the command's shortcut away.
    changes: BTreeMap<Command, Option<Chord>>,
}

impl Keymap {
    /// The keys of a command. A basic key stays whatever the reader binds, and a default key gives
    /// way when the reader has bound it to another command.
    pub fn chords(&self, command: Command) -> Vec<Chord> {
        let change = self.changes.get(&command);
        let is_rebound = |chord: &Chord| self.changes.values().flatten().any(|other| other == chord);
        let mut chords = command.default_chords();
        chords.retain(|chord| chord.is_basic() || (change.is_none() && !is_rebound(chord)));
        chords.extend(change.cloned().flatten());
        chords
    }

    pub fn command(&self, chord: &Chord) -> Option<Command> {
        Command::iter().find(|&command| self.chords(command).contains(chord))
    }

    pub fn changed_commands(&self) -> Vec<Command> {
        self.changes.keys().copied().collect()
    }

    /// The reader's change as the file spells it: a chord, `none` or `default`.
    pub(super) fn text(&self, command: Command) -> String {
        match self.changes.get(&command) {
            None => "default".to_owned(),
            Some(None) => "none".to_owned(),
            Some(Some(chord)) => chord.to_string(),
        }
    }

    pub(super) fn set(&mut self, command: Command, text: &str) -> Result<(), SettingError> {
        match text.to_lowercase().as_str() {
            "default" => self.changes.remove(&command),
            "none" | "" => self.changes.insert(command, None),
            _ => {
                let chord = Chord::parse(text).ok_or_else(|| SettingError::NoSuchChord(text.to_owned()))?;
                self.check_free(&chord, command)?;
                self.changes.insert(command, Some(chord).filter(|chord| !chord.is_basic()))
            }
        };
        Ok(())
    }

    fn check_free(&self, chord: &Chord, wanted_by: Command) -> Result<(), SettingError> {
        match self.command(chord).filter(|&owner| owner != wanted_by) {
            Some(owner) if chord.is_basic() || self.changes.contains_key(&owner) => {
                Err(SettingError::ChordTaken { chord: chord.clone(), owner })
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command_of(keymap: &Keymap, chord: &str) -> Option<Command> {
        keymap.command(&Chord::parse(chord).unwrap())
    }

    #[test]
    fn two_commands_can_swap_keys() {
        let mut keymap = Keymap::default();
        keymap.set(Command::Refresh, "F7").unwrap();
        assert_eq!(keymap.chords(Command::NextTheme), []);
        keymap.set(Command::NextTheme, "F5").unwrap();
        assert_eq!(command_of(&keymap, "F7"), Some(Command::Refresh));
        assert_eq!(command_of(&keymap, "F5"), Some(Command::NextTheme));
    }

    #[test]
    fn a_basic_key_cannot_be_lost() {
        let mut keymap = Keymap::default();
        assert!(keymap.set(Command::Quit, "Down").is_err());
        keymap.set(Command::Down, "N").unwrap();
        assert_eq!(command_of(&keymap, "Down"), Some(Command::Down));
        assert_eq!(command_of(&keymap, "N"), Some(Command::Down));
        assert_eq!(command_of(&keymap, "Tab"), None);
    }
}
