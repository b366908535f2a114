//! The library's numeric kernels, compiled as the page's worker is, for `scripts/bench` to time in a browser.
//!
//! Each runs as it does in the page: on one worker, or in pieces on a worker for each core.

mod divisible;

use wasm_bindgen::prelude::wasm_bindgen;

use ppi_audit::{
    measures::{Judge, Source, expression::Profiles},
    model::{Interner, Pair, context::Table},
    stats::ranks::Ranks,
};

fn pairs_of(ends: &[u32]) -> Vec<Pair> {
    ends.as_chunks().0.iter().map(|&[a, b]| Pair::new(a, b)).collect()
}

/// The correlation of each pair's profiles.
#[wasm_bindgen]
pub fn expression(values: Vec<f32>, conditions: usize, ends: &[u32]) -> Vec<f32> {
    let numbers: Vec<u32> = (0..(values.len() / conditions) as u32).collect();
    let mut names = Interner::default();
    for number in &numbers {
        names.intern(&format!("{number:07}"));
    }
    let table = Table { proteins: numbers.clone(), columns: conditions, values };
    let profiles = Profiles::new(&[Source { data: &table, names: &names.finish().0, numbers: &numbers }]);
    profiles.values(&pairs_of(ends))
}

/// Each score against each measure, score by score.
#[wasm_bindgen]
pub fn spearman(scores: &[f64], measures: &[f64], pairs: usize) -> Vec<f64> {
    let [scores, measures] = [scores, measures].map(|all| all.chunks(pairs).map(Ranks::new).collect::<Vec<_>>());
    scores.iter().flat_map(|score| measures.iter().map(|measure| score.spearman(measure))).collect()
}
