use std::ops::AddAssign;

/// Turns the sizes of buckets that lie end to end into their starts, and gives the total.
#[inline]
pub fn sizes_to_starts<T: Copy + Default + AddAssign>(sizes: &mut [T]) -> T {
    let mut total = T::default();
    for size in sizes {
        let own = std::mem::replace(size, total);
        total += own;
    }
    total
}
