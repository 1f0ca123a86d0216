//! Settings that are numbers within limits.

use super::{Choice, Direction, Value};
use crate::message;
use crate::model::Message;

/// A whole number. Any within the ends of its ladder is allowed; the keys step along the rungs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    value: u16,
    rungs: &'static [u16],
    unit: Unit,
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    Percent,
    Characters,
    Days,
    /// Between refreshes, where none means never.
    Minutes,
}

/// The size of body text, in logical pixels.
pub struct TextSize;

impl TextSize {
    pub const DEFAULT: u16 = 40;
    /// Each about 1.2 times the last.
    pub const STEPS: &[u16] = &[16, 19, 23, 28, 33, 40, 48, 56, 64, 80, 96, 114, 136, 162, 192];
}

impl Number {
    pub const fn new(value: u16, rungs: &'static [u16], unit: Unit) -> Self {
        Self { value, rungs, unit }
    }

    pub fn get(self) -> u16 {
        self.value
    }

    /// A percentage as a factor.
    pub fn share(self) -> f32 {
        f32::from(self.value) / 100.0
    }

    fn limits(self) -> (u16, u16) {
        (self.rungs[0], self.rungs[self.rungs.len() - 1])
    }
}

impl Value for Number {
    fn text(&self) -> String {
        self.value.to_string()
    }

    fn set(&mut self, text: &str) -> bool {
        let (least, most) = self.limits();
        let digits = text.trim_end_matches("px").trim_end_matches('%').trim_end().trim_end_matches(".0");
        digits.parse().ok().filter(|value| (least..=most).contains(value)).map(|value| self.value = value).is_some()
    }

    fn label(&self) -> Message {
        match self.unit {
            Unit::Plain => message!("verbatim", text = self.text()),
            Unit::Percent => message!("unit-percent", count = self.value),
            Unit::Characters => message!("unit-characters", count = self.value),
            Unit::Days => message!("unit-days", count = self.value),
            Unit::Minutes => message!("unit-refresh-minutes", count = self.value),
        }
    }

    fn choices(&self) -> Vec<Choice> {
        self.rungs.iter().map(|&value| Choice::of(&Self { value, ..*self })).collect()
    }

    fn expected(&self) -> Message {
        let (least, most) = self.limits();
        message!("settings-expected-number", least = least, most = most)
    }

    /// Stops at the ends: one press must never turn the largest print into the smallest.
    fn step(&mut self, direction: Direction) {
        let mut rungs = self.rungs.iter().copied();
        let next = match direction {
            Direction::Forward => rungs.find(|&rung| rung > self.value),
            Direction::Back => rungs.rfind(|&rung| rung < self.value),
        };
        self.value = next.unwrap_or(self.value);
    }
}
