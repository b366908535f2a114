//! Groups of proteins that behave as one, such as complexes, and the intervals that allow for them.

use super::{Adjacency, Node, Pair};
use crate::stats::influence::{Grouping, Spread};

const LEAST_SHARED: f64 = 2.0;
const LEAST_STRENGTH: f64 = 0.15;
const LARGEST: u32 = 100;
/// Between two hubs, shared neighbours are counted on this many evenly spaced ones, which keeps the cost linear.
const SAMPLE: usize = 128;
const FETCHED_TOGETHER: Node = 32;

/// Each node's module, named by its lowest node.
#[derive(Clone, Debug, Default)]
pub struct Modules(Vec<Node>);

impl Modules {
    /// Joins the ends of pairs with many shared neighbours, strongest first. `pairs` must be sorted and distinct.
    pub fn find(pairs: &[Pair]) -> Self {
        let graph = Adjacency::new(pairs);
        let mut parents: Vec<Node> = (0..graph.node_bound() as Node).collect();
        let mut sizes = vec![1; parents.len()];
        for (_, pair) in strong_pairs(&graph) {
            let [low, high] = Pair::new(root(&mut parents, pair.low()), root(&mut parents, pair.high())).ends();
            if low != high && sizes[low as usize] + sizes[high as usize] <= LARGEST {
                parents[high as usize] = low;
                sizes[low as usize] += sizes[high as usize];
            }
        }
        Self((0..parents.len() as Node).map(|node| root(&mut parents, node)).collect())
    }

    /// A node outside the graph is a module of its own.
    pub fn of(&self, node: Node) -> Node {
        self.0.get(node as usize).copied().unwrap_or(node)
    }
}

fn root(parents: &mut [Node], mut node: Node) -> Node {
    while parents[node as usize] != node {
        parents[node as usize] = parents[parents[node as usize] as usize];
        node = parents[node as usize];
    }
    node
}

/// Strongest first, then by name.
fn strong_pairs(graph: &Adjacency) -> Vec<(std::cmp::Reverse<u64>, Pair)> {
    let mut is_neighbour = vec![0_u8; graph.node_bound()];
    let mut strong = Vec::new();
    for node in 0..graph.node_bound() as Node {
        if node % FETCHED_TOGETHER == 0 {
            graph.lists().fetch((node..node + FETCHED_TOGETHER).flat_map(|next| graph.neighbours(next)).copied());
        }
        let own = graph.neighbours(node);
        own.iter().for_each(|&other| is_neighbour[other as usize] = 1);
        let lists = own.iter().map(|&other| (other, graph.neighbours(other)));
        for (other, theirs) in lists.filter(|&(other, theirs)| (theirs.len(), other) < (own.len(), node)) {
            let sample = theirs.iter().step_by(theirs.len().div_ceil(SAMPLE));
            let scale = theirs.len() as f64 / sample.len() as f64;
            let shared = f64::from(sample.map(|&third| u32::from(is_neighbour[third as usize])).sum::<u32>()) * scale;
            let strength = shared / (own.len() as f64 * theirs.len() as f64).sqrt();
            if shared >= LEAST_SHARED && strength >= LEAST_STRENGTH {
                // Positive floats sort as their bits do.
                strong.push((std::cmp::Reverse(strength.to_bits()), Pair::new(node, other)));
            }
        }
        own.iter().for_each(|&other| is_neighbour[other as usize] = 0);
    }
    strong.sort_unstable();
    strong
}

/// A list of pairs grouped both ways: by single proteins and by modules.
#[derive(Clone, Debug, Default)]
pub struct Groupings {
    pub proteins: Grouping,
    pub modules: Grouping,
}

impl Groupings {
    pub fn new(pairs: &[Pair], modules: &Modules) -> Self {
        Self {
            proteins: Grouping::new(pairs.iter().map(|pair| pair.ends())),
            modules: Grouping::new(pairs.iter().map(|pair| pair.ends().map(|node| modules.of(node)))),
        }
    }

    /// The spread of the grouping that gives the wider interval. `psi` has a value for each pair.
    pub fn wider(&self, psi: &[f64]) -> Spread {
        self.proteins.spread(psi).wider(self.modules.spread(psi))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clique(nodes: std::ops::Range<Node>) -> impl Iterator<Item = Pair> {
        nodes.clone().flat_map(move |low| (low + 1..nodes.end).map(move |high| Pair::new(low, high)))
    }

    #[test]
    fn cliques_join_but_bridges_and_triangles_do_not() {
        let mut pairs: Vec<Pair> = [0..5, 5..9, 9..12].into_iter().flat_map(clique).chain([Pair::new(4, 5)]).collect();
        pairs.sort();
        let modules = Modules::find(&pairs);
        assert_eq!(Vec::from_iter((0..13).map(|node| modules.of(node))), [0, 0, 0, 0, 0, 5, 5, 5, 5, 9, 10, 11, 12]);
    }

    #[test]
    fn a_large_clique_falls_into_modules_of_the_largest_size() {
        let modules = Modules::find(&Vec::from_iter(clique(0..300)));
        let largest = (0..300).map(|module| (0..300).filter(|&node| modules.of(node) == module).count()).max();
        assert_eq!(largest, Some(LARGEST as usize));
    }
}
