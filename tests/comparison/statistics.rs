use ppi_audit::{
    compare::{
        Difference, Judged, Measured, Partial, TestSet,
        ranking::{Contest, Ranking},
    },
    graph::modules::{Groupings, Modules},
    measures::Judge,
    model::{Network, Pair, Protein, Score},
    simulate::world::{World, WorldPlan},
    stats::{
        Estimate,
        random::{normal, stream},
        ranks::{Ranks, midranks},
    },
};
use rand::RngExt;

use crate::common::assert_close;

/// A measure given as a value for each of some sorted pairs.
struct Listed<'a>(&'a [Pair], &'a [Option<f64>]);

impl Judge for Listed<'_> {
    fn value(&self, pair: Pair) -> Option<f64> {
        self.1[self.0.binary_search(&pair).ok()?]
    }

    fn proteins(&self) -> Vec<Protein> {
        Network::from_pairs(self.0.iter().copied()).proteins()
    }
}

fn test_set(pairs: &[Pair], scores: &[Vec<f64>]) -> TestSet {
    let score = |values: &Vec<f64>| Score { values: values.iter().copied().map(Some).collect(), ..Score::default() };
    let scores: Vec<Score> = scores.iter().map(score).collect();
    TestSet::new(&Vec::from_iter(scores.iter().map(|score| (pairs, score))), None).unwrap()
}

#[test]
fn spearman_agrees_with_scipy_under_heavy_ties() {
    let x = Vec::from_iter((0..200).map(|i| f64::from(i * 7 % 3)));
    let y = Vec::from_iter((0..200).map(|i| f64::from((i * i + i * 7 % 3 * 4) % 5 / 2 + i32::from(i * 7 % 3 == 2))));
    let (x, y, some) = (Ranks::new(&x), Ranks::new(&y), Vec::from_iter((0..200).step_by(7)));
    assert_close(x.spearman(&y), 0.600_004_733_545_711_8, 1e-12);
    assert_close(x.subset(&some).spearman(&y.subset(&some)), 0.596_019_692_521_717_6, 1e-12);
}

/// Spearman's ρ and its influence values, by comparing every two items.
fn slow_spearman(p: &[f64], m: &[f64]) -> (f64, Vec<f64>) {
    let n = p.len() as f64;
    let above = |of: &[f64], at: usize, terms: &[f64]| {
        let share = |other: f64| if other > of[at] { 1.0 } else { 0.5 * f64::from(other == of[at]) };
        of.iter().zip(terms).map(|(&other, term)| share(other) * term).sum::<f64>() / n
    };
    let ones = vec![1.0; p.len()];
    let [u, v] = [p, m].map(|of| Vec::from_iter((0..p.len()).map(|at| 0.5 - above(of, at, &ones))));
    let mean = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>() / n;
    let (su, sv) = (mean(&u, &u), mean(&v, &v));
    let rho = mean(&u, &v) / (su * sv).sqrt();
    let raw = Vec::from_iter((0..p.len()).map(|at| {
        let spreads = (u[at] * u[at] + 2.0 * above(p, at, &u)) / su + (v[at] * v[at] + 2.0 * above(m, at, &v)) / sv;
        (u[at] * v[at] + above(p, at, &v) + above(m, at, &u)) / (su * sv).sqrt() - rho / 2.0 * spreads
    }));
    (rho, raw.iter().map(|value| (value - mean(&raw, &ones)) / n).collect())
}

#[test]
fn ranks_match_counting_with_few_ties_or_many() {
    let random = &mut stream(1, "ranks", 0);
    for distinct in [1, 7, 120, 130, 5000] {
        // Values a few bits apart, on both sides of zero, with both zeros.
        let mut value = |_| f64::from_bits(random.random_range(0..distinct) | random.random_range(0..2_u64) << 63);
        let values = Vec::from_iter((0..2000).map(&mut value));
        let count = |test: &dyn Fn(f64) -> bool| values.iter().filter(|&&other| test(other)).count() as f64;
        let slow = values.iter().map(|&own| count(&|other| other < own) + (count(&|other| other == own) + 1.0) / 2.0);
        assert_eq!(midranks(&values), Vec::from_iter(slow));
    }
}

#[test]
fn copies_of_an_item_share_its_influence_in_a_long_list() {
    const COPIES: usize = 200;
    let random = &mut stream(1, "copies", 0);
    let x = Vec::from_iter((0..300).map(|_| normal(random)));
    let y = Vec::from_iter(x.iter().map(|x| (x + normal(random)).round()));
    let (rho, psi) = Ranks::new(&x.repeat(COPIES)).spearman_with_influence(&Ranks::new(&y.repeat(COPIES)));
    let (slow_rho, slow_psi) = slow_spearman(&x, &y);
    assert_close(rho, slow_rho, 1e-12);
    for (&own, &slow) in psi.iter().zip(slow_psi.iter().cycle()) {
        assert_close(f64::from(own) * COPIES as f64, slow, 1e-8);
    }
}

#[test]
fn intervals_and_paired_tests_match_the_slow_formulas() {
    for seed in 0..5 {
        let pairs = World::new(WorldPlan { proteins: 150, pairs: 400, in_complexes: 0.5 }, seed).pairs;
        let random = &mut stream(seed, "test", 0);
        let mut coarse = |pair: &Pair| f64::from(random.random_range(0..5_u32) + pair.low() % 4) / 8.0;
        let [a, b, m, z] = [(); 4].map(|()| Vec::from_iter(pairs.iter().map(&mut coarse)));
        let kept = Vec::from_iter((0..pairs.len()).filter(|at| at % 5 != 0));
        let on_kept = |all: &[f64]| Vec::from_iter(kept.iter().map(|&at| all[at]));
        let groupings = Groupings::new(&Vec::from_iter(kept.iter().map(|&at| pairs[at])), &Modules::find(&pairs));
        let check = |estimate: Estimate, value: f64, psi: &[f64]| {
            assert_close(estimate.value.unwrap(), value, 1e-9);
            assert_close(estimate.high.unwrap(), value + groupings.wider(psi).half_width(), 1e-6);
        };

        let set = test_set(&pairs, &[a.clone(), b.clone()]);
        let measure = |all: &[f64]| {
            let gappy = Vec::from_iter((0..all.len()).map(|at| (at % 5 != 0).then_some(all[at])));
            Measured::new(&set.tested, &Listed(&pairs, &gappy))
        };
        let (judged, partial) = (Judged::new(&set, &measure(&m)), Partial::new(&set, &measure(&m), &measure(&z)));
        let [a, b, m, z] = [a, b, m, z].map(|all| on_kept(&all));
        let ((rho_a, psi_a), (rho_b, psi_b)) = (slow_spearman(&a, &m), slow_spearman(&b, &m));
        check(judged.scores[0].spearman, rho_a, &psi_a);
        check(
            judged.differences[0].estimate,
            rho_a - rho_b,
            &Vec::from_iter(psi_a.iter().zip(&psi_b).map(|(a, b)| a - b)),
        );
        let total: f64 = a.iter().sum();
        let average = a.iter().zip(&m).map(|(p, m)| p * m).sum::<f64>() / total;
        check(
            judged.scores[0].weighted_average,
            average,
            &Vec::from_iter(a.iter().zip(&m).map(|(p, m)| p * (m - average) / total)),
        );
        let (az, mz) = (slow_spearman(&a, &z).0, slow_spearman(&m, &z).0);
        assert_close(
            partial.scores[0].value.unwrap(),
            (rho_a - az * mz) / ((1.0 - az * az) * (1.0 - mz * mz)).sqrt(),
            1e-9,
        );
    }
}

/// The share of runs in which two equally good scores are called different. Scores and measure each carry noise of
/// their own for every pair, protein and complex; the last two have these standard deviations.
fn false_alarms(in_complexes: f64, by_protein: f64, by_complex: f64) -> f64 {
    const RUNS: u64 = 1000;
    let is_alarm = |&seed: &u64| {
        let world = World::new(WorldPlan { proteins: 1500, pairs: 3000, in_complexes }, seed);
        let random = &mut stream(seed, "false alarms", 0);
        let truth = Vec::from_iter(world.pairs.iter().map(|_| normal(random)));
        let [a, b, m] = [(); 3].map(|()| {
            let of_protein = Vec::from_iter((0..world.proteins).map(|_| by_protein * normal(random)));
            let of_complex = Vec::from_iter(world.complexes.iter().map(|_| by_complex * normal(random)));
            Vec::from_iter(world.pairs.iter().zip(&truth).map(|(&pair, truth)| {
                let shared = world.complex_of_pair(pair).map_or(0.0, |complex| of_complex[complex as usize]);
                truth + normal(random) + shared + pair.ends().map(|end| of_protein[end as usize]).iter().sum::<f64>()
            }))
        });
        let set = test_set(&world.pairs, &[a, b]);
        let measured = Measured::new(&set.tested, &Listed(&world.pairs, &Vec::from_iter(m.into_iter().map(Some))));
        Judged::new(&set, &measured).differences[0].p < 0.05
    };
    (0..RUNS).filter(is_alarm).count() as f64 / RUNS as f64
}

#[test]
fn equally_good_scores_are_called_different_about_once_in_twenty() {
    let rates = [("hubs", 0.0, 0.7, 0.0), ("complexes", 0.6, 0.0, 1.0), ("both", 0.6, 0.7, 1.0)].map(
        |(world, in_complexes, by_protein, by_complex)| (world, false_alarms(in_complexes, by_protein, by_complex)),
    );
    println!("{rates:?}");
    assert!(rates.iter().all(|(_, rate)| (0.03..=0.07).contains(rate)), "{rates:?}");
}

#[test]
fn masked_results_are_not_ranked_and_a_winner_needs_the_adjusted_tests() {
    let difference = |scores, value, p| Difference { scores, estimate: Estimate::exact(value), p };
    let rank = |p| {
        let fair = [difference([0, 1], -0.2, p), difference([0, 2], 0.2, 0.001), difference([1, 2], 0.4, 0.002)];
        let circular = [difference([0, 1], 0.6, 1e-9), difference([1, 2], 0.4, 0.5)];
        let contests = [
            Contest { values: vec![Some(0.2), Some(0.4), Some(0.0)], masked: vec![false; 3], differences: &fair },
            Contest {
                values: vec![Some(0.9), Some(0.3), Some(-0.1)],
                masked: vec![true, false, false],
                differences: &circular,
            },
        ];
        Ranking::new(&["a", "b", "c"], &contests)
    };
    let ranking = rank(0.02);
    let standings = Vec::from_iter(ranking.standings.iter().map(|one| (one.score, one.mean.unwrap(), one.rests_on)));
    assert_eq!(standings, [(1, 1.0, 2), (0, 0.5, 1), (2, 0.0, 2)]);
    assert_eq!(Vec::from_iter(ranking.duels.iter().map(|duel| duel.adjusted_p)), [0.04, 0.004, 0.006, 0.5]);
    assert_eq!([ranking.winner(), rank(0.03).winner()], [Some(1), None]);
}
