//! Distributions: of a score, of a measure on random pairs, and of a measure along a score.

use super::{Column, Measured, TestSet};
use crate::{
    graph::{Lists, random_pairs, sorted},
    measures::{Judge, Measure, Spacing},
    stats::{Estimate, random::stream},
};

const EVEN_BINS: usize = 25;
const RANDOM_PAIRS: usize = 50_000;
/// The groups of pairs, from the worst scored to the best, that a measure is averaged in.
const BANDS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Histogram {
    /// Ascending, and one more than the bins.
    pub edges: Vec<f64>,
    pub shares: Vec<f64>,
}

impl Histogram {
    /// The values must be finite.
    pub fn new(values: impl Iterator<Item = f64> + Clone, spacing: Spacing) -> Self {
        let empty = (f64::INFINITY, f64::NEG_INFINITY);
        let (low, high) = values.clone().fold(empty, |(low, high), value| (low.min(value), high.max(value)));
        let edges = match spacing {
            _ if low > high => return Self::default(),
            Spacing::Doubling => (0..=(high as u64).max(1).ilog2() + 1).map(|power| (1u64 << power) as f64).collect(),
            Spacing::Whole => (low as i64..=high as i64 + 1).map(|whole| whole as f64 - 0.5).collect(),
            Spacing::Even if low == high => vec![low - 0.5, high + 0.5],
            Spacing::Even => {
                let steps = (0..=EVEN_BINS).map(|step| step as f64 / EVEN_BINS as f64);
                steps.map(|step| low * (1.0 - step) + high * step).collect()
            }
        };
        Self { edges, shares: Vec::new() }.of(values)
    }

    /// Other values in the same bins; those outside count in the nearest.
    pub fn of(&self, values: impl Iterator<Item = f64>) -> Self {
        let [_, inner @ .., _] = &self.edges[..] else { return Self::default() };
        let mut counts = vec![0u64; inner.len() + 1];
        values.for_each(|value| counts[inner.partition_point(|&edge| edge <= value)] += 1);
        let total = counts.iter().sum::<u64>().max(1) as f64;
        Self { edges: self.edges.clone(), shares: counts.iter().map(|&count| count as f64 / total).collect() }
    }
}

/// How a measure's quantity is spread: on the test set, on random pairs of its proteins, and along each score.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    pub tested: Histogram,
    pub random: Histogram,
    pub tested_mean: f64,
    /// `None` if no random pair had a value.
    pub random_mean: Option<f64>,
    /// For each score, of the measure's value; none for a constant score.
    pub bands: Vec<Vec<Band>>,
}

impl Distribution {
    pub fn new(test_set: &TestSet, measure: &Measure, judge: &dyn Judge, measured: &Measured, seed: u64) -> Self {
        let proteins = sorted::intersection(&judge.proteins(), &test_set.tested.proteins);
        let proteins = if measure.is_total { &test_set.tested.proteins } else { &proteins };
        let pairs = random_pairs(proteins, RANDOM_PAIRS, stream(seed, "random pairs", 0));
        let random: Vec<f64> = pairs.filter_map(|pair| judge.value(pair)).collect();

        let positions = measured.positions();
        let tested = positions.iter().map(|&position| measure.quantity_of(measured.at(position)));
        let random_quantities = random.iter().map(|&value| measure.quantity_of(value));
        let bins = Histogram::new(tested.clone().chain(random_quantities.clone()), measure.spacing);
        Self {
            tested: bins.of(tested),
            random: bins.of(random_quantities),
            tested_mean: positions.iter().map(|&position| measured.at(position)).sum::<f64>() / positions.len() as f64,
            random_mean: (!random.is_empty()).then(|| random.iter().sum::<f64>() / random.len() as f64),
            bands: test_set.columns.iter().map(|column| along_score(test_set, column, measured, &positions)).collect(),
        }
    }
}

/// Pairs of similar score.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    /// The share of pairs that score worse than the band's middle.
    pub percentile: f64,
    pub pairs: u64,
    pub mean: Estimate,
}

/// The measure's mean in each fifth of the pairs by score. Tied pairs stay together, so there may be fewer bands.
fn along_score(test_set: &TestSet, column: &Column, measured: &Measured, positions: &[u32]) -> Vec<Band> {
    if column.ranks.is_constant() {
        return Vec::new();
    }
    let mut totals = [(0, 0.0); BANDS];
    let band_of = |rank: f64| {
        let band = (((rank + 0.5) * BANDS as f64) as usize).min(BANDS - 1);
        totals[band] = (totals[band].0 + 1, totals[band].1 + rank);
        band as u8
    };
    let bands: Vec<u8> = column.ranks.subset(positions).centred().map(band_of).collect();
    let parts = Lists::grouped(BANDS, bands.iter().map(|&band| band.into()).zip(positions.iter().copied()));
    let means = measured.means(&test_set.tested, positions, &parts);
    let filled = totals.into_iter().zip(means).filter(|((pairs, _), _)| *pairs > 0);
    filled.map(|((pairs, ranks), mean)| Band { percentile: ranks / pairs as f64 + 0.5, pairs, mean }).collect()
}

/// Two scores' percentiles for at most `most` evenly spaced pairs, each distinct place with how many stand there.
pub fn joint(x: &Column, y: &Column, pairs: usize, most: usize) -> Vec<([f64; 2], u32)> {
    let places = x.ranks.centred().zip(y.ranks.centred()).step_by(pairs.div_ceil(most));
    let mut places: Vec<[f64; 2]> = places.map(|(u, v)| [u + 0.5, v + 0.5]).collect();
    places.sort_unstable_by_key(|place| place.map(f64::to_bits));
    places.chunk_by(|a, b| a == b).map(|tied| (tied[0], tied.len() as u32)).collect()
}
