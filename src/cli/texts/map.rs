//! `map`: one mind map of all the inputs.

use super::Inputs;
use crate::cli::{Context, Outcome};
use crate::contract::Map;
use crate::engine::texts;
use crate::message;
use crate::model::MindMap;

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    inputs: Inputs,
}

impl Command {
    pub fn run(self, Context { terminal, .. }: &Context) -> Outcome {
        let Some(map) = texts::mind_map(&self.inputs.read()?) else {
            terminal.say(&message!("map-no-keywords"));
            return Ok(());
        };
        terminal.print(&Map::from(&map), || outline(&map, 0))
    }
}

fn outline(map: &MindMap, depth: usize) -> String {
    let branches = map.branches.iter().map(|branch| outline(branch, depth + 1));
    branches.fold("  ".repeat(depth) + &map.keyword, |lines, branch| lines + "\n" + &branch)
}
