//! The first rows of a file, under menus that say what each column is.

use leptos::prelude::*;

use crate::{
    app::{
        state::state,
        turns::Pace,
        widgets::{scroller, select},
    },
    formats::{Column, ColumnUse, Preview, ReadOptions},
    study::FileId,
};

const USES: [(ColumnUse, &str); 11] = [
    (ColumnUse::Ignored, "not used"),
    (ColumnUse::A, "Protein A"),
    (ColumnUse::B, "Protein B"),
    (ColumnUse::Bait, "Bait"),
    (ColumnUse::Prey, "Prey"),
    (ColumnUse::Purification, "Purification"),
    (ColumnUse::Complex, "Complex"),
    (ColumnUse::Score, "Score"),
    (ColumnUse::Publication, "Publication"),
    (ColumnUse::Method, "Method"),
    (ColumnUse::Flag, "Yes or no"),
];

/// An expression matrix has hundreds, which tell nothing that its first ones do not.
const MOST_COLUMNS: usize = 60;
const COLUMNS_IN_SIGHT: usize = 6;
const COLUMNS_EACH_TURN: usize = 10;

pub fn preview(id: FileId, preview: &Preview, pace: Pace) -> AnyView {
    let columns = &preview.columns[..preview.columns.len().min(MOST_COLUMNS)];
    let uses: Vec<(String, ColumnUse)> = columns.iter().map(|column| (column.name.clone(), column.used_as)).collect();
    let uses = std::sync::Arc::new(uses);
    let drawn = &columns[..pace.allow(columns.len(), COLUMNS_EACH_TURN)];
    let heading = |(index, column): (usize, &Column)| {
        let own = name_of(column.used_as);
        let meaning = if preview.reassignable {
            let (uses, names) = (uses.clone(), USES.map(|(_, name)| (name.to_owned(), name.to_owned())).into());
            select(&format!("Use of column {}", column.name), names, own, move |chosen| {
                let Some(&(new, _)) = USES.iter().find(|(_, name)| *name == chosen) else { return };
                state().edit_options(id, |options| reassign(options, &uses, index, new));
            })
        } else {
            view! { <small>{own}</small> }.into_any()
        };
        view! { <th scope="col" class:ignored=column.used_as == ColumnUse::Ignored><div>{column.name.clone()}</div>{meaning}</th> }
    };
    let line = |cells: &Vec<String>| {
        let cell = |(text, column): (&String, &Column)| view! { <td class:ignored=column.used_as == ColumnUse::Ignored>{text.clone()}</td> };
        view! { <tr>{cells.iter().zip(drawn).map(cell).collect_view()}</tr> }
    };
    let table = view! {
        <table class="preview">
            <thead><tr>{drawn.iter().enumerate().map(heading).collect_view()}</tr></thead>
            <tbody>{preview.rows.iter().map(line).collect_view()}</tbody>
        </table>
    };
    (key_columns(columns), scroller("The first rows".into(), table.into_any())).into_any()
}

fn name_of(used_as: ColumnUse) -> &'static str {
    USES.iter().find(|(own, _)| *own == used_as).map_or("", |(_, name)| name)
}

/// In a wide table, the columns that matter may lie out of sight.
fn key_columns(columns: &[Column]) -> Option<AnyView> {
    let is_key = |column: &&Column| !matches!(column.used_as, ColumnUse::Ignored | ColumnUse::Score | ColumnUse::Flag);
    let describe = |column: &Column| format!("{}: {}", name_of(column.used_as), column.name);
    let line = columns.iter().filter(is_key).map(describe).collect::<Vec<_>>().join(" · ");
    let is_wanted = columns.len() > COLUMNS_IN_SIGHT && !line.is_empty();
    is_wanted.then(|| view! { <p class="hint">{line}</p> }.into_any())
}

/// Gives a column a new use, and moves the others so that the file still has one of each end of a pair.
fn reassign(options: &mut ReadOptions, before: &[(String, ColumnUse)], column: usize, new: ColumnUse) {
    use ColumnUse::{A, B, Bait, Complex, Ignored, Prey, Purification};
    let mut uses: Vec<ColumnUse> =
        before.iter().map(|(name, used_as)| *options.columns.get(name).unwrap_or(used_as)).collect();
    for used_as in &mut uses {
        *used_as = match (new, *used_as) {
            (Bait | Prey, A) => Bait,
            (Bait | Prey, B) => Prey,
            (A | B, Bait) => A,
            (A | B, Prey) => B,
            (_, same) => same,
        };
    }
    let is_end = |used_as| matches!(used_as, A | B | Bait | Prey);
    if is_end(new) || matches!(new, Purification | Complex) {
        let vacated = if is_end(new) && is_end(uses[column]) { uses[column] } else { Ignored };
        uses.iter_mut().filter(|used_as| **used_as == new).for_each(|holder| *holder = vacated);
    }
    uses[column] = new;
    options.columns.clear();
    options.columns.extend(before.iter().map(|(name, _)| name.clone()).zip(uses));
}
