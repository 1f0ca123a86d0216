//! The manual's tables are made from the program's own. `NEWSLOUPE_WRITE_MANUAL=1` writes them anew.

use std::fs;

use newsloupe::model::{Command, Language, Message};
use newsloupe::settings::{Key, Setting, Settings};
use strum::IntoEnumIterator;

use crate::sources::path;

/// Compares the last table of a page.
fn check_table(page: &str, header: [&str; 3], rows: impl Iterator<Item = [String; 3]>) {
    let lines = [header.map(String::from), ["---"; 3].map(String::from)].into_iter().chain(rows);
    let table = lines.map(|cells| format!("| {} |", cells.join(" | "))).collect::<Vec<_>>().join("\n") + "\n";
    let text = fs::read_to_string(path(page)).unwrap().replace("\r\n", "\n");
    let (prose, written) = text.split_at(text.find(&format!("| {} | {} |", header[0], header[1])).unwrap());
    if std::env::var_os("NEWSLOUPE_WRITE_MANUAL").is_some() {
        fs::write(path(page), prose.to_owned() + &table).unwrap();
    } else {
        assert_eq!(written, table, "{page} is out of date");
    }
}

fn english(message: &Message) -> String {
    message.translate(Language::English)
}

#[test]
fn the_table_of_keys_is_current() {
    let row = |command: Command| {
        let chords: Vec<_> =
            command.default_chords().iter().map(|chord| chord.to_string().replace("Cmd", "Ctrl")).collect();
        let keys = if chords.is_empty() { "In the menu".to_owned() } else { chords.join(", ") };
        [english(&command.label()), keys, format!("`{}`", Key::Binding(command))]
    };
    check_table("docs/keys.md", ["Command", "Keys", "Name in the settings file"], Command::iter().map(row));
}

#[test]
fn the_table_of_settings_is_current() {
    let defaults = Settings::default();
    let row = |setting: Setting| {
        let value = defaults.value(setting);
        let usual = if setting == Setting::Language { "the system's".to_owned() } else { value.text() };
        let is_voice = Language::iter().any(|language| Setting::voice_of(language) == setting);
        let expected = if is_voice { "Give the name of a voice.".to_owned() } else { english(&value.expected()) };
        [english(&setting.label()), format!("`{}`", Key::Setting(setting)), format!("{expected} Usually {usual}.")]
    };
    check_table("docs/settings.md", ["Setting", "Name", "Values"], Setting::iter().map(row));
}
