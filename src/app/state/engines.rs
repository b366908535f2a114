//! Each tab has an engine of its own, so that none waits for another's slow panel.

use std::{cell::RefCell, pin::pin, rc::Rc};

use event_listener::Event;
use futures::{FutureExt, future::select};
use leptos::prelude::*;
use web_sys::Blob;

use super::State;
use crate::{
    app::work::{Activity, Halt, Lane, Snapshot, Task, cores},
    present::Tab,
    worker::{Reply, Request},
};

#[derive(Default)]
pub(super) struct Engines {
    pub(super) lanes: [Lane; Tab::ALL.len()],
    pub(super) tab_opened: Event,
    shrinking: RefCell<Option<Task>>,
}

impl Engines {
    pub(super) fn shrink_to(&'static self, snapshot: Rc<Snapshot>) {
        self.shrinking.replace(Some(Task::spawn(async move {
            cores::at_rest().await;
            for lane in &self.lanes {
                lane.shrink_to(&snapshot).await;
            }
        })));
    }
}

impl State {
    pub(super) async fn ask(
        &self,
        tab: Tab,
        request: &Request,
        blobs: &[Blob],
        shown: &Activity,
    ) -> Result<(Reply, Vec<Blob>), Halt> {
        let Engines { lanes, tab_opened, .. } = &self.engines;
        let once_in_view = async {
            while !self.shows_work_of(tab) {
                tab_opened.listen().await;
            }
        };
        select(pin!(once_in_view), pin!(cores::spare())).await;
        let snapshot = self.schedule.snapshot.borrow().clone().ok_or(Halt::Cancelled)?;
        let mut asking = pin!(lanes[tab as usize].ask(&snapshot, (request, blobs), (&self.pool, &self.batches), shown));
        loop {
            let _core = if self.shows_work_of(tab) { cores::for_page() } else { cores::seize() };
            let (answer, opened) = (asking.as_mut().map(Some), tab_opened.listen().map(|()| None));
            if let Some(answer) = select(answer, opened).await.factor_first().0 {
                return answer;
            }
        }
    }

    /// Such work goes at once. The report's engines are too many for that.
    fn shows_work_of(&self, tab: Tab) -> bool {
        self.tab.get_untracked().is_some_and(|open| open == tab || (open, tab) == (Tab::Data, Tab::ErrorRates))
    }

    /// Asks a tab's engine, and runs any batches that the answer needs.
    pub(super) async fn answer(
        &'static self,
        tab: Tab,
        request: &Request,
        blobs: &[Blob],
        shown: &Activity,
    ) -> Result<(Reply, Vec<Blob>), Halt> {
        loop {
            match self.ask(tab, request, blobs, shown).await? {
                (Reply::Waiting(ticket), work) => self.batches.run(ticket, work, &self.pool, self.activities).await?,
                answer => return Ok(answer),
            }
        }
    }
}
