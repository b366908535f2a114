//! Proposes roles from the format, the columns, the name, and which other datasets share the identifiers.

use crate::{
    formats::{Kind, PartSummary},
    model::Names,
    study::Role,
};

pub struct Candidate<'a> {
    pub name: &'a str,
    pub part: &'a PartSummary,
    pub names: &'a Names,
    /// The user's choice.
    pub role: Option<Role>,
}

/// Words in a name, or the starts of words where they end in `*`.
const REFERENCE_WORDS: &str = "ref reference* gold* curated literature* lit mips* lowthroughput ltp smallscale prs";

impl Candidate<'_> {
    /// Whether the name holds one of `words`, alone or as two neighbours run together.
    fn is_called(&self, words: &str) -> bool {
        let name = self.name.to_lowercase();
        let own: Vec<&str> =
            name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let mut phrases = own.iter().map(|&word| word.to_owned()).chain(own.windows(2).map(<[&str]>::concat));
        phrases.any(|phrase| {
            words.split(' ').any(|word| word.strip_suffix('*').map_or(phrase == word, |stem| phrase.starts_with(stem)))
        })
    }

    fn is_scored(&self) -> bool {
        self.part.hints.default_score.is_some()
    }

    fn role_alone(&self) -> Role {
        let part = self.part;
        match part.kind {
            Kind::Pairs if part.hints.genetic || self.is_called("genetic*") => Role::Genetic,
            Kind::Pairs if self.is_called("domain* ddi") => Role::Domains,
            Kind::Pairs if self.is_called(REFERENCE_WORDS) || part.hints.curated => Role::Reference,
            Kind::Pairs if self.is_scored() && !part.has_baits && part.purifications == 0 => Role::Scores,
            Kind::Pairs => Role::Screen,
            Kind::Complexes => Role::Complexes,
            Kind::Ontology => Role::Ontology,
            Kind::Annotations => Role::Annotations,
            Kind::Expression => Role::Expression,
            Kind::Rates => Role::Rates,
            Kind::Homologs => Role::Homologs,
            Kind::Aliases => Role::Aliases,
            Kind::ProteinList if self.is_called("tested space searchspace") => Role::Tested,
            Kind::ProteinList => Role::Proteome,
            Kind::Runs => Role::Runs,
        }
    }

    /// Whether 5% of the smaller file's identifiers are in the other.
    fn meets(&self, other: &Self) -> bool {
        let (small, large) =
            if self.names.len() < other.names.len() { (self.names, other.names) } else { (other.names, self.names) };
        let enough = small.len().max(1).div_ceil(20);
        small.iter().filter(|name| large.find(name).is_some()).nth(enough - 1).is_some()
    }
}

pub fn roles(candidates: &[Candidate]) -> Vec<Role> {
    let mut roles: Vec<Role> = candidates.iter().map(|one| one.role.unwrap_or_else(|| one.role_alone())).collect();
    let open = || (0..candidates.len()).filter(|&index| candidates[index].role.is_none());
    for index in open().filter(|&index| is_other_species(index, candidates)) {
        roles[index] = Role::Species;
    }

    // A scored database beside a plain reference is there to be cut, not to judge by.
    let is_database = |index: usize| {
        let one = &candidates[index];
        one.role.is_none() && one.is_scored() && !one.is_called(REFERENCE_WORDS)
    };
    let references: Vec<usize> = (0..roles.len()).filter(|&index| roles[index] == Role::Reference).collect();
    if references.iter().any(|&index| !is_database(index)) {
        references.iter().filter(|&&index| is_database(index)).for_each(|&index| roles[index] = Role::Scores);
    }
    if references.is_empty() {
        open().filter(|&index| candidates[index].part.kind == Kind::Complexes).for_each(|index| {
            roles[index] = Role::Reference;
        });
    }
    roles
}

/// Whether a network stands on the far side of a homolog table from more of the other datasets than on its own.
fn is_other_species(index: usize, candidates: &[Candidate]) -> bool {
    let network = &candidates[index];
    let (homologs, others): (Vec<&Candidate>, Vec<&Candidate>) =
        candidates.iter().partition(|one| one.part.kind == Kind::Homologs);
    network.part.kind == Kind::Pairs
        && homologs.iter().filter(|table| table.meets(network)).any(|table| {
            let (near, far): (Vec<&&Candidate>, Vec<_>) =
                others.iter().filter(|other| other.meets(table)).partition(|other| other.meets(network));
            far.len() > near.len()
        })
}
