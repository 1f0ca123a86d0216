//! Results go to standard output, and everything else to standard error.

use std::cell::RefCell;
use std::io::{self, BufWriter, Stdout, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{Failure, Outcome};
use crate::message;
use crate::model::{Language, Message};

/// The two output streams, in the reader's language.
pub struct Terminal {
    is_json: bool,
    language: Language,
    results: RefCell<BufWriter<Stdout>>,
}

impl Terminal {
    pub fn new(is_json: bool, language: Language) -> Self {
        Self { is_json, language, results: RefCell::new(BufWriter::new(io::stdout())) }
    }

    pub fn translate(&self, message: &Message) -> String {
        message.translate(self.language)
    }

    /// Prints one result: the record with `--json`, and otherwise the plain sentences.
    pub fn print(&self, record: &impl Serialize, plain: impl FnOnce() -> String) -> Outcome {
        if self.is_json {
            let line = serde_json::to_string(record).map_err(|error| write_failure(&error.into()))?;
            self.print_text(&line)
        } else {
            self.print_text(&plain())
        }
    }

    /// Prints a result that has only one form, and ends its last line.
    pub fn print_text(&self, text: &str) -> Outcome {
        writeln!(self.results.borrow_mut(), "{}", harmless(text)).map_err(|error| write_failure(&error))
    }

    pub fn flush(&self) -> Outcome {
        self.results.borrow_mut().flush().map_err(|error| write_failure(&error))
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    /// A bar on standard error, drawn only on a terminal.
    pub fn progress_bar(&self, label: &Message) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {pos}/{len} {wide_bar}").expect("the template is valid");
        ProgressBar::new(0).with_style(style.progress_chars("#-")).with_message(self.translate(label))
    }

    /// Tells the user something that is no result.
    pub fn say(&self, message: &Message) {
        // With standard error gone, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", harmless(&self.translate(message)));
    }
}

/// Drops the control characters with which a feed could command the terminal.
fn harmless(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', "")
}

fn write_failure(error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Failure::ClosedPipe
    } else {
        Failure::Failed(message!("terminal-unwritable", cause = error.to_string()))
    }
}
