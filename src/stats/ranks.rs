//! Mid-ranks and rank correlation. Values are sorted once; any subset of them is then ranked in linear time.

mod influence;
mod order;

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
        Self::from_doubled(order::doubled(count, |index| sortable(value(index))))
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
