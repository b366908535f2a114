//! The synonyms of all files as one table from name to gene.

use hashbrown::HashMap;

use super::fold;
use crate::model::{Interner, NameKind, Synonym, Synonyms, identifier::Shape};

pub type Gene = u32;

/// How good a name's claim on a gene is; lower is better. Any official name beats any alias, and among official
/// names the earlier table wins, so that a partial table cannot make a complete one ambiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The table's position, and the name's kind; `None` for the name that the table knows the gene by.
    Official(usize, Option<NameKind>),
    /// From an alias file.
    ListedAlias,
    /// From a file that is there for other reasons, and may know only some genes.
    CarriedAlias,
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// `None` where several genes claim the name equally.
    pub gene: Option<Gene>,
    pub rank: Rank,
}

impl Claim {
    fn contest(&mut self, rival: Self) {
        match rival.rank.cmp(&self.rank) {
            std::cmp::Ordering::Less => *self = rival,
            std::cmp::Ordering::Equal if rival.gene != self.gene => self.gene = None,
            _ => {}
        }
    }
}

#[derive(Default)]
struct Claims {
    names: Interner,
    claims: Vec<Claim>,
}

impl Claims {
    fn add(&mut self, name: &str, claim: Claim) {
        match self.claims.get_mut(self.names.intern(name) as usize) {
            Some(held) => held.contest(claim),
            None => self.claims.push(claim),
        }
    }

    fn get(&self, name: &str) -> Option<Claim> {
        self.names.find(name).map(|number| self.claims[number as usize])
    }
}

#[derive(Default)]
pub struct Thesaurus {
    exact: Claims,
    folded: Claims,
    listed: Vec<bool>,
    tables: usize,
}

impl Thesaurus {
    /// Adds a table. Each of its proteins joins the known gene that shares an official name with it, but no two of
    /// them join the same one: that is how synonyms would chain different proteins together.
    pub fn add(&mut self, table: &Synonyms, is_alias_file: bool) {
        let records: Vec<&[Synonym]> = table.links.chunk_by(|a, b| a.protein == b.protein).collect();
        let wishes: Vec<Option<Claim>> = records.iter().map(|record| self.known_gene(table, record)).collect();
        let mut winners: HashMap<Gene, Claim> = HashMap::new();
        for (record, wish) in (0..).zip(&wishes) {
            if let Some(Claim { gene: Some(gene), rank }) = *wish {
                let bid = Claim { gene: Some(record), rank };
                winners.entry(gene).or_insert(bid).contest(bid);
            }
        }
        for ((position, record), wish) in (0..).zip(records).zip(wishes) {
            let won = wish.and_then(|wish| wish.gene).filter(|gene| winners[gene].gene == Some(position));
            let gene = won.unwrap_or_else(|| {
                self.listed.push(is_alias_file);
                self.listed.len() as Gene - 1
            });
            for (name, kind) in names_of(table, record) {
                let rank = match kind {
                    Some(NameKind::Alias) if is_alias_file => Rank::ListedAlias,
                    Some(NameKind::Alias) => Rank::CarriedAlias,
                    official => Rank::Official(self.tables, official),
                };
                self.exact.add(name, Claim { gene: Some(gene), rank });
                self.folded.add(&fold(name), Claim { gene: Some(gene), rank });
            }
        }
        self.tables += 1;
    }

    /// The gene that a record's firmest known names point to.
    fn known_gene(&self, table: &Synonyms, record: &[Synonym]) -> Option<Claim> {
        let official = names_of(table, record).filter(|&(_, kind)| kind != Some(NameKind::Alias));
        let bids = official.filter_map(|(name, kind)| {
            let known = self.exact.get(name).filter(|known| known.gene.is_some())?;
            // An alias file's word is good enough even where it calls the name an alias.
            (known.rank < Rank::ListedAlias || known.rank == Rank::ListedAlias && kind.is_none()).then(|| Claim {
                gene: known.gene,
                rank: Rank::Official(usize::from(known.rank == Rank::ListedAlias), kind),
            })
        });
        bids.reduce(|mut best, bid| {
            best.contest(bid);
            best
        })
    }

    pub fn genes(&self) -> usize {
        self.listed.len()
    }

    /// Whether an alias file knows the gene.
    pub fn is_listed(&self, gene: Gene) -> bool {
        self.listed[gene as usize]
    }

    /// The claim on a name. One whose case matters is folded only on the word of an alias file.
    pub fn claim(&self, name: &str, case_matters: bool) -> Option<Claim> {
        let trusted = |claim: &Claim| !case_matters || claim.gene.is_some_and(|gene| self.is_listed(gene));
        self.exact.get(name).or_else(|| self.folded.get(&fold(name)).filter(trusted))
    }

    /// For each gene, its best name of one shape that is not ambiguous, with that name's rank.
    pub fn names_of_shape(&self, shape: Shape) -> Vec<Option<(Rank, &str)>> {
        let mut best = vec![None; self.listed.len()];
        for (number, claim) in (0..).zip(&self.exact.claims) {
            let name = self.exact.names.get(number);
            if let Some(gene) = claim.gene.filter(|_| claim.rank < Rank::CarriedAlias && Shape::of(name) == shape) {
                let (held, offer) = (&mut best[gene as usize], (claim.rank, name));
                *held = Some(held.map_or(offer, |held| offer.min(held)));
            }
        }
        best
    }
}

fn names_of<'a>(table: &'a Synonyms, record: &'a [Synonym]) -> impl Iterator<Item = (&'a str, Option<NameKind>)> {
    let others = record.iter().map(|link| (table.names.get(link.name), Some(link.kind)));
    std::iter::once((table.names.get(record[0].protein), None)).chain(others)
}
