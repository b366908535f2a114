//! Spreads drawing over many short tasks, so that it never adds up to a freeze.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use super::{platform::sleep, work::cores};

thread_local!(static PACES_BEHIND: ArcRwSignal<usize> = ArcRwSignal::new(0));

/// Waits for a task of the event loop that no other caller has.
pub async fn own_turn() {
    let _turn = cores::TURN.lock().await;
    cores::keep_for_drawing();
    sleep(0).await;
    // Measuring lays out what the last caller drew, which would otherwise pile up until the next frame.
    document().body().map(|body| body.offset_height());
    sleep(0).await;
}

/// Whether any view has yet to grow.
pub fn are_awaited() -> bool {
    PACES_BEHIND.with(|paces| paces.get() > 0)
}

/// Lets a view grow a turn at a time.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    turns: RwSignal<usize>,
    is_behind: StoredValue<bool>,
}

impl Pace {
    /// For a view whose first items are drawn in the task that makes it.
    pub fn begun() -> Self {
        Self { turns: RwSignal::new(1), ..Self::default() }
    }

    /// How many of the `wanted` items to draw by now. Unless that is all of them, the caller is run again.
    pub fn allow(self, wanted: usize, each_turn: usize) -> usize {
        if self.turns.get_untracked() * each_turn >= wanted {
            return wanted;
        }
        if !self.is_behind.get_value() {
            self.is_behind.set_value(true);
            PACES_BEHIND.with(|paces| *paces.write() += 1);
            spawn_local(async move {
                own_turn().await;
                self.is_behind.try_set_value(false);
                self.turns.try_update(|turns| *turns += 1);
                PACES_BEHIND.with(|paces| *paces.write() -= 1);
            });
        }
        self.turns.get() * each_turn
    }

    /// For a view that is drawn whole.
    pub fn has_turn(self) -> bool {
        self.allow(1, 1) == 1
    }
}

/// A view for each item, `each_turn` more in every turn. An item is drawn again only when it changes.
pub fn list<T: Clone + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    each_turn: usize,
    view: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (items, view, pace) = (Memo::new(move |_| items()), Arc::new(view), Pace::begun());
    let child = move |index: usize| {
        let (item, view) = (Memo::new(move |_| items.read().get(index).cloned()), view.clone());
        let child: Box<dyn Fn() -> AnyView + Send> = Box::new(move || item.get().map(&*view).into_any());
        child.into_any()
    };
    numbered(Box::new(move || pace.allow(items.read().len(), each_turn)), Arc::new(child))
}

/// A view for each number below `count`, which is kept while that changes.
pub fn numbered(count: Box<dyn Fn() -> usize + Send>, child: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
    view! { <For each=move || 0..count() key=|index| *index children=move |index| child(index) /> }.into_any()
}
