//! The one loop that turns rows into networks, whatever format they came from.

mod assemble;
pub(super) mod cells;
mod collector;
mod evidence;
mod lane;
mod narrow;
mod plan;
mod scores;
mod selection;
mod summary;

pub(super) use collector::{Collector, NOT_PROTEIN, OTHER_ORGANISM};
pub use plan::{Plan, Record};
pub(super) use scores::{ScoreColumn, class_of};
pub(super) use selection::Selection;

use super::{Parsed, ReadError, Source};

pub(super) fn read(plan: &Plan, source: Source) -> Result<Parsed, ReadError> {
    pollster::block_on(read_with_pauses(plan, source, async || ()))
}

pub(super) async fn read_with_pauses(
    plan: &Plan,
    source: Source<'_>,
    pause: impl AsyncFn(),
) -> Result<Parsed, ReadError> {
    let mut collector = Collector::new(plan, source.options)?;
    let mut table = source.table();
    let mut lane = collector.lane(&table);
    while collector.add_block(&mut table, lane.as_deref_mut())? {
        pause().await;
    }
    collector.finish()
}
