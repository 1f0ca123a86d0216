//! `group`: which articles tell of one event.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use strum::IntoEnumIterator;

use super::Inputs;
use crate::cli::{Context, Outcome, help};
use crate::engine::texts;
use crate::message;
use crate::model::{Device, Grouping};

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_enum, default_value = "story", ignore_case = true, help = help(&message!("help-group-method")))]
    method: Method,
    #[arg(long, value_parser = devices(), default_value = "auto", ignore_case = true, help = help(&message!("help-group-device")))]
    device: Device,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    Story,
    Copies,
    Paper,
}

/// A story is named by the id of its first article.
#[derive(Serialize)]
struct Record<'a> {
    id: &'a str,
    story: &'a str,
    copy_of: Option<&'a str>,
}

fn devices() -> impl TypedValueParser<Value = Device> {
    PossibleValuesParser::new(Device::iter().map(<&str>::from)).try_map(|name| name.parse::<Device>())
}

impl Command {
    pub fn run(self, Context { terminal, .. }: &Context) -> Outcome {
        let texts = self.inputs.read()?;
        let memberships = match self.method {
            Method::Story => texts::group(&texts, Grouping::Stories, self.device),
            Method::Copies => texts::group(&texts, Grouping::Copies, self.device),
            Method::Paper => texts::group_as_in_paper(&texts, self.device),
        }?;
        memberships.iter().enumerate().try_for_each(|(place, membership)| {
            let id_of = |place: usize| texts[place].id.as_str();
            let (id, story, copy_of) = (id_of(place), id_of(membership.story), membership.copy_of.map(id_of));
            terminal.print(&Record { id, story, copy_of }, || {
                terminal.translate(&match copy_of {
                    Some(original) => message!("group-copy", id = id, original = original),
                    None if membership.story == place => message!("group-first", id = id),
                    None => message!("group-member", id = id, story = story),
                })
            })
        })
    }
}
