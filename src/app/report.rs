//! The Report tab: every section on one page, and the files to leave with.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

use super::{
    blocks::{self, Place},
    sections,
    state::state,
    widgets::{Look, button, row},
};
use crate::{
    present::{self, Block, Tab, report::Methods},
    worker::{Reply, Request},
};

pub fn tab() -> AnyView {
    sections::or_invitation(Tab::Report, || {
        let downloads = vec![
            button("Report (HTML)", Look::Primary, || state().download_report()),
            button("All tables (Excel)", Look::Plain, || state().download_workbook()),
            button("Study file", Look::Plain, || state().save_study()),
            button("Print", Look::Plain, || drop(window().print())),
        ];
        let all = Tab::AS_REPORTED.map(|tab| sections::panels(Place { tab, is_report: true }));
        sections::indexed(
            |_| true,
            view! { {row("buttons", downloads)}{summary()}{all.into_iter().collect_view()}{methods()} }.into_any(),
        )
    })
}

fn summary() -> AnyView {
    let parts = Memo::new(|_| {
        let blocks: Vec<_> = state().panels.read().iter().map(|panel| panel.blocks.read()).collect();
        let all = Block::unfolded(blocks.iter().flat_map(|blocks| blocks.iter()));
        Vec::from_iter(all.into_iter().filter(|block| present::feeds_summary(block)).cloned())
    });
    let (figure, unanswered) = (RwSignal::new(Vec::new()), RwSignal::new(0_u32));
    Effect::new(move || {
        parts.track();
        *unanswered.write() += 1;
        spawn_local(async move {
            let answer = state().ask_painter(&|| parts.try_get_untracked().map(Request::Summary)).await;
            figure.try_set(if let Some((Reply::Blocks(blocks), _)) = answer { blocks } else { Vec::new() });
            unanswered.try_update(|unanswered| *unanswered -= 1);
        });
    });
    let is_pending =
        move || unanswered.get() > 0 || state().panels.read().iter().any(|panel| panel.status.get().is_due());
    view! {
        <section id="summary" class:pending=is_pending hidden=move || figure.read().is_empty()>
            <h2>"The study in one picture"</h2>
            {blocks::list(figure.into(), Place { tab: Tab::Report, is_report: true })}
        </section>
    }
    .into_any()
}

/// Gathered here, since each tab's results come from an engine of its own.
fn methods() -> AnyView {
    let methods = Memo::new(|_| {
        let blocks: Vec<_> = state().panels.read().iter().map(|panel| panel.blocks.read()).collect();
        Methods::of(&state().study.read(), blocks.iter().flat_map(|blocks| blocks.iter()))
    });
    let copy = move || {
        let copying = JsFuture::from(window().navigator().clipboard().write_text(&methods.read_untracked().as_text()));
        spawn_local(async {
            state().say(match copying.await {
                Ok(_) => "The methods and their references are on the clipboard.",
                Err(_) => "The browser did not allow copying. Select the text and copy it yourself.",
            });
        });
    };
    let cite = |citation: String| view! { <p class="hint">{citation}</p> };
    view! {
        <section id="methods">
            <h2>"Methods"</h2>
            <p>{move || methods.read().text.clone()}</p>
            {move || methods.get().citations.into_iter().map(cite).collect_view()}
            {window().is_secure_context().then(|| row("buttons", vec![button("Copy", Look::Plain, copy)]))}
        </section>
    }
    .into_any()
}
