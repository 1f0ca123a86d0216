//! The command line: the same engine as the window, in plain sentences or as JSON Lines.

mod arguments;
mod failure;
mod generate;
mod library;
mod say;
mod serve;
mod settings;
mod terminal;
mod texts;
mod window;

use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Arguments, Command, help};
use self::failure::{Failure, Outcome};
use self::terminal::Terminal;
use crate::model::Explain;
use crate::settings::{Home, Settings};

/// What every command is given.
struct Context {
    terminal: Terminal,
    home: Home,
    settings: Settings,
}

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    let Arguments { home, json, command } = Arguments::parse();
    let home = match home.map_or_else(Home::standard, |folder| Ok(Home::at(&folder))) {
        Ok(home) => home,
        Err(error) => return Failure::from(error).report(&Terminal::new(json, crate::i18n::system_language())),
    };
    let loaded = home.settings_file().load();
    let terminal = Terminal::new(json, loaded.settings.language);
    for fault in &loaded.faults {
        terminal.say(&fault.explain());
    }
    let context = Context { terminal, home, settings: loaded.settings };
    let outcome = match command.unwrap_or_default() {
        Command::Window(command) => command.run(&context),
        Command::Library(command) => command.run(&context),
        Command::Texts(command) => command.run(&context),
        Command::Say(command) => command.run(&context),
        Command::Settings(command) => command.run(&context),
        Command::Serve(command) => command.run(&context),
        Command::Generate(command) => command.run(),
    };
    match outcome.and(context.terminal.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&context.terminal),
    }
}
