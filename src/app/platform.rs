//! The browser's services, as futures and plain calls.

use std::time::Duration;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileList, HtmlAnchorElement, Url};

pub async fn sleep(milliseconds: i32) {
    let timer = Promise::new(&mut |wake, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds).ok();
    });
    JsFuture::from(timer).await.ok();
}

pub fn text_blob(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}

pub fn download(name: &str, blob: &Blob) -> Option<()> {
    // Without a type, browsers guess one from the bytes and change the name's extension to suit.
    let blob = blob.slice_with_f64_and_f64_and_content_type(0.0, blob.size(), "application/octet-stream").ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Some(())
}

pub fn named_blobs(files: Option<FileList>) -> Vec<(String, Blob)> {
    let Some(files) = files else { return Vec::new() };
    (0..files.length()).filter_map(|index| files.get(index)).map(|file| (file.name(), file.into())).collect()
}
