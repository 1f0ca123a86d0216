//! A program that a test started, and that ends with the test.

use std::fs;
use std::io::Read;
use std::process::{Child, Command, ExitStatus};

use super::poll;

pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command.spawn().unwrap_or_else(|error| panic!("cannot start {}: {error}", command.get_program().display())),
        )
    }

    /// Sends a signal, such as `STOP`.
    pub fn signal(&self, name: &str) {
        Command::new("kill").args(["-s", name, &self.0.id().to_string()]).status().unwrap();
    }

    /// Its one child whose command line holds `name`.
    pub fn child(&self, name: &str) -> Descendant {
        let found = Command::new("pgrep").args(["-P", &self.0.id().to_string(), "-f", name]).output().unwrap();
        Descendant(String::from_utf8(found.stdout).unwrap().trim().parse().expect("there should be one such child"))
    }

    pub fn wait(&mut self) -> ExitStatus {
        poll(|| self.0.try_wait().unwrap()).expect("the program should end")
    }

    /// Waits for the end, and gives the exit code and the piped standard error.
    pub fn outcome(mut self) -> (Option<i32>, String) {
        let (status, mut errors) = (self.wait(), String::new());
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (status.code(), errors)
    }
}

impl Drop for Process {
    /// Asks first, so that servers remove their sockets and end their own children.
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal("CONT");
            self.signal("TERM");
            if poll(|| self.0.try_wait().unwrap()).is_none() {
                self.0.kill().unwrap();
                self.0.wait().unwrap();
            }
        }
    }
}

/// A process that a [`Process`] started.
pub struct Descendant(u32);

impl Descendant {
    pub fn kill(&self) {
        Command::new("kill").args(["-s", "KILL", &self.0.to_string()]).status().unwrap();
    }

    /// An ended process that nobody has waited for is still listed, but has no executable.
    pub fn has_ended(&self) -> bool {
        fs::read_link(format!("/proc/{}/exe", self.0)).is_err()
    }
}
