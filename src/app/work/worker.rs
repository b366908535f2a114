use futures::{StreamExt, channel::mpsc};
use js_sys::{Array, Promise};
use leptos::prelude::{Set, document};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, MessageEvent};

use super::{Activity, Halt, cores};
use crate::{
    app::platform::sleep,
    worker::{Reply, Request, pack, unpack},
};

#[wasm_bindgen]
extern "C" {
    /// The URL of the worker's script and its compiled module, from `start.js`.
    #[wasm_bindgen(thread_local_v2, js_name = workerParts)]
    static WORKER_PARTS: Promise;
}

const OUT_OF_MEMORY: &str = "This needed more memory than a browser gives (4 GB at most). The rest of the study is \
    unharmed. Remove or filter a large file, or use the ppi-audit command.";

/// Less memory than this is freed too quickly to be felt.
const FELT_MEGABYTES: usize = 300;
const MEGABYTES_FREED_EACH_MILLISECOND: usize = 6;

/// A Web Worker that takes one request at a time. It is terminated when dropped, so a late reply has no one to reach.
pub struct Worker {
    inner: web_sys::Worker,
    events: mpsc::UnboundedReceiver<Event>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    pub async fn spawn() -> Result<Self, Halt> {
        let unavailable = |_| Halt::Failed("The part of the page that computes did not load. Reload the page.".into());
        let parts = Array::from(&JsFuture::from(WORKER_PARTS.with(Promise::clone)).await.map_err(unavailable)?);
        let inner = web_sys::Worker::new(&parts.get(0).as_string().unwrap_or_default()).map_err(unavailable)?;
        let (sender, events) = mpsc::unbounded();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            sender.unbounded_send(event).ok();
        });
        inner.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        inner.set_onerror(Some(listener.as_ref().unchecked_ref()));
        // The script starts the module within its handler of this message, so later ones find it listening.
        inner.post_message(&parts.get(1)).map_err(unavailable)?;
        Ok(Self { inner, events, _listener: listener })
    }

    /// After an error the worker is of no further use.
    pub async fn ask(
        &mut self,
        request: &Request,
        blobs: &[Blob],
        shown: Option<&Activity>,
    ) -> Result<(Reply, Vec<Blob>), Halt> {
        self.inner.post_message(&pack(request, blobs)).map_err(|_| Halt::mismatch())?;
        // A worker that runs out of memory traps without a message.
        while let Some(Ok(event)) = self.events.next().await.map(Event::dyn_into::<MessageEvent>) {
            match unpack(&event.data()).ok_or_else(Halt::mismatch)? {
                (Reply::Progress { doing, done }, _) => {
                    let Some(shown) = shown else { continue };
                    shown.done.set(done);
                    if let Some(doing) = doing {
                        shown.doing.set(doing);
                    }
                }
                (Reply::Crashed(message), _) => return Err(Halt::Failed(message)),
                answer => return Ok(answer),
            }
        }
        Err(Halt::Failed(OUT_OF_MEMORY.to_owned()))
    }

    /// While the system takes a worker's memory back, it stops any thread of the tab that asks for some. Drawing
    /// does, so it waits. Nothing tells when that is over.
    pub async fn end(mut self) {
        // A tab in the background draws nothing, and its timers are slow.
        if !document().hidden()
            && let Ok((Reply::Memory(megabytes @ FELT_MEGABYTES..), _)) = self.ask(&Request::Memory, &[], None).await
        {
            let _turn = cores::TURN.lock().await;
            drop(self);
            sleep((megabytes / MEGABYTES_FREED_EACH_MILLISECOND) as i32).await;
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.set_onmessage(None);
        self.inner.set_onerror(None);
        self.inner.terminate();
    }
}
