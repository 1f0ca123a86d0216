//! The languages that have their own analysis, translation and voice.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// A supported language. A text in any other has the language `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ru")]
    Russian,
    #[strum(serialize = "vi")]
    Vietnamese,
}

impl Language {
    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The language of a locale name such as `ru-RU` or `vi_VN.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['-', '_', '.']).next()?.parse().ok()
    }
}
