//! What a pair is judged by. Higher is better, and a pair without the data has no value, never 0.

pub mod conservation;
pub mod expression;
pub mod go;
mod joined;
pub mod rates;
pub mod snr;

use crate::model::{Knowledge, Names, Pair, Protein};

/// The measures on a pair, in the order shown.
pub const ALL: [&Measure; 4] = [&go::MEASURE, &expression::MEASURE, &rates::MEASURE, &conservation::MEASURE];

/// A measure on pairs, in words.
#[derive(Debug, PartialEq)]
pub struct Measure {
    /// Stable, for scripts.
    pub id: &'static str,
    pub title: &'static str,
    /// The title within a sentence.
    pub phrase: &'static str,
    /// What is measured, for an axis.
    pub quantity: &'static str,
    /// Whether the value is minus the quantity, so that higher is better.
    pub negated: bool,
    pub spacing: Spacing,
    /// Whether every pair has a value, with or without data on its proteins.
    pub is_total: bool,
    /// A score built on this cannot be judged by the measure.
    pub knowledge: Knowledge,
    /// Its definition, for a methods paragraph.
    pub method: &'static str,
}

/// How a quantity is cut into bins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Even,
    /// From 1 up, each bin twice as wide as the last.
    Doubling,
    /// A bin for each whole number.
    Whole,
}

impl Measure {
    /// The quantity behind a value.
    pub fn quantity_of(&self, value: f64) -> f64 {
        if self.negated { 0.0 - value } else { value }
    }
}

/// A measure with its data, on the study's protein numbers.
pub trait Judge: Send + Sync {
    fn value(&self, pair: Pair) -> Option<f64>;

    /// NaN where a pair has no value.
    fn values(&self, pairs: &[Pair]) -> Vec<f32> {
        pairs.iter().map(|&pair| stored(self.value(pair))).collect()
    }

    /// The proteins that it has data for, ascending.
    fn proteins(&self) -> Vec<Protein>;
}

fn stored(value: Option<f64>) -> f32 {
    value.map_or(f32::NAN, |value| value as f32)
}

/// What one file holds, with the means to put it on the study's protein numbers.
pub struct Source<'a, T: ?Sized> {
    pub data: &'a T,
    pub names: &'a Names,
    /// The study's number for each of `names`.
    pub numbers: &'a [Protein],
}
