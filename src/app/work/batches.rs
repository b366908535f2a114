//! Spreads divisible work over a worker for each core.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use futures::{
    FutureExt, StreamExt, TryStreamExt,
    future::{LocalBoxFuture, Shared, WeakShared},
    stream,
};
use hashbrown::HashMap;
use leptos::prelude::Set;
use web_sys::Blob;

use super::{
    Activities, Activity, Halt, Pool,
    cores::{self, Claim},
    granted,
};
use crate::worker::{Reply, Request, Ticket};

/// Finished batches are kept, so that an engine that was restarted, or another tab's, need not run them again.
const KEPT: usize = 256;

type Run = LocalBoxFuture<'static, Result<(), Halt>>;

#[derive(Default)]
pub struct Batches {
    running: RefCell<HashMap<u64, WeakShared<Run>>>,
    finished: RefCell<VecDeque<(u64, Vec<Blob>)>>,
}

impl Batches {
    pub(super) fn pieces(&self, key: u64) -> Option<Vec<Blob>> {
        self.finished.borrow().iter().find(|(known, _)| *known == key).map(|(_, pieces)| pieces.clone())
    }

    /// Starts the batch, or joins it if it is running. It stops when no one waits for it any more.
    pub fn run(
        &'static self,
        ticket: Ticket,
        work: Vec<Blob>,
        pool: &'static Pool,
        activities: Activities,
    ) -> Shared<Run> {
        let mut running = self.running.borrow_mut();
        running.retain(|_, run| run.upgrade().is_some_and(|run| run.peek().is_none()));
        if let Some(run) = running.get(&ticket.key).and_then(WeakShared::upgrade) {
            return run;
        }
        let key = ticket.key;
        let run = activities.run(ticket.doing.clone(), async move |shown| {
            let pieces = spread(&ticket, &work, pool, shown).await?;
            let mut finished = self.finished.borrow_mut();
            finished.push_front((key, pieces));
            finished.truncate(KEPT);
            Ok(())
        });
        let run = run.boxed_local().shared();
        running.extend(run.downgrade().map(|weak| (key, weak)));
        run
    }
}

/// Each share goes to a core as it becomes spare, since pieces differ in cost.
async fn spread(ticket: &Ticket, work: &[Blob], pool: &Pool, shown: &Activity) -> Result<Vec<Blob>, Halt> {
    let share = ticket.pieces.div_ceil(cores::count() * 16).max(1);
    let answers = RefCell::new(vec![Vec::new(); ticket.pieces.div_ceil(share)]);
    let (runners, done) = (RefCell::new(Vec::new()), Cell::new(0));
    let run = async |(start, _core): (usize, Claim)| {
        let idle = runners.borrow_mut().pop();
        let mut runner = pool.or_take(idle).await?;
        let request = Request::Pieces { key: ticket.key, range: start..ticket.pieces.min(start + share) };
        let (Reply::Done, pieces) = granted(runner.ask(&request, work, None).await?)? else {
            return Err(Halt::mismatch());
        };
        runners.borrow_mut().push(runner);
        answers.borrow_mut()[start / share] = pieces;
        done.set(done.get() + share);
        shown.done.set(Some(done.get() as f64 / ticket.pieces as f64));
        Ok(())
    };
    let starts = stream::iter((0..ticket.pieces).step_by(share));
    let shares = starts.then(async |start| Ok((start, cores::for_batch().await)));
    shares.try_for_each_concurrent(None, &run).await?;
    for runner in runners.take() {
        pool.give_back(runner, work).await;
    }
    Ok(answers.take().concat())
}
