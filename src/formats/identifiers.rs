use std::collections::BTreeMap;

use super::{
    ReadError, ReadOptions,
    spellings::{self, Spellings},
};
use crate::{
    input::{excerpt, number},
    model::{Interner, Names, Protein, Warning, identifier, limits, text},
};

/// Numbers a file's identifiers in the order met, normalising each short spelling once.
pub struct Identifiers<'a> {
    spellings: Spellings,
    names: Interner,
    renames: &'a BTreeMap<String, String>,
}

impl<'a> Identifiers<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { spellings: Spellings::new(), names: Interner::default(), renames: &options.renames }
    }

    /// `None` for a cell that names nothing.
    #[inline]
    pub fn number(&mut self, cell: &str) -> Result<Option<u32>, ReadError> {
        let Some(key) = spellings::key(cell) else { return self.number_afresh(cell) };
        if let Some(number) = self.spellings.find(&key, spellings::hash(&key)) {
            return Ok(Some(number));
        }
        Ok(self.number_afresh(cell)?.inspect(|&number| self.spellings.insert(key, number)))
    }

    /// For a caller that remembers the spelling itself.
    pub fn number_afresh(&mut self, cell: &str) -> Result<Option<u32>, ReadError> {
        if cell.contains('\u{fffd}') {
            let message = format!("“{}” holds a character that is not UTF-8. Save the file as UTF-8.", excerpt(cell));
            return Err(ReadError::new(message));
        }
        let renamed = self.renames.get(cell).map_or(cell, String::as_str);
        let is_name = |name: &str| {
            name.len() <= LONGEST && !name.contains(char::is_control) && !number::is_spreadsheet_error(name)
        };
        let number = identifier::normalise(renamed).filter(|name| is_name(name)).map(|name| self.names.intern(&name));
        limits::IDENTIFIERS.check(self.names.len() as u64)?;
        Ok(number)
    }

    pub fn name(&self, number: u32) -> &str {
        self.names.get(number)
    }

    /// How many numbers have been handed out.
    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// The sorted names, and the place among them of each number handed out.
    pub fn finish(self) -> (Names, Vec<Protein>) {
        self.names.finish()
    }
}

/// Longer cells are prose or damage. With the limit on identifiers, this keeps all names within 32-bit offsets.
const LONGEST: usize = 800;

/// The names that a spreadsheet turned into dates, each as a label that stands for itself, and a warning about them.
pub(super) fn dates(names: &Names) -> (Vec<(String, String)>, Option<Warning>) {
    let dates: Vec<&str> = names.iter().filter(|name| identifier::is_date(name)).collect();
    let warning = (!dates.is_empty()).then(|| {
        let message = format!(
            "A spreadsheet seems to have turned {} into dates: {}. They match no protein until you rename them.",
            text::counted(dates.len() as u64, "gene name"),
            text::listed(dates.iter().take(30)),
        );
        Warning::new("date-names", message)
    });
    (dates.iter().map(|&date| (date.to_owned(), date.to_owned())).collect(), warning)
}
