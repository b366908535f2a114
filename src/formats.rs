//! Rows to the model. Content decides the format, never the extension.

mod aliases;
mod context;
mod error;
mod format;
mod identifiers;
mod interactions;
mod options;
mod pairs;
mod parsed;
mod sheets;
mod spellings;
mod strangers;
mod throughput;

use std::io::{Read, Seek};

pub use context::taxon_named;
pub use error::{Question, ReadError};
pub use format::{Fit, Format, Reader, Source};
pub use identifiers::Identifiers;
pub use options::{ColumnUse, Filter, Kind, ReadOptions, Subset};
pub use parsed::{Column, Content, FileData, Parsed, PartSummary, Preview, ScoreSummary, Summary};

use crate::input::{self, Sample, Text, Unpacked};

/// Every format, the more particular before the more general.
pub fn all() -> impl DoubleEndedIterator<Item = &'static Format> {
    [interactions::FORMATS, aliases::FORMATS, context::FORMATS, aliases::GENERAL, interactions::GENERAL]
        .into_iter()
        .flatten()
}

/// Reads one file, streamed. Callers show progress by watching `bytes`.
pub fn read(name: &str, bytes: impl Read + Seek, options: &ReadOptions) -> Result<Parsed, ReadError> {
    pollster::block_on(read_with_pauses(name, bytes, options, async || ()))
}

/// Awaits `pause` between the blocks of a long table, where a source that cannot block may fetch ahead.
pub async fn read_with_pauses(
    name: &str,
    mut bytes: impl Read + Seek,
    options: &ReadOptions,
    pause: impl AsyncFn(),
) -> Result<Parsed, ReadError> {
    let named = |error| ReadError { file: name.to_owned(), ..error };
    let mut once = async |options: &ReadOptions| read_once(name, &mut bytes, options, &pause).await;
    let mut read = async |options: &ReadOptions| throughput::read(options, &mut once).await;
    let parsed = read(options).await.map_err(named)?;
    interactions::with_baits_named(parsed, options, read).await.map_err(named)
}

async fn read_once(
    name: &str,
    bytes: impl Read + Seek,
    options: &ReadOptions,
    pause: impl AsyncFn(),
) -> Result<Parsed, ReadError> {
    input::unpack(bytes, options.member.as_deref(), async |content, members| {
        let name = members.iter().find(|(_, is_read)| *is_read).map_or(name, |(member, _)| member);
        let (text, sheets) = match content {
            Unpacked::Text(text) => (text, Vec::new()),
            Unpacked::Workbook(mut workbook) => sheets::choose(name, &mut workbook, options)?,
        };
        let sample = sample_of(name, &text, options);
        let format = format_of(&sample, options)?;
        let source = Source { sample: &sample, options, text };
        let mut parsed = match format.reader {
            Reader::Whole(read) => read(source)?,
            Reader::Pairs(plan) => pairs::read_with_pauses(&plan(&sample, options)?, source, pause).await?,
        };
        parsed.summary.preview.iter_mut().for_each(throughput::offer);
        name_format(&mut parsed.summary, format);
        (parsed.summary.members, parsed.summary.sheets) = (members, sheets);
        Ok(parsed)
    })
    .await
}

fn sample_of(name: &str, text: &Text, options: &ReadOptions) -> Sample {
    Sample::of(name, text, options.header, options.decimal)
}

/// A reader may already have given a fuller name, with the version.
fn name_format(summary: &mut Summary, format: &Format) {
    summary.format = format.id.to_owned();
    if summary.format_name.is_empty() {
        summary.format_name = format.name.to_owned();
    }
}

/// The format that fits best among those that the options allow, or the most general of them if none fits.
fn best_fit(sample: &Sample, options: &ReadOptions) -> Option<(&'static Format, Fit)> {
    let has_use = |uses: &[ColumnUse]| options.columns.values().any(|used_as| uses.contains(used_as));
    let kind = options.kind.or(has_use(&[ColumnUse::Complex]).then_some(Kind::Complexes));
    let kind = kind.or(has_use(&[ColumnUse::B, ColumnUse::Prey]).then_some(Kind::Pairs));
    let allowed = || all().filter(|format| kind.is_none_or(|kind| kind == format.kind));
    let best = allowed().rev().map(|format| (format, (format.recognise)(sample))).max_by_key(|&(_, fit)| fit);
    best.filter(|&(_, fit)| fit > Fit::No).or_else(|| Some((allowed().next_back()?, Fit::No)))
}

fn format_of(sample: &Sample, options: &ReadOptions) -> Result<&'static Format, ReadError> {
    if sample.text.trim().is_empty() {
        return Err(ReadError::new("The file is empty. Add a table with one pair of proteins per row."));
    }
    let (format, fit) =
        best_fit(sample, options).ok_or_else(|| ReadError::new("No format holds this kind of data."))?;
    match strangers::describe(sample).filter(|_| fit < Fit::Certain) {
        Some(what) => Err(ReadError::new(format!("{what} Add a table with one pair of proteins per row."))),
        None => Ok(format),
    }
}
