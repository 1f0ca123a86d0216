//! The commands on any text, which leave the library alone.

mod extract;
mod group;
mod map;
mod preview;
mod summarize;

use super::{Context, Outcome, help};
use crate::engine::texts::{self, Text};
use crate::message;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help(&message!("help-group")))]
    Group(group::Command),
    #[command(about = help(&message!("help-summarize")))]
    Summarize(summarize::Command),
    #[command(about = help(&message!("help-map")))]
    Map(map::Command),
    #[command(about = help(&message!("help-extract")))]
    Extract(extract::Command),
    #[command(about = help(&message!("help-preview")))]
    Preview(preview::Command),
}

/// The texts that a command works on.
#[derive(clap::Args)]
pub struct Inputs {
    #[arg(value_name = "INPUT", required = true, help = help(&message!("help-inputs")))]
    inputs: Vec<String>,
}

impl Inputs {
    pub fn read(&self) -> Outcome<Vec<Text>> {
        Ok(texts::read_inputs(&self.inputs, chrono::Utc::now())?)
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Group(command) => command.run(context),
            Self::Summarize(command) => command.run(context),
            Self::Map(command) => command.run(context),
            Self::Extract(command) => command.run(context),
            Self::Preview(command) => command.run(context),
        }
    }
}
