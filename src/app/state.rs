//! What the page holds: the study's description, handles to its files, and the sections to draw.

mod downloads;
mod engines;
mod files;
mod results;

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use hashbrown::HashMap;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub use files::{Attempt, Source};
pub use results::{Panel, Status};

use super::{
    platform::sleep,
    turns::own_turn,
    work::{Activities, Batches, Halt, Painter, Pool, Task},
};
use crate::{
    model::DatasetId,
    present::{Action, Tab},
    study::{Entry, FileId, Setting, Study},
    worker::{Reply, Request},
};

#[derive(Default)]
pub struct State {
    pub study: RwSignal<Study>,
    pub sources: RwSignal<HashMap<FileId, Source>>,
    pub catalog: RwSignal<Vec<Entry>>,
    /// The pairs and proteins of each dataset that is derived, or cut down to its hits.
    pub sizes: RwSignal<Vec<(DatasetId, (u64, u64))>>,
    pub panels: RwSignal<Vec<Arc<Panel>>>,
    tab: RwSignal<Option<Tab>>,
    pub dark: RwSignal<bool>,
    /// The latest thing that the user must be told, outside any one result.
    pub message: RwSignal<Option<String>>,
    pub activities: Activities,
    /// The study as it was last saved or opened.
    saved: RefCell<Study>,
    readers: RefCell<HashMap<FileId, Task>>,
    readings: Cell<u64>,
    schedule: results::Schedule,
    engines: engines::Engines,
    pool: Pool,
    painter: Painter,
    batches: Batches,
}

/// The one state of the page, which lives as long as the page does.
pub fn state() -> &'static State {
    thread_local!(static STATE: &'static State = Box::leak(Box::default()));
    STATE.with(|state| *state)
}

impl State {
    pub fn start(&'static self) {
        spawn_local(async {
            self.report(self.fetch_headings().await);
            self.report(self.pool.warm_up().await);
        });
    }

    /// `None` if the request is withdrawn, or fails; the user is told of that.
    pub async fn ask_painter(&self, request: &dyn Fn() -> Option<Request>) -> Option<(Reply, Vec<web_sys::Blob>)> {
        self.painter.ask(&self.pool, request).await.map_err(|halt| self.report(Err(halt))).ok()
    }

    pub fn tab(&self) -> Tab {
        self.tab.get().unwrap_or(Tab::Data)
    }

    pub fn open(&'static self, tab: Tab) {
        if self.tab.get_untracked() != Some(tab) {
            self.tab.set(Some(tab));
            // Workers that woke now would take the cores from the task that clears the last tab.
            spawn_local(async {
                sleep(0).await;
                self.engines.tab_opened.notify(usize::MAX);
                self.refresh();
            });
        }
    }

    /// Every change to the study goes through here, so that files are read again and results follow.
    pub fn edit(&'static self, change: impl FnOnce(&mut Study)) {
        self.study.update(change);
        self.reconcile();
    }

    /// On an error, which is for the user, nothing changes.
    pub fn set(&'static self, setting: &Setting, text: &str) -> Result<(), String> {
        let mut study = self.study.get_untracked();
        study.set(setting, text)?;
        self.edit(|old| *old = study);
        Ok(())
    }

    pub fn act(&'static self, actions: &[Action]) {
        for action in actions {
            match action {
                Action::Set(setting, text) => self.report(self.set(setting, text).map_err(Halt::Failed)),
                Action::Derive(name, derivation) => self.edit(|study| drop(study.derive(name, derivation.clone()))),
                Action::Open(tab) => self.open(*tab),
            }
        }
    }

    pub fn say(&self, message: impl Into<String>) {
        self.message.set(Some(message.into()));
    }

    fn report(&self, outcome: Result<(), Halt>) {
        if let Err(Halt::Failed(message)) = outcome {
            self.say(message);
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        let (now, saved) = (self.snapshot().study, self.saved.borrow());
        !now.files.is_empty()
            && (&now.files, &now.derived, &now.choices, &now.settings)
                != (&saved.files, &saved.derived, &saved.choices, &saved.settings)
    }

    /// Puts another study in place of the open one, after asking if that would lose work.
    pub fn replace(&'static self, study: Study, files: Vec<web_sys::Blob>) {
        let question = "Close the open study? It has changes that are not saved.";
        if self.has_unsaved_work() && window().confirm_with_message(question) != Ok(true) {
            return;
        }
        // Clearing the results, listing the new files and starting their readers each fill a task.
        let steps = async move |_: &_| {
            own_turn().await;
            self.forget_results();
            own_turn().await;
            self.take_study(study, files);
            own_turn().await;
            Ok(())
        };
        spawn_local(async move {
            self.activities.run("Closing the open study".to_owned(), steps).await.ok();
            self.reconcile();
        });
    }

    fn take_study(&self, study: Study, files: Vec<web_sys::Blob>) {
        let sources = study.files.iter().zip(files).map(|(file, bytes)| (file.id, Source::new(bytes))).collect();
        self.readers.borrow_mut().clear();
        self.saved.replace(study.clone());
        // First, so that rows which leave the page are not updated before they do.
        self.study.set(study);
        self.sources.set(sources);
        self.message.set(None);
        self.forget_results();
    }
}
