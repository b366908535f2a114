//! How the files use each spelling, which tells when two spellings must stay two proteins.

use super::{
    Purpose, Source, fold,
    thesaurus::{Claim, Gene, Rank, Thesaurus},
};
use crate::{
    graph::Lists,
    model::{Interner, identifier::Shape},
};

#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// A bit for each network that uses it.
    pub networks: u64,
    /// Its number among the case-folded spellings.
    pub folded: u32,
    /// Whether one file uses it beside a spelling that differs only in case, as with fly `Dl` and `dl`.
    pub case_matters: bool,
    pub claim: Option<Claim>,
}

impl Spelling {
    pub fn gene(&self) -> Option<Gene> {
        self.claim?.gene
    }
}

pub struct Usage {
    pub names: Interner,
    pub spellings: Vec<Spelling>,
    /// For each source, the spelling of each of its names.
    pub by_source: Vec<Vec<u32>>,
}

impl Usage {
    pub fn new(sources: &[Source], thesaurus: &Thesaurus) -> Self {
        let most = sources.iter().map(|source| source.names.len()).max().unwrap_or(0);
        let (mut names, mut folded) = (Interner::with_capacity(most), Interner::with_capacity(most));
        let mut spellings: Vec<Spelling> = Vec::new();
        // For each folded spelling, the last source to use it, and whether any used it twice.
        let mut users: Vec<(usize, bool)> = Vec::new();
        let mut by_source = Vec::new();
        for (position, source) in sources.iter().enumerate() {
            let used = source.names.iter().map(|name| {
                let number = names.intern(name);
                if number as usize == spellings.len() {
                    spellings.push(Spelling { folded: folded.intern(&fold(name)), ..Spelling::default() });
                    users.resize(folded.len(), (usize::MAX, false));
                }
                let spelling = &mut spellings[number as usize];
                spelling.networks |= u64::from(source.purpose == Purpose::Network) << (position % 64);
                let (last, twice) = &mut users[spelling.folded as usize];
                *twice |= std::mem::replace(last, position) == position && source.purpose != Purpose::Homologs;
                number
            });
            by_source.push(used.collect());
        }
        for (number, spelling) in (0..).zip(&mut spellings) {
            spelling.case_matters = users[spelling.folded as usize].1;
            spelling.claim = thesaurus.claim(names.get(number), spelling.case_matters);
        }
        let mut usage = Self { names, spellings, by_source };
        usage.keep_distinct_proteins_apart(thesaurus);
        usage
    }

    /// Withdraws the claims that would join two names which the networks plainly use for different proteins.
    fn keep_distinct_proteins_apart(&mut self, thesaurus: &Thesaurus) {
        let claims = (0..).zip(&self.spellings).filter_map(|(index, spelling)| Some((spelling.gene()?, index)));
        let genes = Lists::grouped(thesaurus.genes(), claims);
        for (gene, members) in (0..).zip(genes.iter()).filter(|(_, members)| members.len() > 1) {
            let members = Vec::from_iter(members.iter().map(|&index| index as usize));
            let clash = |one, other| self.clash(one, other, thesaurus.is_listed(gene));
            let standing = |index: usize| self.spellings[index].claim.map(|claim| claim.rank);
            let rivals = |index: usize| members.iter().copied().filter(move |&other| other != index);
            let outranked = |one: usize| rivals(one).any(|other| clash(one, other) && standing(other) < standing(one));
            let tied = |one: usize| rivals(one).any(|other| clash(one, other) && standing(other) == standing(one));
            let withdrawn: Vec<usize> = if members.iter().any(|&one| tied(one) && !outranked(one)) {
                members.clone()
            } else {
                let distrusted = |one: &usize| outranked(*one) && standing(*one) != Some(Rank::ListedAlias);
                members.iter().copied().filter(distrusted).collect()
            };
            for index in withdrawn {
                self.spellings[index].claim.iter_mut().for_each(|claim| claim.gene = None);
            }
        }
    }

    /// Whether the networks use both names as identifiers of one kind. Symbols have many spellings, so two clash only
    /// within one file, and not if an alias file lists both. A gene has many accessions, if an alias file says so.
    fn clash(&self, one: usize, other: usize, is_listed_gene: bool) -> bool {
        let [a, b] = [one, other].map(|index| (self.spellings[index], self.names.get(index as u32)));
        let is_listed = |spelling: Spelling| spelling.claim.is_some_and(|claim| claim.rank == Rank::ListedAlias);
        let stem = |name| str::trim_end_matches(name, |letter: char| letter.is_ascii_digit());
        a.0.networks != 0
            && b.0.networks != 0
            && a.0.folded != b.0.folded
            && match (Shape::of(a.1), Shape::of(b.1)) {
                (Shape::Symbol, Shape::Symbol) => {
                    a.0.networks & b.0.networks != 0 && !is_listed(a.0) && !is_listed(b.0)
                }
                (Shape::Accession, Shape::Accession) => !is_listed_gene,
                (Shape::Ensembl, Shape::Ensembl) => stem(a.1) == stem(b.1),
                (first, second) => first == second,
            }
    }
}
