use serde::{Deserialize, Serialize};

use super::packed;
use crate::stats::sizes_to_starts;

/// Many short lists of integers in one allocation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lists {
    #[serde(with = "packed")]
    ends: Vec<u32>,
    #[serde(with = "packed")]
    items: Vec<u32>,
}

impl Lists {
    /// Groups `(list, item)` entries into `count` lists, keeping their order within each.
    pub fn grouped(count: usize, entries: impl Iterator<Item = (u32, u32)> + Clone) -> Self {
        let mut ends = vec![0u32; count];
        entries.clone().for_each(|(list, _)| ends[list as usize] += 1);
        let mut items = vec![0; sizes_to_starts(&mut ends) as usize];
        entries.for_each(|(list, item)| {
            let end = &mut ends[list as usize];
            items[*end as usize] = item;
            *end += 1;
        });
        Self { ends, items }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.ends.push(self.items.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// List `index`, which is empty past the last one.
    #[inline]
    pub fn get(&self, index: usize) -> &[u32] {
        let Some(&end) = self.ends.get(index) else { return &[] };
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.items[start as usize..end as usize]
    }

    /// Fetches the starts of these lists together, so that a large table costs one wait for memory instead of one each.
    #[inline]
    pub fn fetch(&self, indices: impl Iterator<Item = u32>) {
        std::hint::black_box(indices.fold(0, |all, index| all ^ self.get(index as usize).first().unwrap_or(&0)));
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// With `numbers[item]` in the place of each item, and each list ascending.
    pub fn renumbered(mut self, numbers: &[u32]) -> Self {
        self.items.iter_mut().for_each(|item| *item = numbers[*item as usize]);
        let mut start = 0;
        for &end in &self.ends {
            self.items[start..end as usize].sort_unstable();
            start = end as usize;
        }
        self
    }

    /// For each of the first `count` items, the lists that hold it, ascending.
    pub fn transposed(&self, count: usize) -> Self {
        let entries = self.iter().zip(0..).flat_map(|(items, list)| items.iter().map(move |&item| (item, list)));
        Self::grouped(count, entries.filter(|&(item, _)| (item as usize) < count))
    }
}

impl<L: IntoIterator<Item = u32>> FromIterator<L> for Lists {
    fn from_iter<I: IntoIterator<Item = L>>(lists: I) -> Self {
        let mut all = Self::default();
        lists.into_iter().for_each(|list| all.push(list));
        all
    }
}
