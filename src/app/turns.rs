//! Spreads drawing over many short tasks, so that it never adds up to a freeze.

use async_lock::Mutex;
use leptos::{prelude::*, task::spawn_local};

use super::{platform::sleep, work::cores};

/// Waits for a task of the event loop that no other caller has.
pub async fn own_turn() {
    static QUEUE: Mutex<()> = Mutex::new(());
    let _place = QUEUE.lock().await;
    cores::keep_for_drawing();
    sleep(0).await;
    // Measuring lays out what the last caller drew, which would otherwise pile up until the next frame.
    document().body().map(|body| body.offset_height());
    sleep(0).await;
}

/// Turns true in a task of its own.
pub fn has_turn() -> RwSignal<bool> {
    let has_turn = RwSignal::new(false);
    spawn_local(async move {
        own_turn().await;
        has_turn.try_set(true);
    });
    has_turn
}
