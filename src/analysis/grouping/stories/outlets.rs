//! How much it says that two articles come from one outlet.

use foldhash::HashMap;

use crate::analysis::grouping::Profile;

/// Each outlet's share of the articles being compared.
pub(super) struct Outlets(HashMap<u32, f32>);

impl Outlets {
    pub(super) fn of(profiles: &[&Profile]) -> Self {
        let mut shares = HashMap::default();
        for source in profiles.iter().filter_map(|profile| profile.source) {
            *shares.entry(source).or_default() += 1.0 / profiles.len() as f32;
        }
        Self(shares)
    }

    /// From 0 to 1. An outlet seldom tells one event twice, but a site that most links lead to may be an aggregator.
    pub(super) fn sameness(&self, one: &Profile, other: &Profile) -> f32 {
        one.source.filter(|_| one.has_source_of(other)).map_or(0.0, |source| (1.0 - self.0[&source].powi(2)).max(0.0))
    }
}
