//! What the page and a worker say to each other: a small value, and blobs that the page passes on unread.

use std::ops::Range;

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use crate::{
    charts::{Drawing, Sealed, Theme},
    export::NetworkFormat,
    formats::{ReadError, ReadOptions, Summary},
    model::DatasetId,
    present::{Block, Heading, Section},
    study::{
        Entry, FileId, NetworkSource, Study,
        scoring::browse::{Query, Window},
    },
};

#[derive(Serialize, Deserialize)]
pub enum Request {
    Headings,
    Rehearse,
    Memory,
    /// With the file, which may turn out to be a saved study.
    Read {
        name: String,
        options: Box<ReadOptions>,
    },
    Example,
    Figure(Box<Sealed>, Form),
    /// The study in one picture, from these blocks.
    Summary(Vec<Block>),
    /// With the batch.
    Pieces {
        key: u64,
        range: Range<usize>,
    },

    Study(Box<Study>),
    /// With each file's reading.
    Load(Vec<FileId>),
    /// With the batch's pieces.
    Deliver(u64),
    Catalog,
    /// Of the datasets that no reader has counted: the derived ones, and screens cut down to their hits.
    Sizes,
    /// `known` is the checksum of the blocks that the page has.
    Section {
        id: String,
        known: u64,
    },
    Browse(Query),
    Export(Export),
}

/// A ratio is of the bitmap's pixels to the drawing's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Form {
    Screen { width: f64, theme: Theme, ratio: f64 },
    Print { ratio: f64 },
    Svg,
    Tsv,
}

#[derive(Serialize, Deserialize)]
pub enum Export {
    Network(NetworkSource, NetworkFormat),
    /// With the study's files.
    Report(Box<Study>, Vec<Section>),
    Workbook(Vec<Section>),
    /// With the study's files.
    Study(Box<Study>),
    Example,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// Any number of these may come before the answer.
    Progress {
        doing: Option<String>,
        done: Option<f64>,
    },
    /// The worker is dead.
    Crashed(String),
    Refused(String),
    /// With a batch, which must be run and delivered before the request is made again.
    Waiting(Ticket),
    /// With the pieces, if any were asked for.
    Done,
    Headings(Vec<Heading>),
    /// In megabytes.
    Memory(usize),
    /// With the reading.
    Read(Box<Summary>),
    Unreadable(ReadError),
    /// With the study's files.
    Opened(Box<Study>),
    Catalog(Vec<Entry>),
    /// Pairs and proteins.
    Sizes(Vec<(DatasetId, (u64, u64))>),
    Section {
        checksum: u64,
        changed: Option<Vec<Block>>,
    },
    Window(Window),
    Blocks(Vec<Block>),
    /// With an `ImageBitmap` in the place of a blob.
    Picture {
        drawing: Drawing,
        ratio: f64,
    },
    Text(String),
    /// With the file of this name.
    File(String),
}

/// What the page needs to know of a batch.
#[derive(Serialize, Deserialize)]
pub struct Ticket {
    pub key: u64,
    pub doing: String,
    pub pieces: usize,
    /// What the waiting panel shows until then.
    pub meanwhile: Vec<Block>,
}

pub fn pack(value: &impl Serialize, blobs: &[Blob]) -> JsValue {
    let bytes = postcard::to_stdvec(value).expect("messages have a known length");
    Array::of2(&Uint8Array::from(&*bytes), &blobs.iter().collect::<Array>()).into()
}

pub fn unpack<T: DeserializeOwned>(message: &JsValue) -> Option<(T, Vec<Blob>)> {
    let message: &Array = message.dyn_ref()?;
    let value = postcard::from_bytes(&message.get(0).dyn_into::<Uint8Array>().ok()?.to_vec()).ok()?;
    Some((value, message.get(1).dyn_into::<Array>().ok()?.iter().map(JsCast::unchecked_into).collect()))
}
