//! How much wider intervals are because pairs share proteins and complexes.

use super::{Hits, Rates, Yardstick, clusters::Clusters};
use crate::{
    graph::{modules::Groupings, sorted},
    model::Pair,
    stats::{
        Estimate,
        tails::{Z, t_quantile},
    },
};

/// Modules count only where they explain clearly more than proteins do: their variance is the noisier.
const MODULE_EXCESS: f64 = 1.5;

/// The only pairs that an estimate rests on: the reference, and overlaps. Sets are flags over them.
pub struct Frame {
    pub pairs: Vec<Pair>,
    pub in_reference: Vec<bool>,
    groupings: Groupings,
    wholeness: f64,
    design_effect: f64,
}

/// A standard error as if pairs were independent, and the factor that corrects it.
#[derive(Clone, Copy)]
pub struct Noise {
    pub plain: f64,
    pub widening: f64,
}

impl Noise {
    pub fn error(self) -> f64 {
        self.plain * self.widening
    }
}

fn count(flags: impl Iterator<Item = bool>) -> u64 {
    flags.filter(|&flag| flag).count() as u64
}

impl Frame {
    pub fn new(overlap: &[Pair], reference: &[Pair], clusters: &Clusters) -> Self {
        let pairs = sorted::union([overlap, reference]);
        let &Clusters { ref modules, wholeness, design_effect } = clusters;
        let (in_reference, groupings) = (sorted::membership(&pairs, reference), Groupings::new(&pairs, modules));
        Self { pairs, in_reference, groupings, wholeness, design_effect }
    }

    pub fn flags(&self, set: &[Pair]) -> Vec<bool> {
        sorted::membership(&self.pairs, set)
    }

    /// Each pair's influence on the logarithm of the estimated real pairs of `set`.
    pub fn influence(&self, overlap: &[bool], set: &[bool]) -> Vec<f64> {
        // A bit for each of the three counts that the pair is in: two above the line, and one below.
        let kind = |((&shared, &known), &held): ((&bool, &bool), &bool)| {
            u8::from(shared) | u8::from(held & known) << 1 | u8::from(shared & known) << 2
        };
        let kinds: Vec<u8> = overlap.iter().zip(&self.in_reference).zip(set).map(kind).collect();
        let in_any = |bits: u8| count(kinds.iter().map(|kind| kind & bits != 0)).max(1) as f64;
        let weights = [1, 2, 4].map(|bit| (bit, 1.0 / in_any(bit)));
        let raw: [f64; 8] = std::array::from_fn(|kind| {
            let [x, y, both] = weights.map(|(bit, weight)| if kind as u8 & bit != 0 { weight } else { 0.0 });
            x + y - both
        });
        let mean = kinds.iter().map(|&kind| raw[usize::from(kind)]).sum::<f64>() / in_any(3);
        let centred: [f64; 8] = std::array::from_fn(|kind| if kind == 0 { 0.0 } else { raw[kind] - mean });
        kinds.iter().map(|&kind| centred[usize::from(kind)]).collect()
    }

    pub fn noise(&self, psi: &[f64]) -> Noise {
        let (proteins, modules) = (self.groupings.proteins.spread(psi), self.groupings.modules.spread(psi));
        // Rounding leaves a trace where every influence is 0.
        if proteins.q < 1e-24 {
            return Noise { plain: 0.0, widening: 1.0 };
        }
        let mut widening = (proteins.v / proteins.q).sqrt();
        // Where complexes are found whole, much turns on whether a few large ones happen to be found twice. If none is,
        // the influences cannot show that, so the design effect is a floor.
        if self.design_effect * proteins.q > MODULE_EXCESS * proteins.v {
            widening = self.design_effect.sqrt();
        }
        if modules.v > MODULE_EXCESS * proteins.v {
            // Student's t also guards against a variance that is low by chance, so it yields to the floor.
            let caution = t_quantile(modules.df) / Z * (1.0 - self.wholeness) + self.wholeness;
            widening = widening.max((modules.v / modules.q).sqrt() * caution);
        }
        Noise { plain: proteins.q.sqrt(), widening }
    }

    /// The widening for the share of the reference that is in `set`.
    pub fn coverage_widening(&self, set: &[bool]) -> f64 {
        let pairs = || self.in_reference.iter().zip(set);
        let marked = count(pairs().map(|(&known, &held)| known & held));
        let share = marked as f64 / count(self.in_reference.iter().copied()).max(1) as f64;
        let values = [[0.0; 2], [0.0 - share, 1.0 - share]];
        let psi: Vec<f64> = pairs().map(|(&known, &held)| values[usize::from(known)][usize::from(held)]).collect();
        self.noise(&psi).widening
    }

    /// The rates of a set of `pairs` pairs, of which `set` flags those in the frame.
    pub fn rates(&self, yardstick: Yardstick, overlap: &[bool], set: &[bool], pairs: u64) -> Rates {
        let marked = count(set.iter().zip(&self.in_reference).map(|(&held, &known)| held && known));
        let noise = self.noise(&self.influence(overlap, set));
        let holds_overlap = overlap.iter().zip(set).all(|(&shared, &held)| held || !shared);
        let real = if holds_overlap {
            yardstick.total(marked, noise.widening)
        } else {
            yardstick.scaled(marked, noise.error())
        };
        Rates::new(Hits { pairs, in_reference: marked }, real, self.coverage_widening(set), yardstick)
    }

    pub fn interactome(&self, yardstick: Yardstick, overlap: &[bool]) -> Estimate {
        yardstick.total(yardstick.reference, self.noise(&self.influence(overlap, &self.in_reference)).widening)
    }
}
