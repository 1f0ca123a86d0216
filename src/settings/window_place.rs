//! The size and place that the window had when it was last closed.

use super::{Choice, Value};
use crate::message;
use crate::model::Message;

const SIDES: std::ops::RangeInclusive<i16> = 200..=16_000;

/// Where the window opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowPlace {
    Maximised,
    /// In logical pixels.
    At {
        left: i16,
        top: i16,
        width: i16,
        height: i16,
    },
}

impl Value for WindowPlace {
    fn text(&self) -> String {
        match self {
            Self::Maximised => "maximised".to_owned(),
            Self::At { left, top, width, height } => format!("{left} {top} {width} {height}"),
        }
    }

    fn set(&mut self, text: &str) -> bool {
        let numbers: Result<Vec<i16>, _> = text.split_whitespace().map(str::parse).collect();
        *self = match numbers.as_deref() {
            Ok(&[left, top, width, height]) if SIDES.contains(&width) && SIDES.contains(&height) => {
                Self::At { left, top, width, height }
            }
            _ if ["maximised", "maximized"].contains(&text.to_lowercase().as_str()) => Self::Maximised,
            _ => return false,
        };
        true
    }

    fn choices(&self) -> Vec<Choice> {
        vec![Choice::of(&Self::Maximised)]
    }

    fn expected(&self) -> Message {
        message!("settings-expected-window")
    }
}
