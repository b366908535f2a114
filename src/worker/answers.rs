use std::ops::Range;

use serde_bytes::ByteBuf;
use web_sys::Blob;

use super::{
    Reply, Request, Ticket,
    blob::{self, BlobReader},
    exports, picture, post_progress,
    rehearsal::rehearse,
};
use crate::{
    formats::ReadOptions,
    model::{Dataset, DatasetId},
    present::{self, Block, Panel},
    study::{Batch, Engine, Entry, Pool, Role, Stop, key},
};

/// The page's menus offer the commonest values of a column; any other can be typed.
const MENU_VALUES: usize = 200;
const PAGES_PER_MEGABYTE: usize = 16;

pub type Answer = Result<(Reply, Vec<Blob>), Stop>;

type Runner = Box<dyn Fn(usize) -> Vec<u8>>;

pub struct Server {
    engine: Engine,
    /// The batch last worked on, since it comes in many shares.
    batch: Option<(u64, Runner)>,
}

pub fn failed(error: impl ToString) -> Stop {
    Stop::Failed(error.to_string())
}

impl Server {
    pub fn new() -> Self {
        let mut engine = Engine::new(Pool::Caller);
        engine.on_progress(|doing, done, total| {
            post_progress(Some(doing), (total > 0).then(|| done as f64 / total as f64))
        });
        Self { engine, batch: None }
    }

    pub async fn answer(&mut self, request: Request, blobs: &[Blob]) -> (Reply, Vec<Blob>) {
        let answer = match self.try_answer(request, blobs).await {
            Err(Stop::Waiting(batch)) => waiting(&batch, Vec::new()),
            answer => answer,
        };
        answer.unwrap_or_else(|stop| (Reply::Refused(stop.to_string()), Vec::new()))
    }

    async fn try_answer(&mut self, request: Request, blobs: &[Blob]) -> Answer {
        let engine = &mut self.engine;
        let reply = match request {
            Request::Headings => Reply::Headings(present::panels().map(Panel::heading).collect()),
            Request::Rehearse => Reply::Blocks(rehearse().await?),
            Request::Memory => Reply::Memory(std::arch::wasm32::memory_size::<0>() / PAGES_PER_MEGABYTE),
            Request::Figure(figure, form) => return picture::render(&figure.open(), form),
            Request::Summary(blocks) => Reply::Blocks(Vec::from_iter(present::summary(&blocks).map(Block::from))),
            Request::Read { name, options } => return read(&name, &blobs[0], &options).await,
            Request::Example => return exports::example(),
            Request::Pieces { key, range } => return self.pieces(key, range, &blobs[0]).await,
            Request::Export(export) => return exports::write(export, engine, blobs),
            Request::Study(study) => {
                engine.set_study(*study);
                Reply::Done
            }
            Request::Load(ids) => {
                for (id, parsed) in ids.into_iter().zip(blobs) {
                    // The old reading goes first, so that the two are never in memory together.
                    engine.unload(id);
                    engine.load(id, blob::decode(parsed).await.map_err(failed)?);
                }
                Reply::Done
            }
            Request::Deliver(key) => {
                let mut pieces = Vec::new();
                for share in blobs {
                    let share: Vec<ByteBuf> = blob::decode(share).await.map_err(failed)?;
                    pieces.extend(share.into_iter().map(ByteBuf::into_vec));
                }
                engine.deliver(key, pieces);
                Reply::Done
            }
            Request::Catalog => Reply::Catalog(engine.catalog().to_vec()),
            Request::Sizes => Reply::Sizes(sizes(engine)),
            Request::Section { id, known } => {
                let panel =
                    present::panels().find(|panel| panel.id == id).ok_or_else(|| failed("There is no such panel."))?;
                let blocks = match panel.section(engine) {
                    Ok(section) => section.blocks,
                    Err(batch) => return waiting(&batch, panel.meanwhile.map_or(Ok(Vec::new()), |show| show(engine))?),
                };
                let checksum = key(&blocks);
                Reply::Section { checksum, changed: (checksum != known).then_some(blocks) }
            }
            Request::Browse(query) => Reply::Window(engine.browse(&query)?),
        };
        Ok((reply, Vec::new()))
    }

    async fn pieces(&mut self, key: u64, range: Range<usize>, batch: &Blob) -> Answer {
        let run = match self.batch.take().filter(|(known, _)| *known == key) {
            Some((_, run)) => run,
            None => {
                let batch: Batch = blob::decode(batch).await.map_err(failed)?;
                batch.open().ok_or_else(|| failed("There is no such work."))?
            }
        };
        let pieces: Vec<ByteBuf> = range.map(|index| run(index).into()).collect();
        self.batch = Some((key, run));
        Ok((Reply::Done, vec![blob::encode(&pieces).map_err(failed)?]))
    }
}

fn waiting(batch: &Batch, meanwhile: Vec<Block>) -> Answer {
    let ticket = Ticket { key: batch.key, doing: batch.doing.clone(), pieces: batch.pieces, meanwhile };
    Ok((Reply::Waiting(ticket), vec![blob::encode(batch).map_err(failed)?]))
}

fn sizes(engine: &Engine) -> Vec<(DatasetId, (u64, u64))> {
    let is_made = |entry: &&Entry| {
        engine.summary_of(entry).is_none_or(|part| entry.role == Role::Screen && part.hints.screen_cutoff.is_some())
    };
    let size =
        |Dataset { label, network, .. }| (label.id, (network.pairs.len() as u64, network.proteins().len() as u64));
    engine.catalog().iter().filter(is_made).filter_map(|entry| engine.dataset(&entry.label.id).ok()).map(size).collect()
}

async fn read(name: &str, file: &Blob, options: &ReadOptions) -> Answer {
    let mut bytes = BlobReader::watched(file, |done| post_progress(None, Some(done)));
    if let Some(opened) = exports::open_study(&mut bytes) {
        return opened;
    }
    Ok(match bytes.parse(name, options).await {
        Ok(mut parsed) => {
            let reading = blob::encode(&parsed).map_err(failed)?;
            let columns = parsed.summary.preview.iter_mut().flat_map(|preview| &mut preview.columns);
            columns.for_each(|column| column.values.truncate(MENU_VALUES));
            (Reply::Read(Box::new(parsed.summary)), vec![reading])
        }
        Err(error) => (Reply::Unreadable(error), Vec::new()),
    })
}
