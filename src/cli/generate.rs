//! `generate`: the man pages and the shell completions, from the same table as the parser.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Arguments, Failure, Outcome, help};
use crate::message;

/// Where each shell looks, under a `share` folder.
const COMPLETIONS: [(Shell, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", "newsloupe"),
    (Shell::Fish, "fish/vendor_completions.d", "newsloupe.fish"),
    (Shell::Zsh, "zsh/site-functions", "_newsloupe"),
];

#[derive(Args)]
pub struct Command {
    #[arg(value_name = "DIR", help = help(&message!("help-generate-folder")))]
    share: PathBuf,
}

impl Command {
    pub fn run(self) -> Outcome {
        write_into(&self.share).map_err(|error| {
            let path = self.share.display().to_string();
            Failure::Failed(message!("generate-unwritable", path = path, cause = error.to_string()))
        })
    }
}

fn write_into(share: &Path) -> io::Result<()> {
    let made = |name| {
        let folder = share.join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    };
    for (shell, folder, file) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
        fs::write(made(folder)?.join(file), script)?;
    }
    clap_mangen::generate_to(Arguments::command(), made("man/man1")?)
}
