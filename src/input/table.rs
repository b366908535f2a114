use super::{InputError, Ledger, Lines, Reason, Row, Rows, Sample, number};

/// A table's rows of data. Blank lines, the header and comments above it are not rows; titles, later comments and
/// repeats of the header go to the ledger.
pub struct Table<'a> {
    rows: Rows<'a>,
    header_line: u64,
    header_text: String,
    first_data_line: u64,
    has_begun: bool,
}

#[inline]
pub(super) fn is_comment(line: &str) -> bool {
    match line.as_bytes() {
        [b'#', ..] => !number::is_spreadsheet_error(line),
        [b'!', ..] | [b'`', b'`', b'`', ..] | [b's', b'e', b'p', b'=', ..] => true,
        _ => false,
    }
}

const TOTAL: Reason = Reason("total", "A row of totals");

#[inline]
fn is_total(first_cell: &str) -> bool {
    ["total", "totals", "total:", "grand total"].iter().any(|word| word.eq_ignore_ascii_case(first_cell))
}

impl<'a> Table<'a> {
    pub fn new(lines: Lines<'a>, sample: &Sample) -> Self {
        Self {
            rows: Rows::new(lines, sample.separator),
            header_line: sample.header_line,
            header_text: sample.header_text.clone(),
            first_data_line: sample.first_data_line,
            has_begun: false,
        }
    }

    /// For formats that have neither titles nor a header.
    pub fn headless(lines: Lines<'a>, separator: u8) -> Self {
        Self {
            rows: Rows::new(lines, separator),
            header_line: 0,
            header_text: String::new(),
            first_data_line: 0,
            has_begun: false,
        }
    }

    pub fn separator(&self) -> u8 {
        self.rows.separator
    }

    /// The whole lines that are in memory and have not been read.
    pub fn unread(&self) -> &[u8] {
        &self.rows.lines.block.as_bytes()[self.rows.lines.position..]
    }

    /// Whether a row that starts with this cell is one of data, whatever follows.
    pub fn marks_data(&self, cell: &str) -> bool {
        let header = self.header_text.trim_start_matches('"').strip_prefix(cell);
        !is_total(cell) && !is_comment(cell) && header.is_none_or(|rest| rest.starts_with(char::is_alphanumeric))
    }

    /// Moves past lines that the caller has read from [`unread`](Self::unread).
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.rows.lines.position += bytes;
        self.rows.lines.count += lines;
    }

    /// The caller enters each row that it is given in `ledger`.
    #[inline]
    pub fn next_row(&mut self, ledger: &mut Ledger) -> Result<Option<Row<'_>>, InputError> {
        while self.rows.advance()? {
            let Row { line, text, .. } = self.rows.row();
            if line < self.first_data_line {
                if line != self.header_line && !is_comment(text) {
                    ledger.set_aside(Reason::TITLE, line, text);
                }
            } else if text.trim_start_matches('\u{feff}') == self.header_text {
                ledger.set_aside(Reason::REPEATED_HEADER, line, text);
            } else if is_total(self.rows.row().get(0)) {
                ledger.set_aside(TOTAL, line, text);
            } else if is_comment(text) {
                if self.has_begun {
                    ledger.set_aside(Reason::COMMENT, line, text);
                }
            } else {
                self.has_begun = true;
                return Ok(Some(self.rows.row()));
            }
        }
        Ok(None)
    }
}
