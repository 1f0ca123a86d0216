//! An inverted index that finds each article's nearest neighbours. It is all integers, so that the order of
//! additions cannot matter, and a GPU gives the very same answer.

use std::cmp::Reverse;

use rayon::prelude::*;

/// An article's place among those being compared, earliest first.
pub type Row = u32;

/// The row of the article at `index`.
pub(super) fn row(index: usize) -> Row {
    index.try_into().expect("memory holds fewer than four billion articles")
}

/// How an index is searched.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// A key leads to at most this many earlier rows and as many later ones, so the work grows linearly.
    pub reach: usize,
    /// The least score of a neighbour. It is above 0.
    pub floor: u32,
    /// The most neighbours of a row.
    pub limit: usize,
}

/// Rows of weighted keys. A pair's score is the sum, over shared keys, of the product of the two weights.
pub struct Index {
    pub(super) search: Search,
    /// Where each row's walks start, and at the end their number.
    pub(super) row_starts: Vec<u32>,
    /// For each key that a row shares: the start and end of the postings to visit, and the row's own weight.
    pub(super) walks: Vec<[u32; 3]>,
    /// A row and its weight, ascending by key and then by row.
    pub(super) postings: Vec<[u32; 2]>,
}

impl Index {
    /// Takes the keys of each row, without repeats, with weights above 0 whose squares sum to a `u32`.
    pub(super) fn new<Keys>(rows: impl Iterator<Item = Keys>, search: Search) -> Self
    where
        Keys: IntoIterator<Item = (u32, u16)>,
    {
        let (mut entries, mut row_starts) = (Vec::new(), vec![0]);
        for (owner, keys) in (0..).zip(rows) {
            entries.extend(keys.into_iter().map(|(key, weight)| Entry { key, owner, weight }));
            row_starts.push(0);
        }
        entries.par_sort_unstable_by_key(|entry| u64::from(entry.key) << 32 | u64::from(entry.owner));
        let shared_keys = || entries.chunk_by(|one, other| one.key == other.key).filter(|holders| holders.len() > 1);

        // Each row's count becomes the end of its walks, and then steps back to their start as they are filled in.
        shared_keys().flatten().for_each(|entry| row_starts[entry.owner as usize] += 1);
        let mut total = 0;
        for start in &mut row_starts {
            total += *start;
            *start = total;
        }
        let (mut walks, mut postings) = (vec![[0; 3]; total as usize], Vec::with_capacity(total as usize));
        for holders in shared_keys() {
            let first = postings.len();
            for (place, entry) in holders.iter().enumerate() {
                let (start, end) = (place.saturating_sub(search.reach), holders.len().min(place + search.reach + 1));
                let slot = &mut row_starts[entry.owner as usize];
                *slot -= 1;
                walks[*slot as usize] = [row(first + start), row(first + end), entry.weight.into()];
                postings.push([entry.owner, entry.weight.into()]);
            }
        }
        Self { search, row_starts, walks, postings }
    }

    pub(super) fn rows(&self) -> usize {
        self.row_starts.len() - 1
    }

    /// The neighbours of each of `rows`: the highest score first, and of equal scores the earliest.
    pub fn neighbours(&self, rows: &[Row]) -> Vec<Vec<Row>> {
        let scratch = || Scratch { scores: vec![0; self.rows()], met: vec![0; self.rows() + 1], close: Vec::new() };
        rows.par_iter().with_min_len(256).map_init(scratch, |scratch, &owner| self.nearest(owner, scratch)).collect()
    }

    fn nearest(&self, owner: Row, Scratch { scores, met, close }: &mut Scratch) -> Vec<Row> {
        let mut met_count = 0;
        for &[start, end, weight] in self.walks_of(owner) {
            for &[other, other_weight] in &self.postings[start as usize..end as usize] {
                let score = &mut scores[other as usize];
                met[met_count] = other;
                met_count += usize::from(*score == 0);
                *score += weight * other_weight;
            }
        }
        close.clear();
        for &other in &met[..met_count] {
            let score = std::mem::take(&mut scores[other as usize]);
            if score >= self.search.floor && other != owner {
                close.push((Reverse(score), other));
            }
        }
        if close.len() > self.search.limit {
            close.select_nth_unstable(self.search.limit);
            close.truncate(self.search.limit);
        }
        close.sort_unstable();
        close.iter().map(|&(_, other)| other).collect()
    }

    fn walks_of(&self, owner: Row) -> &[[u32; 3]] {
        &self.walks[self.row_starts[owner as usize] as usize..self.row_starts[owner as usize + 1] as usize]
    }
}

struct Entry {
    key: u32,
    owner: Row,
    weight: u16,
}

/// One thread's working memory. The scores are all 0 between rows.
struct Scratch {
    scores: Vec<u32>,
    met: Vec<Row>,
    close: Vec<(Reverse<u32>, Row)>,
}

/// Each pair of a row and one of its neighbours once, as the earlier and the later row, ascending.
pub(super) fn pairs(rows: &[Row], neighbours: &[Vec<Row>]) -> Vec<(Row, Row)> {
    let ordered = |one: Row| move |&other: &Row| (one.min(other), one.max(other));
    let mut pairs: Vec<_> =
        rows.iter().zip(neighbours).flat_map(|(&one, near)| near.iter().map(ordered(one))).collect();
    pairs.par_sort_unstable();
    pairs.dedup();
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_come_best_first_above_the_floor() {
        let rows = [vec![(1, 3), (2, 2)], vec![(1, 1)], vec![(1, 2), (2, 2)], vec![(2, 5)], vec![(9, 9)], vec![(1, 2)]];
        let index = Index::new(rows.into_iter(), Search { reach: 9, floor: 4, limit: 9 });
        assert_eq!(index.neighbours(&[0, 1, 4]), [vec![2, 3, 5], vec![], vec![]]);
    }

    #[test]
    fn a_common_key_leads_only_to_the_rows_nearest_in_time() {
        let index = Index::new((0..100).map(|_| [(7, 1)]), Search { reach: 2, floor: 1, limit: 3 });
        assert_eq!(index.neighbours(&[0, 50, 99]), [vec![1, 2], vec![48, 49, 51], vec![97, 98]]);
    }
}
