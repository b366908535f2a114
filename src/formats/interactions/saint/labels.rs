//! SAINT's baits are free labels such as `WT_EGFR`, while its preys are identifiers.

use std::collections::{BTreeMap, BTreeSet};

use super::{INTER, LIST};
use crate::{
    formats::{Content, Parsed, ReadError, ReadOptions},
    model::{Warning, text::listed},
};

/// Reads a SAINT file again with each bait as the prey that its label names, which only the whole file can show.
pub async fn with_baits_named(
    parsed: Parsed,
    options: &ReadOptions,
    read: impl AsyncFnOnce(&ReadOptions) -> Result<Parsed, ReadError>,
) -> Result<Parsed, ReadError> {
    if ![LIST.id, INTER.id].contains(&&*parsed.summary.format) {
        return Ok(parsed);
    }
    let mut found = labels(&parsed);
    found.retain(|label, _| !options.renames.values().any(|chosen| chosen.eq_ignore_ascii_case(label)));
    let named = found.iter().filter_map(|(label, prey)| Some((label.clone(), prey.clone()?)));
    let named: BTreeMap<String, String> = named.collect();
    let unnamed: Vec<&String> = found.keys().filter(|label| !named.contains_key(*label)).collect();

    let mut parsed = parsed;
    if !named.is_empty() {
        let renames = named.clone().into_iter().chain(options.renames.clone()).collect();
        parsed = read(&ReadOptions { renames, ..options.clone() }).await?;
        let readings = listed(named.iter().take(12).map(|(label, prey)| format!("{label} as {prey}")));
        let message =
            format!("Bait labels were read as the preys that they name: {readings}. Rename any that is wrong.");
        parsed.summary.warnings.push(Warning::new("bait-labels-read", message));
    }
    if !unnamed.is_empty() {
        let message = format!(
            "These bait labels name none of the file's preys, and are taken as they stand: {}. Rename any that is \
             not a protein's name, or its pairs will match nothing.",
            listed(unnamed.iter().take(12)),
        );
        parsed.summary.warnings.push(Warning::new("bait-labels-unknown", message));
        parsed.summary.labels.extend(unnamed.into_iter().map(|label| (label.clone(), label.clone())));
        parsed.summary.labels.sort();
        parsed.summary.labels.dedup();
    }
    Ok(parsed)
}

/// Each bait that is not also a prey, with the one prey that its label or a word of it names.
fn labels(parsed: &Parsed) -> BTreeMap<String, Option<String>> {
    let (names, synonyms) = (&parsed.data.names, &parsed.data.synonyms);
    let (mut baits, mut preys) = (BTreeSet::new(), BTreeSet::new());
    for content in &parsed.data.parts {
        let Content::Network(network) = content else { continue };
        baits.extend(network.purifications.iter().map(|purification| names.get(purification.bait)));
        preys.extend(network.purifications.iter().flat_map(|one| &one.preys).map(|&prey| names.get(prey)));
    }
    let genes = synonyms.links.iter().map(|link| (synonyms.names.get(link.name), synonyms.names.get(link.protein)));
    let entry_names = preys.iter().map(|&prey| (prey.split('_').next().unwrap_or(prey), prey));
    let mut called = BTreeMap::<String, BTreeSet<&str>>::new();
    for (name, prey) in genes.chain(entry_names).chain(preys.iter().map(|&prey| (prey, prey))) {
        called.entry(name.to_uppercase()).or_default().insert(prey);
    }
    let only = |words: &mut dyn Iterator<Item = &str>| {
        let fitting: BTreeSet<&str> =
            words.filter_map(|word| called.get(&word.to_uppercase())).flatten().copied().collect();
        fitting.first().filter(|_| fitting.len() == 1).map(|&prey| prey.to_owned())
    };
    let prey_of = |label: &str| {
        let words = |marks: &[char]| only(&mut label.split(marks).filter(|word| word.len() > 1));
        words(&[]).or_else(|| words(&['_', ' '])).or_else(|| words(&['_', ' ', '-', '.']))
    };
    baits.difference(&preys).map(|&label| (label.to_owned(), prey_of(label))).collect()
}
