//! Whole studies in, and files out.

use std::io;

use web_sys::Blob;

use super::{
    Export, Reply,
    answers::{Answer, failed},
    blob::{self, BlobReader, BlobWriter},
    post_progress,
};
use crate::{
    export::{
        archive, checksums, file_name, report,
        study_file::{self, OpenError, StudyArchive},
        tables,
    },
    simulate::example,
    study::{Engine, Study, StudyFile},
};

pub fn example() -> Answer {
    let (mut study, mut files) = (Study::default(), Vec::new());
    for file in example::files(example::SEED) {
        study.add_file(&file.name).simulated = Some(example::SEED);
        files.push(blob::of_bytes(file.text.as_bytes()).map_err(failed)?);
    }
    Ok((Reply::Opened(Box::new(study)), files))
}

/// `None` for any file but a saved study. All of it is unpacked and checked before the page closes the open one.
pub fn open_study(bytes: &mut BlobReader) -> Option<Answer> {
    let unpack = |mut archive: StudyArchive<_>| {
        let mut files = Vec::new();
        for position in 0..archive.study.files.len() {
            let mut out = blob::writer();
            archive.unpack(position, &mut out)?;
            files.push(blob::finish(out).map_err(OpenError::Unpacking)?);
        }
        Ok((Reply::Opened(Box::new(archive.study)), files))
    };
    match StudyArchive::open(bytes).and_then(unpack) {
        Err(OpenError::NotAStudy) => None,
        answer => Some(answer.map_err(failed)),
    }
}

pub fn write(export: Export, engine: &Engine, files: &[Blob]) -> Answer {
    match export {
        Export::Network(source, format) => {
            let (dataset, names) = (engine.network(&source)?, engine.names());
            let name = &dataset.label.name;
            file(name, format.extension(), |out| format.write(out, name, &dataset.network, &names))
        }
        Export::Report(study, mut sections) => file("ppi-audit-report", "html", |out| {
            sections.push(checksums::section(&study, opener(&study, files))?);
            report::write(out, &study, &sections)
        }),
        Export::Workbook(sections) => file("ppi-audit-tables", "xlsx", |out| tables::write_workbook(out, &sections)),
        Export::Study(study) => {
            let name = study.files.first().filter(|file| file.simulated.is_none()).map_or("study", StudyFile::stem);
            file(name, study_file::EXTENSION, |out| study_file::write(out, &study, opener(&study, files)))
        }
        Export::Example => file("ppi-audit-example", "zip", |out| archive::write_example(out)),
    }
}

fn file(stem: &str, extension: &str, fill: impl FnOnce(&mut BlobWriter) -> io::Result<()>) -> Answer {
    let mut out = blob::writer();
    fill(&mut out).map_err(failed)?;
    Ok((Reply::File(file_name(stem, extension)), vec![blob::finish(out).map_err(failed)?]))
}

/// `files` are in the study's order.
fn opener(study: &Study, files: &[Blob]) -> impl Fn(&StudyFile) -> io::Result<BlobReader> {
    move |wanted| {
        let (_, bytes) =
            study.files.iter().zip(files).find(|(file, _)| file.id == wanted.id).ok_or(io::ErrorKind::NotFound)?;
        Ok(BlobReader::watched(bytes, |done| post_progress(None, Some(done))))
    }
}
