//! The `say` command, with the real Speech Dispatcher.

#![cfg(target_os = "linux")]

mod failures;
mod voices;

use std::process::{Command, Stdio};

use serde_json::json;

use crate::desktop::harness::{Process, Session};

/// `newsloupe say` on articles with these titles and texts.
fn say_command(session: &Session, articles: &[(&str, &str)]) -> Command {
    let lines = articles
        .iter()
        .zip(1..)
        .map(|((title, text), id)| json!({"id": format!("{id}"), "title": title, "text": text}));
    let file = session.write("news.jsonl", &lines.map(|line| line.to_string()).collect::<Vec<_>>().join("\n"));
    let mut command = session.newsloupe(&["say"]);
    command.arg(file).stderr(Stdio::piped());
    command
}

fn say(session: &Session, articles: &[(&str, &str)]) -> Process {
    Process::start(&mut say_command(session, articles))
}
