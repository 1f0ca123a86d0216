//! The cases, genders and numbers that a written form may stand for.

use rumorph::Analysis;

const CASES: [&str; 6] = ["Nom", "Gen", "Dat", "Acc", "Ins", "Loc"];
pub(super) const GENDERS: [&str; 3] = ["Masc", "Fem", "Neut"];
/// The three genders of the singular, and the plural.
const COLUMNS: usize = 4;

/// A set with a bit for each case in each gender and in the plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forms(u32);

impl Forms {
    pub const ANY: Self = Self(0xFF_FFFF);
    pub const NOMINATIVE: Self = Self(0xF);
    pub const GENITIVE: Self = Self(0xF0);
    pub const SINGULAR: Self = Self(0x77_7777);
    pub const PLURAL: Self = Self(0x88_8888);

    pub(super) fn of(analysis: &Analysis) -> Self {
        let tag = super::tag(analysis);
        let position = |names: &[&str], feature| names.iter().position(|&name| tag.feat(feature) == Some(name));
        let case = position(&CASES, "Case").map_or(Self::ANY, |case| Self(Self::NOMINATIVE.0 << (case * COLUMNS)));
        let column = match tag.feat("Number") {
            Some("Plur" | "Ptan") => Self::PLURAL,
            Some(_) => position(&GENDERS, "Gender").map_or(Self::SINGULAR, Self::gender),
            None => Self::ANY,
        };
        case.and(column)
    }

    /// The singular of one of [`GENDERS`], in every case.
    pub(super) fn gender(index: usize) -> Self {
        Self(0x11_1111 << index)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
