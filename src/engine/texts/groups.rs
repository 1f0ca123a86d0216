//! Joins texts into stories.

use rayon::prelude::*;

use super::Text;
use super::summaries::reports;
use crate::analysis::grouping::{self, Document, GpuError, Membership};
use crate::analysis::paper::Paper;
use crate::model::{Device, Grouping};

/// The story of each text, and the text that it reprints, as places in `texts`.
pub fn group(texts: &[Text], grouping: Grouping, device: Device) -> Result<Vec<Membership>, GpuError> {
    let bodies: Vec<_> = texts.par_iter().map(|text| text.entry.body.prose()).collect();
    let documents = texts.iter().zip(&bodies).map(|(Text { entry, source, .. }, text)| Document {
        title: &entry.title,
        text,
        published: entry.published,
        source: source.as_deref(),
    });
    grouping::group(&documents.collect::<Vec<_>>(), grouping, device)
}

/// The same by the published method.
pub fn group_as_in_paper(texts: &[Text], device: Device) -> Result<Vec<Membership>, GpuError> {
    grouping::group_by_checksums(&Paper::new(&reports(texts)).shingles(), device)
}
