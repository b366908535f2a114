//! Shares the cores between the workers and the page. With more busy threads than cores, each of the page's tasks
//! takes several times as long, so work that the user is not looking at waits for a core to be spare.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use async_lock::Mutex;
use event_listener::Event;
use leptos::prelude::{document, window};
use wasm_bindgen_futures::spawn_local;

use crate::app::platform::sleep;

/// In milliseconds: time for the next frame to show a change.
const DRAWING_TIME: i32 = 30;
/// For as long as anything is being computed for the open tab, painted or drawn.
const PAGE_CORES: usize = 2;

static FOR_PAGE: AtomicUsize = AtomicUsize::new(0);
static FOR_OTHERS: AtomicUsize = AtomicUsize::new(0);
static RELEASED: Event = Event::new();

pub fn count() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, 16)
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
        RELEASED.notify(1);
    }
}

/// For work whose result is about to be drawn.
pub fn for_page() -> Claim {
    Claim::on(&FOR_PAGE)
}

/// For other work that must not be held up by a slow step.
pub fn seize() -> Claim {
    Claim::on(&FOR_OTHERS)
}

/// Callers are served in turn.
pub async fn spare() -> Claim {
    static QUEUE: Mutex<()> = Mutex::new(());
    let _first = QUEUE.lock().await;
    while FOR_OTHERS.load(Relaxed) + FOR_PAGE.load(Relaxed).min(1) * PAGE_CORES >= count() {
        RELEASED.listen().await;
    }
    seize()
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
