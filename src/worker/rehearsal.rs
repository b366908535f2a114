//! Chromium compiles each function at its first call, and a new worker has yet to touch its memory and to connect to
//! the browser's store of blobs. Running a toy study while the user looks for files takes those waits out of a drop.

use std::mem::discriminant;

use hashbrown::HashSet;

use super::{
    answers::failed,
    blob::{self, BlobReader},
};
use crate::{
    present::{self, Block, Tab},
    study::{Engine, Pool, Stop, Study},
};

/// Gives one block of each kind, for the page to rehearse with.
pub async fn rehearse() -> Result<Vec<Block>, Stop> {
    let (mut study, mut engine) = (Study::default(), Engine::new(Pool::Caller));
    for (name, step) in [("a.tsv", 3), ("b.tsv", 4), ("reference.tsv", 7)] {
        let rows = (0..9000).step_by(step).map(|pair| format!("YAL{:03}C\tYBR{:03}W\n", pair % 997, pair % 883));
        let text = "bait\tprey\n".to_owned() + &String::from_iter(rows);
        let (file, bytes) = (study.add_file(name), blob::of_bytes(text.as_bytes()).map_err(failed)?);
        let parsed = BlobReader::new(&bytes).parse(name, &file.options).await.map_err(failed)?;
        engine.load(file.id, blob::decode(&blob::encode(&parsed).map_err(failed)?).await.map_err(failed)?);
    }
    engine.set_study(study);
    let panels = present::panels().filter(|panel| matches!(panel.tab, Tab::Data | Tab::ErrorRates));
    let mut blocks = Vec::from_iter(panels.filter_map(|panel| panel.section(&engine).ok()).flat_map(|own| own.blocks));
    let mut kinds = HashSet::new();
    blocks.retain(|block| kinds.insert(discriminant(block)));
    Ok(blocks)
}
