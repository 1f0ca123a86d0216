//! An article's neighbours. Reports of one event have the same ones, even when they share few words themselves.

use crate::analysis::grouping::index::Row;
use crate::analysis::grouping::sorted::for_each_shared;

/// An article is as close to itself as to its closest neighbour, but at least this close. Otherwise two articles
/// with no other neighbours would seem inseparable, however little they share.
const MIN_OWN_LIKENESS: f32 = 0.25;

/// The article and its neighbours, ascending, as a vector of length 1.
pub(super) struct Circle {
    members: Vec<(Row, f32)>,
    /// The sum of the neighbours' squared likenesses. It is large in a crowded topic.
    pub crowd: f32,
    /// The likeness of the closest neighbour.
    pub closest: f32,
}

impl Circle {
    /// Takes each neighbour with its likeness to `owner`.
    pub(super) fn new(owner: Row, neighbours: Vec<(Row, f32)>) -> Self {
        let mut members = neighbours;
        let crowd = members.iter().map(|(_, likeness)| likeness.powi(2)).sum();
        let closest = members.iter().map(|&(_, likeness)| likeness).fold(0.0, f32::max);
        members.push((owner, closest.max(MIN_OWN_LIKENESS)));
        members.sort_unstable_by_key(|&(row, _)| row);
        // Squares, so that a few close neighbours outweigh many distant ones.
        let norm = members.iter().map(|(_, likeness)| likeness.powi(4)).sum::<f32>().sqrt();
        for (_, likeness) in &mut members {
            *likeness = likeness.powi(2) / norm;
        }
        Self { members, crowd, closest }
    }

    /// The cosine of two circles.
    pub(super) fn overlap(&self, other: &Self) -> f32 {
        let mut overlap = 0.0;
        for_each_shared(&self.members, &other.members, |&(row, _)| row, |one, other| overlap += one.1 * other.1);
        overlap
    }
}
