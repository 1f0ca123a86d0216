//! `map`: one mind map of all the inputs.

use std::fs;
use std::path::PathBuf;

use super::Inputs;
use crate::app::map_svg;
use crate::cli::{Context, Failure, Outcome, help};
use crate::contract::Map;
use crate::engine::texts;
use crate::message;
use crate::model::MindMap;

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "FILE.svg", help = help(&message!("help-map-out")))]
    out: Option<PathBuf>,
}

impl Command {
    pub fn run(self, Context { terminal, settings, .. }: &Context) -> Outcome {
        // A slip such as `map --out a.txt b.txt` must not overwrite a text.
        if self
            .out
            .as_ref()
            .is_some_and(|out| !out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")))
        {
            return Err(Failure::WrongUsage(message!("map-not-svg")));
        }
        let Some(map) = texts::mind_map(&self.inputs.read()?) else {
            let nothing = message!("map-no-keywords");
            if self.out.is_some() {
                return Err(Failure::Failed(nothing));
            }
            terminal.say(&nothing);
            return Ok(());
        };
        let Some(out) = self.out else { return terminal.print(&Map::from(&map), || outline(&map, 0)) };
        let file = out.display().to_string();
        fs::write(out, map_svg(&map, settings))
            .map_err(|error| Failure::Failed(message!("map-unwritable", file = &file, cause = error.to_string())))?;
        terminal.print(&Map::from(&map), || terminal.translate(&message!("map-saved", file = &file)))
    }
}

fn outline(map: &MindMap, depth: usize) -> String {
    let branches = map.branches.iter().map(|branch| outline(branch, depth + 1));
    branches.fold("  ".repeat(depth) + &map.keyword, |lines, branch| lines + "\n" + &branch)
}
