//! How a command ends when it cannot finish.

use std::process::ExitCode;

use super::Terminal;
use crate::model::{Explain, Message};

const WRONG_USAGE: u8 = 2;

/// How a command ended.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped. Any error that can [`Explain`] itself becomes one through `?`.
#[derive(Debug)]
pub enum Failure {
    Failed(Message),
    WrongUsage(Message),
    /// Whoever was reading the output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn report(self, terminal: &Terminal) -> ExitCode {
        let (message, code) = match self {
            Self::Failed(message) => (message, ExitCode::FAILURE),
            Self::WrongUsage(message) => (message, ExitCode::from(WRONG_USAGE)),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        terminal.say(&message);
        code
    }
}

impl<E: Explain> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Failed(error.explain())
    }
}
