//! The last step of the paper's method: texts that share a checksum go together.

use petgraph::unionfind::UnionFind;

use super::index::{Index, Search, pairs, row};
use super::scorer::Scorer;
use super::sorted::distinct;
use super::{GpuError, Membership};
use crate::model::Device;

/// A text is searched in pieces of this many checksums, so that the limit on neighbours can never drop one.
const PIECE: usize = 16;
/// Linking each holder of a checksum to the one before and the one after links them all.
const SEARCH: Search = Search { reach: 1, floor: 1, limit: 2 * PIECE };

/// Groups texts, given the checksums of each. Every later text of a group is a copy of its first.
pub fn group_by_checksums(texts: &[Vec<u32>], device: Device) -> Result<Vec<Membership>, GpuError> {
    let scorer = Scorer::new(device)?;
    let numbered = texts.iter().enumerate();
    let pieces: Vec<_> = numbered.flat_map(|(text, sums)| sums.chunks(PIECE).map(move |sums| (text, sums))).collect();
    let index = Index::new(
        pieces.iter().map(|(_, sums)| distinct(sums.iter().copied()).into_iter().map(|sum| (sum, 1))),
        SEARCH,
    );
    let rows: Vec<_> = (0..row(pieces.len())).collect();
    let mut groups = UnionFind::new(texts.len());
    for (one, other) in pairs(&rows, &scorer.neighbours(&index, &rows)) {
        groups.union(pieces[one as usize].0, pieces[other as usize].0);
    }
    let mut memberships = Membership::of_labels(groups.into_labeling().into_iter().map(|label| (label, None)));
    for (text, membership) in memberships.iter_mut().enumerate() {
        membership.copy_of = Some(membership.story).filter(|&first| first != text);
    }
    Ok(memberships)
}
