//! Every colour that the program draws.

use std::fmt;

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::value::Listed;
use super::{Choice, Value};
use crate::message;
use crate::model::Message;

/// An sRGB colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

/// The three colours of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub background: Colour,
    pub text: Colour,
    /// For states, values, actions and the focus.
    pub accent: Colour,
}

/// A built-in palette, or the reader's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Theme {
    Night,
    Day,
    YellowOnBlack,
    BlackOnYellow,
    WhiteOnBlue,
    Paper,
    DimAmber,
    DimGrey,
    Own,
}

impl Theme {
    /// `None` for the reader's own colours.
    pub fn palette(self) -> Option<Palette> {
        let [background, text, accent] = match self {
            Self::Night => [0x00_00_00, 0xF5_F5_F0, 0xFF_D8_4D],
            Self::Day => [0xFF_FF_FF, 0x00_00_00, 0x00_30_8F],
            Self::YellowOnBlack => [0x00_00_00, 0xFF_EB_3B, 0x7F_E7_FF],
            Self::BlackOnYellow => [0xFF_EB_3B, 0x00_00_00, 0x00_1F_7A],
            Self::WhiteOnBlue => [0x00_1A_4D, 0xFF_FF_FF, 0xFF_E0_66],
            Self::Paper => [0xF6_EE_DC, 0x1A_14_08, 0x6B_1F_00],
            Self::DimAmber => [0x00_00_00, 0xD9_A4_41, 0xB8_B8_B8],
            Self::DimGrey => [0x10_10_10, 0xB4_B4_B4, 0x8F_B8_E0],
            Self::Own => return None,
        }
        .map(Colour);
        Some(Palette { background, text, accent })
    }
}

impl Listed for Theme {
    fn name(self) -> Message {
        match self {
            Self::Night => message!("theme-night"),
            Self::Day => message!("theme-day"),
            Self::YellowOnBlack => message!("theme-yellow-on-black"),
            Self::BlackOnYellow => message!("theme-black-on-yellow"),
            Self::WhiteOnBlue => message!("theme-white-on-blue"),
            Self::Paper => message!("theme-paper"),
            Self::DimAmber => message!("theme-dim-amber"),
            Self::DimGrey => message!("theme-dim-grey"),
            Self::Own => message!("theme-own"),
        }
    }
}

impl Palette {
    /// The lower contrast ratio of the two inks against the background, from 1 to 21.
    pub fn contrast(self) -> f64 {
        self.text.contrast(self.background).min(self.accent.contrast(self.background))
    }
}

impl Colour {
    pub const BLACK: Self = Self(0x00_00_00);
    pub const WHITE: Self = Self(0xFF_FF_FF);
    pub const YELLOW: Self = Self(0xFF_EB_3B);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(self, other: Self) -> f64 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.channels().map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.040_45 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The colours that can be picked without typing a code, dark ones first.
    fn named() -> [(Self, Message); 14] {
        [
            (Self::BLACK, message!("colour-black")),
            (Self(0x26_26_26), message!("colour-dark-grey")),
            (Self(0x00_1A_4D), message!("colour-dark-blue")),
            (Self(0x00_33_14), message!("colour-dark-green")),
            (Self(0x5C_00_00), message!("colour-dark-red")),
            (Self(0x3B_24_00), message!("colour-brown")),
            (Self::WHITE, message!("colour-white")),
            (Self(0xF6_EE_DC), message!("colour-cream")),
            (Self(0xC0_C0_C0), message!("colour-light-grey")),
            (Self::YELLOW, message!("colour-yellow")),
            (Self(0xFF_B0_40), message!("colour-orange")),
            (Self(0x7C_FC_7C), message!("colour-light-green")),
            (Self(0x7F_E7_FF), message!("colour-light-blue")),
            (Self(0xFF_C0_DC), message!("colour-pink")),
        ]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06X}", self.0)
    }
}

impl Value for Colour {
    fn text(&self) -> String {
        self.to_string()
    }

    fn set(&mut self, text: &str) -> bool {
        let digits = text.trim_start_matches('#');
        let is_code = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_code && u32::from_str_radix(digits, 16).map(|code| self.0 = code).is_ok()
    }

    fn label(&self) -> Message {
        let named = Self::named().into_iter().find(|(colour, _)| colour == self);
        named.map_or_else(|| message!("verbatim", text = self.text()), |(_, name)| name)
    }

    fn choices(&self) -> Vec<Choice> {
        Self::named().iter().map(|(colour, _)| Choice::of(colour)).collect()
    }

    fn expected(&self) -> Message {
        message!("settings-expected-colour")
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn the_ratio_matches_published_values() {
        assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 0.001);
        assert!((Colour(0x76_76_76).contrast(Colour::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn every_built_in_theme_has_seven_to_one_for_all_text() {
        for palette in Theme::iter().filter_map(Theme::palette) {
            assert!(palette.contrast() >= 7.0, "{palette:?}");
        }
    }
}
