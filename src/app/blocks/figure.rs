//! A figure on the page: its canvas, the values under the pointer, its handle, and the ways to take it away.

mod handle;
mod printing;
mod saving;

use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, MouseEvent, PointerEvent, ResizeObserver};

use super::{
    Place,
    picture::{self, pixel_ratio, theme},
};
use crate::{
    app::{state::state, work::cores},
    charts::{Drawing, Position, Sealed, Spot},
    present::Block,
    worker::{Form, Request},
};

const COLLAPSED: f64 = 100.0;

/// What the parts of one figure share.
#[derive(Clone, Copy)]
struct Shown {
    block: Memo<Block>,
    canvas: NodeRef<html::Canvas>,
    drawing: RwSignal<Drawing>,
    /// The values on show, and the place that they belong to.
    tip: RwSignal<Option<(Position, String)>>,
}

impl Shown {
    /// Something of the figure, unless it has left the page.
    fn read<T>(self, part: impl FnOnce(&Sealed) -> T) -> Option<T> {
        self.block.try_with(|block| if let Block::Figure(figure, _) = block { Some(part(figure)) } else { None })?
    }

    fn pointer(self, event: &MouseEvent) -> Position {
        let corner = self.canvas.get_untracked().map(|canvas| canvas.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        Position { x: f64::from(event.client_x()) - left, y: f64::from(event.client_y()) - top }
    }

    fn tell(self, spot: Option<&Spot>, near: Position) {
        self.tip.set(spot.map(|spot| (spot.area.nearest(near), spot.text.clone())));
    }

    fn request(self, width: Memo<f64>) -> Option<Request> {
        let width = width.try_get().filter(|&width| width > 0.0)?;
        let form = Form::Screen { width, theme: theme(), ratio: pixel_ratio() };
        self.read(|figure| Request::Figure(Box::new(figure.clone()), form))
    }
}

pub fn figure(block: Memo<Block>, place: Place) -> AnyView {
    let shown = Shown { block, canvas: NodeRef::new(), drawing: RwSignal::default(), tip: RwSignal::new(None) };
    let frame = NodeRef::<html::Div>::new();
    let unanswered = keep_drawn(shown, width_of(frame));

    let point = move |event: PointerEvent| {
        let pointer = shown.pointer(&event);
        shown.tell(shown.drawing.read_untracked().spot(pointer), pointer);
    };
    // A finger leaves as soon as it is lifted, and its tip must outlast that.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            shown.tip.set(None);
        }
    };
    let is_slide = move || shown.read(|figure| figure.is_slide) == Some(true);
    let alt = move || shown.read(|figure| format!("{}. {}", figure.title, figure.alt));
    view! {
        <figure class:slide=is_slide data-figure=move || shown.read(|figure| figure.id.clone())>
            <div class="plot" class:pending=move || unanswered.get() != 0 node_ref=frame>
                <canvas node_ref=shown.canvas role="img" aria-label=alt
                    on:pointermove=point on:pointerdown=point on:pointerleave=leave></canvas>
                {(!place.is_report).then(|| handle::handle(shown))}
                {move || tip(shown)}
            </div>
            {printing::stand_in(shown)}
            {saving::caption(shown)}
        </figure>
    }
    .into_any()
}

/// The element's width, or zero while it is hidden or has collapsed, as it does for a moment in a full-page screenshot.
fn width_of(frame: NodeRef<html::Div>) -> Memo<f64> {
    let width = RwSignal::new(0.0);
    let measure = Closure::<dyn Fn()>::new(move || {
        if let Some(frame) = frame.try_get_untracked().flatten() {
            width.set(frame.get_bounding_client_rect().width().floor());
        }
    });
    if let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) {
        let watcher = StoredValue::new_local((observer, measure));
        frame.on_load(move |frame| {
            watcher.with_value(|(observer, _)| observer.observe(frame.unchecked_ref::<Element>()))
        });
        on_cleanup(move || watcher.try_with_value(|(observer, _)| observer.disconnect()).unwrap_or(()));
    }
    Memo::new(move |_| Some(width.get()).filter(|&width| width >= COLLAPSED).unwrap_or(0.0))
}

/// Gives the number of drawings that have been asked for and have not come.
fn keep_drawn(shown: Shown, width: Memo<f64>) -> RwSignal<u32> {
    let (is_queued, unanswered) = (StoredValue::new(false), RwSignal::new(0));
    Effect::new(move || {
        shown.block.track();
        let _tracked = (theme(), pixel_ratio());
        if width.get() == 0.0 || is_queued.get_value() {
            return;
        }
        is_queued.set_value(true);
        *unanswered.write() += 1;
        spawn_local(async move {
            let request = || {
                is_queued.try_set_value(false);
                untrack(|| shown.request(width))
            };
            let answer = state().ask_painter(&request).await;
            let Some(canvas) = shown.canvas.try_get_untracked().flatten() else { return };
            cores::keep_for_drawing();
            let drawing = picture::show(&canvas, answer);
            // The last picture must not pass for one that failed.
            canvas.set_attribute("data-drawn", if drawing.is_some() { "" } else { "failed" }).ok();
            shown.drawing.set(drawing.unwrap_or_default());
            shown.tip.set(None);
            *unanswered.write() -= 1;
        });
    });
    unanswered
}

/// The tip stands on the side of its place that has more room.
fn tip(shown: Shown) -> Option<AnyView> {
    let (place, text) = shown.tip.get()?;
    let drawing = shown.drawing.read_untracked();
    let (is_left, is_above) = (place.x > drawing.width / 2.0, place.y > drawing.height / 3.0);
    let room = if is_left { place.x } else { drawing.width - place.x };
    let view = view! {
        <div class="tip" class:left=is_left class:above=is_above
            style:left=pixels(place.x) style:top=pixels(place.y) style:max-width=pixels((room - 12.0).min(340.0))>{text}</div>
    };
    Some(view.into_any())
}

fn pixels(length: f64) -> String {
    format!("{}px", length.round() as i32)
}
