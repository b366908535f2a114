use super::Source;
use crate::{
    graph::Lists,
    model::{Protein, context::Table},
};

/// Tables side by side, with a row for each protein: the mean of those that it has in each table.
pub(super) struct Joined {
    /// Each protein's row, or `u32::MAX`.
    rows: Vec<u32>,
    /// The columns, and the missing values that pad them.
    width: usize,
    pub values: Vec<f32>,
}

impl Joined {
    /// `width` is at least the number of columns in all tables.
    pub fn new(tables: &[Source<Table>], width: usize) -> Self {
        let bound = tables.iter().flat_map(|table| table.numbers).max().map_or(0, |&last| last as usize + 1);
        let own_rows = |table: &Source<Table>| {
            let proteins = table.data.proteins.iter().map(|&protein| table.numbers[protein as usize]);
            Lists::grouped(bound, proteins.zip(0..))
        };
        let mut tables: Vec<(&Table, Lists)> = tables.iter().map(|table| (table.data, own_rows(table))).collect();
        // The order of columns reaches the last digit of a sum, so it must not follow the order of files.
        tables.sort_by_cached_key(|(table, _)| {
            (table.columns, table.values.iter().map(|value| u64::from(value.abs().to_bits())).sum::<u64>())
        });

        let (mut rows, mut count) = (vec![u32::MAX; bound], 0);
        for protein in (0..bound).filter(|&protein| tables.iter().any(|(_, own)| !own.get(protein).is_empty())) {
            (rows[protein], count) = (count, count + 1);
        }
        let mut values = Vec::with_capacity(count as usize * width);
        let mut repeats = Vec::new();
        for protein in (0..bound).filter(|&protein| rows[protein] != u32::MAX) {
            let end = values.len() + width;
            for (table, own) in &tables {
                match own.get(protein) {
                    &[only] => values.extend_from_slice(table.row(only as usize)),
                    own => values.extend((0..table.columns).map(|column| {
                        repeats.clear();
                        repeats.extend(own.iter().map(|&row| table.row(row as usize)[column]));
                        repeats.sort_unstable_by(f32::total_cmp);
                        mean_of_present(&repeats)
                    })),
                }
            }
            values.resize(end, f32::NAN);
        }
        Self { rows, width, values }
    }

    #[inline]
    pub fn position(&self, protein: Protein) -> Option<usize> {
        self.rows.get(protein as usize).filter(|&&row| row != u32::MAX).map(|&row| row as usize)
    }

    #[inline]
    pub fn row(&self, position: usize) -> &[f32] {
        &self.values[position * self.width..][..self.width]
    }

    pub fn proteins(&self) -> Vec<Protein> {
        (0..self.rows.len() as Protein).filter(|&protein| self.position(protein).is_some()).collect()
    }
}

/// NaN if every value is missing.
pub(super) fn mean_of_present(values: &[f32]) -> f32 {
    let count = values.iter().filter(|value| !value.is_nan()).count();
    let sum = values.iter().fold(0.0, |sum, &value| sum + f64::from(if value.is_nan() { 0.0 } else { value }));
    (sum / count as f64) as f32
}
