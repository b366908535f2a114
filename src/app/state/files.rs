//! Keeps each file's reading in step with the options that the study gives it.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Blob;

use super::State;
use crate::{
    app::{
        platform::sleep,
        work::{Halt, Loadable, Snapshot, Task},
    },
    formats::{Kind, ReadError, ReadOptions, Summary},
    present::Tab,
    study::{FileId, StudyFile},
    worker::{Reply, Request},
};

/// Results wait for files smaller than this, so that a drop of several does not flash the results of some.
const QUICK_BYTES: f64 = 8e6;

#[derive(Clone, PartialEq)]
pub struct Source {
    pub(super) bytes: Blob,
    /// The last reading that succeeded, which results go on using while another runs or after it fails.
    pub reading: Option<Reading>,
    pub attempt: Attempt,
}

#[derive(Clone, PartialEq)]
pub struct Reading {
    /// The user's options, and those with the study's additions.
    pub chosen: ReadOptions,
    used: ReadOptions,
    pub summary: Arc<Summary>,
    loadable: Loadable,
}

#[derive(Clone, PartialEq)]
pub enum Attempt {
    None,
    Running(ReadOptions),
    Failed(ReadOptions, ReadError),
}

impl Source {
    pub(super) fn new(bytes: Blob) -> Self {
        Self { bytes, reading: None, attempt: Attempt::None }
    }
}

impl State {
    pub fn add_files(&'static self, files: Vec<(String, Blob)>) {
        self.edit(|study| {
            let added = files.into_iter().map(|(name, bytes)| (study.add_file(&name).id, Source::new(bytes)));
            self.sources.update(|sources| sources.extend(added));
        });
    }

    pub fn edit_options(&'static self, id: FileId, change: impl FnOnce(&mut ReadOptions)) {
        self.edit(|study| study.file_mut(id).map_or((), |file| change(&mut file.options)));
    }

    /// Has the file read as another kind of content, or with `None` as the kind that it was last read as.
    pub fn read_as(&'static self, id: FileId, kind: Option<Kind>) {
        let last =
            self.sources.read_untracked().get(&id).and_then(|source| Some(source.reading.as_ref()?.chosen.clone()));
        let last = last.unwrap_or_default();
        self.edit_options(id, |options| match kind {
            Some(_) => (options.kind, options.columns) = (kind, Default::default()),
            None if options.kind != last.kind => *options = last,
            None => {}
        });
    }

    pub fn read_again(&'static self, id: FileId) {
        self.change_source(id, |source| source.attempt = Attempt::None);
        self.reconcile();
    }

    /// The study as far as it has been read: what results are computed from, and what is saved.
    pub(super) fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot { study: self.study.get_untracked(), files: Default::default() };
        for (&id, source) in self.sources.read_untracked().iter() {
            match (&source.reading, snapshot.study.file_mut(id)) {
                (Some(reading), Some(file)) => {
                    file.options = reading.chosen.clone();
                    snapshot.files.insert(id, reading.loadable.clone());
                }
                _ => snapshot.study.remove_file(id),
            }
        }
        snapshot
    }

    pub(super) fn reconcile(&'static self) {
        let (study, mut sources) = (self.study.get_untracked(), self.sources.get_untracked());
        sources.retain(|&id, _| study.file(id).is_some());
        for file in &study.files {
            let wanted = study.read_options(file, |id| Some(&*sources.get(&id)?.reading.as_ref()?.summary));
            let Some(source) = sources.get_mut(&file.id) else { continue };
            match (&source.reading, &source.attempt) {
                (Some(reading), _) if reading.used == wanted => source.attempt = Attempt::None,
                (_, Attempt::Running(tried) | Attempt::Failed(tried, _)) if *tried == wanted => {}
                _ => {
                    let reader = Task::spawn(self.read(file.clone(), wanted.clone(), source.bytes.clone()));
                    self.readers.borrow_mut().insert(file.id, reader);
                    source.attempt = Attempt::Running(wanted);
                }
            }
        }
        let is_running = |source: &Source| matches!(source.attempt, Attempt::Running(_));
        self.readers.borrow_mut().retain(|id, _| sources.get(id).is_some_and(is_running));
        let is_nearly_read = sources.values().any(|source| is_running(source) && source.bytes.size() < QUICK_BYTES);
        self.sources.set(sources);
        if !is_nearly_read {
            self.follow(self.snapshot());
        }
    }

    async fn read(&'static self, file: StudyFile, options: ReadOptions, bytes: Blob) {
        // Starting the readers of a whole study at once would hold up the page.
        sleep(0).await;
        let request = Request::Read { name: file.name.clone(), options: Box::new(options.clone()) };
        let reading = async |shown: &_| self.pool.ask(&request, &[bytes], Some(shown)).await;
        let answer = self.activities.run(format!("Reading {}", file.name), reading).await;
        let is_new = self.sources.read_untracked().get(&file.id).is_none_or(|source| source.reading.is_none());
        let discard = || self.edit(|study| study.remove_file(file.id));
        let failure =
            |message: &str| ReadError { file: file.name.clone(), message: message.into(), ..Default::default() };
        let error = match answer {
            Ok((Reply::Read(summary), mut blobs)) if !blobs.is_empty() => {
                self.readings.update(|count| count + 1);
                let loadable = Loadable { serial: self.readings.get(), parsed: blobs.swap_remove(0) };
                let reading = Reading { chosen: file.options, used: options, summary: summary.into(), loadable };
                self.change_source(file.id, |source| source.reading = Some(reading));
                if is_new && file.simulated.is_none() {
                    self.close_example();
                }
                return self.reconcile();
            }
            Ok((Reply::Opened(study), files)) => {
                discard();
                return self.replace(*study, files);
            }
            Ok((Reply::Refused(message), _)) => {
                self.say(format!("{}: {message}", file.name));
                return discard();
            }
            Err(Halt::Cancelled) if is_new => return discard(),
            Err(Halt::Cancelled) => failure("Reading was cancelled."),
            Err(Halt::Failed(message)) => failure(&message),
            Ok((Reply::Unreadable(error), _)) => error,
            Ok(_) => failure("The reader gave no answer."),
        };
        if self.tab.get_untracked() != Some(Tab::Data) {
            self.say(format!("{error} See the Data tab."));
        }
        self.change_source(file.id, |source| source.attempt = Attempt::Failed(options, error));
        self.reconcile();
    }

    /// Simulated pairs must never end up in the error rate of real ones. The example stays until a real file is read.
    fn close_example(&self) {
        let simulated = |file: &StudyFile| file.simulated.map(|_| file.id);
        let files: Vec<FileId> = self.study.read_untracked().files.iter().filter_map(simulated).collect();
        if !files.is_empty() {
            self.study.update(|study| {
                files.into_iter().for_each(|id| study.remove_file(id));
                study.settings = Default::default();
            });
            self.say("The example study was closed, so that its simulated data stay apart from yours.");
        }
    }

    fn change_source(&self, id: FileId, change: impl FnOnce(&mut Source)) {
        self.sources.update(|sources| sources.get_mut(&id).map_or((), change));
    }
}
