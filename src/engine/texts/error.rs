//! Why an input gave nothing.

use std::io;

use crate::model::{Explain, Message};
use crate::net::Fault;
use crate::{intake, message};

/// An address or a file that could not be read.
#[derive(Debug)]
pub enum Error {
    Net(Fault),
    Intake(intake::Error),
    File(io::Error),
    /// Another error, with the name of the input that it is about.
    Input {
        name: String,
        cause: Box<Error>,
    },
}

impl Error {
    pub(super) fn about(self, name: &str) -> Self {
        Self::Input { name: name.to_owned(), cause: Box::new(self) }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Net(fault)
    }
}

impl From<intake::Error> for Error {
    fn from(error: intake::Error) -> Self {
        Self::Intake(error)
    }
}

impl Explain for Error {
    fn explain(&self) -> Message {
        match self {
            Self::Net(fault) => fault.explain(),
            Self::Intake(error) => error.explain(),
            Self::File(error) => match error.kind() {
                io::ErrorKind::NotFound => message!("input-not-found"),
                io::ErrorKind::IsADirectory => message!("input-is-folder"),
                _ => message!("input-unreadable", cause = error.to_string()),
            },
            Self::Input { name, cause } => message!("input-fault", name = name, cause = cause.explain()),
        }
    }
}
