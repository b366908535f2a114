//! Set operations on sorted, distinct slices.

use wide::u32x4;

/// The positions `(in a, in b)` of the items that both hold, ascending. Quick when one side is far shorter, too.
pub fn matches<'a, T: Ord>(a: &'a [T], b: &'a [T]) -> impl Iterator<Item = (usize, usize)> + 'a {
    let (mut i, mut j) = (0, 0);
    std::iter::from_fn(move || {
        loop {
            let (left, right) = (a.get(i)?, b.get(j)?);
            match left.cmp(right) {
                std::cmp::Ordering::Less => i += count_below(&a[i..], right),
                std::cmp::Ordering::Greater => j += count_below(&b[j..], left),
                std::cmp::Ordering::Equal => {
                    (i, j) = (i + 1, j + 1);
                    return Some((i - 1, j - 1));
                }
            }
        }
    })
}

/// How many leading items lie below `bound`, found by doubling steps. The first one must.
#[inline]
fn count_below<T: Ord>(items: &[T], bound: &T) -> usize {
    let mut step = 1;
    while items.get(step).is_some_and(|item| item < bound) {
        step *= 2;
    }
    let known = step / 2 + 1;
    known + items[known..step.min(items.len())].partition_point(|item| item < bound)
}

/// The least item that both hold. For lists that interleave, where comparing four with four beats skipping ahead.
pub fn first_shared(a: &[u32], b: &[u32]) -> Option<u32> {
    let (mut i, mut j) = (0, 0);
    while let (Some(&left), Some(&right)) = (a[i..].first_chunk::<4>(), b[j..].first_chunk::<4>()) {
        let [first, second, third, fourth] = right.map(|item| u32x4::from_array(left).simd_eq(u32x4::splat(item)));
        let shared = (first | second | third | fourth).to_bitmask();
        if shared != 0 {
            return Some(left[shared.trailing_zeros() as usize]);
        }
        (i, j) = (i + 4 * usize::from(left[3] < right[3]), j + 4 * usize::from(right[3] < left[3]));
    }
    matches(&a[i..], &b[j..]).next().map(|(at, _)| a[i + at])
}

pub fn count_shared<T: Ord>(a: &[T], b: &[T]) -> usize {
    matches(a, b).count()
}

pub fn intersection<T: Ord + Copy>(a: &[T], b: &[T]) -> Vec<T> {
    matches(a, b).map(|(i, _)| a[i]).collect()
}

/// For each item of `items`, whether `set` holds it.
pub fn membership<T: Ord>(items: &[T], set: &[T]) -> Vec<bool> {
    let mut held = vec![false; items.len()];
    matches(items, set).for_each(|(i, _)| held[i] = true);
    held
}

pub fn union<'a, T: Ord + Copy + 'a>(sets: impl IntoIterator<Item = &'a [T]>) -> Vec<T> {
    let mut all: Vec<T> = sets.into_iter().flatten().copied().collect();
    // The stable sort merges the sorted runs instead of starting afresh.
    all.sort();
    all.dedup();
    all
}

/// Items in any order, as a sorted and distinct list.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items.dedup();
    items
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::{collection::btree_set, prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn agrees_with_the_standard_sets(a in btree_set(0..300u32, 0..200), b in btree_set(0..300u32, 0..20)) {
            let (left, right) = (Vec::from_iter(a.clone()), Vec::from_iter(b.clone()));
            prop_assert_eq!(super::intersection(&left, &right), Vec::from_iter(&a & &b));
            prop_assert_eq!(super::intersection(&right, &left), Vec::from_iter(&a & &b));
            prop_assert_eq!(super::first_shared(&left, &right), (&a & &b).first().copied());
            prop_assert_eq!(super::first_shared(&right, &left), (&a & &b).first().copied());
            prop_assert_eq!(super::union([&left[..], &right[..]]), Vec::from_iter(&a | &b));
        }
    }
}
