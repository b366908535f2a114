//! The Web Worker. One program serves as file reader, engine, painter and runner of batches; the page decides which.

mod answers;
mod blob;
mod exports;
mod message;
mod picture;
mod rehearsal;

use std::cell::Cell;

use async_lock::Mutex;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, DedicatedWorkerGlobalScope, ImageBitmap, MessageEvent};

pub use message::{Export, Form, Reply, Request, Ticket, pack, unpack};

/// In milliseconds, before each report of progress.
const QUIET: f64 = 80.0;

thread_local!(static LAST: Cell<f64> = const { Cell::new(0.0) });

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply, blobs: &[Blob]) {
    let bitmaps: js_sys::Array = blobs.iter().filter(|blob| blob.is_instance_of::<ImageBitmap>()).collect();
    scope().post_message_with_transfer(&pack(reply, blobs), &bitmaps).unwrap_throw();
}

fn post_progress(doing: Option<&str>, done: Option<f64>) {
    let now = js_sys::Date::now();
    if now - LAST.get() >= QUIET {
        LAST.set(now);
        post(&Reply::Progress { doing: doing.map(str::to_owned), done }, &[]);
    }
}

/// Requests come one at a time. Each is answered in microtasks, from which running out of memory reaches the page as
/// an error; within a promise it would not.
pub fn listen() {
    std::panic::set_hook(Box::new(|panic| {
        let message = format!("A fault in PPI Audit stopped this step; the rest of the study is unharmed. ({panic})");
        post(&Reply::Crashed(message), &[]);
    }));
    let server = &*Box::leak(Box::new(Mutex::new(answers::Server::new())));
    let handler = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        LAST.set(js_sys::Date::now());
        let (request, blobs) = unpack(&event.data()).expect("the page and its worker are of one build");
        spawn_local(async move {
            let (reply, blobs) = server.lock().await.answer(request, &blobs).await;
            post(&reply, &blobs);
        });
    });
    scope().set_onmessage(Some(handler.into_js_value().unchecked_ref()));
}
