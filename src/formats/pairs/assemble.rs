//! Makes the datasets from what was collected, keeping the main organism.

use std::{collections::BTreeMap, sync::Arc};

use super::{Plan, cells, evidence::Part, summary};
use crate::{
    formats::{Content, FileData, Parsed, ReadError, ReadOptions, Summary},
    graph::sorted,
    input::Ledger,
    model::{Interner, Names, Network, Protein, Synonyms, SynonymsBuilder, limits},
};

pub struct Collected {
    pub names: Names,
    pub organisms: Vec<Organism>,
    /// The rows set aside, whichever organism is the main one.
    pub ledger: Ledger,
    /// The score cells that were not numbers.
    pub unreadable: Ledger,
    /// For each tallied column, its cells with their rows.
    pub tallies: Vec<Vec<(String, u64)>>,
}

pub struct Organism {
    pub taxon: Option<i64>,
    /// The rows as they would be entered if this organism were set aside.
    pub ledger: Ledger,
    pub parts: BTreeMap<String, Part>,
    pub synonyms: Synonyms,
}

/// `named` holds the datasets' names in the order in which they were given or met.
pub fn assemble(
    plan: &Plan,
    options: &ReadOptions,
    named: &Interner,
    collected: Collected,
) -> Result<Parsed, ReadError> {
    let Collected { names, mut organisms, mut ledger, unreadable, tallies } = collected;
    let commonest = organisms.iter().filter_map(|organism| Some((organism.ledger.rows, organism.taxon?))).max();
    let taxon = options.taxon.map(cells::species).or(commonest.map(|(_, taxon)| taxon));
    for other in organisms.extract_if(.., |organism| organism.taxon.is_some() && organism.taxon != taxon) {
        ledger.absorb(other.ledger);
    }
    let kept = organisms.iter().map(|organism| organism.ledger.rows).sum();
    ledger.absorb(Ledger { rows: kept, kept, ..Ledger::default() });
    let preview = summary::tallied_preview(plan, &tallies);
    let (names, numbers) = paired_names(&names, &organisms);
    let synonyms = joined_synonyms(&mut organisms);
    let mut parts = joined_parts(organisms, &numbers);

    // Datasets that the user or the flags name keep that order; the others are sorted.
    if options.split_by.is_none() {
        parts.sort_by_key(|(name, _)| named.find(name));
    }
    let empty_subset = options.subsets.iter().find(|subset| parts.iter().all(|(name, _)| *name != subset.name));
    if parts.is_empty() || empty_subset.is_some() {
        return Err(summary::nothing_kept(&ledger, &preview, options, empty_subset));
    }
    let pairs = match &parts[..] {
        [(_, only)] => only.network.pairs.len(),
        _ => sorted::union(parts.iter().map(|(_, part)| &part.network.pairs[..])).len(),
    } as u64;
    limits::PAIRS.check(pairs)?;
    ledger.merged = ledger.kept - pairs;

    let mut summary =
        Summary { ledger, pairs, proteins: names.len() as u64, preview: Some(preview), ..Summary::default() };
    summary::describe_file(&mut summary, plan, options, &names, &unreadable);
    for (name, part) in &mut parts {
        summary::describe_part(&mut summary, name, part, plan, options.genetic, taxon);
    }
    let parts = parts.into_iter().map(|(_, part)| Content::Network(Arc::new(part.network))).collect();
    Ok(Parsed { summary, data: FileData { names, parts, synonyms } })
}

/// The names that have a pair, and the place among them of each that was met.
fn paired_names(met: &Names, organisms: &[Organism]) -> (Names, Vec<Protein>) {
    let mut is_paired = vec![false; met.len()];
    let parts = organisms.iter().flat_map(|organism| organism.parts.values());
    parts.flat_map(|part| part.network.proteins()).for_each(|protein| is_paired[protein as usize] = true);
    met.filtered(&is_paired)
}

fn joined_synonyms(organisms: &mut [Organism]) -> Synonyms {
    if let [only] = organisms {
        return std::mem::take(&mut only.synonyms);
    }
    let mut all = SynonymsBuilder::default();
    for Synonyms { names, links } in organisms.iter().map(|organism| &organism.synonyms) {
        links.iter().for_each(|link| all.add(names.get(link.protein), names.get(link.name), link.kind));
    }
    all.finish()
}

/// Joins the main organism's rows to those that name none.
fn joined_parts(organisms: Vec<Organism>, numbers: &[Protein]) -> Vec<(String, Part)> {
    let mut shares = BTreeMap::<String, (Part, Vec<(Network, &[Protein])>)>::new();
    let parts = organisms.into_iter().flat_map(|organism| organism.parts);
    for (name, part) in parts.filter(|(_, part)| !part.network.pairs.is_empty()) {
        let (whole, networks) = shares.entry(name).or_default();
        part.methods.into_iter().for_each(|(method, usage)| whole.methods.entry(method).or_default().absorb(usage));
        networks.push((part.network, numbers));
    }
    let join = |(name, (whole, networks))| (name, Part { network: Network::from_shares(networks), ..whole });
    shares.into_iter().map(join).collect()
}
