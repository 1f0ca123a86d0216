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
    pub device: Device,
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
            device: Device::Auto,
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

/// The processor that compares articles when many are grouped at once. All give the same stories.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Device {
    /// A graphics card, where a trial shows it to be faster.
    #[default]
    Auto,
    Cpu,
    /// Any adapter, even one that is imitated in software.
    Gpu,
}
