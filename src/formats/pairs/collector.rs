//! Takes rows one at a time, without allocating for any.

use std::{
    collections::BTreeMap,
    hash::{BuildHasher, Hash, Hasher},
};

use hashbrown::HashSet;

use super::{
    Plan, ScoreColumn,
    assemble::{Collected, Organism, assemble},
    cells,
    evidence::{Evidence, Observation},
    lane::Lane,
    plan::Record,
    selection::Selection,
};
use crate::{
    formats::{Identifiers, Parsed, ReadError, ReadOptions},
    input::{Ledger, Reason, Row, Table, number::Cell},
    model::{Assay, Interner, NameKind, ScoreInfo, SynonymsBuilder, identifier, limits},
};

pub const NOT_PROTEIN: Reason =
    Reason("not-protein", "Not a binding between two proteins, but one with RNA, DNA or a chemical");
const EXTRA_CELLS: Reason =
    Reason("extra-cells", "There are more cells than columns, as when a name or number holds the separator");
const SELF_PAIR: Reason = Reason("self-pair", "A protein paired with itself");
const GENETIC: Reason = Reason("genetic", "A genetic interaction, not a physical one");
const PHYSICAL: Reason = Reason("physical", "A physical interaction, where the genetic ones were asked for");
const CROSS_SPECIES: Reason = Reason("cross-species", "The two proteins come from different organisms");
pub const OTHER_ORGANISM: Reason = Reason("other-organism", "From another organism than the one being read");
const UNREADABLE: Reason = Reason("unreadable-score", "A score is not a number");
/// A column with more distinct cells is no longer counted.
pub(super) const MOST_VALUES: usize = 500_000;

/// One organism's rows. Which organism is the main one is known only at the end.
#[derive(Default)]
struct Group {
    taxon: Option<i64>,
    /// The rows as they would be entered if this organism were set aside.
    ledger: Ledger,
    parts: Vec<Evidence>,
    synonyms: SynonymsBuilder,
    /// Hashes of the cells that have been searched for synonyms.
    searched: HashSet<u64>,
}

struct Tally {
    column: usize,
    cells: Interner,
    rows: Vec<u64>,
}

pub struct Collector<'a> {
    plan: &'a Plan,
    options: &'a ReadOptions,
    pub ledger: Ledger,
    selection: Selection,
    scores: Vec<&'a ScoreColumn>,
    infos: Vec<ScoreInfo>,
    default_score: Option<usize>,
    unreadable: Ledger,
    identifiers: Identifiers<'a>,
    /// Sorted files repeat the first protein row after row.
    last_first: (String, Option<u32>),
    publications: Interner,
    /// The cell that the publications of `seen` are from. Databases keep a paper's rows together.
    last_cited: Option<String>,
    purifications: Interner,
    methods: Interner,
    /// For each method, whether it pulls down complexes. Databases group the rows of other methods alike.
    purifying: Vec<bool>,
    tallies: Vec<Tally>,
    groups: Vec<Group>,
    seen: Observation,
}

impl<'a> Collector<'a> {
    pub fn new(plan: &'a Plan, options: &'a ReadOptions) -> Result<Self, ReadError> {
        let selection = Selection::new(plan, options)?;
        let scores: Vec<&ScoreColumn> =
            plan.scores.iter().filter(|score| !(score.is_flag() && selection.is_by_flags())).collect();
        let mut infos: Vec<ScoreInfo> = scores.iter().map(|score| score.info.clone()).collect();
        for (name, &lower_is_better) in &options.lower_is_better {
            let info = infos.iter_mut().find(|info| info.name.eq_ignore_ascii_case(name));
            info.ok_or_else(|| ReadError::new(format!("There is no score “{name}” to turn round.")))?.lower_is_better =
                lower_is_better;
        }
        let tally = |column| Tally { column, cells: Interner::default(), rows: Vec::new() };
        Ok(Self {
            plan,
            options,
            ledger: Ledger::default(),
            selection,
            default_score: infos.iter().position(|info| Some(&info.name) == plan.hints.default_score.as_ref()),
            seen: Observation { scores: vec![None; scores.len()], ..Observation::default() },
            scores,
            infos,
            unreadable: Ledger::default(),
            identifiers: Identifiers::new(options),
            last_first: (String::new(), None),
            publications: Interner::default(),
            last_cited: None,
            purifications: Interner::default(),
            methods: Interner::default(),
            purifying: Vec::new(),
            tallies: plan.tallied().into_iter().map(tally).collect(),
            groups: Vec::new(),
        })
    }

    pub(super) fn lane(&self, table: &Table) -> Option<Box<Lane>> {
        Lane::new(self.plan, table.separator()).filter(|_| self.selection.takes_all())
    }

    /// Takes rows until none is left in memory, and says whether more may follow.
    pub(super) fn add_block(&mut self, table: &mut Table, mut lane: Option<&mut Lane>) -> Result<bool, ReadError> {
        while let Some(row) = table.next_row(&mut self.ledger)? {
            self.add(&row)?;
            if let Some(lane) = &mut lane {
                self.add_by_lane(lane, table)?;
            }
            if table.unread().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes rows of the first organism for as long as the lane can read them.
    fn add_by_lane(&mut self, lane: &mut Lane, table: &mut Table) -> Result<(), limits::Exceeded> {
        let Some(group) = self.groups.first_mut().filter(|first| first.ledger.has_examples()) else { return Ok(()) };
        let takes_any = self.options.all_organisms || self.plan.taxa.is_none();
        loop {
            let batch = lane.read(table.unread(), &mut |cell| {
                let is_own = table.marks_data(cell) && (takes_any || cells::taxon(cell) == group.taxon);
                is_own.then(|| self.identifiers.number_afresh(cell).ok()?)?
            });
            group.parts[0].extend(&batch, self.plan.has_baits, self.identifiers.count())?;
            group.ledger.repeat_reason(batch.ends.len() as u64);
            table.skip(batch.bytes, batch.ends.len() as u64);
            if batch.is_last {
                return Ok(());
            }
        }
    }

    /// Never inlined: browsers optimise a function between calls, so a loop over a whole file would stay slow.
    #[inline(never)]
    pub fn add(&mut self, row: &Row) -> Result<(), ReadError> {
        for Tally { column, cells, rows } in self.tallies.iter_mut().filter(|tally| tally.rows.len() <= MOST_VALUES) {
            let cell = cells.intern(row.get(*column)) as usize;
            rows.resize(cells.len(), 0);
            rows[cell] += 1;
        }
        let set_aside = match self.interpret(row) {
            Ok((record, taxon)) => self.keep(row, &record, taxon).map_err(|error| error.at(row.line, row.text))?,
            Err(reason) => Some(reason),
        };
        if let Some(reason) = set_aside {
            self.ledger.set_aside(reason, row.line, row.text);
        }
        Ok(())
    }

    #[inline]
    fn interpret<'r>(&mut self, row: &Row<'r>) -> Result<(Record<'r>, Option<i64>), Reason> {
        let plan = self.plan;
        if plan.most_cells.is_some_and(|most| row.len() > most && row.width() > most) {
            return Err(EXTRA_CELLS);
        }
        self.selection.place(row)?;
        let mut record = Record {
            ends: [row.get(plan.ends[0]), row.get(plan.ends[1])],
            bait: plan.has_baits.then_some(0),
            purification: plan.purification.map_or("", |column| row.get(column)),
            is_genetic: self.options.genetic,
        };
        if let Some(rule) = &plan.rule {
            rule(row, &mut record)?;
            if plan.ends_are_chosen {
                record.ends = plan.ends.map(|column| row.get(column));
            }
        }
        if record.is_genetic != self.options.genetic {
            return Err(if record.is_genetic { GENETIC } else { PHYSICAL });
        }
        match plan
            .taxa
            .filter(|_| !self.options.all_organisms)
            .map(|columns| columns.map(|column| cells::taxon(row.get(column))))
        {
            Some([Some(a), Some(b)]) if a != b => Err(CROSS_SPECIES),
            Some([a, b]) => Ok((record, a.or(b))),
            None => Ok((record, None)),
        }
    }

    /// Keeps the row, unless its identifiers give a reason not to.
    #[inline]
    fn keep(&mut self, row: &Row, record: &Record, taxon: Option<i64>) -> Result<Option<Reason>, ReadError> {
        if self.last_first.0 != record.ends[0] {
            self.last_first.0.clear();
            self.last_first.0.push_str(record.ends[0]);
            self.last_first.1 = self.identifiers.number(record.ends[0])?;
        }
        let (Some(a), Some(b)) = (self.last_first.1, self.identifiers.number(record.ends[1])?) else {
            return Ok(Some(Reason::NO_IDENTIFIER));
        };
        if a == b && !self.options.keep_self_pairs {
            return Ok(Some(SELF_PAIR));
        }
        (self.seen.ends, self.seen.bait) = ([a, b], record.bait);
        self.observe(row, record)?;

        let position = self.groups.iter().position(|group| group.taxon == taxon).unwrap_or_else(|| {
            self.groups.push(Group { taxon, ..Group::default() });
            self.groups.len() - 1
        });
        let group = &mut self.groups[position];
        group.ledger.set_aside(OTHER_ORGANISM, row.line, row.text);
        for &part in &self.selection.parts {
            if part as usize >= group.parts.len() {
                limits::DATASETS.check(u64::from(part) + 1).map_err(too_many_parts)?;
                group.parts.resize_with(part as usize + 1, || Evidence::new(&self.infos));
            }
            group.parts[part as usize].push(&self.seen, self.identifiers.count())?;
        }
        for (columns, end) in self.plan.other_names.iter().zip([a, b]).filter(|(columns, _)| !columns.is_empty()) {
            if group.searched.insert(hash_of_cells(end, row, columns)) {
                group.add_synonyms(self.identifiers.name(end), row, columns, self.plan)?;
            }
        }
        Ok(None)
    }

    #[inline]
    fn observe(&mut self, row: &Row, record: &Record) -> Result<(), ReadError> {
        let (plan, seen) = (self.plan, &mut self.seen);
        for (value, score) in seen.scores.iter_mut().zip(&self.scores) {
            let cell = score.read(row, plan.decimal);
            *value = cell.number();
            match cell {
                Cell::Ambiguous => return Err(ReadError::ambiguous_number(row.get(score.column))),
                Cell::Text if !score.is_tentative => {
                    self.unreadable.set_aside(UNREADABLE, row.line, row.get(score.column))
                }
                Cell::Number(_) | Cell::Missing | Cell::Text => {}
            }
        }
        let cited = plan.publication.map(|column| row.get(column));
        if let Some(cell) = cited.filter(|_| cited != self.last_cited.as_deref()) {
            cell.clone_into(self.last_cited.get_or_insert_default());
            seen.publications.clear();
            cells::publications(cell, |name| seen.publications.push(self.publications.intern(name)));
            if seen.publications.is_empty() {
                seen.publications.push(self.publications.intern(""));
            }
        }
        let mut is_purified = !record.purification.is_empty();
        if let Some(column) = plan.method {
            let score = self.default_score.and_then(|position| seen.scores[position]);
            let method = self.methods.intern(row.get(column));
            if method as usize == self.purifying.len() {
                self.purifying.push(cells::assay(row.get(column)) == Some(Assay::CoComplex));
            }
            seen.method = Some((method, score));
            is_purified &= plan.purification.is_some() || self.purifying[method as usize];
        }
        seen.purification =
            (is_purified && record.bait.is_some()).then(|| self.purifications.intern(record.purification));
        Ok(())
    }

    pub fn finish(self) -> Result<Parsed, ReadError> {
        let (names, places) = self.identifiers.finish();
        let mut organisms = Vec::new();
        for Group { taxon, ledger, parts, synonyms, .. } in self.groups {
            let mut finished = BTreeMap::new();
            for (number, evidence) in (0..).zip(parts) {
                let part = evidence.finish(&places, [&self.publications, &self.purifications, &self.methods])?;
                finished.insert(self.selection.names.get(number).to_owned(), part);
            }
            organisms.push(Organism { taxon, ledger, parts: finished, synonyms: synonyms.finish() });
        }
        let counted = |tally: &Tally| {
            (0..).zip(&tally.rows).map(|(cell, &rows)| (tally.cells.get(cell).to_owned(), rows)).collect()
        };
        let tallies = self.tallies.iter().map(counted).collect();
        let collected = Collected { names, organisms, ledger: self.ledger, unreadable: self.unreadable, tallies };
        assemble(self.plan, self.options, &self.selection.names, collected)
    }
}

impl Group {
    fn add_synonyms(
        &mut self,
        protein: &str,
        row: &Row,
        columns: &[(usize, NameKind)],
        plan: &Plan,
    ) -> Result<(), ReadError> {
        self.synonyms.add(protein, protein, NameKind::Identifier);
        for &(column, kind) in columns {
            let cell = row.get(column);
            let mut add = |name: &str, kind| {
                if let Some(name) = identifier::normalise(name).filter(|name| name.len() < 40 && !name.contains(' ')) {
                    self.synonyms.add(protein, &name, kind);
                }
            };
            match plan.name_cutter {
                Some(cut) => cut(cell, kind, &mut add),
                None => cell.split('|').for_each(|name| add(name, kind)),
            }
            limits::IDENTIFIERS.check(self.synonyms.distinct_names() as u64)?;
        }
        Ok(())
    }
}

fn hash_of_cells(protein: u32, row: &Row, columns: &[(usize, NameKind)]) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    protein.hash(&mut hasher);
    columns.iter().for_each(|&(column, _)| row.get(column).hash(&mut hasher));
    hasher.finish()
}

fn too_many_parts(limit: limits::Exceeded) -> ReadError {
    ReadError::new(format!("{limit} The column has too many values to split by, so make subsets."))
}
