use async_lock::Mutex;
use web_sys::Blob;

use super::{Halt, Pool, cores, granted, worker::Worker};
use crate::worker::{Reply, Request};

/// A worker that is kept for figures, so that none waits behind a long computation.
#[derive(Default)]
pub struct Painter(Mutex<Option<Worker>>);

impl Painter {
    /// The request is made when its turn comes, so that it is of the latest figure and size.
    pub async fn ask(&self, pool: &Pool, request: &dyn Fn() -> Option<Request>) -> Result<(Reply, Vec<Blob>), Halt> {
        let mut home = self.0.lock().await;
        let request = request().ok_or(Halt::Cancelled)?;
        let _core = cores::for_page();
        let mut worker = pool.or_take(home.take()).await?;
        let answer = worker.ask(&request, &[], None).await?;
        *home = Some(worker);
        granted(answer)
    }
}
