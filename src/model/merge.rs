//! Rows to distinct pairs: a repeated pair keeps its best score and all its evidence.

use super::{Baits, Network, Pair, Protein, Publications, Score, Values};
use crate::{
    graph::{Lists, node_bound, sorted::distinct},
    stats::sizes_to_starts,
};

impl Network {
    /// The pairs of all `networks`, with their publications and complexes.
    pub fn joined(networks: &[&Self]) -> Self {
        let mut all = Self { publications: cited_by_rows(networks.iter().copied()), ..Self::default() };
        for network in networks {
            all.pairs.extend(&network.pairs);
            all.complexes.extend_from_slice(&network.complexes);
        }
        let members = all.complexes.iter().flat_map(|complex| complex.members.last());
        let bound = members.map(|&last| last + 1).fold(node_bound(&all.pairs) as Protein, Protein::max);
        all.renumbered(&Vec::from_iter(0..bound))
    }

    /// One network from shares of its rows, which have the same score columns. Each share is merged already, and comes
    /// with new numbers for its proteins that keep their order.
    pub fn from_shares(shares: Vec<(Self, &[Protein])>) -> Self {
        let shares = shares.into_iter().map(|(mut share, numbers)| {
            let number = |protein: Protein| numbers[protein as usize];
            share.pairs.iter_mut().for_each(|pair| *pair = Pair::new(number(pair.low()), number(pair.high())));
            for purification in &mut share.purifications {
                purification.bait = number(purification.bait);
                purification.preys.iter_mut().for_each(|prey| *prey = number(*prey));
            }
            share
        });
        shares.reduce(Self::interleaved).unwrap_or_default()
    }

    /// Merges two sorted networks in one pass over each column.
    fn interleaved(mut self, mut other: Self) -> Self {
        // For each pair of the result, whether the first (1), the second (2) or both (3) hold it.
        let mut holders = Vec::with_capacity(self.pairs.len() + other.pairs.len());
        let mut pairs = Vec::with_capacity(holders.capacity());
        let (mut i, mut j) = (0, 0);
        while let (Some(&a), Some(&b)) = (self.pairs.get(i), other.pairs.get(j)) {
            pairs.push(a.min(b));
            holders.push(u8::from(a <= b) | u8::from(b <= a) << 1);
            (i, j) = (i + usize::from(a <= b), j + usize::from(b <= a));
        }
        for (rest, holder) in [(&self.pairs[i..], 1), (&other.pairs[j..], 2)] {
            pairs.extend_from_slice(rest);
            holders.resize(pairs.len(), holder);
        }
        pairs.shrink_to_fit();

        // The second network's rows are numbered after the first's.
        let offset = self.pairs.len();
        let rows = holders.iter().scan([0, offset], |next, &holder| {
            let rows = [next[usize::from(holder == 2)], next[usize::from(holder != 1)]];
            *next = [next[0] + usize::from(holder & 1), next[1] + usize::from(holder >> 1)];
            Some(rows.into_iter())
        });
        if !self.publications.by_pair.is_empty() {
            self.publications = cited_by_rows([&self, &other].into_iter());
        }
        if !self.baits.is_empty() || !other.baits.is_empty() {
            self.baits.resize(offset, Baits::UNSTATED);
            self.baits.extend(&other.baits);
            self.baits.resize(offset + other.pairs.len(), Baits::UNSTATED);
        }
        for (own, more) in self.scores.iter_mut().zip(other.scores) {
            match (&mut own.values, more.values) {
                (Values::Whole(own), Values::Whole(more)) => own.extend(more),
                (own, more) => more.iter().for_each(|value| own.push(value)),
            }
        }
        let mut all = self.gathered(pairs, rows, |row| self.baits[row]);
        all.purifications = self.purifications;
        all.purifications.append(&mut other.purifications);
        all.purifications.sort_unstable();
        all.purifications.dedup_by(|later, earlier| {
            let is_same = (&later.name, later.bait) == (&earlier.name, earlier.bait);
            if is_same {
                earlier.preys = distinct(earlier.preys.iter().chain(&later.preys).copied());
            }
            is_same
        });
        all
    }

    /// A network of `pairs`, each with the evidence of the rows that `repeats` lists for it.
    fn gathered<R: Iterator<Item = usize>>(
        &self,
        pairs: Vec<Pair>,
        repeats: impl Iterator<Item = R> + Clone,
        baits_of: impl Fn(usize) -> Baits,
    ) -> Self {
        let baits = (repeats.clone().take(self.baits.len()))
            .map(|rows| rows.fold(Baits::default(), |all, row| all.with(baits_of(row))));
        let scores = self.scores.iter().map(|Score { info, values }| {
            let values = match values {
                // Adding one takes the missing value round to zero, below all others.
                Values::Whole(whole) if !info.lower_is_better => {
                    let mut best = Vec::with_capacity(pairs.len());
                    let raised = |rows: R| rows.fold(0, |best, row| whole[row].wrapping_add(1).max(best));
                    best.extend(repeats.clone().map(|rows| raised(rows).wrapping_sub(1)));
                    Values::Whole(best)
                }
                _ => {
                    let better = |a: f64, b: f64| if info.passes(a, b) { a } else { b };
                    repeats.clone().map(|rows| rows.filter_map(|row| values.get(row)).reduce(better)).collect()
                }
            };
            Score { info: info.clone(), values }
        });
        let (cited, mut by_pair, mut list) = (&self.publications.by_pair, Lists::default(), Vec::new());
        for rows in repeats.clone().take(cited.len()) {
            list.extend(rows.flat_map(|row| cited.get(row)));
            list.sort_unstable();
            list.dedup();
            by_pair.push(list.drain(..));
        }
        let publications = Publications { names: self.publications.names.clone(), by_pair };
        Self { baits: baits.collect(), scores: scores.collect(), publications, pairs, ..Self::default() }
    }

    /// The distinct pairs on new numbers, and the rows in their order with a mark on the first of each pair.
    fn sorted_rows(&self, numbers: &[Protein]) -> (Vec<Pair>, Vec<u32>) {
        let rows = self.pairs.iter().zip(0u32..).filter_map(|(old, row)| {
            let pair = Pair::new(numbers[old.low() as usize], numbers[old.high() as usize]);
            (!pair.is_self() || old.is_self()).then_some((pair, row))
        });
        // A bucket for each lower protein leaves short lists to sort, which stay in the cache.
        let mut ends = vec![0u32; numbers.iter().max().map_or(0, |&last| last as usize + 1)];
        rows.clone().for_each(|(pair, _)| ends[pair.low() as usize] += 1);
        let total = sizes_to_starts(&mut ends);
        let mut entries = vec![0u64; total as usize];
        rows.for_each(|(pair, row)| {
            let end = &mut ends[pair.low() as usize];
            entries[*end as usize] = u64::from(pair.high()) << 32 | u64::from(row);
            *end += 1;
        });

        // The pairs overwrite the entries that have been passed.
        let mut order = Vec::with_capacity(entries.len());
        let mut count = 0;
        for (low, end) in (0..).zip(ends) {
            let bucket = order.len()..end as usize;
            entries[bucket.clone()].sort_unstable();
            let mut previous = None;
            for index in bucket {
                let (high, row) = ((entries[index] >> 32) as Protein, entries[index] as u32);
                let is_first = previous.replace(high) != Some(high);
                order.push(if is_first { row | FIRST } else { row });
                entries[count] = bytemuck::cast(Pair::new(low, high));
                count += usize::from(is_first);
            }
        }
        entries.truncate(count);
        entries.shrink_to_fit();
        (bytemuck::cast_vec(entries), order)
    }

    /// Gives protein `p` the number `numbers[p]`, then sorts and merges the pairs.
    ///
    /// `self` may hold its rows in any order and with repeats, as a reader collects them. Self-pairs that the new
    /// numbers create are dropped; those that were there before stay.
    pub fn renumbered(&self, numbers: &[Protein]) -> Self {
        let number = |protein: Protein| numbers[protein as usize];
        let (pairs, order) = self.sorted_rows(numbers);
        let repeats =
            order.chunk_by(|_, next| next & FIRST == 0).map(|rows| rows.iter().map(|row| (row & !FIRST) as usize));
        let merged = self.gathered(pairs, repeats, |row| {
            let (pair, baits) = (self.pairs[row], self.baits[row]);
            if number(pair.low()) > number(pair.high()) { baits.swapped() } else { baits }
        });

        let mut purifications = self.purifications.clone();
        for purification in &mut purifications {
            purification.bait = number(purification.bait);
            let preys = purification.preys.iter().map(|&prey| number(prey));
            purification.preys = distinct(preys.filter(|&prey| prey != purification.bait));
        }
        purifications.sort_unstable();
        let mut complexes = self.complexes.clone();
        for complex in &mut complexes {
            complex.members = distinct(complex.members.iter().map(|&member| number(member)));
        }
        complexes.sort_unstable();

        Self { purifications, complexes, ..merged }
    }
}

/// Marks the first row of a pair. The limit on pairs keeps row numbers below it.
const FIRST: u32 = 1 << 31;

/// The publications of the networks' rows, one network after another. Rows of one without any cite the empty name.
fn cited_by_rows<'a>(networks: impl Iterator<Item = &'a Network> + Clone) -> Publications {
    let uncited = networks.clone().any(|network| network.publications.by_pair.is_empty()).then(String::new);
    let cited = networks.clone().flat_map(|network| &network.publications.names).cloned();
    let mut all = Publications { names: distinct(cited.chain(uncited)), ..Publications::default() };
    for network in networks {
        let Publications { names, by_pair } = &network.publications;
        let places: Vec<u32> =
            names.iter().map(|name| all.names.partition_point(|other| other < name) as u32).collect();
        for index in 0..network.pairs.len() {
            let cited = by_pair.get(index).iter().map(|&publication| places[publication as usize]);
            all.by_pair.push(cited.chain(by_pair.is_empty().then_some(0)));
        }
    }
    all
}
