//! Logistic regression with a ridge on the standardised coefficients, by Fisher scoring.
//!
//! The curve may level off below 1, as it must where only a share of the true cases is labelled (Elkan and Noto 2008).
//! A step costs the square of each sample's non-zero features, so flags that are mostly off are nearly free.

use libm::{exp, log, sqrt};

const MOST_STEPS: usize = 100;
/// The search ends when a step promises less log-likelihood than this.
const TOLERANCE: f64 = 1e-4;
/// On the log-odds of a fitted ceiling: just enough to settle it where the data say nothing.
const CEILING_RIDGE: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    /// All finite.
    pub features: &'a [f32],
    pub positive: bool,
    /// How many cases the sample stands for.
    pub weight: f64,
}

/// The probability that the curve rises to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ceiling {
    /// 1 gives the ordinary logistic curve.
    Fixed(f64),
    Fitted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub ceiling: f64,
    pub intercept: f64,
    /// Log-odds per unit of each feature.
    pub slopes: Vec<f64>,
    /// Each feature's standard deviation among the samples.
    pub spreads: Vec<f64>,
}

impl Fit {
    /// Maximises the log-likelihood less `ridge / 2` times the squared standardised slopes. `None` without both classes.
    pub fn new(samples: &[Sample], ridge: f64, ceiling: Ceiling) -> Option<Self> {
        let weight_of = |class| samples.iter().filter(|one| one.positive == class).map(|one| one.weight).sum::<f64>();
        let (positives, negatives) = (weight_of(true), weight_of(false));
        if positives <= 0.0 || negatives <= 0.0 {
            return None;
        }
        let spreads = spreads(samples, positives + negatives);
        // Any penalty keeps the slope of a constant feature at zero, since the intercept has none.
        let on_slopes = spreads.iter().map(|&spread| if spread > 0.0 { ridge * spread * spread } else { 1.0 });
        let penalties: Vec<f64> = std::iter::once(0.0).chain(on_slopes).chain([CEILING_RIDGE]).collect();

        // The intercept, the slopes, and the log-odds of the ceiling, which stay put where that is fixed.
        let (mut at, share) = (vec![0.0; penalties.len()], positives / (positives + negatives));
        at[spreads.len() + 1] = if ceiling == Ceiling::Fitted { logit(share.midpoint(1.0)) } else { 0.0 };
        at[0] = logit((share / ceiling.at(&at)).min(share.max(0.9)));
        let rows = Rows::new(samples);
        let mut here = Surface::at(&at, &rows, &penalties, ceiling);
        for _ in 0..MOST_STEPS {
            let Some(step) = solve(&here.curvature, &here.gradient) else { break };
            let moved = |length: f64| at.iter().zip(&step).map(|(at, step)| at + length * step).collect::<Vec<f64>>();
            if step.iter().zip(&here.gradient).map(|(step, slope)| step * slope).sum::<f64>() < TOLERANCE {
                at = moved(1.0);
                break;
            }
            let mut tries = (0..30).map(|halvings| moved(1.0 / f64::from(1 << halvings))).map(|next| {
                let there = Surface::at(&next, &rows, &penalties, ceiling);
                (next, there)
            });
            let Some(better) = tries.find(|(_, there)| there.height > here.height) else { break };
            (at, here) = better;
        }
        let slopes = at[1..].iter().zip(&spreads).map(|(&slope, &spread)| if spread > 0.0 { slope } else { 0.0 });
        Some(Self { ceiling: ceiling.at(&at), intercept: at[0], slopes: slopes.collect(), spreads })
    }

    /// Those of the share of the ceiling that is reached.
    pub fn log_odds(&self, features: &[f32]) -> f64 {
        self.intercept + self.slopes.iter().zip(features).map(|(slope, &value)| slope * f64::from(value)).sum::<f64>()
    }

    pub fn probability(&self, features: &[f32]) -> f64 {
        self.ceiling * expit(self.log_odds(features))
    }

    /// Log-odds per standard deviation of each feature.
    pub fn standardised(&self) -> impl Iterator<Item = f64> {
        self.slopes.iter().zip(&self.spreads).map(|(slope, spread)| slope * spread)
    }
}

impl Ceiling {
    fn at(self, point: &[f64]) -> f64 {
        match self {
            Self::Fixed(ceiling) => ceiling,
            Self::Fitted => expit(point[point.len() - 1]),
        }
    }
}

fn logit(probability: f64) -> f64 {
    log(probability / (1.0 - probability))
}

fn expit(log_odds: f64) -> f64 {
    1.0 / (1.0 + exp(-log_odds))
}

fn spreads(samples: &[Sample], total: f64) -> Vec<f64> {
    // Sums are taken from the first sample, so that a constant feature gets exactly zero.
    let origin = samples[0].features;
    let mut sums = vec![(0.0, 0.0); origin.len()];
    for sample in samples {
        for ((sum, squares), (&value, &origin)) in sums.iter_mut().zip(sample.features.iter().zip(origin)) {
            let offset = f64::from(value) - f64::from(origin);
            *sum += sample.weight * offset;
            *squares += sample.weight * offset * offset;
        }
    }
    sums.iter().map(|(sum, squares)| sqrt(((squares - sum * sum / total) / total).max(0.0))).collect()
}

/// The samples, each with its non-zero features and their places in a point.
struct Rows<'a> {
    samples: &'a [Sample<'a>],
    counts: Vec<u32>,
    features: Vec<(u32, f32)>,
}

impl<'a> Rows<'a> {
    fn new(samples: &'a [Sample]) -> Self {
        let (mut counts, mut features) = (Vec::with_capacity(samples.len()), Vec::new());
        for sample in samples {
            let before = features.len();
            features.extend((1..).zip(sample.features.iter().copied()).filter(|&(_, value)| value != 0.0));
            counts.push((features.len() - before) as u32);
        }
        Self { samples, counts, features }
    }
}

/// The penalised log-likelihood at one point, with its derivatives.
struct Surface {
    height: f64,
    gradient: Vec<f64>,
    /// The lower triangle of the Fisher information, row by row in a square.
    curvature: Vec<f64>,
}

impl Surface {
    fn at(point: &[f64], rows: &Rows, penalties: &[f64], ceiling: Ceiling) -> Self {
        let size = point.len();
        let (mut height, mut gradient, mut curvature) = (0.0, vec![0.0; size], vec![0.0; size * size]);
        let (top, mut row, mut features) = (ceiling.at(point), vec![(0, 1.0)], rows.features.iter());
        let leeway = if ceiling == Ceiling::Fitted { 1.0 - top } else { 0.0 };
        for (sample, &count) in rows.samples.iter().zip(&rows.counts) {
            row.truncate(1);
            row.extend(features.by_ref().take(count as usize).map(|&(at, value)| (at as usize, f64::from(value))));
            let log_odds: f64 = row.iter().map(|&(at, value)| value * point[at]).sum();
            let odds = exp(log_odds.clamp(-100.0, 100.0));
            let unreached = 1.0 / (1.0 + odds);
            let (yes, no) = (top * odds * unreached, 1.0 - top + top * unreached);
            height += sample.weight * log(if sample.positive { yes } else { no });
            // `row` times `unreached` is the gradient of `ln yes`.
            row.extend((leeway != 0.0).then_some((size - 1, leeway * (1.0 + odds))));
            let residual = sample.weight * unreached * if sample.positive { 1.0 } else { -yes / no };
            let variance = sample.weight * unreached * unreached * yes / no;
            for (last, &(at, value)) in row.iter().enumerate() {
                gradient[at] += residual * value;
                let cells = &mut curvature[at * size..][..size];
                row[..=last].iter().for_each(|&(column, other)| cells[column] += variance * value * other);
            }
        }
        for (index, (penalty, slope)) in penalties.iter().zip(point).enumerate() {
            height -= penalty * slope * slope / 2.0;
            gradient[index] -= penalty * slope;
            curvature[index * size + index] += penalty;
        }
        Self { height, gradient, curvature }
    }
}

/// Solves a symmetric system from its lower triangle, by Cholesky's method. `None` unless it is positive definite.
fn solve(matrix: &[f64], right: &[f64]) -> Option<Vec<f64>> {
    let size = right.len();
    let mut root = matrix.to_vec();
    for row in 0..size {
        for column in 0..=row {
            let known: f64 = (0..column).map(|inner| root[row * size + inner] * root[column * size + inner]).sum();
            let rest = root[row * size + column] - known;
            root[row * size + column] =
                if column < row { rest / root[column * size + column] } else { (rest > 0.0).then(|| sqrt(rest))? };
        }
    }
    let mut answer = right.to_vec();
    for row in 0..size {
        let known: f64 = (0..row).map(|column| root[row * size + column] * answer[column]).sum();
        answer[row] = (answer[row] - known) / root[row * size + row];
    }
    for row in (0..size).rev() {
        let known: f64 = (row + 1..size).map(|below| root[below * size + row] * answer[below]).sum();
        answer[row] = (answer[row] - known) / root[row * size + row];
    }
    Some(answer)
}
