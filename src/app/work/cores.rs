//! Counts the workers that are at work. More of them than cores would gain nothing, and starve the page's own thread.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use event_listener::Event;

static TAKEN: AtomicUsize = AtomicUsize::new(0);
static RELEASED: Event = Event::new();

/// Held for as long as a worker has a request to answer.
pub struct Core(());

impl Core {
    /// Never waits, so that no quick answer is held up by a slow one.
    pub fn take() -> Self {
        TAKEN.fetch_add(1, Relaxed);
        Self(())
    }

    pub fn taken() -> usize {
        TAKEN.load(Relaxed)
    }

    pub async fn released() {
        RELEASED.listen().await;
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        TAKEN.fetch_sub(1, Relaxed);
        RELEASED.notify(usize::MAX);
    }
}
