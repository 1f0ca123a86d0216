//! Which articles tell one event: each meets its nearest neighbours, and a small fitted model weighs each pair.

mod circle;
mod linkage;
mod pair;
mod vector;
mod vocabulary;

use std::sync::LazyLock;

use circle::Circle;
pub(super) use linkage::Linkage;
pub use pair::FEATURES;
use pair::Pair;
use rayon::prelude::*;
use vector::{INDEX_UNIT, Vector};
pub(super) use vocabulary::Vocabulary;

use super::Profile;
use super::index::{Index, Row, Search, pairs, row};
use super::scorer::Scorer;
use super::sorted::distinct;
use crate::analysis::network::Network;

/// The floor is a cosine of 1/25.
const SEARCH: Search = Search { reach: 64, floor: (INDEX_UNIT as u32).pow(2) / 25, limit: 20 };

static MODEL: LazyLock<Network<FEATURES>> =
    LazyLock::new(|| Network::parse(include_str!("../../../../assets/language/story-weights.txt")));

/// Pairs of neighbours, with the chance that the two tell one event. Only the `open` rows seek a story.
pub(super) fn links(profiles: &[&Profile], open: &[Row], scorer: &Scorer) -> Vec<(Row, Row, f32)> {
    weigh(profiles, open, scorer, |[one, other], features| (one, other, MODEL.chance(&features)))
}

/// Every pair of neighbours, as places in `profiles` and the model's inputs: what the model is fitted to.
pub fn examples(profiles: &[&Profile]) -> Vec<([usize; 2], [f32; FEATURES])> {
    let rows: Vec<_> = (0..row(profiles.len())).collect();
    weigh(profiles, &rows, &Scorer::Cpu, |rows, features| (rows.map(|row| row as usize), features))
}

fn weigh<T: Send>(
    profiles: &[&Profile],
    open: &[Row],
    scorer: &Scorer,
    judge: impl Fn([Row; 2], [f32; FEATURES]) -> T + Sync,
) -> Vec<T> {
    let vocabulary = Vocabulary::of(profiles);
    let vectors: Vec<_> = profiles.par_iter().map(|profile| vocabulary.vector(profile)).collect();
    let neighbours = neighbouring_pairs(&vectors, open, scorer).into_par_iter();
    let pairs: Vec<_> = neighbours.filter_map(|rows| Pair::compare(rows.into(), profiles, &vectors)).collect();
    let circles = circles(profiles.len(), &pairs);
    pairs.par_iter().map(|pair| judge(pair.rows, pair.features(&circles))).collect()
}

/// The neighbours of the open rows, and theirs in turn, since a pair is judged by the company of both.
fn neighbouring_pairs(vectors: &[Vector], open: &[Row], scorer: &Scorer) -> Vec<(Row, Row)> {
    let keys: Vec<_> = vectors.par_iter().map(Vector::index_keys).collect();
    let index = Index::new(keys.into_iter(), SEARCH);
    let mut neighbours = scorer.neighbours(&index, open);
    let mut is_open = vec![false; vectors.len()];
    for &row in open {
        is_open[row as usize] = true;
    }
    let met = distinct(neighbours.iter().flatten().copied().filter(|&row| !is_open[row as usize]));
    neighbours.extend(index.neighbours(&met));
    pairs(&[open, &met].concat(), &neighbours)
}

fn circles(rows: usize, pairs: &[Pair]) -> Vec<Circle> {
    let mut neighbours = vec![Vec::new(); rows];
    for &Pair { rows: [one, other], likeness, .. } in pairs {
        neighbours[one as usize].push((other, likeness));
        neighbours[other as usize].push((one, likeness));
    }
    neighbours.into_par_iter().enumerate().map(|(owner, neighbours)| Circle::new(row(owner), neighbours)).collect()
}
