//! Proteins that interact share a specific function: the size of their smallest shared term (Suthram et al. 2006).
//!
//! Terms are numbered from the smallest up, so that term is the first that two sorted lists have in common.

use super::{Judge, Measure, Source, Spacing, stored};
use crate::{
    graph::{Lists, sorted},
    model::{
        Interner, Knowledge, Pair, Protein,
        context::{Annotations, Aspect, Ontology},
    },
};

pub const MEASURE: Measure = Measure {
    id: "go",
    title: "Shared GO term",
    phrase: "shared GO terms",
    quantity: "Genes in smallest shared term",
    negated: true,
    spacing: Spacing::Doubling,
    is_total: false,
    knowledge: Knowledge::Go,
    method: "minus the number of genes annotated to the smallest Gene Ontology term that both proteins share, \
             following is_a and part_of",
};

/// A term is specific if it holds at most one in this many annotated proteins.
const SPECIFIC: u64 = 10;
const FETCHED_TOGETHER: usize = 32;

pub struct Terms {
    /// Each protein's terms with all their ancestors, ascending.
    by_protein: Lists,
    sizes: Vec<u32>,
    annotated: u32,
    /// The annotations that passed the evidence codes, and those of them whose term the ontology lacks.
    pub annotations: u64,
    pub unknown: u64,
}

impl Terms {
    /// Without an ontology the terms are plain categories, which have no parents and no aspect.
    pub fn new(ontology: Option<&Ontology>, files: &[Source<Annotations>], aspect: Aspect, skipped: &[String]) -> Self {
        let in_aspect =
            |term: u32| ontology.and_then(|known| known.aspects[term as usize]).is_none_or(|is| is == aspect);
        let (mut categories, mut direct) = (Interner::default(), Vec::new());
        let (mut annotations, mut unknown) = (0, 0);
        for Source { data, numbers, .. } in files {
            let term = |id| ontology.map_or_else(|| Some(categories.intern(id)), |known| known.term(id));
            let terms: Vec<Option<u32>> = data.terms.iter().map(term).collect();
            let is_used: Vec<bool> = data.codes.iter().map(|code| skipped.iter().all(|other| other != code)).collect();
            for row in data.rows.iter().filter(|row| is_used[row.code as usize]) {
                annotations += 1;
                match terms[row.term as usize] {
                    Some(term) if in_aspect(term) => direct.push((numbers[row.protein as usize], term)),
                    Some(_) => {}
                    None => unknown += 1,
                }
            }
        }
        let proteins = direct.iter().map(|&(protein, _)| protein as usize + 1).max().unwrap_or(0);
        let direct = Lists::grouped(proteins, direct.iter().copied());
        let terms = ontology.map_or(categories.len(), |known| known.ids.len());
        let parents = ontology.iter().flat_map(|known| known.parents.iter());
        let parents: Lists = parents.map(|own| own.iter().copied().filter(|&up| in_aspect(up))).collect();
        let inherited = with_ancestors(&direct, &parents, terms);
        let mut sizes = vec![0; terms];
        inherited.iter().flatten().for_each(|&term| sizes[term as usize] += 1);

        let mut by_size: Vec<usize> = (0..terms).filter(|&term| sizes[term] > 0).collect();
        by_size.sort_by_key(|&term| sizes[term]);
        let mut ranks = vec![0; terms];
        by_size.iter().zip(0..).for_each(|(&term, rank)| ranks[term] = rank);
        Self {
            by_protein: inherited.renumbered(&ranks),
            sizes: by_size.iter().map(|&term| sizes[term]).collect(),
            annotated: direct.iter().filter(|own| !own.is_empty()).count() as u32,
            annotations,
            unknown,
        }
    }

    /// How many proteins have a term.
    pub fn annotated(&self) -> u32 {
        self.annotated
    }

    /// The genes in the smallest term that both have, or all annotated genes if there is no such term. `None` unless
    /// both are annotated.
    pub fn smallest_shared(&self, pair: Pair) -> Option<u32> {
        let [a, b] = pair.ends().map(|protein| self.by_protein.get(protein as usize));
        let first = || sorted::first_shared(a, b).map_or(self.annotated, |term| self.sizes[term as usize]);
        (!a.is_empty() && !b.is_empty()).then(first)
    }

    /// Whether both have a term of at most a tenth of the annotated proteins. `None` unless both are annotated.
    pub fn share_specific(&self, pair: Pair) -> Option<bool> {
        self.smallest_shared(pair).map(|size| u64::from(size) * SPECIFIC <= u64::from(self.annotated))
    }
}

/// Climbs a generation at a time, so that the waits for memory overlap.
fn with_ancestors(direct: &Lists, parents: &Lists, terms: usize) -> Lists {
    let (mut all, mut is_reached) = (Lists::default(), vec![false; terms]);
    let (mut reached, mut generation) = (Vec::new(), Vec::new());
    for own in direct.iter() {
        generation.extend_from_slice(own);
        while !generation.is_empty() {
            let known = reached.len();
            // Without a branch, since whether a term is new cannot be foreseen.
            let mut count = known;
            reached.resize(known + generation.len(), 0);
            for term in generation.drain(..) {
                reached[count] = term;
                count += usize::from(!std::mem::replace(&mut is_reached[term as usize], true));
            }
            reached.truncate(count);
            parents.fetch(reached[known..].iter().copied());
            reached[known..].iter().for_each(|&term| generation.extend(parents.get(term as usize).iter().copied()));
        }
        all.push(reached.drain(..).inspect(|&term| is_reached[term as usize] = false));
    }
    all
}

impl Judge for Terms {
    fn value(&self, pair: Pair) -> Option<f64> {
        self.smallest_shared(pair).map(|size| -f64::from(size))
    }

    fn values(&self, pairs: &[Pair]) -> Vec<f32> {
        let mut values = Vec::with_capacity(pairs.len());
        for few in pairs.chunks(FETCHED_TOGETHER) {
            self.by_protein.fetch(few.iter().flat_map(|pair| pair.ends()));
            values.extend(few.iter().map(|&pair| stored(self.value(pair))));
        }
        values
    }

    fn proteins(&self) -> Vec<Protein> {
        (0..).zip(self.by_protein.iter()).filter(|(_, terms)| !terms.is_empty()).map(|(protein, _)| protein).collect()
    }
}
