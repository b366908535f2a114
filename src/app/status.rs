//! The corner that shows work in progress and messages.

use leptos::prelude::*;

use super::{
    platform::sleep,
    state::state,
    widgets::{Look, button, remove_button},
    work::{Activity, Task},
};

/// In milliseconds. Quicker work shows no progress and dims no result, which would cost more than the work itself.
const PATIENCE: i32 = 500;
const MOST_ACTIVITIES: usize = 5;

pub fn tray() -> AnyView {
    mark_slow_work();
    let first = || Vec::from_iter(state().activities.0.read().iter().take(MOST_ACTIVITIES).cloned());
    let message = || {
        let dismiss = remove_button("Dismiss".to_owned(), || state().message.set(None));
        state().message.get().map(|message| view! { <div class="message"><p>{message}</p>{dismiss}</div> })
    };
    view! {
        <aside class="tray" aria-label="Progress and messages">
            <For each=first key=|activity| activity.id children=progress />
            <div role="status">{message}</div>
        </aside>
    }
    .into_any()
}

fn mark_slow_work() {
    let is_busy = Memo::new(|_| !state().activities.0.read().is_empty());
    let mark = |is_slow| document().body().map(|body| body.toggle_attribute_with_force("data-slow", is_slow));
    // An effect drops its last value when it runs again, which stops the task.
    Effect::new(move |_: Option<Option<Task>>| {
        mark(false);
        is_busy.get().then(|| {
            Task::spawn(async move {
                sleep(PATIENCE).await;
                mark(true);
            })
        })
    });
}

fn progress(activity: Activity) -> AnyView {
    let (doing, done) = (activity.doing.clone(), activity.done.clone());
    view! {
        <div class="activity">
            <label><span>{move || doing.get()}</span><progress value=move || done.get() /></label>
            {button("Cancel", Look::Quiet, move || activity.cancel())}
        </div>
    }
    .into_any()
}
