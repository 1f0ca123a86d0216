//! Joins texts into stories.

use rayon::prelude::*;

use super::Text;
use super::summaries::reports;
use crate::analysis::grouping::{self, Document, GpuError, Membership, Profile};
use crate::analysis::paper::Paper;
use crate::model::{Device, Grouping};

/// The story of each text, and the text that it reprints, as places in `texts`.
pub fn group(texts: &[Text], grouping: Grouping, device: Device) -> Result<Vec<Membership>, GpuError> {
    let profile = |Text { entry, source, .. }: &Text| {
        let (title, text) = (&entry.title, &entry.body.prose());
        Profile::of(Document { title, text, published: entry.published, source: source.as_deref() })
    };
    grouping::group(&texts.par_iter().map(profile).collect::<Vec<_>>(), grouping, device)
}

/// The same by the published method.
pub fn group_as_in_paper(texts: &[Text], device: Device) -> Result<Vec<Membership>, GpuError> {
    grouping::group_by_checksums(&Paper::new(&reports(texts)).shingles(), device)
}
