//! Mid-ranks and rank correlation. Values are sorted once; any subset of them is then ranked in linear time.

use hashbrown::HashMap;

/// Up to this many distinct values are counted in a table, which is quicker than sorting the items.
const MOST_COUNTED: usize = 1 << 17;
/// The places in a stretch are two to this power: few enough for the processor's cache.
const STRETCH_BITS: u32 = 14;

/// Each item's mid-rank. The default stands for a constant, of any length.
#[derive(Clone, Debug, Default)]
pub struct Ranks {
    /// Twice the items below, plus the ties, itself included. Half of this, rounded down, is a place that only the
    /// item's ties share.
    doubled: Vec<u32>,
    /// The mean of the squared [centred](Self::centred) ranks.
    mean_square: f64,
}

impl Ranks {
    /// Ranks `count` items by a value, which must not be NaN.
    pub fn by(count: usize, value: impl Fn(usize) -> f64) -> Self {
        let key = |index: usize| sortable(value(index));
        Self::from_doubled(by_counting(count, key).unwrap_or_else(|| by_sorting(count, key)))
    }

    pub fn new(values: &[f64]) -> Self {
        Self::by(values.len(), |index| values[index])
    }

    fn from_doubled(doubled: Vec<u32>) -> Self {
        let mut ranks = Self { doubled, mean_square: 0.0 };
        ranks.mean_square = ranks.mean_product(&ranks);
        ranks
    }

    /// The ranks of some items among themselves. `items` must be ascending and distinct.
    pub fn subset(&self, items: &[u32]) -> Self {
        if self.doubled.is_empty() || items.len() == self.doubled.len() {
            return self.clone();
        }
        let place = |&item: &u32| self.doubled[item as usize] as usize / 2;
        let mut by_place = vec![0u32; self.doubled.len()];
        items.iter().for_each(|item| by_place[place(item)] += 1);
        let mut below = 0;
        for entry in &mut by_place {
            below += std::mem::replace(entry, 2 * below + *entry);
        }
        Self::from_doubled(items.iter().map(|item| by_place[place(item)]).collect())
    }

    pub fn is_constant(&self) -> bool {
        self.mean_square == 0.0
    }

    /// Each item's mid-rank less the mean rank, over the number of items: between −½ and ½.
    pub fn centred(&self) -> impl Iterator<Item = f64> + Clone {
        let items = self.doubled.len() as f64;
        let scale = 0.5 / items;
        self.doubled.iter().map(move |&doubled| (f64::from(doubled) - items) * scale)
    }

    fn mean_product(&self, other: &Self) -> f64 {
        let items = self.doubled.len().max(1) as u32;
        let centred = |doubled: &u32| i64::from(doubled.wrapping_sub(items) as i32);
        // Whole numbers add up exactly, and several at a time, in runs too short to overflow.
        let run = (i64::MAX / i64::from(items).pow(2)).min(1 << 16) as usize;
        let product =
            |(own, other): (&[u32], &[u32])| own.iter().zip(other).map(|(u, v)| centred(u) * centred(v)).sum::<i64>();
        let sum: i128 = self.doubled.chunks(run).zip(other.doubled.chunks(run)).map(product).map(i128::from).sum();
        sum as f64 / (4.0 * (f64::from(items) * f64::from(items) * f64::from(items)))
    }

    /// Spearman's ρ; 0 if either side is constant.
    pub fn spearman(&self, other: &Self) -> f64 {
        let spread = (self.mean_square * other.mean_square).sqrt();
        if spread > 0.0 { (self.mean_product(other) / spread).clamp(-1.0, 1.0) } else { 0.0 }
    }

    /// Spearman's ρ, and how much each item moves it. The influence values sum to 0; a constant side leaves none.
    pub fn spearman_with_influence(&self, other: &Self) -> (f64, Vec<f32>) {
        if self.is_constant() || other.is_constant() {
            return (0.0, Vec::new());
        }
        let (rho, count) = (self.spearman(other), self.doubled.len());
        let (scale, share) = (1.0 / (self.mean_square * other.mean_square).sqrt(), 1.0 / count as f64);
        let (mut psi, mut room) = (vec![0.0; count], vec![Term::default(); count]);
        // Each side adds half of an item's own product, and what the item does to the ranks of those above it.
        for (one, other) in [(self, other), (other, self)] {
            let shrink = rho / one.mean_square;
            let terms = one.centred().zip(other.centred()).map(|(u, v)| (scale * v - shrink * u) * share);
            let above = one.mean_above(terms.clone(), &mut room);
            for (psi, ((u, term), above)) in psi.iter_mut().zip(one.centred().zip(terms).zip(above)) {
                *psi += (0.5 * u * term + above) as f32;
            }
        }
        (rho, psi)
    }

    /// For each item, the terms of the items above it and half of those of its ties, over the number of items.
    ///
    /// The terms are filed by stretches of places, so that no step jumps about in a large array.
    fn mean_above(&self, terms: impl Iterator<Item = f64>, filed: &mut [Term]) -> impl Iterator<Item = f64> {
        let (places, share) = (self.doubled.iter().map(|doubled| doubled / 2), 1.0 / self.doubled.len() as f64);
        let stretch = |place: u32| (place >> STRETCH_BITS) as usize;
        let mut starts = vec![0; stretch(self.doubled.len() as u32) + 1];
        places.clone().for_each(|place| starts[stretch(place)] += 1);
        starts.iter_mut().fold(0, |start, size| start + std::mem::replace(size, start));
        let mut ends = starts.clone();
        for (place, value) in places.clone().zip(terms) {
            filed[ends[stretch(place)]] = Term { place: (place % (1 << STRETCH_BITS)) as u16, value };
            ends[stretch(place)] += 1;
        }

        let (mut by_place, mut above) = (vec![0.0; self.doubled.len().min(1 << STRETCH_BITS)], 0.0);
        for (&start, &end) in starts.iter().zip(&ends).rev().filter(|(start, end)| start < end) {
            by_place.fill(0.0);
            filed[start..end].iter().for_each(|term| by_place[usize::from(term.place)] += term.value);
            for sum in by_place.iter_mut().rev() {
                above += std::mem::replace(sum, (above + 0.5 * *sum) * share);
            }
            filed[start..end].iter_mut().for_each(|term| term.value = by_place[usize::from(term.place)]);
        }
        places.map(move |place| {
            starts[stretch(place)] += 1;
            filed[starts[stretch(place)] - 1].value
        })
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
struct Term {
    /// Within its stretch.
    place: u16,
    value: f64,
}

/// The doubled ranks, unless too many keys are distinct.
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

/// An integer that sorts as the value does, the same for both zeros.
#[inline]
pub fn sortable(value: f64) -> u64 {
    let bits = (value + 0.0).to_bits();
    if bits >> 63 == 1 { !bits } else { bits | 1 << 63 }
}

/// Ranks from 1, with tied values sharing the mean of theirs.
pub fn midranks(values: &[f64]) -> Vec<f64> {
    Ranks::new(values).doubled.iter().map(|&doubled| f64::from(doubled + 1) / 2.0).collect()
}

/// The middle value, or the mean of the middle two; `None` without values.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    let (last, is_even) = (values.len().checked_sub(1)?, values.len().is_multiple_of(2));
    let (_, &mut middle, above) = values.select_nth_unstable_by(last / 2, f64::total_cmp);
    Some(if is_even { middle.midpoint(above.iter().copied().fold(f64::INFINITY, f64::min)) } else { middle })
}
