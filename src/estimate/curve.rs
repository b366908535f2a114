//! Accuracy and coverage of the pairs at or above each distinct score.

use super::{
    Audit, Effect, FEW_HITS, Finding, Hits, Yardstick, checks, frame::Frame, rates::proportion, space::pairs_within,
};
use crate::{
    graph::sorted,
    model::{Dataset, Knowledge, Network, Pair, Scale, Score, ScoreInfo, Values},
    stats::{Estimate, ranks::sortable},
};

/// A cut-off with this many pairs shows the reference's share of them well enough to replace the overlap's.
const ENOUGH_TO_RAISE: u64 = 300;
/// Intervals are computed in full each time the reference pairs have grown by this factor, and interpolated between.
const KNOT_SPACING: f64 = 1.25;

/// The pairs whose score is at least as good as `score`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub score: f64,
    pub hits: Hits,
    /// Withheld without two screens.
    pub accuracy: Estimate,
    pub reference_share: Estimate,
    pub coverage: f64,
}

#[derive(Clone, Copy, Debug)]
struct Knot {
    in_reference: u64,
    log_error: f64,
    share_widening: f64,
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub info: ScoreInfo,
    /// The position in the verdict's bases of the overlap that gave `c`.
    pub basis: usize,
    pub yardstick: Yardstick,
    /// The score whose pairs replaced the overlap as the yardstick, since the reference holds more of them.
    pub raised_at: Option<f64>,
    /// Distinct, turned so that higher is better, descending.
    scores: Vec<f64>,
    /// At each score, the pairs and the reference pairs so far.
    totals: Vec<[u32; 2]>,
    knots: Vec<Knot>,
}

/// The distinct oriented scores of the pairs that count, descending, with the number of pairs at each.
fn histogram(score: &Score, counts: impl Fn(usize) -> bool) -> (Vec<f64>, Vec<u32>) {
    let values = score.values.iter().enumerate().filter_map(|(pair, value)| value.filter(|_| counts(pair)));
    // Adding 0 turns −0 into 0, so that the two tie.
    let turned = |value: f64| score.info.oriented(value) + 0.0;
    if let Values::Whole(_) = score.values {
        let mut bins = vec![0; 1 << 16];
        values.for_each(|value| bins[value as usize] += 1);
        let mut filled: Vec<(f64, u32)> =
            (0..).zip(bins).filter(|bin| bin.1 > 0).map(|(at, size)| (turned(f64::from(at)), size)).collect();
        filled.sort_by(|a, b| b.0.total_cmp(&a.0));
        return filled.into_iter().unzip();
    }
    let mut all = descending(values.map(turned));
    let sizes = all.chunk_by(|a, b| a == b).map(|tied| tied.len() as u32).collect();
    all.dedup();
    all.shrink_to_fit();
    (all, sizes)
}

fn descending(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by_key(|&value| !sortable(value));
    values
}

fn has_seen_reference(info: &ScoreInfo) -> bool {
    info.built_on.contains(&Knowledge::Literature)
}

/// The column that the user chose, else the file's own. If that one has seen the reference, the column that has not
/// and tells the most pairs from its commonest value, since a channel without evidence is 0 for most.
pub fn fair_column(dataset: &Dataset) -> usize {
    let (scores, own) = (&dataset.network.scores, dataset.score.unwrap_or_default());
    if dataset.score_is_chosen || !has_seen_reference(&scores[own].info) {
        return own;
    }
    let is_fair =
        |&column: &usize| !has_seen_reference(&scores[column].info) && scores[column].info.scale != Scale::Flag;
    let told_apart = |column: usize| {
        let (_, sizes) = histogram(&scores[column], |_| true);
        (sizes.iter().sum::<u32>() - sizes.iter().max().unwrap_or(&0), column)
    };
    (0..scores.len()).filter(is_fair).map(told_apart).max().filter(|best| best.0 > 0).map_or(own, |best| best.1)
}

impl Audit {
    /// Why a scored dataset cannot be measured against the reference, if so.
    pub fn fault_of(&self, dataset: &Dataset) -> Option<Finding> {
        checks::identifier_mismatch(dataset, &self.reference)
    }

    pub fn curve(&self, dataset: &Dataset, column: usize) -> Curve {
        let (pairs, score) = (&dataset.network.pairs, &dataset.network.scores[column]);
        let held = (!self.space.is_whole()).then(|| self.space.holds(pairs));
        let counts = |pair: usize| held.as_ref().is_none_or(|held| held[pair]);
        let turned = |pair: usize| Some(score.info.oriented(score.values.get(pair)?)).filter(|_| counts(pair));
        let (scores, sizes) = histogram(score, counts);
        let mut totals: Vec<[u32; 2]> = sizes.into_iter().map(|size| [size, 0]).collect();
        let shared = sorted::matches(pairs, self.reference_pairs()).filter_map(|(pair, _)| turned(pair));
        let mut step = 0;
        for value in descending(shared) {
            step += scores[step..].iter().take_while(|&&other| other > value).count();
            totals[step][1] += 1;
        }
        for step in 1..totals.len() {
            totals[step] = [0, 1].map(|kind| totals[step][kind] + totals[step - 1][kind]);
        }

        let basis = self.pool_for(dataset.assay);
        let pool = &self.pools[basis].1;
        let mut curve = Curve {
            info: score.info.clone(),
            basis,
            yardstick: pool.yardstick,
            raised_at: None,
            scores,
            totals,
            knots: Vec::new(),
        };
        let raised =
            curve.richest().filter(|&step| pool.yardstick.share().is_some_and(|c| curve.hits(step).share() > c));
        let own_frame = raised.map(|step| {
            let overlap = curve.hits(step);
            curve.yardstick = Yardstick { overlap, real: overlap.pairs as f64, ..pool.yardstick };
            curve.raised_at = Some(curve.score(step));
            let passes = |&pair: &usize| turned(pair).is_some_and(|value| value >= curve.scores[step]);
            let top: Vec<Pair> = (0..pairs.len()).filter(passes).map(|pair| pairs[pair]).collect();
            let frame = Frame::new(&top, self.reference_pairs(), &pool.clusters);
            (frame.flags(&top), frame)
        });
        let (overlap, frame) = own_frame.as_ref().map_or((&pool.in_overlap, &pool.frame), |(top, frame)| (top, frame));
        let mut values = vec![None; frame.pairs.len()];
        sorted::matches(pairs, &frame.pairs).for_each(|(pair, place)| values[place] = turned(pair));
        curve.knots = curve.knots_in(frame, overlap, &values);
        curve
    }

    /// How many of a network's pairs, or of those that pass a column's cut-off, each complex of the reference holds;
    /// and how many the whole reference does.
    pub fn complexes_hit(&self, network: &Network, cut: Option<(usize, f64)>) -> (Vec<u64>, u64) {
        let passes = |pair: usize| {
            cut.is_none_or(|(column, cutoff)| {
                let Score { info, values } = &network.scores[column];
                values.get(pair).is_some_and(|value| info.passes(value, cutoff))
            })
        };
        let shared = sorted::matches(&network.pairs, self.reference_pairs()).map(|(pair, _)| pair);
        let hits: Vec<Pair> = shared.filter(|&pair| passes(pair)).map(|pair| network.pairs[pair]).collect();
        let held = |complex| pairs_within(complex).filter(|pair| hits.binary_search(pair).is_ok()).count() as u64;
        (self.reference.network.complexes.iter().map(held).collect(), hits.len() as u64)
    }
}

impl Curve {
    /// The number of distinct scores. Steps count from the strictest cut-off.
    pub fn len(&self) -> usize {
        self.scores.len()
    }

    pub fn is_empty(&self) -> bool {
        self.scores.is_empty()
    }

    /// Whether the score was built from the literature, so that its accuracies are upper bounds.
    pub fn has_seen_reference(&self) -> bool {
        has_seen_reference(&self.info)
    }

    /// Without two overlapping screens there is only the share found in the reference.
    pub fn has_accuracy(&self) -> bool {
        self.yardstick.share().is_some()
    }

    /// The accuracy at a step, or the share found in the reference where there is none.
    pub fn height(&self, step: usize) -> Estimate {
        let cut = self.cut(step);
        if self.has_accuracy() { cut.accuracy } else { cut.reference_share }
    }

    /// What to know before trusting the curve of the dataset called `name`.
    pub fn findings(&self, name: &str) -> Vec<Finding> {
        let column = &self.info.name;
        let no_scale = (!self.has_accuracy()).then(|| {
            let message = format!(
                "The curve of {name} shows the share of its pairs found in the reference, which is not its accuracy. \
                 For that, add two independent screens that have pairs in common with each other and the reference."
            );
            Finding::new(Effect::Lacking, "reference-share-only", message)
        });
        let circular = self.has_seen_reference().then(|| {
            let message = format!(
                "{column} of {name} is built from the literature, so it favours the reference's pairs. Read its \
                 accuracies as upper bounds, and cut more strictly than they suggest."
            );
            Finding::new(Effect::Biases, "score-has-seen-reference", message)
        });
        let raised = self.raised_at.map(|score| {
            let message = format!(
                "The reference holds more of the pairs of {name} with {} than of those that the screens share, as it \
                 does when it favours strong pairs. The curve is scaled down so that those pairs are 100% accurate; \
                 otherwise every cut-off would look better than it is.",
                self.condition(score)
            );
            Finding::new(Effect::Noted, "reference-share-raised", message)
        });
        [no_scale, circular, raised].into_iter().flatten().collect()
    }

    /// A cut-off in words: `score ≥ 0.38`. The number keeps every digit, since rounding would let other pairs pass.
    pub fn condition(&self, cutoff: f64) -> String {
        let sign = if self.info.lower_is_better { '≤' } else { '≥' };
        let value = match &self.info.scale {
            Scale::Classes(classes) if (cutoff as usize) < classes.len() => classes[cutoff as usize].clone(),
            _ if cutoff != 0.0 && cutoff.abs() < 1e-4 => format!("{cutoff:e}"),
            _ => cutoff.to_string(),
        };
        format!("{} {sign} {value}", self.info.name)
    }

    fn hits(&self, step: usize) -> Hits {
        let [pairs, in_reference] = self.totals[step].map(u64::from);
        Hits { pairs, in_reference }
    }

    fn score(&self, step: usize) -> f64 {
        self.info.oriented(self.scores[step]) + 0.0
    }

    /// Among the cut-offs with enough pairs, the one of which the reference holds the largest share.
    fn richest(&self) -> Option<usize> {
        let large = (0..self.len()).filter(|&step| self.hits(step).pairs >= ENOUGH_TO_RAISE);
        large.max_by(|&a, &b| self.hits(a).share().total_cmp(&self.hits(b).share()))
    }

    /// `values` has the oriented score of each pair of the frame.
    fn knots_in(&self, frame: &Frame, overlap: &[bool], values: &[Option<f64>]) -> Vec<Knot> {
        let (mut knots, mut step) = (Vec::new(), 0);
        while let Some(&least) = self.scores.get(step) {
            let set: Vec<bool> = values.iter().map(|value| value.is_some_and(|value| value >= least)).collect();
            let in_reference = self.hits(step).in_reference;
            let log_error = frame.noise(&frame.influence(overlap, &set)).error();
            knots.push(Knot { in_reference, log_error, share_widening: frame.coverage_widening(&set) });
            let next = self.totals.partition_point(|total| f64::from(total[1]) <= in_reference as f64 * KNOT_SPACING);
            step = if step + 1 == self.len() { self.len() } else { next.min(self.len() - 1) };
        }
        knots
    }

    pub fn cut(&self, step: usize) -> Cut {
        let hits = self.hits(step);
        let after = self.knots.partition_point(|knot| knot.in_reference < hits.in_reference);
        let (before, after) = (self.knots[after.saturating_sub(1)], self.knots[after]);
        let along =
            (after.in_reference - hits.in_reference) as f64 / (after.in_reference - before.in_reference).max(1) as f64;
        let between = |of: fn(Knot) -> f64| of(after) + along * (of(before) - of(after));
        let real = self.yardstick.scaled(hits.in_reference, between(|knot| knot.log_error));
        Cut {
            score: self.score(step),
            hits,
            accuracy: real.map(|real| real.min(hits.pairs as f64) / hits.pairs as f64),
            reference_share: proportion(hits.in_reference, hits.pairs, between(|knot| knot.share_widening)),
            coverage: hits.in_reference as f64 / self.yardstick.reference.max(1) as f64,
        }
    }

    /// The last step whose score passes `cutoff`.
    pub fn step_at(&self, cutoff: f64) -> Option<usize> {
        self.scores.partition_point(|&score| score >= self.info.oriented(cutoff)).checked_sub(1)
    }

    /// The most inclusive step whose estimated accuracy reaches `target`. One with a handful of reference pairs
    /// does not count: among so many cut-offs, some would reach any target by luck.
    pub fn step_for(&self, target: f64) -> Option<usize> {
        let share = self.yardstick.share()?;
        (0..self.len())
            .rfind(|&step| self.hits(step).share() / share >= target)
            .filter(|&step| self.hits(step).in_reference >= FEW_HITS)
    }

    /// A few hundred steps for drawing, evenly spaced in coverage and in the logarithm of the number of pairs.
    pub fn outline(&self) -> Vec<usize> {
        const PIECES: u32 = 150;
        let Some(&[pairs, hits]) = self.totals.last().filter(|_| self.len() > 2 * PIECES as usize) else {
            return (0..self.len()).collect();
        };
        let reaching = |kind: usize, amount: f64| self.totals.partition_point(|total| f64::from(total[kind]) < amount);
        let shares = (0..=PIECES).map(|piece| f64::from(piece) / f64::from(PIECES));
        let both = |share: f64| [reaching(0, libm::pow(f64::from(pairs), share)), reaching(1, f64::from(hits) * share)];
        let mut steps: Vec<usize> = shares.flat_map(both).map(|step| step.min(self.len() - 1)).collect();
        steps.sort_unstable();
        steps.dedup();
        steps
    }
}
