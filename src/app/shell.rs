//! The frame around the tabs: header, address, theme, and the question before leaving.

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};

use super::{
    data, intake, rehearsal, report, sections,
    state::state,
    status,
    turns::{self, Pace},
    widgets::{Look, button},
};
use crate::{SIGNATURE, present::Tab};

fn address(tab: Tab) -> String {
    format!("#{}", tab.title().to_lowercase().replace(' ', "-"))
}

pub fn page() -> AnyView {
    follow_address();
    follow_theme();
    window_event_listener(ev::beforeunload, |event| {
        if state().has_unsaved_work() {
            event.prevent_default();
        }
    });
    let content = || {
        let (tab, pace) = (state().tab(), Pace::default());
        let view = move || match tab {
            Tab::Data => data::tab(),
            Tab::Report => report::tab(),
            _ => sections::tab(tab),
        };
        // Clearing the last tab is enough for one task.
        view! { <h1 class="unseen" class:pending=turns::are_awaited>{tab.title()}</h1>{move || pace.has_turn().then(|| untrack(view))} }
    };
    // Keyed, so that a tab starts afresh instead of being patched from the last one's elements.
    view! {
        {header()}
        <main><For each=|| [state().tab()] key=|tab| *tab children=move |_| untrack(content) /></main>
        <footer>{SIGNATURE}" · Everything is computed in this tab. Nothing is uploaded or kept."</footer>
        {status::tray()}
        {intake::overlay()}
        {rehearsal::stage()}
    }
    .into_any()
}

fn header() -> AnyView {
    let link = |tab: Tab| {
        let current = move || (state().tab() == tab).then_some("page");
        view! { <a href=address(tab) aria-current=current>{tab.title()}</a> }
    };
    let has_files = Memo::new(|_| !state().study.read().files.is_empty());
    let save = move || has_files.get().then(|| button("Save study", Look::Plain, || state().save_study()));
    let is_real = || state().study.read().simulated().is_none();
    let other_theme = || if state().dark.get() { "Switch to the light theme" } else { "Switch to the dark theme" };
    view! {
        <header>
            <span class="brand">"PPI Audit"</span>
            <nav aria-label="Tabs">{Tab::ALL.map(link).into_iter().collect_view()}</nav>
            <div class="tools">
                <span class="badge" hidden=is_real>"Simulated data"</span>
                {intake::picker("Add files", Look::Plain)}
                {save}
                <button type="button" class="theme" title=other_theme aria-label=other_theme
                    on:click=|_| state().dark.update(|dark| *dark = !*dark) />
            </div>
        </header>
    }
    .into_any()
}

fn follow_address() {
    let read = || {
        let hash = location().hash().unwrap_or_default();
        state().open(Tab::ALL.into_iter().find(|&tab| address(tab) == hash).unwrap_or(Tab::Data));
    };
    read();
    window_event_listener(ev::hashchange, move |_| read());
    Effect::new(|earlier: Option<()>| {
        let (tab, hash) = (state().tab(), location().hash().unwrap_or_default());
        document().set_title(&format!("{} · PPI Audit", tab.title()));
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if earlier.is_some() && hash != address(tab) && !(hash.is_empty() && tab == Tab::Data) {
            location().set_hash(&address(tab)).ok();
        }
    });
}

fn follow_theme() {
    if let Ok(Some(query)) = window().match_media("(prefers-color-scheme: dark)") {
        let asked = query.clone();
        let read = move || state().dark.set(asked.matches());
        read();
        query.set_onchange(Some(Closure::<dyn Fn()>::new(read).into_js_value().unchecked_ref()));
    }
    Effect::new(|| {
        let theme = if state().dark.get() { "dark" } else { "light" };
        document().document_element().map(|root| root.set_attribute("data-theme", theme));
    });
}
