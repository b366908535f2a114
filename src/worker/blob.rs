//! Blobs as `std::io` streams. They carry all large data, since they pass through the page without being copied.

use std::{
    cell::RefCell,
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    ops::{Range, RangeInclusive},
    rc::Rc,
};

use js_sys::{Array, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReaderSync, ReadableStreamByobReader, ReadableStreamReadResult};

use crate::formats::{self, Parsed, ReadError, ReadOptions};

/// Each fetch is a trip to the browser's main process, so windows grow for as long as the reading goes straight on.
const WINDOW: RangeInclusive<u64> = 2 << 20..=32 << 20;
const STREAMED_WINDOW: u32 = 2 << 20;
const LARGEST_PART: usize = 8 << 20;

/// Clones share one position.
#[derive(Clone)]
pub struct BlobReader(Rc<RefCell<Place>>);

struct Place {
    blob: Blob,
    size: u64,
    position: u64,
    window: Uint8Array,
    fetched: Range<u64>,
    /// Of the bytes that follow the window.
    stream: Option<ReadableStreamByobReader>,
    on_fetch: fn(f64),
}

impl BlobReader {
    pub fn new(blob: &Blob) -> Self {
        Self::watched(blob, |_| ())
    }

    /// Tells `on_fetch` the share of the blob that lies before each window.
    pub fn watched(blob: &Blob, on_fetch: fn(f64)) -> Self {
        let (blob, size, window) = (blob.clone(), blob.size() as u64, Uint8Array::new_with_length(0));
        Self(Rc::new(RefCell::new(Place { blob, size, position: 0, window, fetched: 0..0, stream: None, on_fetch })))
    }

    pub async fn parse(&self, name: &str, options: &ReadOptions) -> Result<Parsed, ReadError> {
        formats::read_with_pauses(name, self.clone(), options, async || self.fetch_ahead().await).await
    }

    /// Fills a spent window from a stream. The browser feeds that while the worker computes, into one buffer, which
    /// takes far less time and memory than the fetches that `read` must make. Those report any failure.
    async fn fetch_ahead(&self) {
        let Some((stream, buffer)) = self.0.borrow_mut().take_stream() else { return };
        let Ok(read) = JsFuture::from(stream.read_with_array_buffer_view(&buffer)).await else { return };
        if let Ok(window) = read.unchecked_into::<ReadableStreamReadResult>().get_value().dyn_into() {
            self.0.borrow_mut().show(window, Some(stream));
        }
    }
}

impl Place {
    fn take_stream(&mut self) -> Option<(ReadableStreamByobReader, Uint8Array)> {
        if self.position != self.fetched.end || self.position >= self.size {
            return None;
        }
        self.fetched.start = self.position;
        Some(match self.stream.take() {
            Some(stream) => (stream, Uint8Array::new(&self.window.buffer())),
            None => {
                let rest = self.blob.slice_with_f64(self.position as f64).ok()?.stream();
                (ReadableStreamByobReader::new(&rest).ok()?, Uint8Array::new_with_length(STREAMED_WINDOW))
            }
        })
    }

    fn fetch(&mut self) -> io::Result<()> {
        let grown = if self.position == self.fetched.end { 2 * (self.fetched.end - self.fetched.start) } else { 0 };
        let end = self.size.min(self.position + grown.clamp(*WINDOW.start(), *WINDOW.end()));
        // Left to the garbage collector, old windows pile up by the hundreds of megabytes.
        self.window.buffer().transfer_with_length(0).ok();
        self.fetched = 0..0;
        self.stream.take().map(|stream| stream.cancel());
        let slice = self.blob.slice_with_f64_and_f64(self.position as f64, end as f64);
        let bytes = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice)).map_err(|_| {
            io::Error::other("it is a folder, or was changed or moved after it was added; add the file again")
        })?;
        self.show(Uint8Array::new(&bytes), None);
        Ok(())
    }

    fn show(&mut self, window: Uint8Array, stream: Option<ReadableStreamByobReader>) {
        self.fetched = self.position..self.position + u64::from(window.length());
        (self.window, self.stream) = (window, stream);
        (self.on_fetch)(self.position as f64 / self.size as f64);
    }
}

impl Read for BlobReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let place = &mut *self.0.borrow_mut();
        if place.position >= place.size {
            return Ok(0);
        }
        if !place.fetched.contains(&place.position) {
            place.fetch()?;
        }
        let start = (place.position - place.fetched.start) as u32;
        let length = buffer.len().min((place.fetched.end - place.position) as usize);
        place.window.subarray(start, start + length as u32).copy_to(&mut buffer[..length]);
        place.position += length as u64;
        Ok(length)
    }
}

impl Seek for BlobReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = &mut *self.0.borrow_mut();
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => place.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => place.position.checked_add_signed(offset),
        };
        place.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(place.position)
    }
}

#[wasm_bindgen]
extern "C" {
    /// Spares a copy. The view is good only until the next allocation.
    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn list_of_view(bytes: &[u8]) -> Array;
}

/// Hands what is written to the browser piece by piece, so that no output is held whole in the worker.
#[derive(Default)]
pub struct Parts(Array);

impl Write for Parts {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = &bytes[..bytes.len().min(LARGEST_PART)];
        self.0.push(&Blob::new_with_u8_array_sequence(&list_of_view(piece)).map_err(no_room)?.into());
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub type BlobWriter = BufWriter<Parts>;

pub fn writer() -> BlobWriter {
    BufWriter::with_capacity(1 << 20, Parts::default())
}

pub fn finish(writer: BlobWriter) -> io::Result<Blob> {
    Blob::new_with_blob_sequence(&writer.into_inner()?.0).map_err(no_room)
}

pub fn of_bytes(bytes: &[u8]) -> io::Result<Blob> {
    let mut writer = writer();
    writer.write_all(bytes)?;
    finish(writer)
}

pub fn encode(value: &impl Serialize) -> io::Result<Blob> {
    finish(postcard::to_io(value, writer()).map_err(no_room)?)
}

pub async fn decode<T: DeserializeOwned>(blob: &Blob) -> io::Result<T> {
    let (mut reader, mut bytes) = (BlobReader::new(blob), vec![0; blob.size() as usize]);
    let mut rest = &mut bytes[..];
    while !rest.is_empty() {
        let count = reader.read(rest).map_err(no_room)?;
        rest = &mut rest[count..];
        reader.fetch_ahead().await;
    }
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

fn no_room<E>(_: E) -> io::Error {
    io::Error::other("The browser has no room for this much data. Remove a large file, or use the ppi-audit command.")
}
