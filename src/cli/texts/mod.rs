//! The commands on any text, which leave the library alone.

mod extract;
mod preview;

use super::{Context, Outcome, help};
use crate::message;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help(&message!("help-extract")))]
    Extract(extract::Command),
    #[command(about = help(&message!("help-preview")))]
    Preview(preview::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        match self {
            Self::Extract(command) => command.run(context),
            Self::Preview(command) => command.run(context),
        }
    }
}
