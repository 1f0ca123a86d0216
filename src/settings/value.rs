//! What every setting can do: be written, be read back, and step through its choices.

use strum::IntoEnumIterator;

use crate::message;
use crate::model::{Language, Message};

/// The value of one setting.
pub trait Value {
    /// As the file and the command line spell it.
    fn text(&self) -> String;

    /// Takes the value that `text` spells, or stays as it is and returns `false`.
    fn set(&mut self, text: &str) -> bool;

    /// As the reader sees and hears it.
    fn label(&self) -> Message {
        message!("verbatim", text = self.text())
    }

    /// The values to offer, in order.
    fn choices(&self) -> Vec<Choice>;

    /// What [`set`](Self::set) accepts.
    fn expected(&self) -> Message {
        let texts: Vec<_> = self.choices().into_iter().map(|choice| choice.text).collect();
        message!("settings-expected-choice", choices = texts.join(", "))
    }

    /// Takes the neighbouring choice, going round at the ends.
    fn step(&mut self, direction: Direction) {
        if let Some(choice) = direction.neighbour(&self.choices(), &self.text()) {
            self.set(&choice.text);
        }
    }
}

/// A value on offer.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: String,
    pub label: Message,
}

/// Along a list or a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl Choice {
    pub fn of(value: &impl Value) -> Self {
        Self { text: value.text(), label: value.label() }
    }
}

impl Direction {
    /// The choice next to the one that `current` spells, going round at the ends.
    pub fn neighbour<'a>(self, choices: &'a [Choice], current: &str) -> Option<&'a Choice> {
        choices.get(self.beside(choices.iter().position(|choice| choice.text == current), choices.len()))
    }

    /// The index next to `index` among `count`, going round at the ends.
    pub fn beside(self, index: Option<usize>, count: usize) -> usize {
        index.map_or(0, |index| (index + if self == Self::Forward { 1 } else { count - 1 }) % count)
    }
}

/// An enum whose variants are the choices of a setting.
pub trait Listed: Copy + IntoEnumIterator + Into<&'static str> + std::str::FromStr {
    fn name(self) -> Message;
}

impl<T: Listed> Value for T {
    fn text(&self) -> String {
        (*self).into().to_owned()
    }

    fn set(&mut self, text: &str) -> bool {
        text.replace([' ', '_'], "-").parse().map(|value| *self = value).is_ok()
    }

    fn label(&self) -> Message {
        self.name()
    }

    fn choices(&self) -> Vec<Choice> {
        T::iter().map(|value| Choice::of(&value)).collect()
    }
}

impl Listed for Language {
    fn name(self) -> Message {
        match self {
            Self::English => message!("language-en"),
            Self::Russian => message!("language-ru"),
            Self::Vietnamese => message!("language-vi"),
        }
    }
}

/// On or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch(pub bool);

impl Value for Switch {
    fn text(&self) -> String {
        if self.0 { "on" } else { "off" }.to_owned()
    }

    fn set(&mut self, text: &str) -> bool {
        self.0 = match text.to_lowercase().as_str() {
            "on" | "true" | "yes" => true,
            "off" | "false" | "no" => false,
            _ => return false,
        };
        true
    }

    fn label(&self) -> Message {
        if self.0 { message!("choice-on") } else { message!("choice-off") }
    }

    fn choices(&self) -> Vec<Choice> {
        vec![Choice::of(&Self(true)), Choice::of(&Self(false))]
    }
}

/// One of the system's voices by its name, or `None` to let the system choose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VoiceName(pub Option<String>);

impl Value for VoiceName {
    fn text(&self) -> String {
        self.0.clone().unwrap_or_else(|| "auto".to_owned())
    }

    fn set(&mut self, text: &str) -> bool {
        self.0 = (!text.is_empty() && !text.eq_ignore_ascii_case("auto")).then(|| text.to_owned());
        true
    }

    fn label(&self) -> Message {
        self.0.as_ref().map_or_else(|| message!("choice-system-voice"), |name| message!("verbatim", text = name))
    }

    /// Only a running voice knows the names, so the window adds them.
    fn choices(&self) -> Vec<Choice> {
        vec![Choice::of(&Self(None))]
    }
}
