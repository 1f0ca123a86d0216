//! The ways to the window: with no command, `demo` and `open`. With no display, each prints its stories instead.

use chrono::Utc;

use super::{Context, Failure, Outcome, help, library};
use crate::app::{Offer, Opening, Start};
use crate::engine::{Engine, texts};
use crate::model::StoryFilter;
use crate::settings::Home;
use crate::{message, ui};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help(&message!("help-demo")))]
    Demo,
    #[command(about = help(&message!("help-open")))]
    Open {
        #[arg(value_name = "INPUT", help = help(&message!("help-open-input")))]
        inputs: Vec<String>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        let opening = match self {
            Self::Demo => Opening::Samples,
            Self::Open { inputs } => {
                let inputs: Vec<_> = inputs.into_iter().map(without_file_scheme).collect();
                match Offer::among(&inputs) {
                    None if !inputs.is_empty() => Opening::Texts(
                        texts::read_inputs(&inputs, Utc::now())?.into_iter().map(|text| text.entry).collect(),
                    ),
                    offer => Opening::Library(offer),
                }
            }
        };
        show(context, opening)
    }
}

fn show(context: &Context, opening: Opening) -> Outcome {
    if context.terminal.is_json() {
        return print(context, opening);
    }
    if !ui::has_display() {
        context.terminal.say(&message!("no-display"));
        return print(context, opening);
    }
    Ok(ui::run(Start {
        home: context.home.clone(),
        settings: context.home.settings_file().load(),
        opening,
        catalogue_file: std::env::var_os("NEWSLOUPE_CATALOGUE").filter(|file| !file.is_empty()).map(Into::into),
        downloads: Home::downloads(),
    })?)
}

fn print(context: &Context, opening: Opening) -> Outcome {
    let (preferences, now) = (context.settings.preferences(), Utc::now());
    let language = (!context.terminal.is_json()).then_some(context.settings.language);
    let engine = match opening {
        Opening::Samples => Engine::sample(language, preferences, now)?,
        Opening::Texts(entries) => Engine::of_texts(entries, preferences, now)?,
        Opening::Library(Some(_)) => return Err(Failure::Failed(message!("offer-needs-window"))),
        Opening::Library(None) => {
            let engine = library::open(context)?;
            if engine.feeds()?.is_empty() {
                context.terminal.say(&message!("no-feeds-so-samples"));
                Engine::sample(language, preferences, now)?
            } else {
                // What was fetched before is still worth reading when nothing can be fetched now.
                if let Err(failure) = library::refresh(context, &engine, true) {
                    let _exit_code = failure.report(&context.terminal);
                }
                engine
            }
        }
    };
    library::print_stories(context, &engine, &engine.story_ids(&StoryFilter::default())?)
}

/// A desktop hands files over as `file:` addresses.
fn without_file_scheme(input: String) -> String {
    let path =
        url::Url::parse(&input).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok());
    path.map_or(input, |path| path.display().to_string())
}
