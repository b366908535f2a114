//! Shares the cores between the workers and the page. With more busy threads than cores, each of the page's tasks
//! takes several times as long, so work that the user is not looking at waits for a core to be spare.

use std::{
    pin::pin,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use async_lock::Mutex;
use event_listener::Event;
use futures::future::{Either, select};
use leptos::prelude::{document, window};
use wasm_bindgen_futures::spawn_local;

use crate::app::platform::sleep;

/// In milliseconds: time for the next frame to show a change.
const DRAWING_TIME: i32 = 30;
/// In milliseconds.
const REST: i32 = 700;
/// For as long as anything is being computed for the open tab, painted or drawn.
const PAGE_CORES: usize = 2;

static FOR_PAGE: AtomicUsize = AtomicUsize::new(0);
static FOR_BATCHES: AtomicUsize = AtomicUsize::new(0);
static FOR_OTHERS: AtomicUsize = AtomicUsize::new(0);
static RELEASED: Event = Event::new();
/// Held by whoever has the page's thread next.
pub static TURN: Mutex<()> = Mutex::new(());

pub fn count() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, 16)
}

fn taken() -> usize {
    FOR_PAGE.load(Relaxed).min(1) * PAGE_CORES + FOR_BATCHES.load(Relaxed) + FOR_OTHERS.load(Relaxed)
}

/// Counted for as long as it is held.
pub struct Claim(&'static AtomicUsize);

impl Claim {
    fn on(counter: &'static AtomicUsize) -> Self {
        counter.fetch_add(1, Relaxed);
        Self(counter)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
        RELEASED.notify(usize::MAX);
    }
}

/// For work whose result is about to be drawn.
pub fn for_page() -> Claim {
    Claim::on(&FOR_PAGE)
}

/// For other work, whether or not a core is spare.
pub fn seize() -> Claim {
    Claim::on(&FOR_OTHERS)
}

/// Ends when a core is spare, for the caller to take at once. Callers are served in turn.
pub async fn spare() {
    static QUEUE: Mutex<()> = Mutex::new(());
    let _first = QUEUE.lock().await;
    until(|| taken() < count()).await;
}

/// One runner goes on whatever else is done out of view, so that a long reading or another tab's panel stops no batch.
pub async fn for_batch() -> Claim {
    select(pin!(spare()), pin!(until(|| FOR_PAGE.load(Relaxed) + FOR_BATCHES.load(Relaxed) == 0))).await;
    Claim::on(&FOR_BATCHES)
}

/// Ends when nothing has been computed or drawn for a while.
pub async fn at_rest() {
    loop {
        until(|| taken() == 0).await;
        if matches!(select(RELEASED.listen(), pin!(sleep(REST))).await, Either::Right(_)) && taken() == 0 {
            return;
        }
    }
}

async fn until(is_met: impl Fn() -> bool) {
    while !is_met() {
        RELEASED.listen().await;
    }
}

/// Keeps cores for a change to the page. A tab in the background draws nothing, and its timers are slow.
pub fn keep_for_drawing() {
    if !document().hidden() {
        let claim = for_page();
        spawn_local(async move {
            sleep(DRAWING_TIME).await;
            drop(claim);
        });
    }
}
