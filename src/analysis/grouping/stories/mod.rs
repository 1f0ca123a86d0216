//! Which articles tell one event: each meets its nearest neighbours, and a small fitted model weighs each pair.

mod circle;
mod linkage;
mod outlets;
mod pair;
mod vector;
mod vocabulary;

use std::sync::LazyLock;

use circle::Circle;
pub(super) use linkage::Linkage;
use outlets::Outlets;
pub use pair::FEATURES;
use pair::Pair;
use rayon::prelude::*;
use vector::{Directory, INDEX_UNIT, Vector};
pub(super) use vocabulary::Vocabulary;

use super::Profile;
use super::index::{Index, Row, Search, pairs, row};
use super::scorer::Scorer;
use super::sorted::distinct;
use crate::analysis::network::Network;

/// The floor is a cosine of 1/25. The limit is above twice the reach, so in a story that a hundred outlets tell,
/// reports that are near in time have the same neighbours.
const SEARCH: Search = Search { reach: 24, floor: (INDEX_UNIT as u32).pow(2) / 25, limit: 64 };
static MODEL: LazyLock<Network<FEATURES>> =
    LazyLock::new(|| Network::parse(include_str!("../../../../assets/language/story-weights.txt")));

/// Joins the articles that tell one event. `originals` are the rows that are no copies, with their profiles.
pub(super) fn join(originals: &[(Row, &Profile)], linkage: &mut Linkage, scorer: &Scorer) {
    let (rows, profiles): (Vec<_>, Vec<_>) = originals.iter().copied().unzip();
    let is_open: Vec<_> = rows.iter().map(|&row| !linkage.is_settled(row)).collect();
    let link = |places: [usize; 2], features| (rows[places[0]], rows[places[1]], MODEL.chance(&features));
    linkage.join_likely(&rows, weigh(&profiles, &is_open, scorer, link).into_iter());
}

/// Every pair of neighbours, as places in `profiles` and the model's inputs: what the model is fitted to.
pub fn examples(profiles: &[&Profile]) -> Vec<([usize; 2], [f32; FEATURES])> {
    weigh(profiles, &vec![true; profiles.len()], &Scorer::Cpu, |places, features| (places, features))
}

/// The articles by their heaviest terms.
pub fn index(profiles: &[&Profile]) -> Index {
    index_of(&vectors(profiles))
}

fn vectors(profiles: &[&Profile]) -> Vec<Vector> {
    let vocabulary = Vocabulary::of(profiles);
    profiles.par_iter().map(|profile| vocabulary.vector(profile)).collect()
}

fn index_of(vectors: &[Vector]) -> Index {
    let keys: Vec<_> = vectors.par_iter().map(Vector::index_keys).collect();
    Index::new(keys.into_iter(), SEARCH)
}

/// Judges each pair of neighbours that has an open article.
fn weigh<T: Send>(
    profiles: &[&Profile],
    is_open: &[bool],
    scorer: &Scorer,
    judge: impl Fn([usize; 2], [f32; FEATURES]) -> T + Sync,
) -> Vec<T> {
    let (vectors, outlets) = (vectors(profiles), Outlets::of(profiles));
    let compare = |of_one: &[(Row, Row)]| -> Vec<_> {
        let directory = Directory::of(&vectors[of_one[0].0 as usize]);
        let pair = |&(one, other): &(_, _)| {
            Pair::new([one, other], profiles, &outlets, directory.agreement(&vectors[other as usize]))
        };
        let mut pairs = Vec::with_capacity(of_one.len());
        pairs.extend(of_one.iter().filter_map(pair));
        pairs
    };
    let neighbours = neighbouring_pairs(&vectors, is_open, scorer);
    let pairs: Vec<_> = neighbours.par_chunk_by(|pair, next| pair.0 == next.0).map(compare).collect();
    let circles = circles(profiles.len(), pairs.iter().flatten());
    let places = |pair: &Pair| pair.rows.map(|row| row as usize);
    let is_judged = |pair: &&Pair| places(pair).iter().any(|&place| is_open[place]) && pair.stands_out(&circles);
    pairs
        .par_iter()
        .flatten_iter()
        .filter(is_judged)
        .map(|pair| judge(places(pair), pair.features(&vectors, &circles)))
        .collect()
}

/// The neighbours of the open rows, and theirs in turn, since a pair is judged by the company of both.
fn neighbouring_pairs(vectors: &[Vector], is_open: &[bool], scorer: &Scorer) -> Vec<(Row, Row)> {
    let index = index_of(vectors);
    let open: Vec<_> = (0..row(vectors.len())).filter(|&row| is_open[row as usize]).collect();
    let mut neighbours = scorer.neighbours(&index, &open);
    let met = distinct(neighbours.iter().flatten().copied().filter(|&row| !is_open[row as usize]));
    neighbours.extend(index.neighbours(&met));
    pairs(&[open, met].concat(), &neighbours)
}

fn circles<'a>(rows: usize, pairs: impl Iterator<Item = &'a Pair>) -> Vec<Circle> {
    let mut neighbours = vec![Vec::new(); rows];
    for &Pair { rows: [one, other], likeness, .. } in pairs {
        neighbours[one as usize].push((other, likeness));
        neighbours[other as usize].push((one, likeness));
    }
    neighbours.into_par_iter().enumerate().map(|(owner, neighbours)| Circle::new(row(owner), neighbours)).collect()
}
