use leptos::prelude::*;

use super::{Place, controls, marker};
use crate::{
    app::{
        turns,
        widgets::{Look, button, row, scroller},
    },
    model::text,
    present::{Block, Cell, Table},
};

/// A long table starts with this many rows, and grows in steps small enough not to stall the page.
const FIRST_ROWS: usize = 12;
const REPORT_ROWS: usize = 60;
const STEP: usize = 100;
/// A column with no longer text than this stays on one line.
const SHORT_TEXT: usize = 24;

pub fn table(block: Memo<Block>, place: Place) -> AnyView {
    let limit = RwSignal::new(if place.is_report { REPORT_ROWS } else { FIRST_ROWS });
    let has_turn = turns::has_turn();
    let view = move || {
        let Block::Table(table) = &*block.read() else { return None };
        // Hiding a handful of rows would save less room than the button takes.
        let shown = if table.rows.len() <= limit.get() + FIRST_ROWS / 2 { table.rows.len() } else { limit.get() };
        let left = table.rows.len() - shown;
        let more = (left > 0).then(|| {
            let extent = format!("{} of {} rows", text::count(shown as u64), text::count(table.rows.len() as u64));
            let label = if left > STEP { format!("Show {STEP} more") } else { "Show all".to_owned() };
            let grow = button(label, Look::Quiet, move || limit.update(|limit| *limit += STEP));
            row("more", vec![view! { <span>{extent}</span> }.into_any(), grow])
        });
        let caption = (!table.caption.is_empty()).then(|| view! { <p class="caption">{table.caption.clone()}</p> });
        let name = if table.caption.is_empty() { &table.id } else { &table.caption };
        Some(
            view! { <div class="table" data-id=table.id.clone()>{caption}{scroller(name, grid(table, shown, place))}{more}</div> },
        )
    };
    (move || if has_turn.get() { view().into_any() } else { view! { <div class="pending" /> }.into_any() }).into_any()
}

fn grid(table: &Table, rows: usize, place: Place) -> AnyView {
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
    let columns: Vec<(usize, &'static str)> = columns.into_iter().map(|column| (column, class(column))).collect();
    let heading = |&(column, class): &(usize, &'static str)| match table.columns[column].as_str() {
        "" => view! { <td /> }.into_any(),
        name => {
            // A dataset's name may break at its underscores, to keep a column of numbers narrow.
            let pieces = name.split_inclusive('_').map(|piece| view! { {piece.to_owned()}<wbr /> }).collect_view();
            view! { <th scope="col" class=class>{pieces}</th> }.into_any()
        }
    };
    let line = |cells: &Vec<Cell>| {
        let own = |&(column, class): &(usize, &'static str)| {
            let content = cell(cells.get(column).unwrap_or(&Cell::Empty), place);
            view! { <td class=class>{content}</td> }
        };
        let cells = columns.iter().map(own).collect_view();
        view! { <tr>{cells}</tr> }
    };
    let (headings, lines) = (columns.iter().map(heading).collect_view(), rows.iter().map(line).collect_view());
    view! { <table><thead><tr>{headings}</tr></thead><tbody>{lines}</tbody></table> }.into_any()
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
