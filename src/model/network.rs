use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{Pair, Protein, Score};
use crate::graph::{Lists, node_bound, packed, sorted};

/// Distinct pairs with all their evidence. Each per-pair column is as long as `pairs`, or empty if the file lacks it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// Sorted and distinct.
    #[serde(with = "packed")]
    pub pairs: Vec<Pair>,
    #[serde(with = "packed")]
    pub baits: Vec<Baits>,
    pub scores: Vec<Score>,
    pub publications: Publications,
    /// Sorted. `pairs` holds their bait-prey pairs: the spoke model.
    pub purifications: Vec<Purification>,
    /// Sorted. `pairs` holds all pairs within each.
    pub complexes: Vec<Complex>,
}

/// The ways in which a pair was seen: with its lower protein as bait, its higher one, or no stated direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Baits(u8);

impl Baits {
    pub const LOW: Self = Self(1);
    pub const HIGH: Self = Self(2);
    pub const UNSTATED: Self = Self(4);

    pub fn of(bait: Protein, prey: Protein) -> Self {
        if bait <= prey { Self::LOW } else { Self::HIGH }
    }

    pub fn has(self, way: Self) -> bool {
        self.0 & way.0 != 0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether either protein was seen as the bait.
    pub fn is_directed(self) -> bool {
        self.has(Self::LOW.with(Self::HIGH))
    }

    /// The bait and the prey of each direction in which `pair` was seen, its lower protein as bait first.
    pub fn directions(self, pair: Pair) -> impl Iterator<Item = [Protein; 2]> + Clone {
        let both = [(Self::LOW, pair.ends()), (Self::HIGH, [pair.high(), pair.low()])];
        both.into_iter().filter_map(move |(way, ends)| self.has(way).then_some(ends))
    }

    /// The bait of a pair that was seen in one direction and in no other way.
    pub fn only_bait(self, pair: Pair) -> Option<Protein> {
        match self {
            Self::LOW => Some(pair.low()),
            Self::HIGH => Some(pair.high()),
            _ => None,
        }
    }

    /// The same evidence after the pair's proteins have changed places.
    pub fn swapped(self) -> Self {
        Self(self.0 & 4 | (self.0 & 1) << 1 | (self.0 & 2) >> 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Publications {
    /// Sorted. The empty name stands for a row that cites nothing.
    pub names: Vec<String>,
    /// For each pair, ascending positions in `names`.
    pub by_pair: Lists,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Purification {
    pub name: String,
    pub bait: Protein,
    /// Sorted and distinct, without the bait.
    pub preys: Vec<Protein>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Complex {
    pub name: String,
    /// Sorted and distinct.
    pub members: Vec<Protein>,
}

impl Network {
    /// A network without evidence, from pairs in any order.
    pub fn from_pairs(pairs: impl IntoIterator<Item = Pair>) -> Self {
        Self { pairs: sorted::distinct(pairs), ..Self::default() }
    }

    /// The proteins that have a pair, ascending.
    pub fn proteins(&self) -> Vec<Protein> {
        let mut paired = vec![false; node_bound(&self.pairs)];
        for pair in &self.pairs {
            (paired[pair.low() as usize], paired[pair.high() as usize]) = (true, true);
        }
        (0..).zip(paired).filter_map(|(protein, paired)| paired.then_some(protein)).collect()
    }

    /// The position of the score column with this name.
    pub fn score_named(&self, name: &str) -> Option<usize> {
        self.scores.iter().position(|score| score.info.name == name)
    }

    /// The pairs whose position passes, with their evidence. A purification loses the preys whose pair went.
    pub fn filtered(&self, keep: impl Fn(usize) -> bool) -> Self {
        let kept: Vec<usize> = (0..self.pairs.len()).filter(|&index| keep(index)).collect();
        let rows = |column_length: usize| kept.iter().copied().take(column_length);
        let pairs: Vec<Pair> = kept.iter().map(|&index| self.pairs[index]).collect();
        let scores = self.scores.iter().map(|score| Score {
            info: score.info.clone(),
            values: kept.iter().map(|&index| score.values.get(index)).collect(),
        });
        let cited = &self.publications.by_pair;
        let purifications = self.purifications.iter().map(|purification| {
            let mut purification = purification.clone();
            purification.preys.retain(|&prey| pairs.binary_search(&Pair::new(purification.bait, prey)).is_ok());
            purification
        });
        Self {
            baits: rows(self.baits.len()).map(|index| self.baits[index]).collect(),
            scores: scores.collect(),
            publications: Publications {
                names: self.publications.names.clone(),
                by_pair: rows(cited.len()).map(|index| cited.get(index).iter().copied()).collect(),
            },
            purifications: purifications.collect(),
            complexes: self.complexes.clone(),
            pairs,
        }
    }

    /// The pairs whose score in `column` reaches `cutoff`.
    pub fn cut(&self, column: usize, cutoff: f64) -> Self {
        let Score { info, values } = &self.scores[column];
        self.filtered(|index| values.get(index).is_some_and(|value| info.passes(value, cutoff)))
    }
}
