//! `serve`: the HTTP API.

use clap::Args;
use serde::Serialize;

use super::{Context, Outcome, help, library};
use crate::api::{Options, Server};
use crate::message;

#[derive(Args)]
pub struct Command {
    #[arg(long, value_name = "N", help = help(&message!("help-serve-port")))]
    port: Option<u16>,
}

/// The first line of output, for the program that started this one.
#[derive(Serialize)]
struct Ready<'a> {
    url: String,
    token: &'a str,
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        // A library that cannot be opened is reported now, and not at the first request.
        library::open(context)?;
        let server = Server::bind(Options {
            port: self.port.unwrap_or(0),
            folder: &context.home.data_folder().join("api"),
            library_file: context.home.library_file(),
            preferences: context.settings.preferences(),
            language: context.settings.language,
        })?;
        let ready = Ready { url: server.url(), token: server.owner_token() };
        context.terminal.print_text(&serde_json::to_string(&ready).expect("two strings are valid JSON"))?;
        context.terminal.flush()?;
        context.terminal.say(&message!("api-serving", url = ready.url));
        Ok(server.run()?)
    }
}
