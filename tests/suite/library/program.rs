//! The real program, with a home of its own.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_newsloupe");

pub struct Program {
    pub home: TempDir,
}

impl Program {
    pub fn new() -> Self {
        Self { home: tempfile::tempdir().unwrap() }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn library(&self) -> PathBuf {
        self.file("library.sqlite")
    }

    /// `executable` is the program, or something that will start it.
    pub fn command_through(&self, executable: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(executable);
        command.env("NEWSLOUPE_HOME", self.home.path()).env("NO_PROXY", "*");
        command.env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.command_through(EXECUTABLE);
        command.args(arguments);
        command
    }

    /// It must succeed. Gives its standard output and standard error.
    pub fn run(&self, arguments: &[&str]) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", errors_of(&output));
        (String::from_utf8(output.stdout.clone()).unwrap(), errors_of(&output))
    }

    pub fn json(&self, arguments: &[&str]) -> Vec<Value> {
        let (lines, _) = self.run(&[&["--json"], arguments].concat());
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// It must exit with 1. Gives what it said.
    pub fn fail(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {}", errors_of(&output));
        errors_of(&output)
    }

    /// The id of the story with this headline.
    pub fn story(&self, title: &str) -> String {
        let stories = self.json(&["stories", "--all"]);
        stories.iter().find(|story| story["title"] == title).unwrap()["id"].as_str().unwrap().to_owned()
    }
}

pub fn errors_of(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// One key of each record, in the order of the alphabet.
pub fn each<'a>(records: &'a [Value], key: &str) -> Vec<&'a str> {
    let mut values: Vec<_> = records.iter().map(|record| record[key].as_str().unwrap()).collect();
    values.sort_unstable();
    values
}
