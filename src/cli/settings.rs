//! `settings`: lists, reads or sets.

use serde::Serialize;
use strum::IntoEnumIterator;

use super::{Context, Failure, Outcome, help};
use crate::message;
use crate::model::Explain;
use crate::settings::{Key, Setting, SettingError, Settings};

#[derive(clap::Args)]
pub struct Command {
    #[arg(help = help(&message!("help-settings-key")))]
    key: Option<String>,
    #[arg(help = help(&message!("help-settings-value")))]
    value: Option<String>,
}

#[derive(Serialize)]
struct Record {
    key: String,
    value: serde_json::Value,
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        let wrong_usage = |error: SettingError| Failure::WrongUsage(error.explain());
        let mut settings = context.settings.clone();
        let Some(key) = self.key else {
            let bindings = settings.keymap.changed_commands().into_iter().map(Key::Binding);
            return Setting::iter()
                .map(Key::Setting)
                .chain(bindings)
                .try_for_each(|key| print(context, &settings, key));
        };
        let key = Key::parse(&key).map_err(wrong_usage)?;
        if let Some(value) = self.value {
            settings.set(key, &value).map_err(wrong_usage)?;
            context.home.settings_file().save(key, &settings.text(key))?;
        }
        print(context, &settings, key)
    }
}

fn print(context: &Context, settings: &Settings, key: Key) -> Outcome {
    let text = settings.text(key);
    let value = text.parse::<u16>().map_or_else(|_| text.as_str().into(), Into::into);
    context.terminal.print(&Record { key: key.to_string(), value }, || format!("{key}: {text}"))
}
