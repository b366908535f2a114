//! A file that could not be read, with the ways on.

use leptos::prelude::*;

use super::preview;
use crate::{
    app::{
        state::{Attempt, Source, state},
        turns::Pace,
        widgets::{Look, button, notice, select},
    },
    formats::ReadOptions,
    present::Severity,
    study::{FileId, Role},
};

pub fn problem(id: FileId, source: &Source, pace: Pace) -> Option<AnyView> {
    let Attempt::Failed(_, error) = &source.attempt else { return None };
    let place = error.line.as_ref().map_or(String::new(), |(number, text)| format!("Line {number} (“{text}”): "));
    let kept = if source.reading.is_some() { " Results still use the file as it was read before." } else { "" };
    let mut remedies = Vec::new();
    if let Some(question) = &error.question {
        remedies.extend(question.answers.iter().map(|(value, description)| {
            let (key, value) = (question.option.clone(), value.clone());
            button(description, Look::Plain, move || state().edit_options(id, |options| answer(options, &key, &value)))
        }));
    }
    let chosen = state().study.read_untracked().file(id)?.options.clone();
    let before = source.reading.as_ref().map_or_else(ReadOptions::default, |reading| reading.chosen.clone());
    if chosen != before {
        let undo = move || state().edit_options(id, |options| *options = before.clone());
        remedies.push(button("Undo my changes", Look::Plain, undo));
    } else if source.reading.is_some() {
        remedies.push(button("Try again", Look::Plain, move || state().read_again(id)));
    }
    let rows = error.question.as_ref().and_then(|question| question.preview.as_ref());
    // Only a file with rows can have been taken for the wrong kind.
    if source.reading.is_none() && (rows.is_some() || error.line.is_some()) {
        remedies.push(read_as(id));
    }
    let severity = if error.question.is_some() { Severity::Missing } else { Severity::Error };
    let rows = rows.map(|rows| preview::preview(id, rows, pace));
    Some((notice(severity, format!("{place}{}{kept}", error.message), remedies), rows).into_any())
}

fn answer(options: &mut ReadOptions, key: &str, value: &str) {
    options.set(key, value).unwrap_or_else(|message| state().say(message));
}

fn read_as(id: FileId) -> AnyView {
    let roles =
        Role::ALL.iter().filter(|role| role.0 != Role::Unused).map(|role| (role.1.to_owned(), role.2.to_owned()));
    let roles = [(String::new(), "Read it as…".to_owned())].into_iter().chain(roles).collect();
    select("Read it as", roles, "", move |chosen| {
        let Some(&(role, ..)) = Role::ALL.iter().find(|role| role.1 == chosen) else { return };
        state().edit(|study| {
            if let Some(file) = study.file_mut(id) {
                (file.role, file.options.kind) = (Some(role), Some(role.kind()));
            }
        });
    })
}
