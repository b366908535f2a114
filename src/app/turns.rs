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

/// Lets a view grow a turn at a time.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    turns: RwSignal<usize>,
    pub is_behind: RwSignal<bool>,
}

impl Pace {
    /// How many of the `wanted` items to draw by now. Unless that is all of them, the caller is run again.
    pub fn allow(self, wanted: usize, each_turn: usize) -> usize {
        if self.turns.get_untracked() * each_turn >= wanted {
            return wanted;
        }
        if !self.is_behind.get_untracked() {
            self.is_behind.set(true);
            spawn_local(async move {
                own_turn().await;
                self.is_behind.try_set(false);
                self.turns.try_update(|turns| *turns += 1);
            });
        }
        self.turns.get() * each_turn
    }

    /// For a view that is drawn whole.
    pub fn has_turn(self) -> bool {
        self.allow(1, 1) == 1
    }
}
