use std::cell::RefCell;

use async_lock::Semaphore;
use web_sys::Blob;

use super::{Activity, Halt, cores, worker::Worker};
use crate::worker::{Reply, Request};

/// Enough for a first drop to need no new worker: readers, of which two go on as engines.
const WARM: usize = 3;

/// WebAssembly never gives memory back, so a worker that has handled more bytes than this is not used again.
pub(super) const REUSABLE_BYTES: f64 = 2e6;

/// Workers that hold no study.
pub struct Pool {
    idle: RefCell<Vec<Worker>>,
    /// At least three, so that two screens and a reference are read together, and a small file beside a huge one.
    turns: Semaphore,
}

impl Default for Pool {
    fn default() -> Self {
        Self { idle: RefCell::default(), turns: Semaphore::new(cores::count().max(3)) }
    }
}

impl Pool {
    pub async fn warm_up(&self) -> Result<(), Halt> {
        for _ in 0..WARM {
            let mut worker = Worker::spawn().await?;
            worker.ask(&Request::Rehearse, &[], None).await?;
            self.give_back(worker, []).await;
        }
        Ok(())
    }

    /// The worker that came back last.
    pub(super) async fn take(&self) -> Result<Worker, Halt> {
        let idle = self.idle.borrow_mut().pop();
        match idle {
            Some(worker) => Ok(worker),
            None => Worker::spawn().await,
        }
    }

    pub(super) async fn or_take(&self, own: Option<Worker>) -> Result<Worker, Halt> {
        match own {
            Some(worker) => Ok(worker),
            None => self.take().await,
        }
    }

    /// Takes back a worker that was given these blobs.
    pub(super) async fn give_back<'a>(&self, worker: Worker, handled: impl IntoIterator<Item = &'a Blob>) {
        if handled.into_iter().map(Blob::size).sum::<f64>() > REUSABLE_BYTES {
            return worker.end().await;
        }
        let mut idle = self.idle.borrow_mut();
        idle.push(worker);
        let spare = idle.len().saturating_sub(WARM.max(cores::count()));
        idle.drain(..spare);
    }

    pub async fn ask(
        &self,
        request: &Request,
        blobs: &[Blob],
        shown: Option<&Activity>,
    ) -> Result<(Reply, Vec<Blob>), Halt> {
        let (_turn, _core) = (self.turns.acquire().await, cores::seize());
        let mut worker = self.take().await?;
        let answer = worker.ask(request, blobs, shown).await?;
        self.give_back(worker, blobs.iter().chain(&answer.1)).await;
        Ok(answer)
    }
}
