use serde::{Deserialize, Serialize};

use crate::graph::packed;

/// What went into a score, and so cannot fairly judge it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knowledge {
    Go,
    Expression,
    Rates,
    Conservation,
    /// The density of the network, which the signal-to-noise ratio rewards.
    Density,
    /// Published interactions, among them those of any reference.
    Literature,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scale {
    #[default]
    Plain,
    /// A probability times 1,000, as in STRING's downloads.
    Thousandths,
    /// Ordered words, worst first; a value is a position in this list.
    Classes(Vec<String>),
    /// 1 for yes and 0 for no: evidence about a pair, not a measure of confidence.
    Flag,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScoreInfo {
    pub name: String,
    pub lower_is_better: bool,
    pub scale: Scale,
    pub built_on: Vec<Knowledge>,
}

/// A value for each pair. Small whole numbers take a quarter of the room, which STRING's sixteen columns need.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Values {
    /// `u16::MAX` is missing.
    Whole(#[serde(with = "packed")] Vec<u16>),
    /// NaN is missing.
    Real(#[serde(with = "packed")] Vec<f64>),
}

impl Values {
    pub fn len(&self) -> usize {
        match self {
            Self::Whole(values) => values.len(),
            Self::Real(values) => values.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<f64> {
        match self {
            Self::Whole(values) => Some(values[index]).filter(|&value| value != u16::MAX).map(f64::from),
            Self::Real(values) => Some(values[index]).filter(|value| !value.is_nan()),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<f64>> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline(always)]
    pub fn push(&mut self, value: Option<f64>) {
        match (&mut *self, value) {
            (Self::Real(values), _) => values.push(value.unwrap_or(f64::NAN)),
            (Self::Whole(values), None) => values.push(u16::MAX),
            (Self::Whole(values), Some(real)) if f64::from(real as u16) == real && real < 65_535.0 => {
                values.push(real as u16);
            }
            (Self::Whole(_), Some(_)) => self.widen_for(value),
        }
    }

    /// Real numbers are left to grow by steps, since a guess at their room would be four times as wasteful.
    pub fn reserve(&mut self, more: usize) {
        if let Self::Whole(values) = self {
            values.reserve_exact(more);
        }
    }

    #[cold]
    fn widen_for(&mut self, value: Option<f64>) {
        *self = Self::Real(self.iter().chain([value]).map(|value| value.unwrap_or(f64::NAN)).collect());
    }
}

impl Default for Values {
    fn default() -> Self {
        Self::Whole(Vec::new())
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl FromIterator<Option<f64>> for Values {
    fn from_iter<I: IntoIterator<Item = Option<f64>>>(values: I) -> Self {
        let mut all = Self::default();
        values.into_iter().for_each(|value| all.push(value));
        all
    }
}

/// One score column of a network, with its values as the file gave them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub info: ScoreInfo,
    pub values: Values,
}

impl ScoreInfo {
    /// The value turned so that higher is better; doing it twice gives the value back.
    #[inline]
    pub fn oriented(&self, value: f64) -> f64 {
        if self.lower_is_better { -value } else { value }
    }

    /// Cut-offs are inclusive.
    #[inline]
    pub fn passes(&self, value: f64, cutoff: f64) -> bool {
        self.oriented(value) >= self.oriented(cutoff)
    }
}
