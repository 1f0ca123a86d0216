//! The settings that change what the library keeps and how stories are told.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::StoryOrder;

/// The part of the settings that the engine obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub summary_length: SummaryLength,
    /// Drop insignificant asides from the sentences of a summary.
    pub trim_asides: bool,
    pub grouping: Grouping,
    pub order: StoryOrder,
    /// How long a fetched article stays after it was first seen.
    pub retention_days: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            summary_length: SummaryLength::Medium,
            trim_asides: true,
            grouping: Grouping::Stories,
            order: StoryOrder::Coverage,
            retention_days: 30,
        }
    }
}

/// How much a summary says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum SummaryLength {
    Short,
    Medium,
    Long,
}

impl SummaryLength {
    /// About how many words it has.
    pub fn words(self) -> usize {
        match self {
            Self::Short => 30,
            Self::Medium => 60,
            Self::Long => 120,
        }
    }
}

/// Which articles are shown as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Grouping {
    /// All that tell of one event.
    Stories,
    /// Only reprints.
    Copies,
    Off,
}
