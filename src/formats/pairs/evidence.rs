//! The rows of one dataset as they are collected, and as they are once merged.

use std::collections::BTreeMap;

use super::{
    lane::{self, Batch},
    narrow,
};
use crate::model::{Baits, Interner, Network, Pair, Protein, Publications, Purification, Score, ScoreInfo, limits};

/// Repeats are merged whenever the rows outgrow this, or twice what the last merge left.
const MERGE_BYTES: usize = 160 << 20;
const MANY_ROWS: usize = 1 << 19;

/// One kept row, on the collector's numbers.
#[derive(Default)]
pub struct Observation {
    pub ends: [u32; 2],
    pub bait: Option<usize>,
    pub scores: Vec<Option<f64>>,
    pub publications: Vec<u32>,
    pub purification: Option<u32>,
    /// The method's number, and the default score.
    pub method: Option<(u32, Option<f64>)>,
}

/// How many rows used a method, and the range of their default score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub rows: u64,
    pub range: Option<(f64, f64)>,
}

impl Usage {
    pub fn absorb(&mut self, other: Self) {
        self.rows += other.rows;
        self.range = self.range.into_iter().chain(other.range).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    }
}

#[derive(Debug, Default)]
pub struct Part {
    pub network: Network,
    pub methods: BTreeMap<String, Usage>,
}

pub struct Evidence {
    /// In the order read, with repeats.
    rows: Network,
    /// Purification, bait and prey.
    pulled_down: Vec<[u32; 3]>,
    methods: Vec<Usage>,
    merge_at: usize,
}

impl Evidence {
    pub fn new(scores: &[ScoreInfo]) -> Self {
        let merge_at = MERGE_BYTES / (size_of::<Pair>() + 2 * scores.len());
        let scores = scores.iter().map(|info| Score { info: info.clone(), ..Score::default() }).collect();
        Self { rows: Network { scores, ..Network::default() }, pulled_down: Vec::new(), methods: Vec::new(), merge_at }
    }

    /// `proteins` is how many numbers have been handed out.
    #[inline(always)]
    pub fn push(&mut self, seen: &Observation, proteins: usize) -> Result<(), limits::Exceeded> {
        let rows = &mut self.rows;
        if let Some(end) = seen.bait {
            let (bait, prey) = (seen.ends[end], seen.ends[1 - end]);
            rows.baits.resize(rows.pairs.len(), Baits::UNSTATED);
            rows.baits.push(Baits::of(bait, prey));
            self.pulled_down.extend(seen.purification.map(|purification| [purification, bait, prey]));
        }
        rows.pairs.push(Pair::new(seen.ends[0], seen.ends[1]));
        rows.scores.iter_mut().zip(&seen.scores).for_each(|(score, &value)| score.values.push(value));
        if !seen.publications.is_empty() {
            rows.publications.by_pair.push(seen.publications.iter().copied());
        }
        if let Some((method, score)) = seen.method {
            self.methods.resize(self.methods.len().max(method as usize + 1), Usage::default());
            self.methods[method as usize].absorb(Usage { rows: 1, range: score.map(|score| (score, score)) });
        }
        self.merge_if_due(proteins)
    }

    /// Where there are baits, each is the first of its row.
    #[inline(never)]
    pub fn extend(&mut self, batch: &Batch, has_baits: bool, proteins: usize) -> Result<(), limits::Exceeded> {
        let rows = &mut self.rows;
        // Growing by steps would copy the rows and leave their old room behind, while untouched room costs nothing.
        if rows.pairs.len() >= MANY_ROWS && rows.pairs.capacity() < self.merge_at {
            let more = self.merge_at + lane::MOST_ROWS - rows.pairs.len();
            rows.pairs.reserve_exact(more);
            rows.scores.iter_mut().for_each(|score| score.values.reserve(more));
        }
        if has_baits {
            rows.baits.extend(batch.ends.iter().map(|&[bait, prey]| Baits::of(bait, prey)));
        }
        rows.pairs.extend(batch.ends.iter().map(|&[a, b]| Pair::new(a, b)));
        let columns = rows.scores.len();
        for (column, score) in rows.scores.iter_mut().enumerate() {
            batch.scores.chunks_exact(columns).for_each(|row| score.values.push(Some(row[column])));
        }
        self.merge_if_due(proteins)
    }

    #[inline]
    fn merge_if_due(&mut self, proteins: usize) -> Result<(), limits::Exceeded> {
        if self.rows.pairs.len() >= self.merge_at {
            self.merge(&Vec::from_iter(0..proteins as Protein))?;
            // Merging again when the limit could have been passed makes the refusal quick.
            let room = (limits::PAIRS.most + limits::PAIRS.most / 4) as usize;
            self.merge_at = self.merge_at.max(2 * self.rows.pairs.len()).min(room);
        }
        Ok(())
    }

    #[cold]
    fn merge(&mut self, numbers: &[Protein]) -> Result<(), limits::Exceeded> {
        if !self.rows.baits.is_empty() {
            self.rows.baits.resize(self.rows.pairs.len(), Baits::UNSTATED);
        }
        if !narrow::renumber(&mut self.rows, numbers) {
            self.rows = self.rows.renumbered(numbers);
        }
        self.pulled_down.sort_unstable();
        self.pulled_down.dedup();
        limits::PAIRS.check(self.rows.pairs.len() as u64)
    }

    /// `places` gives the proteins their final numbers; the interners hold the names behind the other numbers.
    pub fn finish(
        mut self,
        places: &[Protein],
        [publications, purifications, methods]: [&Interner; 3],
    ) -> Result<Part, limits::Exceeded> {
        self.rows.publications = by_name(&self.rows.publications, publications);
        self.pulled_down.sort_unstable();
        let pulled_down = self.pulled_down.chunk_by(|a, b| a[..2] == b[..2]).map(|rows| Purification {
            name: purifications.get(rows[0][0]).to_owned(),
            bait: rows[0][1],
            preys: rows.iter().map(|row| row[2]).collect(),
        });
        self.rows.purifications = pulled_down.collect();
        self.merge(places)?;
        let used = (0..).zip(self.methods).filter(|(_, usage)| usage.rows > 0);
        let methods = used.map(|(method, usage)| (methods.get(method).to_owned(), usage)).collect();
        Ok(Part { network: self.rows, methods })
    }
}

/// Turns numbers in the order met into places among the sorted names of the publications that are cited.
fn by_name(cited: &Publications, all: &Interner) -> Publications {
    let mut used: Vec<u32> =
        cited.by_pair.iter().flatten().copied().collect::<hashbrown::HashSet<u32>>().into_iter().collect();
    used.sort_unstable_by_key(|&number| all.get(number));
    let places: hashbrown::HashMap<u32, u32> = used.iter().copied().zip(0..).collect();
    Publications {
        names: used.iter().map(|&number| all.get(number).to_owned()).collect(),
        by_pair: cited.by_pair.iter().map(|list| list.iter().map(|number| places[number])).collect(),
    }
}
