//! The commands on the library.

mod feeds;
mod finding;
mod refreshing;
mod stories;

pub use self::{refreshing::refresh, stories::print_stories};
use super::{Context, Outcome, help};
use crate::engine::Engine;
use crate::message;
use crate::model::Explain;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help(&message!("help-add")))]
    Add(feeds::Add),
    #[command(about = help(&message!("help-remove")))]
    Remove(feeds::Remove),
    #[command(about = help(&message!("help-import")))]
    Import(feeds::Import),
    #[command(about = help(&message!("help-export")))]
    Export,
    #[command(about = help(&message!("help-feeds")))]
    Feeds,
    #[command(about = help(&message!("help-refresh")))]
    Refresh(refreshing::Refresh),
    #[command(about = help(&message!("help-stories")))]
    Stories(stories::List),
    #[command(about = help(&message!("help-mark")))]
    Mark(stories::Mark),
    #[command(about = help(&message!("help-search")))]
    Search(finding::Search),
    #[command(about = help(&message!("help-similar")))]
    Similar(finding::Similar),
    #[command(about = help(&message!("help-trends")))]
    Trends(finding::Trends),
    #[command(about = help(&message!("help-regroup")))]
    Regroup(refreshing::Regroup),
}

impl Command {
    /// If the library proves damaged on the way, it is rescued and the command is run once more.
    pub fn run(self, context: &Context) -> Outcome {
        let engine = open(context)?;
        let outcome = self.run_on(context, &engine);
        if outcome.is_ok() || !engine.is_damaged() {
            return outcome;
        }
        drop(engine);
        self.run_on(context, &open(context)?)
    }

    fn run_on(&self, context: &Context, engine: &Engine) -> Outcome {
        match self {
            Self::Add(command) => command.run(context, engine),
            Self::Remove(command) => command.run(context, engine),
            Self::Import(command) => command.run(context, engine),
            Self::Export => context.terminal.print_text(engine.export_opml()?.trim_end()),
            Self::Feeds => feeds::list(context, engine),
            Self::Refresh(command) => command.run(context, engine),
            Self::Stories(command) => command.run(context, engine),
            Self::Mark(command) => command.run(context, engine),
            Self::Search(command) => command.run(context, engine),
            Self::Similar(command) => command.run(context, engine),
            Self::Trends(command) => command.run(context, engine),
            Self::Regroup(command) => command.run(context, engine),
        }
    }
}

/// Opens the reader's library and brings it up to date, saying what had to be done.
pub fn open(context: &Context) -> Outcome<Engine> {
    let attempt = || -> Outcome<Engine> {
        let mut engine = Engine::open(&context.home.library_file(), context.settings.preferences())?;
        let failure = engine.catch_up().err().map(|error| error.explain());
        // What is already there can be read even when nothing can be written.
        engine.take_notice().iter().chain(&failure).for_each(|message| context.terminal.say(message));
        Ok(engine)
    };
    let engine = attempt()?;
    if !engine.is_damaged() {
        return Ok(engine);
    }
    drop(engine);
    attempt()
}
