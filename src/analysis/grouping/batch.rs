//! Groups a whole collection at once.

use std::hash::Hash;

use foldhash::{HashMap, HashSet};

use super::arrangement::{Item, arrange};
use super::scorer::Scorer;
use super::{GpuError, Known, Profile};
use crate::model::{Device, Grouping};

/// Where one input belongs. Inputs are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Membership {
    /// The first input of its story.
    pub story: usize,
    /// The earliest input that it reprints.
    pub copy_of: Option<usize>,
}

impl Membership {
    /// Takes each input's story, under any label, and its original.
    pub(super) fn of_labels<Label: Hash + Eq>(inputs: impl Iterator<Item = (Label, Option<usize>)>) -> Vec<Self> {
        let mut firsts = HashMap::default();
        let named = |(input, (label, copy_of))| Self { story: *firsts.entry(label).or_insert(input), copy_of };
        inputs.enumerate().map(named).collect()
    }
}

/// The membership of each article, in order.
pub fn group(profiles: &[Profile], grouping: Grouping, device: Device) -> Result<Vec<Membership>, GpuError> {
    let scorer = Scorer::new(device)?;
    Ok(Membership::of_labels(label(profiles.iter().map(Some), grouping, &scorer).into_iter()))
}

/// Groups stored articles afresh. A story that the reader split off stays just as it is.
pub fn regroup(articles: &[Known], grouping: Grouping, device: Device) -> Result<Vec<Membership>, GpuError> {
    let scorer = Scorer::new(device)?;
    let kept: HashSet<_> = articles.iter().filter(|article| article.is_split).map(|article| article.story).collect();
    let is_kept = |article: &Known| kept.contains(&article.story);
    let kept_inputs: HashMap<_, _> = (0..)
        .zip(articles)
        .filter(|(_, article)| is_kept(article))
        .map(|(input, article)| (article.id, input))
        .collect();
    let free = articles.iter().map(|article| (!is_kept(article)).then_some(&article.profile));
    let labels = articles.iter().zip(label(free, grouping, &scorer)).map(|(article, (story, copy_of))| {
        if is_kept(article) {
            ((Some(article.story), 0), article.copy_of.and_then(|original| kept_inputs.get(&original).copied()))
        } else {
            ((None, story), copy_of)
        }
    });
    Ok(Membership::of_labels(labels))
}

/// For each input, some input of its story and its original. An input without a profile stays alone.
fn label<'a>(
    profiles: impl ExactSizeIterator<Item = Option<&'a Profile>>,
    grouping: Grouping,
    scorer: &Scorer,
) -> Vec<(usize, Option<usize>)> {
    let mut labels: Vec<_> = (0..profiles.len()).map(|input| (input, None)).collect();
    let mut rows: Vec<_> = profiles.enumerate().filter_map(|(input, profile)| Some((input, profile?))).collect();
    rows.sort_by_key(|(_, profile)| profile.chronology());
    let items: Vec<_> = rows.iter().map(|&(_, profile)| Item { profile, settled: None }).collect();
    let input = |row| rows[row as usize].0;
    for (row, arranged) in (0_u32..).zip(arrange(&items, grouping, scorer)) {
        labels[input(row)] = (input(arranged.story), arranged.original.map(input));
    }
    labels
}
