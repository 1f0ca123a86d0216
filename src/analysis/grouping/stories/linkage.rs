//! Average linkage: the two groups whose articles most likely tell one event are joined, again and again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use crate::analysis::grouping::index::Row;

/// The least mean chance, over the pairs between two groups, at which they are joined.
const MIN_CHANCE: f32 = 0.32;
/// Larger groups have more distant pairs, so their mean is raised by this power of the larger one's size.
const SIZE_ALLOWANCE: f32 = 0.05;
/// An article is compared only with its nearest neighbours, so it cannot have links to all of a larger group.
const MAX_LINKS_EXPECTED: u32 = 14;
/// Leaving out weaker links changes no mean by more than this.
const NEGLIGIBLE_CHANCE: f32 = 0.01;

/// Groups of rows. Each is named by one of its rows.
pub struct Linkage {
    parents: Vec<Row>,
    groups: Vec<Group>,
}

#[derive(Default)]
struct Group {
    /// It is a stored story.
    is_settled: bool,
    /// Its articles, without the copies.
    size: u32,
    /// The summed chances of its links to each other group.
    links: HashMap<Row, f32>,
}

/// A mean chance as its bits, which order as the number does, and two groups.
type Candidate = (u32, Reverse<(Row, Row)>);

impl Linkage {
    /// Takes for each row the name of its stored story, if it has one.
    pub fn new(stories: impl Iterator<Item = Option<Row>>) -> Self {
        let group = |(row, story): (Row, Option<Row>)| {
            (story.unwrap_or(row), Group { is_settled: story.is_some(), ..Group::default() })
        };
        let (parents, groups) = (0..).zip(stories).map(group).unzip();
        Self { parents, groups }
    }

    pub fn story(&mut self, mut row: Row) -> Row {
        while self.parents[row as usize] != row {
            self.parents[row as usize] = self.parents[self.parents[row as usize] as usize];
            row = self.parents[row as usize];
        }
        row
    }

    pub fn is_settled(&mut self, row: Row) -> bool {
        let story = self.story(row);
        self.groups[story as usize].is_settled
    }

    /// Joins the groups of two rows, unless they are two stored stories. Tells whether the rows are now together.
    pub fn join(&mut self, one: Row, other: Row) -> bool {
        let (one, other) = (self.story(one), self.story(other));
        if self.can_merge(one, other) {
            self.merge(one, other);
            return true;
        }
        one == other
    }

    /// Joins groups for as long as their links are likely enough. `originals` are the rows that links can have.
    pub fn join_likely(&mut self, originals: &[Row], links: impl Iterator<Item = (Row, Row, f32)>) {
        for &row in originals {
            let story = self.story(row);
            self.groups[story as usize].size += 1;
        }
        for (one, other, chance) in links.filter(|&(_, _, chance)| chance > NEGLIGIBLE_CHANCE) {
            let (one, other) = (self.story(one), self.story(other));
            if self.can_merge(one, other) {
                self.link(one, other, chance);
            }
        }
        let rows = (0..).zip(&self.groups).map(|(row, _)| row);
        let mut queue: BinaryHeap<_> = rows.flat_map(|row| self.candidates(row)).collect();
        while let Some(best @ (_, Reverse((one, other)))) = queue.pop() {
            if self.candidate(one, other) == Some(best) {
                let merged = self.merge(one, other);
                queue.extend(self.candidates(merged));
            }
        }
    }

    fn candidates(&self, group: Row) -> impl Iterator<Item = Candidate> {
        self.groups[group as usize].links.keys().filter_map(move |&other| self.candidate(group, other))
    }

    fn candidate(&self, one: Row, other: Row) -> Option<Candidate> {
        let sum = self.groups[one as usize].links.get(&other)?;
        let sizes = [one, other].map(|group| self.groups[group as usize].size);
        let (smaller, larger) = (sizes[0].min(sizes[1]), sizes[0].max(sizes[1]).min(MAX_LINKS_EXPECTED));
        let mean = sum / (smaller as f32 * (larger as f32).powf(1.0 - SIZE_ALLOWANCE));
        let candidate = (mean.to_bits(), Reverse((one.min(other), one.max(other))));
        (mean >= MIN_CHANCE && self.can_merge(one, other)).then_some(candidate)
    }

    fn can_merge(&self, one: Row, other: Row) -> bool {
        one != other && !(self.groups[one as usize].is_settled && self.groups[other as usize].is_settled)
    }

    /// Gives the name of the merged group: that of a stored story, or else of the larger.
    fn merge(&mut self, one: Row, other: Row) -> Row {
        let rank = |group: Row| (self.groups[group as usize].is_settled, self.groups[group as usize].size);
        let (kept, gone) = if rank(one) >= rank(other) { (one, other) } else { (other, one) };
        let Group { size, links, .. } = std::mem::take(&mut self.groups[gone as usize]);
        self.parents[gone as usize] = kept;
        self.groups[kept as usize].size += size;
        for (third, sum) in links {
            self.groups[third as usize].links.remove(&gone);
            if third != kept {
                self.link(kept, third, sum);
            }
        }
        kept
    }

    fn link(&mut self, one: Row, other: Row, chance: f32) {
        *self.groups[one as usize].links.entry(other).or_default() += chance;
        *self.groups[other as usize].links.entry(one).or_default() += chance;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stories(stored: &[Option<Row>], links: &[(Row, Row, f32)]) -> Vec<Row> {
        let rows: Vec<_> = (0..).take(stored.len()).collect();
        let mut linkage = Linkage::new(stored.iter().copied());
        linkage.join_likely(&rows, links.iter().copied());
        rows.into_iter().map(|row| linkage.story(row)).collect()
    }

    #[test]
    fn one_strong_link_does_not_chain_two_stories() {
        let links = [(0, 1, 0.9), (0, 2, 0.9), (1, 2, 0.9), (3, 4, 0.9), (2, 3, 0.8)];
        assert_eq!(stories(&[None; 5], &links), [0, 0, 0, 3, 3]);
    }

    #[test]
    fn a_new_article_joins_the_likelier_of_two_stored_stories_and_they_stay_apart() {
        assert_eq!(stories(&[None, Some(1), Some(2)], &[(0, 1, 0.8), (0, 2, 0.9), (1, 2, 1.0)]), [2, 1, 2]);
    }
}
