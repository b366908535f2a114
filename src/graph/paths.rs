//! The most likely paths between two nodes: Yen's (1971) algorithm on −ln p.
//!
//! Every node's distance to the target is measured once; it then guides the searches for detours (A*).

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Lists, Node, Pair, node_bound};

/// Costs are whole multiples of the inverse of this, so that equally likely paths tie exactly.
const UNIT: f64 = (1u64 << 36) as f64;
const UNREACHED: u64 = u64::MAX;
/// Protein networks are small worlds, whose distances settle in far fewer.
const MOST_SWEEPS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub nodes: Vec<Node>,
    /// The position among the pairs of each link.
    pub links: Vec<usize>,
    /// The product of the links' probabilities.
    pub probability: f64,
}

/// The `count` most likely paths that visit no node twice, best first; among equals, the shortest.
///
/// A pair whose probability is 0 or NaN is no link. There is no path from a node to itself.
pub fn most_likely(pairs: &[Pair], probabilities: &[f64], [from, to]: [Node; 2], count: usize) -> Vec<Path> {
    let bound = node_bound(pairs);
    if from == to || from.max(to) as usize >= bound {
        return Vec::new();
    }
    let usable = (0..).zip(pairs).filter(|&(link, _)| probabilities[link as usize] > 0.0);
    let cost = |&p: &f64| if p > 0.0 { (-libm::log(p) * UNIT) as u64 + 1 } else { UNREACHED };
    let mut map = Map {
        pairs,
        links: Lists::grouped(bound, usable.flat_map(|(link, pair)| pair.ends().map(|end| (end, link)))),
        costs: probabilities.iter().map(cost).collect(),
        remaining: vec![0; bound],
    };
    map.remaining = map.distances(to);

    let mut found: Vec<Path> = Vec::new();
    let mut candidates: Vec<Vec<usize>> = map.route(from, to, &[], &[]).into_iter().collect();
    while !candidates.is_empty() && found.len() < count {
        candidates.sort_by_cached_key(|links| {
            Reverse((links.iter().fold(0, |sum: u64, &link| sum.saturating_add(map.costs[link])), links.clone()))
        });
        candidates.dedup();
        let links = candidates.pop().unwrap_or_default();
        let mut nodes = vec![from];
        links.iter().for_each(|&link| nodes.push(map.across(link, nodes[nodes.len() - 1])));
        found.push(Path { nodes, probability: links.iter().map(|&link| probabilities[link]).product(), links });

        let last = &found[found.len() - 1];
        for fork in (0..last.links.len()).filter(|_| found.len() < count) {
            let stem = &last.links[..fork];
            let taken = found.iter().filter_map(|path| path.links.strip_prefix(stem)?.first().copied());
            let rest = map.route(last.nodes[fork], to, &last.nodes[..fork], &taken.collect::<Vec<_>>());
            candidates.extend(rest.map(|rest| [stem, &rest].concat()));
        }
    }
    found
}

struct Map<'a> {
    pairs: &'a [Pair],
    /// Each node's links.
    links: Lists,
    costs: Vec<u64>,
    /// At most the cost from each node to the target.
    remaining: Vec<u64>,
}

impl Map<'_> {
    fn across(&self, link: usize, node: Node) -> Node {
        self.pairs[link].other(node)
    }

    /// Sweeps read the links in order, which beats a search's jumps through memory unless the paths are very long.
    fn distances(&self, target: Node) -> Vec<u64> {
        let mut distances = vec![UNREACHED; self.links.len()];
        distances[target as usize] = 0;
        if (0..MOST_SWEEPS).any(|_| !self.sweep(&mut distances)) {
            return distances;
        }
        self.search(target, None, &[], &[]).into_iter().map(|(cost, _)| cost).collect()
    }

    /// Offers each node a way through each of its links, and says whether any took one.
    #[inline(never)]
    fn sweep(&self, distances: &mut [u64]) -> bool {
        let mut has_changed = false;
        for (pair, &cost) in self.pairs.iter().zip(&self.costs) {
            let [low, high] = pair.ends().map(|end| distances[end as usize]);
            let through = low.min(high).saturating_add(cost);
            if through < low.max(high) {
                distances[if low < high { pair.high() } else { pair.low() } as usize] = through;
                has_changed = true;
            }
        }
        has_changed
    }

    /// Each node's cost from `start` and the link that it was reached by, as far as it takes to settle `goal`.
    fn search(&self, start: Node, goal: Option<Node>, closed: &[Node], barred: &[usize]) -> Vec<(u64, usize)> {
        let mut best = vec![(UNREACHED, 0); self.links.len()];
        closed.iter().chain([&start]).for_each(|&node| best[node as usize].0 = 0);
        let mut queue = BinaryHeap::from([Reverse((0, Reverse(0), start))]);
        while let Some(Reverse((_, Reverse(cost), node))) = queue.pop() {
            if Some(node) == goal {
                break;
            }
            if cost > best[node as usize].0 {
                continue;
            }
            for link in self.links.get(node as usize).iter().map(|&link| link as usize) {
                let (next, cost) = (self.across(link, node), cost.saturating_add(self.costs[link]));
                let remaining = self.remaining[next as usize];
                if cost < best[next as usize].0 && remaining != UNREACHED && !barred.contains(&link) {
                    best[next as usize] = (cost, link);
                    queue.push(Reverse((cost.saturating_add(remaining), Reverse(cost), next)));
                }
            }
        }
        best
    }

    /// The links of the cheapest route that avoids the `closed` nodes and the `barred` links.
    fn route(&self, start: Node, goal: Node, closed: &[Node], barred: &[usize]) -> Option<Vec<usize>> {
        let best = self.search(start, Some(goal), closed, barred);
        let (mut links, mut node) = (Vec::new(), goal);
        while node != start {
            let &(_, link) = best.get(node as usize).filter(|(cost, _)| *cost != UNREACHED)?;
            links.push(link);
            node = self.across(link, node);
        }
        links.reverse();
        Some(links)
    }
}
