//! A file's details: its ledger, and every choice about how it is read.

use std::sync::Arc;

use leptos::prelude::*;

use super::{ledger::ledger, preview::preview, subsets};
use crate::{
    app::{
        state::state,
        turns::{self, Pace},
        widgets::{Look, button, choices, field, fold, row, select, switch, text_input},
    },
    formats::{ReadOptions, ScoreSummary, Summary},
    model::{Scale, text},
    study::FileId,
};

const ROWS_EACH_TURN: usize = 16;
/// A large study has thousands, which are found by a search.
const MOST_LABELS: usize = 100;

pub fn drawer(id: FileId, summary: Memo<Option<Arc<Summary>>>) -> AnyView {
    let options =
        Memo::new(move |_| state().study.read().file(id).map(|file| file.options.clone()).unwrap_or_default());
    let name = state().study.read_untracked().file(id).map(|file| file.name.clone());
    let pace = Pace::default();
    let columns = Memo::new(move |_| {
        summary.get().and_then(|summary| Some(summary.preview.as_ref()?.columns.clone())).unwrap_or_default()
    });
    let has_columns = Memo::new(move |_| !columns.read().is_empty());
    let editor = move || {
        let title = || "Keep only some rows, or split the file into several datasets".to_owned();
        let is_in_use =
            options.with_untracked(|own| !own.filters.is_empty() || !own.subsets.is_empty() || own.split_by.is_some());
        has_columns.get().then(|| fold(title, is_in_use, move || subsets::editor(id, options, columns)))
    };
    view! {
        <div class="drawer">
            <h3>{name}</h3>
            {move || summary.get().map(|summary| ledger(&summary.ledger))}
            {move || reading(id, &*summary.get()?, &options.read())}
            {labels(id, summary, options)}
            {move || Some(preview(id, summary.get()?.preview.as_ref()?, pace))}
            {scores(id, summary)}
            {editor}
        </div>
    }
    .into_any()
}

fn reading(id: FileId, summary: &Summary, options: &ReadOptions) -> Option<AnyView> {
    // Another sheet or member has other columns, so choices about these ones would not fit it.
    let menu = |label: &str, names: &[(String, bool)], choose: fn(&ReadOptions, String) -> ReadOptions| {
        let read = names.iter().find(|(_, is_read)| *is_read).map_or("", |(name, _)| name);
        let choose = move |name| state().edit_options(id, |options| *options = choose(options, name));
        (names.len() > 1)
            .then(|| field(label, select(label, choices(None, names.iter().map(|name| &name.0)), read, choose)))
    };
    let member = menu("File in the archive", &summary.members, |_, name| ReadOptions {
        member: Some(name),
        ..Default::default()
    });
    let sheet = menu("Sheet", &summary.sheets, |old, name| ReadOptions {
        member: old.member.clone(),
        sheet: Some(name),
        ..Default::default()
    });
    let header = summary.preview.as_ref().filter(|preview| preview.reassignable).map(|preview| {
        switch("The first row names the columns", preview.has_header, move |is_on| {
            state().edit_options(id, |options| (options.header, options.columns) = (Some(is_on), Default::default()));
        })
    });
    let has_dropped = |word: &str| summary.ledger.dropped.iter().any(|dropped| dropped.reason.contains(word));
    let genetic = (options.genetic || has_dropped("genetic")).then(|| {
        let turn = move |is_on| state().edit_options(id, |options| options.genetic = is_on);
        switch("Take the genetic interactions instead", options.genetic, turn)
    });
    let taxon = summary.parts.iter().find_map(|part| part.hints.taxon).map(|taxon| {
        let label = "Organism (NCBI taxon number)";
        let chosen = options.taxon.map_or(String::new(), |taxon| taxon.to_string());
        field(
            label,
            text_input(label, &chosen, &taxon.to_string(), move |text| {
                match crate::study::parse(&text, "a taxon number") {
                    Err(message) if !text.trim().is_empty() => state().say(message),
                    taxon => state().edit_options(id, |options| options.taxon = taxon.ok()),
                }
            }),
        )
    });
    let reset = (*options != ReadOptions::default()).then(|| {
        button("Read as at first", Look::Quiet, move || {
            state().edit_options(id, |options| *options = Default::default())
        })
    });
    let controls: Vec<AnyView> = [member, sheet, taxon, header, genetic, reset].into_iter().flatten().collect();
    (!controls.is_empty()).then(|| row("controls", controls))
}

/// Each score once, with its range over all of the file's datasets.
fn merged_scores(summary: &Summary) -> Vec<ScoreSummary> {
    let mut scores: Vec<ScoreSummary> = Vec::new();
    for score in summary.parts.iter().flat_map(|part| &part.scores).filter(|score| score.info.scale != Scale::Flag) {
        match scores.iter_mut().find(|known| known.info.name == score.info.name) {
            Some(known) => (known.min, known.max) = (known.min.min(score.min), known.max.max(score.max)),
            None => scores.push(score.clone()),
        }
    }
    scores
}

fn scores(id: FileId, summary: Memo<Option<Arc<Summary>>>) -> AnyView {
    let scores = Memo::new(move |_| summary.get().map_or(Vec::new(), |summary| merged_scores(&summary)));
    let line = move |ScoreSummary { info, min, max, .. }: ScoreSummary| {
        let range = match &info.scale {
            Scale::Classes(classes) => classes.join(" < "),
            _ => format!("{} to {}", text::significant(min, 3), text::significant(max, 3)),
        };
        let directions = vec![("false".into(), "higher is better".into()), ("true".into(), "lower is better".into())];
        let name = info.name.clone();
        let direction =
            select(&format!("Direction of {name}"), directions, &info.lower_is_better.to_string(), move |lower| {
                state().edit_options(id, |options| options.lower_is_better.extend([(name.clone(), lower == "true")]));
            });
        cells(vec![info.name.into_any(), range.into_any(), direction])
    };
    let rows = turns::list(move || scores.get(), ROWS_EACH_TURN, line);
    listing(&["Score", "Range", "Direction"], Signal::derive(move || scores.read().is_empty()), rows)
}

fn labels(id: FileId, summary: Memo<Option<Arc<Summary>>>, options: Memo<ReadOptions>) -> AnyView {
    let count = Memo::new(move |_| summary.get().map_or(0, |summary| summary.labels.len()));
    let sought = RwSignal::new(String::new());
    let shown = move || {
        let (Some(summary), options, sought) = (summary.get(), options.read(), sought.read()) else {
            return Vec::new();
        };
        let is_sought = |label: &str| count.get() <= MOST_LABELS || label.to_lowercase().contains(sought.as_str());
        let found = summary.labels.iter().filter(|(label, _)| is_sought(label)).take(MOST_LABELS);
        found.map(|(label, read_as)| (label.clone(), options.renames.get(label).unwrap_or(read_as).clone())).collect()
    };
    let search = move || {
        (count.get() > MOST_LABELS).then(|| {
            let name = format!("Find among {} labels ({MOST_LABELS} are listed)", text::count(count.get() as u64));
            let input = view! {
                <input type="search" aria-label=name.clone()
                    on:input=move |event| sought.set(event_target_value(&event).trim().to_lowercase()) />
            };
            row("controls", vec![field(&name, input.into_any())])
        })
    };
    let line = move |(label, protein): (String, String)| {
        let own = label.clone();
        let input = text_input(&format!("Protein for {label}"), &protein, "identifier", move |protein| {
            state().edit_options(id, |options| match protein.trim() {
                "" => drop(options.renames.remove(&own)),
                protein => drop(options.renames.insert(own.clone(), protein.to_owned())),
            });
        });
        cells(vec![label.into_any(), input])
    };
    let (is_empty, rows) = (Signal::derive(move || count.get() == 0), turns::list(shown, ROWS_EACH_TURN, line));
    (search, listing(&["Label in the file", "The protein it stands for"], is_empty, rows)).into_any()
}

fn cells(cells: Vec<AnyView>) -> AnyView {
    view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }.into_any()
}

fn listing(columns: &[&'static str], is_empty: Signal<bool>, rows: AnyView) -> AnyView {
    let headings = columns.iter().map(|&name| view! { <th scope="col">{name}</th> }).collect_view();
    view! { <div class="listing" hidden=is_empty><table><thead><tr>{headings}</tr></thead><tbody>{rows}</tbody></table></div> }
        .into_any()
}
