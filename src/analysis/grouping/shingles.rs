//! Runs of words as hashes, and a sample of them that is small enough to store.

use super::sorted::for_each_shared;
use crate::text::tokens::WordKey;

/// Short enough that a text with every tenth word changed keeps most of its shingles.
const SKETCH_SHINGLE_WORDS: usize = 3;
const SKETCH_SIZE: usize = 128;
/// Fewer shared shingles than this may be a stock phrase.
pub(super) const MIN_SHARED: u16 = 4;

/// The hash of each run of `length` words, stepping by one. A shorter text is one run.
pub(super) fn shingles(words: &[WordKey], length: usize) -> impl Iterator<Item = u32> {
    let runs = words.windows(length.min(words.len()).max(1));
    runs.map(|run| run[1..].iter().fold(run[0], |hash, &word| hash.then(word)).short())
}

/// The smallest hashes of a text's shingles, ascending. Texts that share a passage sample it alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sketch(pub Vec<u32>);

impl Sketch {
    pub(super) fn of(words: &[WordKey]) -> Self {
        let mut hashes: Vec<_> = shingles(words, SKETCH_SHINGLE_WORDS).collect();
        if hashes.len() > SKETCH_SIZE {
            hashes.select_nth_unstable(SKETCH_SIZE);
        }
        let sampled = hashes.len().min(SKETCH_SIZE);
        let (smallest, rest) = hashes.split_at_mut(sampled);
        smallest.sort_unstable();
        let mut sketch = smallest.to_vec();
        sketch.dedup();
        if sketch.len() < sampled {
            // Repeats left room. A sketch that is not full must mean that the text has no more shingles.
            rest.sort_unstable();
            sketch.extend_from_slice(rest);
            sketch.dedup();
            sketch.truncate(SKETCH_SIZE);
            sketch.shrink_to_fit();
        }
        Self(sketch)
    }

    /// Weighted so that any two sketches with some containment score at least [`MIN_SHARED`] in an index.
    pub(super) fn index_keys(&self) -> impl Iterator<Item = (u32, u16)> {
        let weight = if self.0.len() < MIN_SHARED.into() { MIN_SHARED.isqrt() } else { 1 };
        self.0.iter().map(move |&hash| (hash, weight))
    }

    /// An estimate of how much of this text stands in the other, from 0 to 1.
    pub(super) fn share_in(&self, other: &Self) -> f32 {
        let limit = self.limit().min(other.limit());
        let [ours, theirs] = [self, other].map(|sketch| &sketch.0[..sketch.0.partition_point(|&hash| hash <= limit)]);
        let mut shared = 0_u16;
        for_each_shared(ours, theirs, |&hash| hash, |_, _| shared += 1);
        if shared >= MIN_SHARED {
            f32::from(shared) / ours.len() as f32
        } else {
            f32::from(shared > 0 && self == other)
        }
    }

    /// The sketch has every hash of the text up to this one.
    fn limit(&self) -> u32 {
        self.0.get(SKETCH_SIZE - 1).copied().unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(words: impl Iterator<Item = u32>) -> Sketch {
        Sketch::of(&words.map(|word| WordKey::of(&word.to_string())).collect::<Vec<_>>())
    }

    #[test]
    fn a_sample_tells_how_much_of_a_text_stands_in_another() {
        let whole = sketch(0..800);
        for (part, expected) in [(200..400, 1.0), (400..1200, 0.5), (900..1000, 0.0)] {
            let containment = sketch(part.clone()).share_in(&whole);
            assert!((containment - expected).abs() < 0.1, "{part:?}: {containment}");
        }
    }

    #[test]
    fn a_text_that_repeats_itself_still_fills_its_sketch() {
        assert_eq!(sketch((0..300).chain(0..300)).0.len(), SKETCH_SIZE);
    }

    #[test]
    fn a_few_words_match_only_the_same_few_words() {
        assert!(sketch(0..2).share_in(&sketch(0..2)) > 0.99);
        assert!(sketch(0..4).share_in(&sketch(0..40)) < 0.01);
        assert!(sketch(0..0).share_in(&sketch(0..0)) < 0.01);
    }
}
