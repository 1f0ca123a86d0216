//! Sets as sorted lists, which are compared in one pass: the inner loop of every comparison of two articles.

/// The items in ascending order, each once.
pub(super) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}

/// Calls `visit` with each two items that have the same key. Both lists ascend by `key`, without repeats.
#[inline]
pub(super) fn for_each_shared<T>(left: &[T], right: &[T], key: impl Fn(&T) -> u32, mut visit: impl FnMut(&T, &T)) {
    let (mut in_left, mut in_right) = (0, 0);
    while let (Some(one), Some(other)) = (left.get(in_left), right.get(in_right)) {
        let (one_key, other_key) = (key(one), key(other));
        if one_key == other_key {
            visit(one, other);
        }
        // Hashes come in no order that a processor could predict, so the steps take no branch.
        in_left += usize::from(one_key <= other_key);
        in_right += usize::from(other_key <= one_key);
    }
}

/// Which of `RANGES` equal ranges a hashed key is in. `RANGES` is a power of two.
pub(super) fn range_of<const RANGES: usize>(key: u32) -> usize {
    (key >> (u32::BITS - RANGES.ilog2())) as usize
}
