//! Tells small studies from screens by their number of rows, for files that cite publications but, unlike BioGRID's
//! tables, do not say which are low throughput.

use super::{Column, ColumnUse, Filter, Parsed, Preview, ReadError, ReadOptions};

const COLUMN: &str = "Throughput";
const LEVELS: [&str; 2] = ["Low Throughput", "High Throughput"];
/// A publication with at least this many rows in the file is a screen.
const SCREEN_ROWS: u64 = 100;

fn publications(preview: &Preview) -> Option<&Column> {
    preview.columns.iter().find(|column| column.used_as == ColumnUse::Publication)
}

fn level(rows: u64) -> &'static str {
    LEVELS[usize::from(rows >= SCREEN_ROWS)]
}

/// Offers the column as a filter, where the file has publications of both sizes and no such column of its own.
pub(super) fn offer(preview: &mut Preview) {
    let Some(cited) = publications(preview).filter(|_| preview.position(COLUMN).is_err()) else { return };
    let rows_at = |wanted: &str| cited.values.iter().map(|(_, rows)| *rows).filter(|&rows| level(rows) == wanted).sum();
    let values = LEVELS.map(|name| (name.to_owned(), rows_at(name)));
    if values.iter().all(|(_, rows)| *rows > 0) {
        preview.columns.push(Column { name: COLUMN.to_owned(), used_as: ColumnUse::Ignored, values: values.into() });
        preview.rows.iter_mut().for_each(|row| row.push(String::new()));
    }
}

/// Reads a file. If it lacks the column that a filter asks for, a first reading counts each publication's rows.
pub(super) async fn read(
    options: &ReadOptions,
    mut read: impl AsyncFnMut(&ReadOptions) -> Result<Parsed, ReadError>,
) -> Result<Parsed, ReadError> {
    let is_asked = |filter: &Filter| filter.column.eq_ignore_ascii_case(COLUMN);
    let is_wanted =
        options.filters.iter().chain(options.subsets.iter().flat_map(|subset| &subset.filters)).any(is_asked);
    let error = match read(options).await {
        Err(error) if is_wanted && error.message.starts_with("There is no column") => error,
        result => return result,
    };
    let whole =
        read(&ReadOptions { filters: Vec::new(), subsets: Vec::new(), split_by: None, ..options.clone() }).await?;
    let cited = whole.summary.preview.as_ref().and_then(publications).ok_or(error)?.clone();
    drop(whole);
    let mut options = options.clone();
    let filters = options.filters.iter_mut().chain(options.subsets.iter_mut().flat_map(|subset| &mut subset.filters));
    for filter in filters.filter(|filter| is_asked(filter)) {
        let is_chosen =
            |rows: u64| filter.values.iter().any(|value| level(rows).to_lowercase().starts_with(&value.to_lowercase()));
        let values = cited.values.iter().filter(|(_, rows)| is_chosen(*rows)).map(|(name, _)| name.clone()).collect();
        *filter = Filter { column: cited.name.clone(), values, exclude: filter.exclude };
    }
    read(&options).await
}
