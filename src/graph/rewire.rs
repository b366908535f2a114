//! Random networks that keep every degree, by double-edge swaps (Maslov and Sneppen 2002).
//!
//! A node's degree never changes, so it keeps one stretch of an array of slots, and a swap pairs four slots anew.

use std::ops::Range;

use hashbrown::HashSet;
use rand::Rng;
use xxhash_rust::xxh3::xxh3_64;

use super::{Node, Pair, node_bound};
use crate::stats::random::Stream;

const ATTEMPTS_PER_EDGE: u64 = 10;
const ATTEMPTS_TOGETHER: u64 = 256;
/// Past this many neighbours, looking a pair up beats searching them.
const LONGEST_SEARCH: usize = 128;

/// A graph whose edges keep their numbers as they move. Each edge has a slot at either end.
#[derive(Clone, Debug)]
pub struct Wiring {
    /// Each node's first slot, and the end of the last node's.
    starts: Vec<u32>,
    slots: Vec<Slot>,
    neighbours: Vec<Node>,
    /// The edges whose ends both have too many neighbours to search.
    between_hubs: HashSet<Pair>,
    /// The number of edges by the marks of their ends. Most are zero, so most searches are spared. A count that has
    /// reached the most that it can hold stays there.
    counts: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    owner: Node,
    /// A hash of the owner, whose first bit is set if it has too many neighbours to search.
    mark: u32,
    /// The same edge's slot at the neighbour.
    twin: u32,
    edge: u32,
}

const HUB: u32 = 1 << 31;

impl Wiring {
    /// `pairs` must be distinct and hold no self-pair. An edge's number is its position among them.
    pub fn new(pairs: &[Pair]) -> Self {
        let mut starts = vec![0; node_bound(pairs) + 1];
        pairs.iter().flat_map(|pair| pair.ends()).for_each(|node| starts[node as usize + 1] += 1);
        let mut slots = Vec::with_capacity(2 * pairs.len());
        for (owner, end) in (0u32..).zip(&mut starts[1..]) {
            let degree = *end as usize;
            let mark = xxh3_64(&owner.to_le_bytes()) as u32 & !HUB | if degree > LONGEST_SEARCH { HUB } else { 0 };
            slots.resize(slots.len() + degree, Slot { owner, mark, ..Slot::default() });
            *end = slots.len() as u32;
        }
        let (mut free, mut between_hubs) = (starts.clone(), HashSet::new());
        let mut counts = vec![0u8; (pairs.len().clamp(1, 1 << 19) * 32).next_power_of_two()];
        for (&pair, edge) in pairs.iter().zip(0..) {
            let [s, t] = pair.ends().map(|node| {
                free[node as usize] += 1;
                free[node as usize] - 1
            });
            let (a, b) = (slots[s as usize], slots[t as usize]);
            (slots[s as usize], slots[t as usize]) = (Slot { twin: t, edge, ..a }, Slot { twin: s, edge, ..b });
            let place = counted_at(a, b, &counts);
            counts[place] = counts[place].saturating_add(1);
            between_hubs.extend((a.mark & b.mark >= HUB).then_some(pair));
        }
        let neighbours = neighbours_in(&slots);
        Self { starts, slots, neighbours, between_hubs, counts }
    }

    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where a node's entries lie in [`neighbours`](Self::neighbours).
    #[inline]
    pub fn slots_of(&self, node: Node) -> Range<usize> {
        slots_of(&self.starts, node)
    }

    /// The node at the far end of every slot.
    pub fn neighbours(&self) -> &[Node] {
        &self.neighbours
    }

    /// The number of the edge in a slot, and the edge's other slot.
    #[inline]
    pub fn edge(&self, slot: usize) -> (usize, usize) {
        (self.slots[slot].edge as usize, self.slots[slot].twin as usize)
    }

    /// Attempts ten swaps for each edge, refusing those that would make a loop or a repeat. In a swap, each of the
    /// two edges stays at one of its ends.
    pub fn rewire(&mut self, random: &mut Stream) {
        let slots = self.slots.len() as u64;
        let draw = |bits: u64| [bits >> 32, bits & 0xffff_ffff].map(|half| ((half * slots) >> 32) as u32);
        let (mut left, mut drawn) = (ATTEMPTS_PER_EDGE * slots / 2, Vec::new());
        while left > 0 {
            drawn.clear();
            drawn.extend((0..left.min(ATTEMPTS_TOGETHER) as u32).map(|_| draw(random.next_u64())));
            self.attempt(&drawn);
            left -= drawn.len() as u64;
        }
        self.neighbours = neighbours_in(&self.slots);
    }

    /// Never inlined, as browsers optimise a function only between its calls.
    #[inline(never)]
    fn attempt(&mut self, drawn: &[[u32; 2]]) {
        let (slots, counts) = (&mut self.slots[..], &mut self.counts[..]);
        for &[s, t] in drawn {
            let (a, c) = (slots[s as usize], slots[t as usize]);
            let (b, d) = (slots[a.twin as usize], slots[c.twin as usize]);
            let (old, new) = ([(a, b), (c, d)], [(a, d), (c, b)]);
            let [gone, come] = [old, new].map(|edges| edges.map(|(one, other)| counted_at(one, other, counts)));
            let needs_care = counts[come[0]] | counts[come[1]] > 0 || (a.mark | c.mark) & (b.mark | d.mark) >= HUB;
            if a.owner == d.owner
                || c.owner == b.owner
                || needs_care && !admit(&self.starts, slots, &mut self.between_hubs, [s, a.twin, t, c.twin])
            {
                continue;
            }
            gone.into_iter().for_each(|place| counts[place] -= u8::from(counts[place] < u8::MAX));
            come.into_iter().for_each(|place| counts[place] += u8::from(counts[place] < u8::MAX));
            (slots[s as usize].twin, slots[t as usize].twin) = (c.twin, a.twin);
            (slots[c.twin as usize].twin, slots[c.twin as usize].edge) = (s, a.edge);
            (slots[a.twin as usize].twin, slots[a.twin as usize].edge) = (t, c.edge);
        }
    }
}

#[inline]
fn slots_of(starts: &[u32], node: Node) -> Range<usize> {
    starts[node as usize] as usize..starts[node as usize + 1] as usize
}

fn neighbours_in(slots: &[Slot]) -> Vec<Node> {
    slots.iter().map(|slot| slots[slot.twin as usize].owner).collect()
}

#[inline(always)]
fn counted_at(one: Slot, other: Slot, counts: &[u8]) -> usize {
    one.mark.wrapping_add(other.mark) as usize & (counts.len() - 1)
}

/// Whether edges a–b and c–d, given by their slots, may become a–d and c–b. If so, notes that among the hubs.
#[cold]
#[inline(never)]
fn admit(starts: &[u32], slots: &[Slot], between_hubs: &mut HashSet<Pair>, ends: [u32; 4]) -> bool {
    let [a, b, c, d] = ends.map(|slot| slots[slot as usize]);
    let of_hubs =
        |(one, other): (Slot, Slot)| (one.mark & other.mark >= HUB).then(|| Pair::new(one.owner, other.owner));
    let exists = |(one, other): (Slot, Slot)| match of_hubs((one, other)) {
        Some(pair) => between_hubs.contains(&pair),
        None => {
            let (own, theirs) = (slots_of(starts, one.owner), slots_of(starts, other.owner));
            let (few, many) = if own.len() <= theirs.len() { (own, theirs) } else { (theirs, own) };
            slots[few].iter().any(|slot| (slot.twin as usize).wrapping_sub(many.start) < many.len())
        }
    };
    let is_allowed = !exists((a, d)) && !exists((c, b));
    if is_allowed {
        [(a, b), (c, d)].into_iter().filter_map(of_hubs).for_each(|pair| _ = between_hubs.remove(&pair));
        between_hubs.extend([(a, d), (c, b)].into_iter().filter_map(of_hubs));
    }
    is_allowed
}
