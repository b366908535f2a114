//! Renders any [`Block`]. Blocks are patched in place, so an update moves no focus and redraws nothing unchanged.

mod browser;
mod controls;
mod figure;
mod marker;
mod picture;
mod table;

use std::mem::{Discriminant, discriminant};

use leptos::prelude::*;

pub use marker::marker;

use super::{
    turns::{self, Pace},
    widgets::{fold, notice, row},
};
use crate::present::{Block, Tab};

const BLOCKS_EACH_TURN: usize = 12;
const CONTROLS_EACH_TURN: usize = 12;

#[derive(Clone, Copy)]
pub struct Place {
    /// The tab whose engine made the blocks.
    pub tab: Tab,
    /// A report shows results unfolded, and no controls.
    pub is_report: bool,
}

impl Place {
    pub fn shows(self, block: &Block) -> bool {
        match block {
            _ if self.is_report => block.is_printed(),
            Block::Method { .. } => false,
            Block::Details { blocks, .. } => blocks.iter().any(|block| self.shows(block)),
            _ => true,
        }
    }
}

/// A block's kind, and how many of that kind come before it.
type Key = (Discriminant<Block>, usize);

pub fn list(blocks: Signal<Vec<Block>>, place: Place) -> AnyView {
    let pace = Pace::begun();
    let keys = Memo::new(move |drawn: Option<&Vec<Key>>| {
        let blocks = blocks.read();
        let key = |(index, block): (usize, &Block)| {
            let kind = discriminant(block);
            place
                .shows(block)
                .then(|| (kind, blocks[..index].iter().filter(|other| discriminant(*other) == kind).count()))
        };
        let mut keys: Vec<Key> = blocks.iter().enumerate().filter_map(key).collect();
        let later = keys.split_off(pace.allow(keys.len(), BLOCKS_EACH_TURN));
        // A block that new ones have pushed down stays, with its state.
        keys.extend(later.into_iter().filter(|key| drawn.is_some_and(|drawn| drawn.contains(key))));
        keys
    });
    let child = move |(kind, earlier): Key| {
        let block = Memo::new(move |last: Option<&Block>| {
            let blocks = blocks.read();
            let own = blocks.iter().filter(|block| discriminant(*block) == kind).nth(earlier);
            own.or(last).cloned().unwrap_or(Block::Text(String::new()))
        });
        stateful(block, place)
    };
    view! { <For each=move || keys.get() key=|key| *key children=child /> }.into_any()
}

/// The blocks with state of their own, which must outlast an update: what is unfolded, sorted or being dragged.
fn stateful(block: Memo<Block>, place: Place) -> AnyView {
    match block.get_untracked() {
        Block::Details { .. } => {
            let parts = Memo::new(move |_| match block.get() {
                Block::Details { summary, blocks } => (summary, blocks),
                _ => Default::default(),
            });
            let inner = Signal::derive(move || parts.read().1.clone());
            fold(move || parts.read().0.clone(), place.is_report, move || list(inner, place))
        }
        Block::Controls(_) => {
            let all = move || if let Block::Controls(all) = block.get() { all } else { Vec::new() };
            row("controls", vec![turns::list(all, CONTROLS_EACH_TURN, controls::control)])
        }
        Block::Figure(..) => figure::figure(block, place),
        Block::Table(_) => table::table(block, place),
        Block::Browser { .. } => browser::browser(block, place.tab),
        _ => (move || plain(block.get(), place)).into_any(),
    }
}

fn plain(block: Block, place: Place) -> AnyView {
    match block {
        Block::Lead { style, text, aside } => {
            view! { <p class="lead">{style.map(marker)}<strong>{text}</strong>" "<span>{aside}</span></p> }.into_any()
        }
        Block::Text(text) => view! { <p>{text}</p> }.into_any(),
        Block::Steps(steps) => {
            let step = |(what, how): (String, String)| view! { <dt>{what}</dt><dd>{how}</dd> };
            view! { <dl class="steps">{steps.into_iter().map(step).collect_view()}</dl> }.into_any()
        }
        Block::Notice(own) => {
            let remedies = own.remedies.into_iter().filter(|_| !place.is_report).map(controls::action);
            notice(own.severity, own.message, remedies.collect())
        }
        Block::Buttons(all) => row("buttons", all.into_iter().map(controls::action).collect()),
        Block::Export { label, source } => controls::export(label, source, place.tab),
        _ => ().into_any(),
    }
}
