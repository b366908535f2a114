use std::ops::Range;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Cases, Rows, bins::BINS};
use crate::stats::{bootstrap::resampled, random::Stream};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tree {
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Node {
    /// With its share of positives.
    Leaf(f32),
    /// Rows up to `bin` go to node `left`, the others to the node after it.
    Split { feature: u16, bin: u8, left: u32, gain: f32 },
}

/// Cases as one word, positives in the upper half, so that one addition counts both classes.
#[derive(Clone, Copy, Default)]
struct Tally(u64);

impl Tally {
    fn all(self) -> u32 {
        self.0 as u32
    }

    fn positives(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// Summed over the two sides of a split, this grows as their Gini impurity falls.
    fn purity(self) -> f64 {
        f64::from(self.positives()) * f64::from(self.positives()) / f64::from(self.all())
    }
}

/// A row of the bootstrap sample.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Drawn {
    row: u32,
    tally: Tally,
}

#[derive(Clone, Copy)]
struct Cut {
    feature: usize,
    bin: u8,
    left: Tally,
    purity: f64,
}

impl Tree {
    pub(super) fn grow(rows: &Rows, cases: &[Cases], leaf: u32, mut random: Stream) -> Self {
        let draw = |(row, cases): (u32, &Cases)| {
            let [negatives, positives] = cases.map(|count| u64::from(resampled(count, &mut random)));
            Drawn { row, tally: Tally(positives << 32 | (negatives + positives)) }
        };
        let mut sample: Vec<Drawn> = (0..).zip(cases).map(draw).filter(|drawn| drawn.tally.all() > 0).collect();
        let mut spare = sample.clone();
        let whole = Tally(sample.iter().map(|drawn| drawn.tally.0).sum());
        let mut search = Search { rows, leaf, random, features: (0..rows.features()).collect(), bins: [0; BINS] };

        let mut nodes = vec![Node::Leaf(0.0)];
        let mut open: Vec<(usize, Range<usize>, Tally)> = vec![(0, 0..sample.len(), whole)];
        while let Some((node, range, tally)) = open.pop() {
            let members = &mut sample[range.clone()];
            let Some(Cut { feature, bin, left, purity }) = search.best_cut(members, tally) else {
                nodes[node] = Node::Leaf(tally.positives() as f32 / tally.all().max(1) as f32);
                continue;
            };
            let middle = range.start + partition(members, &mut spare, rows.column(feature), bin);
            let gain = (purity - tally.purity()) as f32;
            nodes[node] = Node::Split { feature: feature as u16, bin, left: nodes.len() as u32, gain };
            open.push((nodes.len() + 1, middle..range.end, Tally(tally.0 - left.0)));
            open.push((nodes.len(), range.start..middle, left));
            nodes.extend([Node::Leaf(0.0); 2]);
        }
        Self { nodes }
    }

    /// The number of the node in which a row ends.
    pub(super) fn leaf(&self, rows: &Rows, row: usize) -> usize {
        let mut node = 0;
        while let Node::Split { feature, bin, left, .. } = self.nodes[node] {
            node = left as usize + usize::from(rows.column(feature.into())[row] > bin);
        }
        node
    }

    pub(super) fn share(&self, leaf: usize) -> f64 {
        if let Node::Leaf(share) = self.nodes[leaf] { share.into() } else { 0.0 }
    }

    /// Each split's feature and gain.
    pub(super) fn gains(&self) -> impl Iterator<Item = (usize, f64)> {
        self.nodes.iter().filter_map(|node| match *node {
            Node::Split { feature, gain, .. } => Some((feature.into(), gain.into())),
            Node::Leaf(_) => None,
        })
    }
}

struct Search<'a> {
    rows: &'a Rows,
    leaf: u32,
    random: Stream,
    features: Vec<usize>,
    /// All zero between uses.
    bins: [u64; BINS],
}

impl Search<'_> {
    /// The best cut on √features random features, not counting those that are constant in the node.
    #[inline(never)]
    fn best_cut(&mut self, members: &[Drawn], tally: Tally) -> Option<Cut> {
        if tally.all() < 2 * self.leaf || tally.positives() == 0 || tally.positives() == tally.all() {
            return None;
        }
        let count = self.features.len();
        let mut tries = count.isqrt();
        let mut best = Cut { feature: 0, bin: 0, left: Tally(0), purity: 0.0 };
        for place in 0..count {
            self.features.swap(place, self.random.random_range(place as u32..count as u32) as usize);
            let feature = self.features[place];
            let mut filled = fill(&mut self.bins, members, self.rows.column(feature));
            tries -= usize::from(!filled.is_power_of_two());
            let mut left = Tally(0);
            while filled != 0 {
                let bin = filled.trailing_zeros();
                filled &= filled - 1;
                left.0 += std::mem::take(&mut self.bins[bin as usize]);
                let right = Tally(tally.0 - left.0);
                if left.all().min(right.all()) >= self.leaf.max(1) {
                    let purity = left.purity() + right.purity();
                    if purity > best.purity {
                        // Halfway to the next filled bin, as the rows between belong to neither side.
                        best = Cut { feature, bin: bin.midpoint(filled.trailing_zeros()) as u8, left, purity };
                    }
                }
            }
            if tries == 0 {
                break;
            }
        }
        (best.left.all() > 0).then_some(best)
    }
}

/// Adds each row to its bin, and gives a bit for each bin that has one.
#[inline(never)]
fn fill(bins: &mut [u64; BINS], members: &[Drawn], column: &[u8]) -> u64 {
    members.iter().fold(0, |filled, drawn| {
        let bin = usize::from(column[drawn.row as usize]) % BINS;
        bins[bin] += drawn.tally.0;
        filled | 1 << bin
    })
}

/// Moves the rows up to `bin` to the front and counts them. It keeps their order and takes no branch.
#[inline(never)]
fn partition(members: &mut [Drawn], spare: &mut [Drawn], column: &[u8], bin: u8) -> usize {
    let mut left = 0;
    for index in 0..members.len() {
        let drawn = members[index];
        members[left] = drawn;
        spare[index - left] = drawn;
        left += usize::from(column[drawn.row as usize] <= bin);
    }
    let right = members.len() - left;
    members[left..].copy_from_slice(&spare[..right]);
    left
}
