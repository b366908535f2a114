//! One measure on the test set, and its weighted averages.

use super::Clustered;
use crate::{
    graph::Lists,
    measures::Judge,
    stats::{Estimate, influence::Spread, ranks::Ranks},
};

/// A value for each pair of the test set; NaN where there is none.
pub struct Measured(Vec<f32>);

impl Measured {
    pub fn new(tested: &Clustered, judge: &dyn Judge) -> Self {
        Self(judge.values(&tested.pairs))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|value| value.is_nan())
    }

    /// The pairs that have a value, ascending.
    pub(super) fn positions(&self) -> Vec<u32> {
        let mut positions = Vec::with_capacity(self.0.len());
        positions.extend((0..self.0.len() as u32).filter(|&position| !self.at(position).is_nan()));
        positions
    }

    #[inline]
    pub(super) fn at(&self, position: u32) -> f64 {
        f64::from(self.0[position as usize])
    }

    pub(super) fn ranks(&self, positions: &[u32]) -> Ranks {
        Ranks::by(positions.len(), |index| self.at(positions[index]))
    }

    /// `Σ p·m / Σ p` under each of `count` weightings; `weight(index, weighting)` is p for the pair at
    /// `positions[index]`. Withheld where every weight is 0.
    pub(super) fn averages(
        &self,
        tested: &Clustered,
        positions: &[u32],
        count: usize,
        weight: impl Fn(usize, usize) -> f64,
    ) -> Vec<Estimate> {
        let (mut sums, [low, high]) = (vec![(0.0, 0.0); count], self.range(positions));
        for (index, value) in positions.iter().map(|&position| self.at(position)).enumerate() {
            for (weighting, (total, sum)) in sums.iter_mut().enumerate() {
                let weight = weight(index, weighting);
                (*total, *sum) = (*total + weight, *sum + weight * value);
            }
        }
        let means: Vec<f64> = sums.iter().map(|(total, sum)| sum / total).collect();
        let moments = tested.moments(positions, count, false, |index, weighting| {
            weight(index, weighting) * (self.at(positions[index]) - means[weighting])
        });
        let estimate = |(weighting, &(total, _)): (usize, &(f64, f64))| match total > 0.0 {
            true => interval(means[weighting], moments.spread(&[(weighting, 1.0 / total)]), low, high),
            false => Estimate::WITHHELD,
        };
        sums.iter().enumerate().map(estimate).collect()
    }

    /// The plain mean in each part of `positions`, whose interval may reach as far as the values of them all.
    pub(super) fn means(&self, tested: &Clustered, positions: &[u32], parts: &Lists) -> Vec<Estimate> {
        let [low, high] = self.range(positions);
        let mean = |part: &[u32]| {
            let mean = part.iter().fold(0.0, |sum, &position| sum + self.at(position)) / part.len() as f64;
            let moments = tested.moments(part, 1, false, |index, _| self.at(part[index]) - mean);
            interval(mean, moments.among(positions.len()).spread(&[(0, 1.0 / part.len() as f64)]), low, high)
        };
        parts.iter().map(|part| if part.is_empty() { Estimate::WITHHELD } else { mean(part) }).collect()
    }

    fn range(&self, positions: &[u32]) -> [f64; 2] {
        let values = positions.iter().map(|&position| self.at(position));
        values.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], value| [low.min(value), high.max(value)])
    }
}

/// The value with its interval, which stops at the least and the most that it can be.
pub(super) fn interval(value: f64, spread: Option<Spread>, least: f64, most: f64) -> Estimate {
    let half_width = spread.map_or(f64::NAN, Spread::half_width);
    Estimate::new(value, value - half_width, value + half_width).map(|bound| bound.clamp(least, most))
}
