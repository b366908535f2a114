//! Proteins that interact are expressed together. A pair costs one pass over its two profiles, four values at a time.

use wide::f32x4;

use super::{
    Judge, Measure, Source, Spacing,
    joined::{Joined, mean_of_present},
    stored,
};
use crate::{
    graph::{Lists, node_bound},
    model::{Knowledge, Pair, Protein, context::Table},
};

pub const MEASURE: Measure = Measure {
    id: "expression",
    title: "Co-expression",
    phrase: "co-expression",
    quantity: "Correlation of expression",
    negated: false,
    spacing: Spacing::Even,
    is_total: false,
    knowledge: Knowledge::Expression,
    method: "the Pearson correlation of the two expression profiles over the conditions that both have",
};

const LANES: usize = 4;
const CACHED_VALUES: usize = 1 << 20;

/// Below this share of a profile's squares, single precision cannot be trusted with its variance.
const TRUSTED_SHARE: f64 = 0.01;

pub struct Profiles {
    /// Each less its own mean, which keeps the sums small.
    centred: Joined,
    means: Vec<f32>,
    conditions: usize,
}

/// Over the conditions that both profiles have.
struct Sums {
    count: f64,
    x: f64,
    y: f64,
    xx: f64,
    yy: f64,
    xy: f64,
}

impl Profiles {
    pub fn new(tables: &[Source<Table>]) -> Self {
        let conditions: usize = tables.iter().map(|table| table.data.columns).sum();
        let width = conditions.max(1).next_multiple_of(LANES);
        let mut centred = Joined::new(tables, width);
        let means = centred.values.chunks_exact_mut(width).map(centre).collect();
        Self { centred, means, conditions }
    }

    pub fn conditions(&self) -> usize {
        self.conditions
    }

    /// How many conditions two profiles must share.
    pub fn least_shared(&self) -> usize {
        self.conditions.div_ceil(2).clamp(3, 10)
    }

    /// Pearson's r; `None` where the profiles share too few conditions, or one is flat.
    #[inline(never)]
    pub fn correlation(&self, pair: Pair) -> Option<f64> {
        let ([a, b], Sums { count, x, y, xx, yy, xy }) = self.shared(pair)?;
        let (spread_x, spread_y) = (xx - x * x / count, yy - y * y / count);
        if spread_x > TRUSTED_SHARE * xx && spread_y > TRUSTED_SHARE * yy && (xx + yy).is_finite() {
            return Some(((xy - x * y / count) / (spread_x * spread_y).sqrt()).clamp(-1.0, 1.0));
        }
        careful_correlation(self.centred.row(a), self.centred.row(b))
    }

    /// The squared Euclidean distance, scaled up from the conditions that both have to all of them.
    pub fn squared_distance(&self, pair: Pair) -> Option<f64> {
        let ([a, b], Sums { count, x, y, xx, yy, xy }) = self.shared(pair)?;
        let offset = f64::from(self.means[a]) - f64::from(self.means[b]);
        let distance = xx + yy - 2.0 * xy + 2.0 * offset * (x - y) + count * offset * offset;
        distance.is_finite().then(|| distance.max(0.0) * self.conditions as f64 / count)
    }

    fn shared(&self, pair: Pair) -> Option<([usize; 2], Sums)> {
        let (a, b) = (self.centred.position(pair.low())?, self.centred.position(pair.high())?);
        let sums = Sums::new(self.centred.row(a), self.centred.row(b));
        (sums.count >= self.least_shared() as f64).then_some(([a, b], sums))
    }
}

/// Takes a profile's mean off it. Never inlined, as browsers optimise a function only between its calls.
#[inline(never)]
fn centre(row: &mut [f32]) -> f32 {
    let mean = mean_of_present(row);
    row.iter_mut().for_each(|value| *value -= mean);
    mean
}

impl Sums {
    /// Multiplies and adds apart, and joins the lanes in a fixed order, so that every platform rounds alike.
    fn new(a: &[f32], b: &[f32]) -> Self {
        let [mut count, mut sx, mut sy, mut xx, mut yy, mut xy] = [f32x4::ZERO; 6];
        for (&x, &y) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
            let (x, y) = (f32x4::from_array(x), f32x4::from_array(y));
            let product = x * y;
            let both = product.simd_eq(product);
            let (x, y) = (x & both, y & both);
            count += f32x4::ONE & both;
            sx += x;
            sy += y;
            xx += x * x;
            yy += y * y;
            xy += product & both;
        }
        let total = |lanes: f32x4| lanes.to_array().into_iter().map(f64::from).sum();
        Self { count: total(count), x: total(sx), y: total(sy), xx: total(xx), yy: total(yy), xy: total(xy) }
    }
}

#[cold]
fn careful_correlation(a: &[f32], b: &[f32]) -> Option<f64> {
    let both = a.iter().zip(b).filter(|(x, y)| x.is_finite() && y.is_finite());
    let both = both.map(|(&x, &y)| (f64::from(x), f64::from(y)));
    let (count, x, y) = both.clone().fold((0.0, 0.0, 0.0), |(count, sx, sy), (x, y)| (count + 1.0, sx + x, sy + y));
    let deviations = both.map(|(a, b)| (a - x / count, b - y / count));
    let [xy, xx, yy] = deviations.fold([0.0; 3], |[xy, xx, yy], (x, y)| [xy + x * y, xx + x * x, yy + y * y]);
    (xx > 0.0 && yy > 0.0).then(|| (xy / (xx * yy).sqrt()).clamp(-1.0, 1.0))
}

impl Judge for Profiles {
    fn value(&self, pair: Pair) -> Option<f64> {
        self.correlation(pair)
    }

    /// Takes the pairs by their higher protein, a cache's worth of profiles at a time.
    fn values(&self, pairs: &[Pair]) -> Vec<f32> {
        let together = (CACHED_VALUES / self.conditions.max(1)).max(1) as u32;
        let mut values = vec![0.0; pairs.len()];
        for (pairs, values) in pairs.chunks(1 << 20).zip(values.chunks_mut(1 << 20)) {
            let groups = pairs.iter().map(|pair| pair.high() / together);
            let groups = Lists::grouped(node_bound(pairs) / together as usize + 1, groups.zip(0..));
            groups.iter().flatten().for_each(|&at| values[at as usize] = stored(self.correlation(pairs[at as usize])));
        }
        values
    }

    fn proteins(&self) -> Vec<Protein> {
        self.centred.proteins()
    }
}
