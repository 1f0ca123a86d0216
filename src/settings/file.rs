//! The settings file: TOML with one setting on each line.
//!
//! Lines are read and replaced one by one, so that a typo costs only its own line, and so that the
//! reader's comments and mistakes are never overwritten.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{Key, SettingError, Settings};
use crate::message;
use crate::model::{Explain, Message};

/// A settings file, which need not exist.
#[derive(Clone, Debug)]
pub struct SettingsFile {
    path: PathBuf,
}

/// What a settings file held.
#[derive(Debug, Default)]
pub struct Loaded {
    pub settings: Settings,
    /// The keys that the file set. All others have their defaults.
    pub given: Vec<Key>,
    pub faults: Vec<FileError>,
}

/// Something wrong with the settings file.
#[derive(Debug)]
pub enum FileError {
    Unreadable { path: PathBuf, cause: io::Error },
    Unwritable { path: PathBuf, cause: io::Error },
    Line { path: PathBuf, number: usize, cause: Message },
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn load(&self) -> Loaded {
        let mut loaded = Loaded::default();
        let text = self.read().unwrap_or_else(|cause| {
            loaded.faults.push(FileError::Unreadable { path: self.path.clone(), cause });
            String::new()
        });
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !is_blank(line)) {
            match apply(line, &mut loaded.settings) {
                Ok(key) => loaded.given.push(key),
                Err(cause) => loaded.faults.push(FileError::Line { path: self.path.clone(), number, cause }),
            }
        }
        loaded
    }

    /// Replaces the line of one key, atomically, and keeps all other lines.
    pub fn save(&self, key: Key, value: &str) -> Result<(), FileError> {
        self.replace_line(key, value).map_err(|cause| FileError::Unwritable { path: self.path.clone(), cause })
    }

    fn replace_line(&self, key: Key, value: &str) -> io::Result<()> {
        let text = self.read()?;
        let names_key = |line: &str| split(line).is_some_and(|(name, _)| Key::parse(&name) == Ok(key));
        let place = text.lines().position(names_key);
        let mut lines: Vec<&str> = text.lines().filter(|line| !names_key(line)).collect();
        let line = format!("{key} = {}", toml_value(value));
        lines.insert(place.unwrap_or(lines.len()), &line);

        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(draft, "{}", lines.join("\n"))?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }

    fn read(&self) -> io::Result<String> {
        match fs::read(&self.path) {
            Ok(bytes) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(error),
        }
    }
}

fn is_blank(line: &str) -> bool {
    matches!(line.trim_start().chars().next(), None | Some('#'))
}

fn apply(line: &str, settings: &mut Settings) -> Result<Key, Message> {
    let (name, value) = split(line).ok_or_else(|| message!("settings-not-a-setting"))?;
    let set = |key| settings.set(key, &value).map(|()| key);
    Key::parse(&name).and_then(set).map_err(|error: SettingError| error.explain())
}

/// The key and the value of a line. People leave the quotes off, so a bare value counts as typed.
fn split(line: &str) -> Option<(String, String)> {
    let (name, typed) = line.split_once('=')?;
    let document = format!("value = {typed}").parse::<toml_edit::DocumentMut>().ok();
    let value = match document.as_ref().and_then(|document| document.get("value")?.as_value()) {
        Some(toml_edit::Value::String(text)) => text.value().clone(),
        Some(other) => other.clone().decorated("", "").to_string(),
        None => typed.trim().split(" #").next()?.trim().trim_matches(['“', '”', '«', '»']).to_owned(),
    };
    Some((name.trim().trim_matches('"').to_owned(), value))
}

fn toml_value(text: &str) -> impl fmt::Display {
    let on_one_line = text.replace(char::is_control, " ");
    text.parse::<i64>().map_or_else(|_| toml_edit::Value::from(on_one_line), toml_edit::Value::from)
}

impl Explain for FileError {
    fn explain(&self) -> Message {
        match self {
            Self::Unreadable { path, cause } => {
                message!("settings-unreadable", path = path.display().to_string(), cause = cause.to_string())
            }
            Self::Unwritable { path, cause } => {
                message!("settings-unwritable", path = path.display().to_string(), cause = cause.to_string())
            }
            Self::Line { path, number, cause } => {
                message!("settings-bad-line", path = path.display().to_string(), line = *number, cause = cause.clone())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Colour, Setting, Theme};

    fn file_with(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile) {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::new(folder.path().join("settings.toml"));
        fs::write(&file.path, bytes).unwrap();
        (folder, file)
    }

    #[test]
    fn a_file_as_people_type_it_reads_like_a_clean_one() {
        let typed = "\u{feff}Text_Size = 96 # big\r\n\r\n  THEME=Dim Amber  # calm\r\ntext-colour = #ffeb3b\r\n";
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [typed.as_bytes(), &utf16] {
            let Loaded { settings, faults, .. } = file_with(bytes).1.load();
            assert!(faults.is_empty(), "{faults:?}");
            assert_eq!(settings.text_size.get(), 96);
            assert_eq!((settings.theme, settings.text_colour), (Theme::DimAmber, Colour::YELLOW));
        }
    }

    #[test]
    fn a_wrong_line_is_named_and_costs_nothing_else() {
        let (_folder, file) = file_with(b"# mine\ntext-size = 9000\ntheme = \"day\"\nthme = \"night\nnonsense\n");
        let loaded = file.load();
        let lines = loaded.faults.iter().map(|fault| match fault {
            FileError::Line { number, .. } => *number,
            other => panic!("{other:?}"),
        });
        assert_eq!(lines.collect::<Vec<_>>(), [2, 4, 5]);
        assert_eq!((loaded.settings.text_size.get(), loaded.settings.theme), (40, Theme::Day));

        file.save(Key::Setting(Setting::Theme), "paper").unwrap();
        let saved = fs::read_to_string(&file.path).unwrap();
        assert_eq!(saved, "# mine\ntext-size = 9000\ntheme = \"paper\"\nthme = \"night\nnonsense\n");
    }

    #[test]
    fn a_value_stays_text_on_its_own_line() {
        let (_folder, file) = file_with(b"");
        file.save(Key::Setting(Setting::VoiceEn), "a \"b\"\ntheme = \"day\"").unwrap();
        let settings = file.load().settings;
        assert_eq!(settings.voice_en.0.as_deref(), Some("a \"b\" theme = \"day\""));
        assert_eq!(settings.theme, Theme::Night);
    }
}
