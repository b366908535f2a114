//! Distances, shared partners and paths, against slow obvious versions.

use ppi_audit::{
    graph::{Adjacency, Node, Pair, distances::Ruler, paths::most_likely, shared::shared_items},
    model::Network,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn graph(nodes: Node, links: usize) -> impl Strategy<Value = Vec<Pair>> {
    vec((0..nodes, 0..nodes), 0..links).prop_map(|ends| {
        Network::from_pairs(ends.into_iter().map(|(a, b)| Pair::new(a, b)).filter(|pair| !pair.is_self())).pairs
    })
}

/// The links of every path from the end of `nodes` to `goal` that visits no node twice.
fn all_paths(pairs: &[Pair], nodes: &[Node], goal: Node) -> Vec<Vec<usize>> {
    let here = nodes[nodes.len() - 1];
    if here == goal {
        return vec![Vec::new()];
    }
    let steps = pairs.iter().enumerate().filter(|(_, pair)| pair.ends().contains(&here));
    let steps =
        steps.map(|(link, pair)| (link, pair.low() ^ pair.high() ^ here)).filter(|(_, next)| !nodes.contains(next));
    let onward = |(link, next)| {
        all_paths(pairs, &[nodes, &[next]].concat(), goal).into_iter().map(move |rest| [vec![link], rest].concat())
    };
    steps.flat_map(onward).collect()
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shared_partners_are_counted(pairs in graph(150, 500)) {
        let graph = Adjacency::new(&pairs);
        let slowly = |pair: &Pair| {
            let [own, theirs] = pair.ends().map(|end| graph.neighbours(end));
            own.iter().filter(|other| theirs.contains(other)).count() as u32
        };
        prop_assert_eq!(shared_items(graph.lists(), &pairs), Vec::from_iter(pairs.iter().map(slowly)));
    }

    #[test]
    fn a_detour_is_the_shortest_path_but_the_direct_one(pairs in graph(10, 16), most in 1..7u32) {
        let graph = Adjacency::new(&pairs);
        let mut ruler = Ruler::new(&graph);
        for goal in 1..11 {
            let lengths = all_paths(&pairs, &[0], goal).into_iter().map(|links| links.len() as u32);
            let shortest = lengths.filter(|length| (2..=most).contains(length)).min();
            prop_assert_eq!(ruler.detour(Pair::new(0, goal), most), shortest);
        }
    }

    #[test]
    fn the_best_five_paths_are_found(pairs in graph(8, 20), tenths in vec(0..=10u8, 20)) {
        let probabilities: Vec<f64> = tenths.iter().map(|&tenths| f64::from(tenths) / 10.0).collect();
        let product = |links: &Vec<usize>| links.iter().map(|&link| probabilities[link]).product::<f64>();
        let all = all_paths(&pairs, &[0], 1);
        let mut best: Vec<f64> = all.iter().map(product).filter(|&probability| probability > 0.0).collect();
        best.sort_by(|a, b| b.total_cmp(a));
        let found = most_likely(&pairs, &probabilities[..pairs.len()], [0, 1], 5);
        prop_assert_eq!(found.len(), best.len().min(5));
        for (rank, (path, expected)) in found.iter().zip(best).enumerate() {
            prop_assert!((path.probability - expected).abs() < 1e-9 && all.contains(&path.links));
            prop_assert!(!found[..rank].contains(path));
        }
    }
}

#[test]
fn a_path_of_hundreds_of_links_beats_an_unlikely_short_cut() {
    let mut pairs = Vec::from_iter((0..300).map(|node| Pair::new(node, node + 1)));
    pairs.insert(1, Pair::new(0, 300));
    let probabilities = Vec::from_iter((0..pairs.len()).map(|link| if link == 1 { 0.5 } else { 0.999 }));
    for ends in [[0, 300], [300, 0]] {
        let found = most_likely(&pairs, &probabilities, ends, 5);
        assert_eq!(Vec::from_iter(found.iter().map(|path| path.links.len())), [300, 1]);
    }
}
