//! The commands and the flags that all of them take.

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};

use super::{generate, library, say, serve, settings, texts, window};
use crate::model::{Language, Message};
use crate::{i18n, message};

#[derive(Parser)]
#[command(version, about = help(&message!("help-program")))]
pub struct Arguments {
    #[arg(long, global = true, env = "NEWSLOUPE_HOME", value_name = "DIR", help = help(&message!("help-home")))]
    pub home: Option<PathBuf>,
    #[arg(long, global = true, help = help(&message!("help-json")))]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Window(window::Command),
    #[command(flatten)]
    Library(library::Command),
    #[command(flatten)]
    Texts(texts::Command),
    #[command(about = help(&message!("help-say")))]
    Say(say::Command),
    #[command(about = help(&message!("help-settings")))]
    Settings(settings::Command),
    #[command(about = help(&message!("help-serve")))]
    Serve(serve::Command),
    #[command(about = help(&message!("help-generate")))]
    Generate(generate::Command),
}

impl Default for Command {
    fn default() -> Self {
        Self::Window(window::Command::Open { inputs: Vec::new() })
    }
}

/// A line of `--help`. It follows the system's language, since `--home` is not yet read.
pub fn help(message: &Message) -> String {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(i18n::system_language);
    message.translate(*LANGUAGE)
}
