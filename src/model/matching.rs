//! Gives each protein one number and one name, whatever the files call it.
//!
//! Names match exactly, then through synonyms, then with case folded. An ambiguous name matches only itself.

mod thesaurus;
mod usage;

use std::{borrow::Cow, cmp::Reverse};

use hashbrown::HashMap;

use super::{Interner, Names, Naming, Protein, Synonyms, identifier::Shape};
use thesaurus::{Gene, Rank, Thesaurus};
use usage::{Spelling, Usage};

/// Why a file is in the study. Synonyms are trusted in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Purpose {
    Aliases,
    Network,
    Context,
    /// Holds another species' names too.
    Homologs,
}

pub struct Source<'a> {
    pub names: &'a Names,
    pub synonyms: &'a Synonyms,
    pub purpose: Purpose,
}

pub struct Matching {
    pub names: Names,
    /// For each source, the number of each of its names.
    pub numbers: Vec<Vec<Protein>>,
    pub naming: Vec<Naming>,
    pub finder: Finder,
}

/// Looks up names that come after the matching, such as typed ones.
pub struct Finder {
    thesaurus: Thesaurus,
    by_gene: HashMap<Gene, Protein>,
}

impl Matching {
    pub fn new(sources: &[Source]) -> Self {
        let mut tables: Vec<&Source> = sources.iter().filter(|source| !source.synonyms.links.is_empty()).collect();
        tables.sort_by(|a, b| {
            let standing = |source: &Source| (source.purpose, Reverse(source.synonyms.links.len()));
            standing(a).cmp(&standing(b)).then_with(|| a.synonyms.names.iter().cmp(b.synonyms.names.iter()))
        });
        let mut thesaurus = Thesaurus::default();
        tables.iter().for_each(|source| thesaurus.add(source.synonyms, source.purpose == Purpose::Aliases));
        let alias_file =
            tables.first().filter(|source| source.purpose == Purpose::Aliases).map(|source| source.synonyms);

        let networks = sources.iter().filter(|source| source.purpose == Purpose::Network);
        let shapes: Vec<Shape> = networks.filter_map(|source| commonest_shape(source.names.iter())).collect();
        let target = target_shape(&shapes, alias_file);
        let usage = Usage::new(sources, &thesaurus);
        let (names, proteins) = name_groups(&usage, &thesaurus, target);

        // Where symbols must meet other identifiers, a symbol that the alias file lacks is as lost as any other name.
        let needs_gene = alias_file.is_some() && target == Shape::Symbol && shapes.iter().any(|&shape| shape != target);
        let is_unmapped = |&spelling: &u32| {
            let Spelling { claim, .. } = usage.spellings[spelling as usize];
            let is_off_target = Shape::of(usage.names.get(spelling)) != target;
            match claim {
                Some(claim) => claim.gene.is_none() && (is_off_target || alias_file.is_some()),
                None => is_off_target || needs_gene,
            }
        };
        let numbers: Vec<Vec<Protein>> = (usage.by_source.iter())
            .map(|spellings| spellings.iter().map(|&spelling| proteins[spelling as usize]).collect())
            .collect();
        let naming = usage.by_source.iter().zip(&numbers).map(|(spellings, numbers)| Naming {
            shape: commonest_shape(numbers.iter().map(|&protein| names.get(protein))),
            names: spellings.len() as u64,
            unmapped: (spellings.iter().copied().filter(is_unmapped))
                .map(|spelling| usage.names.get(spelling).to_owned())
                .collect(),
        });
        let naming = naming.collect();
        let genes = usage.spellings.iter().zip(&proteins);
        let by_gene = genes.filter_map(|(spelling, &protein)| Some((spelling.gene()?, protein))).collect();
        Self { names, numbers, naming, finder: Finder { thesaurus, by_gene } }
    }
}

impl Finder {
    /// The protein that a normalised name means, in any of its spellings.
    pub fn find(&self, names: &Names, name: &str) -> Option<Protein> {
        let by_synonym = || self.by_gene.get(&self.thesaurus.claim(name, false)?.gene?).copied();
        let by_case = || names.iter().position(|known| known.eq_ignore_ascii_case(name));
        names.find(name).or_else(by_synonym).or_else(|| by_case().map(|position| position as Protein))
    }
}

/// The sorted names of the groups, and each spelling's number among them.
fn name_groups(usage: &Usage, thesaurus: &Thesaurus, target: Shape) -> (Names, Vec<Protein>) {
    let official = thesaurus.names_of_shape(target);
    let withdrawn =
        |name: &str| usage.names.find(name).is_some_and(|used| usage.spellings[used as usize].gene().is_none());
    let (mut by_gene, mut by_folded) = (vec![None; thesaurus.genes()], vec![None; usage.spellings.len()]);
    let (mut offers, mut met) = (Vec::new(), Vec::new());
    for (number, spelling) in (0..).zip(&usage.spellings) {
        let name = usage.names.get(number);
        let rank = spelling.claim.map_or(Rank::CarriedAlias, |claim| claim.rank);
        let own = (Shape::of(name) != target, rank, spelling.networks == 0, name);
        let listed = spelling.gene().and_then(|gene| official[gene as usize]).filter(|&(_, name)| !withdrawn(name));
        // The table's spelling replaces one that differs from it only in case.
        let offer =
            listed.map_or(own, |(rank, listed)| own.min((false, rank, !listed.eq_ignore_ascii_case(name), listed)));
        // Spellings are one protein if they have one gene or, failing that, differ only in a case that does not matter.
        let group = match spelling.gene() {
            Some(gene) => &mut by_gene[gene as usize],
            None if spelling.case_matters => &mut None,
            None => &mut by_folded[spelling.folded as usize],
        };
        let place = *group.get_or_insert_with(|| {
            offers.push(offer);
            offers.len() as u32 - 1
        });
        offers[place as usize] = offer.min(offers[place as usize]);
        met.push(place);
    }
    let mut names = Interner::with_capacity(offers.len());
    let named: Vec<u32> = offers.into_iter().map(|(.., name)| names.intern(name)).collect();
    let (names, places) = names.finish();
    (names, met.into_iter().map(|group| places[named[group as usize] as usize]).collect())
}

/// The shape to print proteins in: the most readable that a network uses. ORFs win wherever an alias file has them,
/// and a lone network is translated by its alias file, since nothing else could be the point of adding one.
fn target_shape(networks: &[Shape], alias_file: Option<&Synonyms>) -> Shape {
    let listed =
        alias_file.and_then(|table| commonest_shape(table.links.iter().map(|link| table.names.get(link.protein))));
    match (networks, listed) {
        (_, Some(Shape::Orf)) => Shape::Orf,
        (&[lone], Some(listed)) if lone == listed && lone != Shape::Orf => Shape::Symbol,
        (&[lone], Some(listed)) if lone != Shape::Orf => listed,
        _ => networks.iter().copied().min().unwrap_or(Shape::Symbol),
    }
}

fn commonest_shape<'a>(names: impl Iterator<Item = &'a str>) -> Option<Shape> {
    let mut counts = std::collections::BTreeMap::new();
    names.for_each(|name| *counts.entry(Shape::of(name)).or_insert(0_u64) += 1);
    counts.into_iter().min_by_key(|&(shape, count)| (Reverse(count), shape)).map(|(shape, _)| shape)
}

fn fold(name: &str) -> Cow<'_, str> {
    if name.chars().any(char::is_lowercase) { name.to_uppercase().into() } else { name.into() }
}
