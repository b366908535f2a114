//! Gets work done off the main thread. Everything here is a future, and dropping one stops its worker.

mod activity;
mod batches;
pub mod cores;
mod lane;
mod painter;
mod pool;
mod task;
mod worker;

pub use activity::{Activities, Activity};
pub use batches::Batches;
pub use lane::{Lane, Loadable, Snapshot};
pub use painter::Painter;
pub use pool::Pool;
pub use task::Task;

use web_sys::Blob;

use crate::worker::Reply;

/// Why work has no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Cancelled,
    /// With a message for the user.
    Failed(String),
}

/// A refusal leaves its worker fit for use, so it comes as a reply.
pub fn granted(answer: (Reply, Vec<Blob>)) -> Result<(Reply, Vec<Blob>), Halt> {
    match answer {
        (Reply::Refused(message), _) => Err(Halt::Failed(message)),
        answer => Ok(answer),
    }
}

impl Halt {
    /// For a reply that does not answer its request.
    pub fn mismatch() -> Self {
        Self::Failed("A worker gave an answer that the page does not understand. Save the study and reload.".into())
    }
}
