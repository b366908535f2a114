//! An engine in a worker, brought up to date before each question and started afresh after a cancel or a crash.

use std::cell::Cell;

use async_lock::Mutex;
use hashbrown::HashMap;
use web_sys::Blob;

use super::{Activity, Batches, Halt, Pool, granted, pool::REUSABLE_BYTES, worker::Worker};
use crate::{
    study::{FileId, Study},
    worker::{Reply, Request},
};

/// A file as read, with a number that no other reading has.
#[derive(Clone, PartialEq)]
pub struct Loadable {
    pub serial: u64,
    pub parsed: Blob,
}

/// All that an engine must hold to answer.
pub struct Snapshot {
    pub study: Study,
    pub files: HashMap<FileId, Loadable>,
}

impl Snapshot {
    fn bytes(&self) -> f64 {
        self.files.values().map(|file| file.parsed.size()).sum()
    }
}

struct Engine {
    worker: Worker,
    study: Study,
    files: HashMap<FileId, Loadable>,
    /// The batches that it has asked for and not been given.
    awaited: Vec<u64>,
    /// The most data that it has held, since its memory never shrinks.
    most_bytes: f64,
}

#[derive(Default)]
pub struct Lane {
    engine: Mutex<Option<Engine>>,
    /// The milliseconds of work that a restart would throw away.
    pub invested: Cell<f64>,
}

impl Lane {
    /// The answer, or [`Reply::Waiting`] for a batch that has yet to be run.
    pub async fn ask(
        &self,
        snapshot: &Snapshot,
        (request, blobs): (&Request, &[Blob]),
        (pool, batches): (&Pool, &Batches),
        shown: &Activity,
    ) -> Result<(Reply, Vec<Blob>), Halt> {
        let mut home = self.engine.lock().await;
        // Away from home, the engine is dropped with this future or on an error.
        let mut engine = match home.take() {
            Some(engine) => engine,
            None => {
                self.invested.set(0.0);
                Engine {
                    worker: pool.take().await?,
                    study: Study::default(),
                    files: HashMap::new(),
                    awaited: Vec::new(),
                    most_bytes: 0.0,
                }
            }
        };
        let start = js_sys::Date::now();
        engine.catch_up(snapshot).await?;
        let answer = loop {
            engine.deliver(batches).await?;
            let answer = engine.worker.ask(request, blobs, Some(shown)).await?;
            let Reply::Waiting(ticket) = &answer.0 else { break answer };
            if !engine.awaited.contains(&ticket.key) {
                engine.awaited.push(ticket.key);
            }
            if batches.pieces(ticket.key).is_none() {
                break answer;
            }
        };
        *home = Some(engine);
        self.invested.update(|before| before + js_sys::Date::now() - start);
        granted(answer)
    }

    /// Ends an engine that has grown far beyond what `snapshot` needs.
    pub async fn shrink_to(&self, snapshot: &Snapshot) {
        let is_oversized = |engine: &mut Engine| engine.most_bytes > 2.0 * snapshot.bytes() + REUSABLE_BYTES;
        let oversized = self.engine.lock().await.take_if(is_oversized);
        if let Some(engine) = oversized {
            engine.worker.end().await;
        }
    }
}

impl Engine {
    async fn tell(&mut self, request: &Request, blobs: &[Blob]) -> Result<(), Halt> {
        granted(self.worker.ask(request, blobs, None).await?).map(drop)
    }

    async fn catch_up(&mut self, snapshot: &Snapshot) -> Result<(), Halt> {
        if self.study != snapshot.study {
            self.tell(&Request::Study(Box::new(snapshot.study.clone())), &[]).await?;
            self.study = snapshot.study.clone();
        }
        let changed = snapshot.files.iter().filter(|(id, file)| self.files.get(*id) != Some(file));
        let (ids, blobs): (Vec<FileId>, Vec<Blob>) = changed.map(|(id, file)| (*id, file.parsed.clone())).unzip();
        if !ids.is_empty() {
            self.most_bytes = self.most_bytes.max(snapshot.bytes());
            self.tell(&Request::Load(ids), &blobs).await?;
        }
        self.files = snapshot.files.clone();
        Ok(())
    }

    async fn deliver(&mut self, batches: &Batches) -> Result<(), Halt> {
        for key in std::mem::take(&mut self.awaited) {
            match batches.pieces(key) {
                Some(pieces) => self.tell(&Request::Deliver(key), &pieces).await?,
                None => self.awaited.push(key),
            }
        }
        Ok(())
    }
}
