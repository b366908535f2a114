//! Keeps the sections up to date.

use std::{
    cell::{Cell, RefCell},
    pin::pin,
    rc::Rc,
    sync::Arc,
};

use futures::future::{Either, select};
use hashbrown::HashMap;
use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::State;
use crate::{
    app::{
        platform::sleep,
        work::{Activity, Halt, Snapshot, Task, cores},
    },
    present::{Block, Heading, Notice, Section, Severity, Tab},
    worker::{Reply, Request},
};

/// In milliseconds. Panels quicker than this keep their reading order; slower ones go last.
const SLOW: f64 = 300.0;
/// Times the work that a restart would redo. Waiting is seldom in vain, as most changes leave the running step of use.
const PATIENCE: f64 = 3.0;
/// In milliseconds. Many small changes add up to more work than a restart would have to redo.
const MOST_PATIENCE: f64 = 20_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Stale,
    /// For a batch, which leaves the engine free for other panels.
    Waiting,
    Fresh,
    /// Cancelled or failed; it runs again on request, or when the study changes.
    Halted,
}

impl Status {
    pub fn is_due(self) -> bool {
        matches!(self, Self::Stale | Self::Waiting)
    }
}

pub struct Panel {
    pub heading: Heading,
    pub blocks: ArcRwSignal<Vec<Block>>,
    pub status: ArcRwSignal<Status>,
}

#[derive(Default)]
struct History {
    /// Of the blocks shown, so that the worker need not send them again.
    checksum: u64,
    cost: f64,
    /// Kept across a change of the study until the panel is asked again, since it may want the same batch.
    waiter: Option<Task>,
}

#[derive(Default)]
pub(super) struct Schedule {
    pub(super) snapshot: RefCell<Option<Rc<Snapshot>>>,
    revision: Cell<u64>,
    catalogued: Cell<u64>,
    running: [Cell<bool>; Tab::ALL.len()],
    histories: RefCell<HashMap<String, History>>,
    /// Cloned by whoever waits for all sections.
    demand: Rc<()>,
}

impl State {
    pub(super) async fn fetch_headings(&'static self) -> Result<(), Halt> {
        let (Reply::Headings(headings), _) = self.pool.ask(&Request::Headings, &[], None).await? else {
            return Err(Halt::mismatch());
        };
        let panel = |heading| Panel { heading, blocks: Default::default(), status: ArcRwSignal::new(Status::Stale) };
        self.panels.set(headings.into_iter().map(panel).map(Arc::new).collect());
        self.reconcile();
        self.refresh();
        Ok(())
    }

    /// Takes the study as it now stands.
    pub(super) fn follow(&'static self, now: Snapshot) {
        let is_same = |old: &Rc<Snapshot>| old.study == now.study && old.files == now.files;
        if !self.schedule.snapshot.borrow().as_ref().is_some_and(is_same) {
            let now = Rc::new(now);
            self.engines.shrink_to(now.clone());
            self.schedule.snapshot.replace(Some(now));
            self.schedule.revision.update(|revision| revision + 1);
            self.panels.read_untracked().iter().for_each(|panel| panel.status.set(Status::Stale));
            self.refresh();
        }
    }

    pub(super) fn forget_results(&self) {
        self.schedule.snapshot.take();
        self.schedule.revision.update(|revision| revision + 1);
        self.schedule.histories.borrow_mut().clear();
        self.engines.lanes.iter().for_each(|lane| lane.invested.set(0.0));
        self.catalog.set(Vec::new());
        for panel in self.panels.read_untracked().iter() {
            panel.blocks.set(Vec::new());
            panel.status.set(Status::Stale);
        }
    }

    pub fn resume(&'static self) {
        let panels = self.panels.get_untracked();
        let halted = panels.iter().filter(|panel| panel.status.get_untracked() == Status::Halted);
        halted.for_each(|panel| panel.status.set(Status::Stale));
        self.refresh();
    }

    /// Every section that shows something, once all are up to date.
    pub(super) async fn sections(&'static self) -> Vec<Section> {
        let _demand = self.schedule.demand.clone();
        self.refresh();
        let is_due = |panel: &Arc<Panel>| panel.status.get_untracked().is_due();
        while self.panels.with_untracked(|panels| panels.iter().any(is_due)) {
            sleep(50).await;
        }
        let section =
            |panel: &Arc<Panel>| Section { heading: panel.heading.clone(), blocks: panel.blocks.get_untracked() };
        self.panels.read_untracked().iter().map(section).filter(|section| !section.blocks.is_empty()).collect()
    }

    /// Starts work on the tabs that have any, the visible one first.
    pub(super) fn refresh(&'static self) {
        for tab in self.tab.get_untracked().into_iter().chain(Tab::ALL) {
            let has_work = self.lacks_catalog(tab) || self.next_panel(tab).is_some();
            if has_work && !self.schedule.running[tab as usize].replace(true) {
                spawn_local(self.work_through(tab));
            }
        }
    }

    fn lacks_catalog(&self, tab: Tab) -> bool {
        let schedule = &self.schedule;
        tab == Tab::Data && schedule.snapshot.borrow().is_some() && schedule.catalogued != schedule.revision
    }

    /// The error rates are wanted from anywhere, as the Data tab quotes them; the dearer tabs wait to be opened.
    fn next_panel(&self, tab: Tab) -> Option<Arc<Panel>> {
        self.schedule.snapshot.borrow().as_ref()?;
        let visible = self.tab.get_untracked()?;
        let is_wanted = [visible, Tab::ErrorRates].contains(&tab)
            || visible == Tab::Report
            || Rc::strong_count(&self.schedule.demand) > 1;
        let (panels, histories) = (self.panels.read_untracked(), self.schedule.histories.borrow());
        let cost = |panel: &&Arc<Panel>| histories.get(&panel.heading.id).map_or(0, |past| (past.cost / SLOW) as u32);
        let stale =
            panels.iter().filter(|panel| panel.heading.tab == tab && panel.status.get_untracked() == Status::Stale);
        let holds_batch = |panel: &Panel| histories.get(&panel.heading.id).is_some_and(|past| past.waiter.is_some());
        stale.filter(|panel| is_wanted || holds_batch(panel)).min_by_key(cost).cloned()
    }

    async fn work_through(&'static self, tab: Tab) {
        let work = async |shown: &Activity| {
            loop {
                if self.lacks_catalog(tab) {
                    shown.begin("Matching the datasets".to_owned());
                    self.update_catalog(shown).await;
                } else if let Some(panel) = self.next_panel(tab) {
                    shown.begin(panel.heading.title.clone());
                    self.update(panel, shown).await;
                } else {
                    return Ok(());
                }
            }
        };
        if self.activities.run(tab.title().to_owned(), work).await.is_err() {
            let panels = self.panels.get_untracked();
            let left = panels.iter().filter(|panel| panel.status.get_untracked() == Status::Stale);
            left.filter(|panel| panel.heading.tab == tab).for_each(|panel| self.halt(panel, Halt::Cancelled));
        }
        self.schedule.running[tab as usize].set(false);
    }

    async fn update_catalog(&'static self, shown: &Activity) {
        let revision = self.schedule.revision.get();
        for request in [Request::Catalog, Request::Sizes] {
            match self.ask(Tab::Data, &request, &[], shown).await {
                _ if revision != self.schedule.revision.get() => return,
                Ok((Reply::Catalog(entries), _)) if entries != *self.catalog.read_untracked() => {
                    self.catalog.set(entries)
                }
                Ok((Reply::Sizes(sizes), _)) if sizes != *self.sizes.read_untracked() => self.sizes.set(sizes),
                other => self.report(other.map(drop)),
            }
        }
        self.schedule.catalogued.set(revision);
    }

    async fn update(&'static self, panel: Arc<Panel>, shown: &Activity) {
        let (Heading { id, tab, .. }, revision, start) = (&panel.heading, self.schedule.revision.get(), Date::now());
        let request = Request::Section { id: id.clone(), known: self.history(&panel, |past| past.checksum) };
        let (asking, patience) = (pin!(self.ask(*tab, &request, &[], shown)), pin!(self.lose_patience(*tab, revision)));
        let outcome = select(asking, patience).await;
        self.history(&panel, |past| past.cost = Date::now() - start);
        let (Either::Left((answer, _)), true) = (outcome, revision == self.schedule.revision.get()) else { return };
        match answer {
            Ok((Reply::Waiting(mut ticket), work)) => {
                let meanwhile = std::mem::take(&mut ticket.meanwhile);
                if !meanwhile.is_empty() {
                    self.history(&panel, |past| past.checksum = 0);
                    panel.blocks.set(meanwhile.clone());
                }
                let (run, waiting) = (self.batches.run(ticket, work, &self.pool, self.activities), panel.clone());
                let waiter = Task::spawn(async move {
                    let outcome = run.await;
                    self.history(&waiting, |past| past.waiter = None);
                    match outcome {
                        Ok(()) => waiting.status.set(Status::Stale),
                        Err(halt) => {
                            self.halt(&waiting, halt);
                            waiting.blocks.write().extend(meanwhile);
                        }
                    }
                    self.refresh();
                });
                panel.status.set(Status::Waiting);
                self.history(&panel, |past| past.waiter = Some(waiter));
            }
            Ok((Reply::Section { checksum, changed }, _)) => {
                self.history(&panel, |past| (past.checksum, past.waiter) = (checksum, None));
                if let Some(blocks) = changed {
                    cores::keep_for_drawing();
                    panel.blocks.set(blocks);
                }
                panel.status.set(Status::Fresh);
            }
            other => self.halt(&panel, other.err().unwrap_or_else(Halt::mismatch)),
        }
    }

    /// Ends when an answer that is no longer wanted has held up the visible tab for long enough to restart its engine.
    async fn lose_patience(&self, tab: Tab, revision: u64) {
        let (mut waited, invested) = (0.0, &self.engines.lanes[tab as usize].invested);
        while waited < (PATIENCE * invested.get()).clamp(SLOW, MOST_PATIENCE) {
            sleep(100).await;
            if revision != self.schedule.revision.get() && self.tab.get_untracked() == Some(tab) {
                waited += 100.0;
            }
        }
    }

    fn halt(&self, panel: &Panel, halt: Halt) {
        let notice = match halt {
            Halt::Cancelled => Notice::new(Severity::Note, "Cancelled before it finished."),
            Halt::Failed(message) => Notice::new(Severity::Error, message),
        };
        self.history(panel, |past| (past.checksum, past.waiter) = (0, None));
        panel.blocks.set(vec![notice.into()]);
        panel.status.set(Status::Halted);
    }

    fn history<T>(&self, panel: &Panel, visit: impl FnOnce(&mut History) -> T) -> T {
        visit(self.schedule.histories.borrow_mut().entry(panel.heading.id.clone()).or_default())
    }
}
