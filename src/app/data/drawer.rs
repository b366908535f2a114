//! A file's details: its ledger, and every choice about how it is read.

use std::sync::Arc;

use leptos::prelude::*;

use super::{ledger::ledger, preview::preview, subsets};
use crate::{
    app::{
        state::state,
        turns::Pace,
        widgets::{Look, button, choices, field, fold, row, select, switch, text_input},
    },
    formats::{ReadOptions, ScoreSummary, Summary},
    model::{Scale, text},
    study::FileId,
};

const ROWS_EACH_TURN: usize = 16;

pub fn drawer(id: FileId, summary: Memo<Option<Arc<Summary>>>) -> AnyView {
    let options =
        Memo::new(move |_| state().study.read().file(id).map(|file| file.options.clone()).unwrap_or_default());
    let name = state().study.read_untracked().file(id).map(|file| file.name.clone());
    let pace = Pace::default();
    let part = move |view: fn(FileId, &Summary, &ReadOptions, Pace) -> Option<AnyView>| {
        move || summary.get().and_then(|summary| view(id, &summary, &options.read(), pace))
    };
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
        <div class="drawer" class:pending=pace.is_behind>
            <h3>{name}</h3>
            {part(|_, summary, _, _| Some(ledger(&summary.ledger)))}
            {part(reading)}
            {part(labels)}
            {part(|id, summary, _, pace| summary.preview.as_ref().map(|rows| preview(id, rows, pace)))}
            {part(scores)}
            {editor}
        </div>
    }
    .into_any()
}

fn reading(id: FileId, summary: &Summary, options: &ReadOptions, _: Pace) -> Option<AnyView> {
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

fn scores(id: FileId, summary: &Summary, _: &ReadOptions, pace: Pace) -> Option<AnyView> {
    let mut scores: Vec<ScoreSummary> = Vec::new();
    for score in summary.parts.iter().flat_map(|part| &part.scores).filter(|score| score.info.scale != Scale::Flag) {
        match scores.iter_mut().find(|known| known.info.name == score.info.name) {
            Some(known) => (known.min, known.max) = (known.min.min(score.min), known.max.max(score.max)),
            None => scores.push(score.clone()),
        }
    }
    let line = |ScoreSummary { info, min, max, .. }: ScoreSummary| {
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
        vec![info.name.into_any(), range.into_any(), direction]
    };
    listing(&["Score", "Range", "Direction"], &mut scores.into_iter().map(line), pace)
}

fn labels(id: FileId, summary: &Summary, options: &ReadOptions, pace: Pace) -> Option<AnyView> {
    let line = |(label, read_as): &(String, String)| {
        let (own, protein) = (label.clone(), options.renames.get(label).unwrap_or(read_as));
        let input = text_input(&format!("Protein for {label}"), protein, "identifier", move |protein| {
            state().edit_options(id, |options| match protein.trim() {
                "" => drop(options.renames.remove(&own)),
                protein => drop(options.renames.insert(own.clone(), protein.to_owned())),
            });
        });
        vec![label.clone().into_any(), input]
    };
    listing(&["Label in the file", "The protein it stands for"], &mut summary.labels.iter().map(line), pace)
}

fn listing(
    columns: &[&'static str],
    rows: &mut dyn ExactSizeIterator<Item = Vec<AnyView>>,
    pace: Pace,
) -> Option<AnyView> {
    let drawn = pace.allow(rows.len(), ROWS_EACH_TURN);
    let headings = columns.iter().map(|&name| view! { <th scope="col">{name}</th> }).collect_view();
    let line = |cells: Vec<AnyView>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    (drawn > 0).then(|| {
        view! { <div class="listing"><table><thead><tr>{headings}</tr></thead><tbody>{rows.take(drawn).map(line).collect_view()}</tbody></table></div> }
            .into_any()
    })
}
