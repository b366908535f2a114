//! From keys to doubled mid-ranks.

use hashbrown::HashMap;

/// Up to this many distinct keys are counted in a table, which is quicker than sorting the items.
const MOST_COUNTED: usize = 1 << 17;

pub fn doubled(count: usize, key: impl Fn(usize) -> u64) -> Vec<u32> {
    by_counting(count, &key).unwrap_or_else(|| by_sorting(count, &key))
}

/// `None` if too many keys are distinct.
fn by_counting(count: usize, key: impl Fn(usize) -> u64) -> Option<Vec<u32>> {
    let (mut numbers, mut sizes, mut items) = (HashMap::new(), Vec::new(), Vec::with_capacity(count));
    for index in 0..count {
        let number = *numbers.entry(key(index)).or_insert(sizes.len() as u32);
        match sizes.get_mut(number as usize) {
            Some(size) => *size += 1,
            None if numbers.len() > MOST_COUNTED.min(count / 8) => return None,
            None => sizes.push(1),
        }
        items.push(number);
    }
    let mut distinct = Vec::from_iter(numbers);
    distinct.sort_unstable();
    let mut below = 0;
    for (_, number) in distinct {
        let size = sizes[number as usize];
        (sizes[number as usize], below) = (2 * below + size, below + size);
    }
    items.iter_mut().for_each(|item| *item = sizes[*item as usize]);
    Some(items)
}

fn by_sorting(count: usize, key: impl Fn(usize) -> u64) -> Vec<u32> {
    // Plain integers sort fastest, so the index takes the place of each key's last bits.
    let index_mask = (count as u64).next_power_of_two() - 1;
    let index = |entry: u64| (entry & index_mask) as usize;
    let whole = |entry: u64| key(index(entry));
    let mut order: Vec<u64> = (0..count as u64).map(|at| whole(at) & !index_mask | at).collect();
    order.sort_unstable();
    let (mut doubled, mut below) = (vec![0; count], 0);
    for close in order.chunk_by_mut(|a, b| a ^ b <= index_mask) {
        close.sort_unstable_by_key(|&entry| whole(entry));
        for tied in close.chunk_by(|&a, &b| whole(a) == whole(b)) {
            tied.iter().for_each(|&entry| doubled[index(entry)] = 2 * below + tied.len() as u32);
            below += tied.len() as u32;
        }
    }
    doubled
}
