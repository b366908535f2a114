//! What the user asks for by a click: exports, the example, and rows of a long table.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::State;
use crate::{
    app::{
        platform::download,
        work::{Activity, Halt, granted},
    },
    export::NetworkFormat,
    present::Tab,
    study::{
        NetworkSource, Study,
        scoring::browse::{Query, Window},
    },
    worker::{Export, Reply, Request},
};

fn hand_over(answer: (Reply, Vec<Blob>)) -> Result<(), Halt> {
    match granted(answer)? {
        (Reply::File(name), blobs) => blobs.first().and_then(|blob| download(&name, blob)).ok_or_else(Halt::mismatch),
        _ => Err(Halt::mismatch()),
    }
}

impl State {
    fn errand(&'static self, doing: &'static str, work: impl AsyncFnOnce(&Activity) -> Result<(), Halt> + 'static) {
        spawn_local(async move { self.report(self.activities.run(doing.to_owned(), work).await) });
    }

    pub fn open_example(&'static self) {
        self.errand("Simulating the example study", async |shown| {
            let (Reply::Opened(study), files) = self.pool.ask(&Request::Example, &[], Some(shown)).await? else {
                return Err(Halt::mismatch());
            };
            self.replace(*study, files);
            Ok(())
        });
    }

    pub fn download_example(&'static self) {
        self.errand("Packing the example’s files", async |shown| {
            self.download_from_pool(Export::Example, &[], shown).await
        });
    }

    /// `tab` has the engine that has already made the network.
    pub fn download_network(&'static self, tab: Tab, source: NetworkSource, format: NetworkFormat) {
        self.errand("Writing the network", async move |shown| {
            hand_over(self.answer(tab, &Request::Export(Export::Network(source, format)), &[], shown).await?)
        });
    }

    pub fn download_report(&'static self) {
        self.errand("Writing the report", async |shown| {
            let sections = self.sections().await;
            let (study, files) = self.study_with_files();
            self.download_from_pool(Export::Report(Box::new(study), sections), &files, shown).await
        });
    }

    pub fn download_workbook(&'static self) {
        self.errand("Writing the workbook", async |shown| {
            self.download_from_pool(Export::Workbook(self.sections().await), &[], shown).await
        });
    }

    pub fn save_study(&'static self) {
        self.errand("Saving the study", async |shown| {
            let (study, files) = self.study_with_files();
            self.download_from_pool(Export::Study(Box::new(study.clone())), &files, shown).await?;
            self.saved.replace(study);
            Ok(())
        });
    }

    fn study_with_files(&self) -> (Study, Vec<Blob>) {
        let (study, sources) = (self.snapshot().study, self.sources.get_untracked());
        let files = study.files.iter().filter_map(|file| Some(sources.get(&file.id)?.bytes.clone())).collect();
        (study, files)
    }

    /// For the exports that need no engine.
    async fn download_from_pool(&self, export: Export, files: &[Blob], shown: &Activity) -> Result<(), Halt> {
        hand_over(self.pool.ask(&Request::Export(export), files, Some(shown)).await?)
    }

    pub async fn browse(&'static self, tab: Tab, query: Query) -> Option<Window> {
        let ask = async |shown: &Activity| self.answer(tab, &Request::Browse(query), &[], shown).await;
        match self.activities.run("Sorting the pairs".to_owned(), ask).await {
            Ok((Reply::Window(window), _)) => Some(window),
            other => {
                self.report(other.map(drop));
                None
            }
        }
    }
}
