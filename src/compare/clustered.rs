//! The variances of many statistics over the same pairs, and of their differences, from one pass.
//!
//! Pairs between the same two modules stand together, so the pass needs memory only for each protein.

use crate::{
    graph::{Lists, modules::Modules, node_bound},
    model::{Pair, Protein},
    stats::influence::Spread,
};

/// With fewer pairs than this, influence values say nothing about an interval.
const FEWEST_FOR_INTERVALS: usize = 10;
/// Each step is taken for this many pairs in a row, so that its fetches from memory overlap.
const RUN: usize = 256;

pub struct Clustered {
    /// In the order of their modules, then by name.
    pub pairs: Vec<Pair>,
    /// Ascending.
    pub proteins: Vec<Protein>,
    modules: Modules,
}

/// Sums of the influence values of several statistics.
pub(super) struct Moments {
    pairs: usize,
    statistics: usize,
    /// Group by group, a sum for each statistic.
    by_protein: Vec<f64>,
    by_module: Vec<f64>,
    of_pairs: Products,
    /// Of the sums between two modules.
    of_cells: Products,
}

/// Summed products of each statistic with itself and, if crossed, with each earlier one.
struct Products {
    is_crossed: bool,
    sums: Vec<f64>,
}

impl Products {
    #[inline]
    fn add(&mut self, values: &[f64]) {
        for (last, (row, &value)) in self.sums.chunks_exact_mut(values.len()).zip(values).enumerate() {
            if self.is_crossed {
                row[..last].iter_mut().zip(values).for_each(|(sum, other)| *sum += value * other);
            }
            row[last] += value * value;
        }
    }
}

impl Clustered {
    /// Takes sorted and distinct pairs without self-pairs, and says where each of them went.
    pub(super) fn new(sorted: &[Pair]) -> (Self, Vec<u32>) {
        let (modules, bound) = (Modules::find(sorted), node_bound(sorted));
        let cell = |index: u32| cell_of(&modules, sorted[index as usize]);
        let by_module = Lists::grouped(bound, (0..sorted.len() as u32).map(|index| (cell(index).low(), index)));
        let (mut pairs, mut places) = (Vec::with_capacity(sorted.len()), vec![0; sorted.len()]);
        let mut is_present = vec![false; bound];
        for indices in by_module.iter() {
            let mut keyed: Vec<u64> =
                indices.iter().map(|&index| u64::from(cell(index).high()) << 32 | u64::from(index)).collect();
            keyed.sort_unstable();
            for index in keyed.into_iter().map(|key| key as u32 as usize) {
                places[index] = pairs.len() as u32;
                pairs.push(sorted[index]);
                sorted[index].ends().into_iter().for_each(|protein| is_present[protein as usize] = true);
            }
        }
        let proteins = (0..bound as Protein).filter(|&protein| is_present[protein as usize]).collect();
        (Self { pairs, proteins, modules }, places)
    }

    /// `psi(index, statistic)` is the influence of the pair at `positions[index]`. Only crossed statistics can be
    /// combined afterwards.
    pub(super) fn moments(
        &self,
        positions: &[u32],
        statistics: usize,
        is_crossed: bool,
        psi: impl Fn(usize, usize) -> f64,
    ) -> Moments {
        let groups = self.proteins.last().map_or(0, |&last| last as usize + 1);
        let products = || Products { is_crossed, sums: vec![0.0; statistics * statistics] };
        let (mut of_pairs, mut of_cells) = (products(), products());
        let (mut by_protein, mut by_module) = (vec![0.0; groups * statistics], vec![0.0; groups * statistics]);
        let add = |sums: &mut [f64], group: u32, values: &[f64]| {
            sums[group as usize * statistics..].iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
        };
        let pair = |position: &u32| self.pairs[*position as usize];
        let (mut values, mut in_cell) = (vec![0.0; RUN * statistics], vec![0.0; statistics]);
        let (mut cells, mut closed, mut sums) = (Vec::new(), Vec::new(), Vec::new());
        for start in (0..positions.len()).step_by(RUN) {
            let run = &positions[start..positions.len().min(start + RUN)];
            cells.clear();
            cells.extend(positions[start..].iter().take(RUN + 1).map(|own| cell_of(&self.modules, pair(own))));
            for (at, values) in values.chunks_exact_mut(statistics).take(run.len()).enumerate() {
                values.iter_mut().enumerate().for_each(|(statistic, value)| *value = psi(start + at, statistic));
                of_pairs.add(values);
                add(&mut in_cell, 0, values);
                if cells.get(at + 1) != Some(&cells[at]) {
                    closed.push(cells[at]);
                    sums.extend(in_cell.iter_mut().map(std::mem::take));
                }
            }
            fetch(&by_protein, run.iter().map(|position| pair(position).high()), statistics);
            fetch(&by_module, closed.iter().map(|cell| cell.high()), statistics);
            for (position, values) in run.iter().zip(values.chunks_exact(statistics)) {
                pair(position).ends().into_iter().for_each(|end| add(&mut by_protein, end, values));
            }
            for (cell, sums) in closed.drain(..).zip(sums.chunks_exact(statistics)) {
                add(&mut by_module, cell.low(), sums);
                if !cell.is_self() {
                    add(&mut by_module, cell.high(), sums);
                    of_cells.add(sums);
                }
            }
            sums.clear();
        }
        Moments { pairs: positions.len(), statistics, by_protein, by_module, of_pairs, of_cells }
    }
}

#[inline]
fn fetch(sums: &[f64], groups: impl Iterator<Item = u32>, statistics: usize) {
    let ends = groups.map(|group| group as usize * statistics).map(|first| sums[first] + sums[first + statistics - 1]);
    std::hint::black_box(ends.fold(0, |all, end| all ^ end.to_bits()));
}

#[inline]
fn cell_of(modules: &Modules, pair: Pair) -> Pair {
    Pair::new(modules.of(pair.low()), modules.of(pair.high()))
}

impl Moments {
    /// As if there were this many pairs, the others without influence.
    pub fn among(self, pairs: usize) -> Self {
        Self { pairs, ..self }
    }

    /// The spread of a sum of statistics, each times a factor, under the grouping that gives the wider interval.
    /// `None` for too few pairs.
    pub fn spread(&self, terms: &[(usize, f64)]) -> Option<Spread> {
        let square = |products: &Products| {
            let product = |a: usize, b: usize| products.sums[a.max(b) * self.statistics + a.min(b)];
            let all = terms.iter().flat_map(|&(a, x)| terms.iter().map(move |&(b, y)| (a, b, x * y)));
            all.map(|(a, b, factor)| factor * product(a, b)).sum::<f64>().max(0.0)
        };
        let combined = |sums: &[f64]| terms.iter().map(|&(statistic, factor)| factor * sums[statistic]).sum::<f64>();
        let q = square(&self.of_pairs);
        let under = |sums: &[f64], twice| Spread::new(q, sums.chunks_exact(self.statistics).map(combined), twice);
        (self.pairs >= FEWEST_FOR_INTERVALS)
            .then(|| under(&self.by_protein, q).wider(under(&self.by_module, square(&self.of_cells))))
    }
}
