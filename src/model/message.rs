//! Words for the reader, kept as a key and its arguments until a front end translates them.

/// A translatable message. Make one with [`message!`](crate::message).
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A value that a message mentions.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    /// Also selects the plural form.
    Number(f64),
    Message(Message),
}

/// Something, usually an error, that can say in plain words what it is.
pub trait Explain {
    fn explain(&self) -> Message;
}

/// Builds a [`Message`]: `message!("story-sources", count = 4)`.
///
/// The key is a literal so that a test can match the sources against the files in `i18n/`.
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::model::Message {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::model::Argument::from($value))),*],
        }
    };
}

macro_rules! argument_from {
    ($($source:ty),+ => |$value:ident| $argument:expr) => {
        $(impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        })+
    };
}

argument_from!(String => |text| Self::Text(text));
argument_from!(&str, &String => |text| Self::Text(text.into()));
argument_from!(f64 => |number| Self::Number(number));
argument_from!(u16, u32, i32 => |number| Self::Number(number.into()));
argument_from!(usize, u64, i64 => |number| Self::Number(number as f64));
argument_from!(Message => |message| Self::Message(message));
