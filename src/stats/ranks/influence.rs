//! How much each item moves a rank correlation.

use super::Ranks;
use crate::stats::sizes_to_starts;

/// The places in a stretch are two to this power: few enough for the processor's cache.
const STRETCH_BITS: u32 = 14;

impl Ranks {
    /// Spearman's ρ, and how much each item moves it. The influence values sum to 0; a constant side leaves none.
    pub fn spearman_with_influence(&self, other: &Self) -> (f64, Vec<f32>) {
        if self.is_constant() || other.is_constant() {
            return (0.0, Vec::new());
        }
        let (rho, count) = (self.spearman(other), self.doubled.len());
        let (scale, share) = (1.0 / (self.mean_square * other.mean_square).sqrt(), 1.0 / count as f64);
        let (mut psi, mut room) = (vec![0.0; count], vec![Term::default(); count]);
        // Each side adds half of an item's own product, and what the item does to the ranks of those above it.
        for (one, other) in [(self, other), (other, self)] {
            let shrink = rho / one.mean_square;
            let terms = one.centred().zip(other.centred()).map(|(u, v)| (scale * v - shrink * u) * share);
            let above = one.mean_above(terms.clone(), &mut room);
            for (psi, ((u, term), above)) in psi.iter_mut().zip(one.centred().zip(terms).zip(above)) {
                *psi += (0.5 * u * term + above) as f32;
            }
        }
        (rho, psi)
    }

    /// For each item, the terms of the items above it and half of those of its ties, over the number of items.
    ///
    /// The terms are filed by stretches of places, so that no step jumps about in a large array.
    fn mean_above(&self, terms: impl Iterator<Item = f64>, filed: &mut [Term]) -> impl Iterator<Item = f64> {
        let (places, share) = (self.doubled.iter().map(|doubled| doubled / 2), 1.0 / self.doubled.len() as f64);
        let stretch = |place: u32| (place >> STRETCH_BITS) as usize;
        let mut starts = vec![0; stretch(self.doubled.len() as u32) + 1];
        places.clone().for_each(|place| starts[stretch(place)] += 1);
        sizes_to_starts(&mut starts);
        let mut ends = starts.clone();
        for (place, value) in places.clone().zip(terms) {
            filed[ends[stretch(place)]] = Term { place: (place % (1 << STRETCH_BITS)) as u16, value };
            ends[stretch(place)] += 1;
        }

        let (mut by_place, mut above) = (vec![0.0; self.doubled.len().min(1 << STRETCH_BITS)], 0.0);
        for (&start, &end) in starts.iter().zip(&ends).rev().filter(|(start, end)| start < end) {
            by_place.fill(0.0);
            filed[start..end].iter().for_each(|term| by_place[usize::from(term.place)] += term.value);
            for sum in by_place.iter_mut().rev() {
                above += std::mem::replace(sum, (above + 0.5 * *sum) * share);
            }
            filed[start..end].iter_mut().for_each(|term| term.value = by_place[usize::from(term.place)]);
        }
        places.map(move |place| {
            starts[stretch(place)] += 1;
            filed[starts[stretch(place)] - 1].value
        })
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
struct Term {
    /// Within its stretch.
    place: u16,
    value: f64,
}
