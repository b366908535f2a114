use std::sync::Arc;

use leptos::prelude::*;

use super::{Place, controls, marker};
use crate::{
    app::{
        turns::{self, Pace},
        widgets::{Look, button, row, scroller},
    },
    model::text,
    present::{Block, Cell, Table},
};

/// A long table starts with this many rows.
const FIRST_ROWS: usize = 12;
const REPORT_ROWS: usize = 60;
/// A very wide table starts with fewer rows in a report.
const REPORT_CELLS: usize = 1000;
const STEP: usize = 100;
const CELLS_EACH_TURN: usize = 200;
/// A column with no longer text than this stays on one line.
const SHORT_TEXT: usize = 24;

/// Its place in the table, and its class.
type Column = (usize, &'static str);

fn read<T: Default>(block: Memo<Block>, part: impl FnOnce(&Table) -> T) -> T {
    block.with(|block| if let Block::Table(table) = block { part(table) } else { T::default() })
}

pub fn table(block: Memo<Block>, place: Place) -> AnyView {
    let (added, pace) = (RwSignal::new(0), Pace::default());
    let fitting =
        move || (REPORT_CELLS / read(block, |table| table.columns.len()).max(1)).clamp(FIRST_ROWS, REPORT_ROWS);
    let limit = move || added.get() + if place.is_report { fitting() } else { FIRST_ROWS };
    let all = move || read(block, |table| table.rows.len());
    // Hiding a handful of rows would save less room than the button takes.
    let shown = move || if all() <= limit() + FIRST_ROWS / 2 { all() } else { limit() };
    let columns = Memo::new(move |_| read(block, |table| columns(table, shown(), place)));
    let drawn = move || pace.allow(shown(), CELLS_EACH_TURN.div_ceil(columns.read().len().max(1)));
    let line = move |row| {
        view! { <tr>{move || read(block, |table| cells(table, row, &columns.read(), place))}</tr> }.into_any()
    };
    let grid = view! {
        <table>
            <thead><tr>{move || read(block, |table| headings(table, &columns.read()))}</tr></thead>
            <tbody>{turns::numbered(Box::new(drawn), Arc::new(line))}</tbody>
        </table>
    };
    let more = move || {
        let left = Some(all() - shown()).filter(|&left| left > 0)?;
        let extent = format!("{} of {} rows", text::count(shown() as u64), text::count(all() as u64));
        let label = if left > STEP { format!("Show {STEP} more") } else { "Show all".to_owned() };
        let grow = button(label, Look::Quiet, move || added.update(|added| *added += STEP));
        Some(row("more", vec![view! { <span>{extent}</span> }.into_any(), grow]))
    };
    let id = move || read(block, |table| table.id.clone());
    let caption = move || Some(read(block, |table| table.caption.clone())).filter(|caption| !caption.is_empty());
    view! {
        <div class="table" data-id=id>
            {move || caption().map(|caption| view! { <p class="caption">{caption}</p> })}
            {scroller(Signal::derive(move || caption().unwrap_or_else(id)), grid.into_any())}
            {more}
        </div>
    }
    .into_any()
}

fn columns(table: &Table, rows: usize, place: Place) -> Vec<Column> {
    let (rows, all) = (&table.rows[..rows], 0..table.columns.len());
    let columns: Vec<usize> = if place.is_report { table.printed_columns().collect() } else { all.collect() };
    let class = |column: usize| {
        let is_long = |row: &Vec<Cell>| matches!(row.get(column), Some(Cell::Text(text)) if text.len() > SHORT_TEXT);
        match table.is_numeric(column) {
            true => "number",
            false if rows.iter().any(is_long) => "prose",
            false => "short",
        }
    };
    columns.into_iter().map(|column| (column, class(column))).collect()
}

fn headings(table: &Table, columns: &[Column]) -> Vec<AnyView> {
    let heading = |&(column, class): &Column| match table.columns[column].as_str() {
        "" => view! { <td /> }.into_any(),
        name => {
            // A dataset's name may break at its underscores, to keep a column of numbers narrow.
            let pieces = name.split_inclusive('_').map(|piece| view! { {piece.to_owned()}<wbr /> }).collect_view();
            view! { <th scope="col" class=class>{pieces}</th> }.into_any()
        }
    };
    columns.iter().map(heading).collect()
}

/// A row that an update has taken away is empty until it leaves the page.
fn cells(table: &Table, row: usize, columns: &[Column], place: Place) -> Vec<AnyView> {
    let own = |&(column, class): &Column| {
        let content = cell(table.rows.get(row).and_then(|cells| cells.get(column)).unwrap_or(&Cell::Empty), place);
        view! { <td class=class>{content}</td> }.into_any()
    };
    columns.iter().map(own).collect()
}

fn cell(cell: &Cell, place: Place) -> AnyView {
    let (value, interval) = cell.shown();
    let interval = interval.map(|interval| view! { " "<small>"("{interval}")"</small> });
    match cell {
        Cell::Button(own) if !place.is_report => controls::action(own.clone()),
        Cell::Dataset(label) => view! { <span class="named">{marker(label.style)}{value}</span> }.into_any(),
        Cell::Masked(..) => view! { <em class="masked" title="Not a fair test">{value}{interval}</em> }.into_any(),
        _ => (value, interval).into_any(),
    }
}
