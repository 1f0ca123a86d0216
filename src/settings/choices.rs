//! Settings that are one of a few named choices.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::value::Listed;
use crate::message;
use crate::model::{Device, Grouping, Message, StoryOrder, SummaryLength};

macro_rules! names {
    ($name:ident { $($variant:ident => $label:expr,)+ }) => {
        impl Listed for $name {
            fn name(self) -> Message {
                match self {
                    $(Self::$variant => $label),+
                }
            }
        }
    };
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident => $label:expr,)+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum $name {
            $($variant),+
        }

        names!($name { $($variant => $label,)+ });
    )+};
}

choices! {
    /// A bundled typeface.
    Typeface {
        Inter => message!("verbatim", text = "Inter"),
        Andika => message!("verbatim", text = "Andika"),
    }
    /// The weight of body text.
    Weight {
        Regular => message!("choice-regular"),
        Bold => message!("choice-bold"),
    }
    /// The part of the window that text may use, for a reader who has lost part of the field.
    ReadingArea {
        Whole => message!("choice-whole-window"),
        Top => message!("choice-top"),
        Bottom => message!("choice-bottom"),
        Left => message!("choice-left"),
        Right => message!("choice-right"),
        Centre => message!("choice-centre"),
    }
    /// How the focus is drawn.
    CursorMark {
        Frame => message!("choice-frame"),
        Bar => message!("choice-bar"),
        Underline => message!("choice-underline"),
        Inverted => message!("choice-inverted"),
    }
    /// How far Down moves through a text.
    CursorStep {
        Sentence => message!("choice-sentence"),
        Line => message!("choice-line"),
    }
    /// How a full text is shown.
    TextView {
        Pages => message!("choice-pages"),
        Sentence => message!("choice-one-sentence"),
        Ticker => message!("choice-ticker"),
    }
    /// Whether the window speaks by itself. `Auto` is silent while a screen reader runs.
    SpeechMode {
        Off => message!("choice-off"),
        On => message!("choice-on"),
        Auto => message!("choice-speech-auto"),
    }
}

names!(SummaryLength {
    Short => message!("choice-short"),
    Medium => message!("choice-medium"),
    Long => message!("choice-long"),
});
names!(Grouping {
    Stories => message!("choice-group-stories"),
    Copies => message!("choice-group-copies"),
    Off => message!("choice-off"),
});
names!(Device {
    Auto => message!("choice-device-auto"),
    Cpu => message!("choice-device-cpu"),
    Gpu => message!("choice-device-gpu"),
});
names!(StoryOrder {
    Coverage => message!("choice-by-coverage"),
    Time => message!("choice-by-time"),
});
