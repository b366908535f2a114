//! A tab of results: its panels in reading order, beside an index of them.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    blocks::{self, Place},
    data,
    state::{Panel, Status, state},
    turns::Pace,
    widgets::{Look, button},
};
use crate::present::Tab;

pub fn tab(tab: Tab) -> AnyView {
    let place = Place { tab, is_report: false };
    or_invitation(tab, move || {
        let question = (tab == Tab::ErrorRates).then(data::reference_question);
        indexed(move |own| own == tab, view! { {question}{panels(place)} }.into_any())
    })
}

/// `content`, or while the study is empty, what the tab is for and how to start.
pub fn or_invitation(tab: Tab, content: impl Fn() -> AnyView + Send + Sync + Copy + 'static) -> AnyView {
    let has_input = move || {
        let study = state().study.read();
        !study.files.is_empty()
            || (matches!(tab, Tab::ErrorRates | Tab::Report) && study.settings.errors.counts.is_some())
    };
    view! { <Show when=has_input fallback=move || untrack(|| data::invitation(tab))>{untrack(content)}</Show> }
        .into_any()
}

/// `content` beside links to the sections of the tabs that `has_tab` accepts.
pub fn indexed(has_tab: impl Fn(Tab) -> bool + Send + 'static, content: AnyView) -> AnyView {
    let links = move || {
        let panels = state().panels.get();
        let of_tab =
            |tab| panels.iter().filter(move |panel| panel.heading.tab == tab && !panel.blocks.read().is_empty());
        let shown = Tab::AS_REPORTED.into_iter().filter(|&tab| has_tab(tab)).flat_map(of_tab);
        let link = |panel: &Arc<Panel>| {
            let id = panel.heading.id.clone();
            button(&panel.heading.title, Look::Quiet, move || {
                document().get_element_by_id(&id).inspect(|section| section.scroll_into_view());
            })
        };
        shown.map(link).collect_view()
    };
    view! { <div class="indexed"><nav aria-label="Sections">{links}</nav><div>{content}</div></div> }.into_any()
}

pub fn panels(place: Place) -> AnyView {
    let own =
        move || state().panels.get().into_iter().filter(|panel| panel.heading.tab == place.tab).collect::<Vec<_>>();
    view! { <For each=own key=|panel| panel.heading.id.clone() children=move |panel| section(&panel, place) /> }
        .into_any()
}

fn section(panel: &Panel, place: Place) -> AnyView {
    let (blocks, status) = (RwSignal::from(panel.blocks.clone()), RwSignal::from(panel.status.clone()));
    let pace = Pace::default();
    let is_pending = move || !pace.has_turn() || status.get().is_due();
    let is_blank = move || !blocks.read().iter().any(|block| place.shows(block));
    let is_hidden = move || !pace.has_turn() || (is_blank() && status.get() != Status::Waiting);
    let resume =
        move || (status.get() == Status::Halted).then(|| button("Run again", Look::Plain, || state().resume()));
    view! {
        <section id=panel.heading.id.clone() class:pending=is_pending hidden=is_hidden>
            <h2>{panel.heading.title.clone()}</h2>
            {move || pace.has_turn().then(|| blocks::list(blocks.into(), place))}
            {resume}
        </section>
    }
    .into_any()
}
