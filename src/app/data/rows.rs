//! A row for each dataset, grouped by file.

use leptos::{prelude::*, task::spawn_local};

use super::{drawer, problem};
use crate::{
    app::{
        blocks::marker,
        state::{Attempt, Source, state},
        turns::{self, Pace, own_turn},
        widgets::{choices, notice, remove_button, row, select, text_input},
    },
    charts::STYLES,
    formats::{PartSummary, Summary},
    model::{Assay, Scale, text},
    present::Severity,
    study::{DatasetField, Entry, FileId, Role, Setting},
};

const COLUMNS: [&str; 7] = ["Dataset", "Format", "Role", "Assay", "Score", "Pairs", "Proteins"];
const FILES_EACH_TURN: usize = 8;
const DATASETS_EACH_TURN: usize = 4;

pub fn table() -> AnyView {
    let pace = Pace::default();
    let files = move || {
        let all = &state().study.read().files;
        Vec::from_iter(all[..pace.allow(all.len(), FILES_EACH_TURN)].iter().map(|file| (file.id, file.name.clone())))
    };
    let made = || state().catalog.read().iter().filter(|entry| entry.part.is_none()).cloned().collect();
    let derived = turns::list(made, DATASETS_EACH_TURN, |entry| row("file", vec![derived_row(&entry)]));
    view! {
        <div class="datasets">
            <div class="dataset columns" aria-hidden="true">{COLUMNS.map(|name| view! { <span>{name}</span> }).into_iter().collect_view()}</div>
            <For each=files key=Clone::clone children=|(id, name)| file(id, name) />
            {derived}
        </div>
    }
    .into_any()
}

fn file(id: FileId, name: String) -> AnyView {
    let source = Memo::new(move |_| state().sources.read().get(&id).cloned());
    let latest = Memo::new(move |_| {
        let catalog = state().catalog.read();
        catalog.iter().filter(|entry| entry.is_from(id)).cloned().collect::<Vec<_>>()
    });
    // A drop of many files brings all their rows at once, which are too many menus for one task.
    let entries = RwSignal::new(Vec::<Entry>::new());
    Effect::new(move || {
        latest.track();
        spawn_local(async move {
            own_turn().await;
            if let Some(latest) = latest.try_get_untracked() {
                entries.set(latest);
            }
        });
    });
    let summary = Memo::new(move |_| Some(source.read().as_ref()?.reading.as_ref()?.summary.clone()));
    let (is_open, name) = (RwSignal::new(false), StoredValue::new(name));
    let tools = move || {
        let details = view! {
            <button type="button" class="quiet disclosure" aria-label=format!("Details of {}", name.get_value())
                aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)>
                "Details"
            </button>
        };
        let remove =
            remove_button(format!("Remove {}", name.get_value()), move || state().edit(|study| study.remove_file(id)));
        row("tools", vec![summary.read().is_some().then_some(details).into_any(), remove])
    };
    let is_listed = Memo::new(move |_| {
        let count = entries.read().len();
        count > 0 && summary.get().is_some_and(|summary| summary.parts.len() == count)
    });
    let listed = move || if is_listed.get() { entries.get() } else { Vec::new() };
    let rows = turns::list(listed, DATASETS_EACH_TURN, move |entry| {
        let own = summary.get().zip(entry.part).and_then(|(summary, (_, index))| {
            let part = summary.parts.get(index)?;
            Some(read_row(&entry, &name.read_value(), &summary, part, (index == 0).then(tools)))
        });
        own.into_any()
    });
    let unread = move || {
        let has_failed = matches!(*source.read(), Some(Source { attempt: Attempt::Failed(..), .. }));
        let doing = if has_failed { "Not read" } else { "Reading…" };
        view! { <div class="dataset unread"><span>{name.get_value()}</span><span>{doing}</span>{tools()}</div> }
    };
    let warnings = move || {
        let warning = |warning: &crate::model::Warning| notice(Severity::Warning, warning.message.clone(), Vec::new());
        summary.get().map(|summary| summary.warnings.iter().map(warning).collect_view())
    };
    let pace = Pace::default();
    let is_pending = move || {
        matches!(*source.read(), Some(Source { attempt: Attempt::Running(_), .. })) || *entries.read() != *latest.read()
    };
    view! {
        <div class="file" class:pending=is_pending>
            {move || (!is_listed.get()).then(unread)}
            {rows}
            {move || source.read().as_ref().and_then(|source| problem::problem(id, source, pace))}
            {warnings}
            {move || is_open.get().then(|| untrack(|| drawer::drawer(id, summary)))}
        </div>
    }
    .into_any()
}

fn setter(entry: &Entry, field: DatasetField) -> impl Fn(String) + use<> {
    let setting = Setting::Dataset(entry.label.id.clone(), field);
    move |text| state().set(&setting, &text).unwrap_or_else(|message| state().say(message))
}

fn read_row(entry: &Entry, file_name: &str, summary: &Summary, part: &PartSummary, tools: Option<AnyView>) -> AnyView {
    let scores = part.scores.iter().filter(|score| score.info.scale != Scale::Flag).map(|score| {
        let name = &score.info.name;
        (name.clone(), if score.info.lower_is_better { format!("{name} (lower is better)") } else { name.clone() })
    });
    let mut scores: Vec<(String, String)> = scores.collect();
    if !scores.is_empty() && part.hints.default_score.is_none() {
        scores.insert(0, (String::new(), "none".to_owned()));
    }
    let label = format!("Score of {}", entry.label.name);
    let score = (!scores.is_empty())
        .then(|| select(&label, scores, entry.score.as_deref().unwrap_or(""), setter(entry, DatasetField::Score)));
    let cut = (part.hints.screen_cutoff.as_ref().filter(|_| entry.role == Role::Screen)).zip(size_in_use(entry));
    let sizes = match &part.extent {
        Some(extent) if part.pairs == 0 => vec![view! { <span class="extent">{extent.clone()}</span> }.into_any()],
        _ if part.pairs == 0 && part.kind != Role::Screen.kind() => vec![count("proteins", part.proteins)],
        _ => counts(cut.map_or((part.pairs, part.proteins), |(_, size)| size)),
    };
    let remark = cut.map(|((score, cutoff), _)| {
        let is_low = part.scores.iter().any(|own| own.info.name == *score && own.info.lower_is_better);
        let (sign, all) = (if is_low { '≤' } else { '≥' }, text::counted(part.pairs, "pair"));
        let remark =
            format!("The screen is the hits, with {score} {sign} {cutoff}. Curves along a score use all {all}.");
        view! { <p class="hint remark">{remark}</p> }
    });
    let format = if part.name.is_some() { format!("Part of {file_name}") } else { summary.format_name.clone() };
    (dataset(entry, format, score, sizes.into_iter().chain(tools).collect()), remark).into_any()
}

fn derived_row(entry: &Entry) -> AnyView {
    let id = entry.label.id.clone();
    let remove =
        remove_button(format!("Remove {}", entry.label.name), move || state().edit(|study| study.remove_derived(&id)));
    let sizes = size_in_use(entry).into_iter().flat_map(counts);
    dataset(entry, "Made here".to_owned(), None, sizes.chain([row("tools", vec![remove])]).collect())
}

fn size_in_use(entry: &Entry) -> Option<(u64, u64)> {
    state().sizes.read().iter().find(|(id, _)| *id == entry.label.id).map(|&(_, size)| size)
}

fn counts((pairs, proteins): (u64, u64)) -> Vec<AnyView> {
    vec![count("pairs", pairs), count("proteins", proteins)]
}

fn count(class: &'static str, number: u64) -> AnyView {
    view! { <span class=class>{text::count(number)}</span> }.into_any()
}

fn dataset(entry: &Entry, format: String, score: Option<AnyView>, rest: Vec<AnyView>) -> AnyView {
    let name = &entry.label.name;
    let assay = (entry.role == Role::Screen).then(|| {
        let assays = choices(None, Assay::ALL.map(Assay::name));
        select(
            &format!("Assay of {name}"),
            assays,
            entry.assay.unwrap_or_default().name(),
            setter(entry, DatasetField::Assay),
        )
    });
    let naming = text_input(&format!("Name of {name}"), name, "", setter(entry, DatasetField::Name));
    view! {
        <div class="dataset" class:unused=entry.role == Role::Unused role="group" aria-label=name.clone()>
            <span class="name">{Role::Screen.accepts(entry.kind).then(|| colour(entry))}{naming}</span>
            <span class="format" title=format.clone()>{format.clone()}</span>
            <span class="role">{role(entry)}</span>
            <span class="assay">{assay}</span>
            <span class="score">{score}</span>
            {rest}
        </div>
    }
    .into_any()
}

/// The dataset's marker, which steps to the next colour and shape that no other dataset has.
fn colour(entry: &Entry) -> AnyView {
    let (own, set) = (entry.label.style, setter(entry, DatasetField::Style));
    let step = move |_| {
        let is_free = |style: &u8| state().catalog.read_untracked().iter().all(|other| other.label.style != *style);
        let following = |by: u8| own.wrapping_add(by) % STYLES;
        set((1..STYLES).map(following).find(is_free).unwrap_or(following(1)).to_string());
    };
    let name = format!("Change the colour of {}", entry.label.name);
    view! { <button type="button" class="colour" title=name.clone() aria-label=name on:click=step>{marker(own)}</button> }.into_any()
}

/// A role that needs another kind of content has the file read again as that kind.
fn role(entry: &Entry) -> AnyView {
    let (file, kind, set) = (entry.part.map(|part| part.0), entry.kind, setter(entry, DatasetField::Role));
    let offered = Role::ALL.iter().filter(|(role, ..)| file.is_some() || role.accepts(kind));
    let roles = offered.map(|(_, id, name)| ((*id).to_owned(), (*name).to_owned())).collect();
    select(&format!("Role of {}", entry.label.name), roles, entry.role.id(), move |id| {
        let Some(&(role, ..)) = Role::ALL.iter().find(|role| role.1 == id) else { return };
        if let Some(file) = file {
            state().read_as(file, (!role.accepts(kind)).then_some(role.kind()));
        }
        set(id);
    })
}
