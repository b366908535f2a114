//! A short cut for the rows that make up the largest files: two short names, then numbers.
//!
//! It takes each step for a batch of rows, and stops at any row that needs the general reader.

use wide::u8x16;

use super::Plan;
use crate::{
    formats::spellings::{self, Key, Spellings},
    input::number::Decimal,
    model::Scale,
};

const KEY_BYTES: usize = size_of::<Key>();
pub const MOST_ROWS: usize = 256;
/// From any offset on, a mask that keeps the first bytes of a key.
static MASKS: [[u8; KEY_BYTES]; 2] = [[0xff; KEY_BYTES], [0; KEY_BYTES]];

pub struct Lane {
    separator: u8,
    score_columns: usize,
    spellings: Spellings,
    /// How many rows to cut next. Those past a row that stops the lane are cut in vain, so this then starts small.
    ahead: usize,
    /// The names to look up. Sorted files repeat the first one row after row, and such a repeat is left out.
    keys: [Key; 2 * MOST_ROWS],
    hashes: [u32; 2 * MOST_ROWS],
    numbers: [u32; 2 * MOST_ROWS],
    /// Where each row starts, and where the last one ends.
    starts: [usize; MOST_ROWS + 1],
    /// As places among the keys, until they are looked up.
    ends: [[u32; 2]; MOST_ROWS],
    scores: Vec<f64>,
}

/// Consecutive rows.
pub struct Batch<'a> {
    pub bytes: usize,
    pub ends: &'a [[u32; 2]],
    /// Row by row.
    pub scores: &'a [f64],
    /// Whether the next row is one that the lane cannot read.
    pub is_last: bool,
}

impl Lane {
    /// `None` unless the plan reads nothing but the first two columns and the plain numbers that follow them.
    pub fn new(plan: &Plan, separator: u8) -> Option<Box<Self>> {
        let are_numbers = (2..).zip(&plan.scores).all(|(column, score)| {
            score.column == column && !score.is_listed && matches!(score.info.scale, Scale::Plain | Scale::Thousandths)
        });
        let is_plain = plan.ends == [0, 1]
            && plan.taxa.is_none_or(|taxa| taxa == plan.ends)
            && plan.rule.is_none()
            && plan.purification.is_none()
            && plan.tallied().is_empty()
            && plan.other_names.iter().all(Vec::is_empty)
            && plan.decimal != Some(Decimal::Comma);
        (are_numbers && is_plain).then(|| {
            Box::new(Self {
                separator,
                score_columns: plan.scores.len(),
                spellings: Spellings::new(),
                ahead: 1,
                keys: [Key::default(); 2 * MOST_ROWS],
                hashes: [0; 2 * MOST_ROWS],
                numbers: [0; 2 * MOST_ROWS],
                starts: [0; MOST_ROWS + 1],
                ends: [[0; 2]; MOST_ROWS],
                scores: vec![0.0; MOST_ROWS * plan.scores.len()],
            })
        })
    }

    /// Reads the rows that `text` starts with. `learn` gives the number of a new cell, unless its rows need more care.
    pub fn read(&mut self, text: &[u8], learn: &mut dyn FnMut(&str) -> Option<u32>) -> Batch<'_> {
        let (rows, keys) = self.cut(text);
        self.spellings.fetch(&self.hashes[..keys]);
        let rows = self.look_up(rows, keys, learn);
        let is_last = rows < self.ahead;
        self.ahead = (2 * rows).clamp(1, MOST_ROWS);
        let (ends, scores) = (&self.ends[..rows], &self.scores[..rows * self.score_columns]);
        Batch { bytes: self.starts[rows], ends, scores, is_last }
    }

    /// Gives the numbers of rows and of keys. Never inlined, as browsers optimise a function only between its calls.
    #[inline(never)]
    fn cut(&mut self, text: &[u8]) -> (usize, usize) {
        let (separator, columns, mut rest) = (self.separator, self.score_columns, text);
        let (mut count, mut last_first) = (0, (Key::default(), 0));
        for row in 0..self.ahead.min(MOST_ROWS) {
            let Some(([first, second], after)) = cut_row(rest, separator, &mut self.scores[row * columns..][..columns])
            else {
                return (row, count);
            };
            let mut list = |key: Key| {
                (self.keys[count], self.hashes[count]) = (key, spellings::hash(&key));
                count += 1;
                count as u32 - 1
            };
            if !spellings::is_same(&first, &last_first.0) {
                last_first = (first, list(first));
            }
            self.ends[row] = [last_first.1, list(second)];
            rest = after;
            self.starts[row + 1] = text.len() - rest.len();
        }
        (self.ahead, count)
    }

    /// Gives the number of rows before the first with a name that it cannot number, or with one protein twice.
    #[inline(never)]
    fn look_up(&mut self, rows: usize, keys: usize, learn: &mut dyn FnMut(&str) -> Option<u32>) -> usize {
        let mut known = 0;
        while known < keys.min(2 * MOST_ROWS) {
            let found = self.spellings.find(&self.keys[known], self.hashes[known]);
            let Some(number) = found.or_else(|| self.learn(self.keys[known], learn)) else { break };
            self.numbers[known] = number;
            known += 1;
        }
        let numbers = &self.numbers[..known];
        for (row, ends) in self.ends[..rows].iter_mut().enumerate() {
            match ends.map(|place| numbers.get(place as usize)) {
                [Some(&a), Some(&b)] if a != b => *ends = [a, b],
                _ => return row,
            }
        }
        rows
    }

    #[cold]
    fn learn(&mut self, key: Key, learn: &mut dyn FnMut(&str) -> Option<u32>) -> Option<u32> {
        let spelling = str::from_utf8(bytemuck::bytes_of(&key)).ok()?.trim_end_matches('\0');
        let cell = spelling.strip_prefix('"').map_or(Some(spelling), |rest| rest.strip_suffix('"'))?;
        let is_bare = cell.is_ascii() && !cell.contains('"') && cell.starts_with(char::is_alphanumeric);
        is_bare.then(|| learn(cell))?.inspect(|&number| self.spellings.insert(key, number))
    }
}

/// The names of the row that `text` starts with, and the text after its line's ending.
#[inline(always)]
fn cut_row<'a>(text: &'a [u8], separator: u8, scores: &mut [f64]) -> Option<([Key; 2], &'a [u8])> {
    let names: &[u8; 2 * KEY_BYTES + 1] = text.first_chunk()?;
    let (first, length) = key(names.first_chunk()?, separator)?;
    let (second, more) = key(names[length + 1..].first_chunk()?, separator)?;
    let mut rest = &text[length + 1 + more..];
    for score in scores {
        (*score, rest) = number(rest.strip_prefix(&[separator])?)?;
    }
    let ([b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) = rest else { return None };
    (names[length] == separator).then_some(([first, second], after))
}

/// The bytes up to a separator, space or control character, and how many they are.
#[inline(always)]
fn key(bytes: &[u8; KEY_BYTES], separator: u8) -> Option<(Key, usize)> {
    let halves: [u8x16; 2] = bytemuck::cast(*bytes);
    let stops =
        |half: u8x16| (half.simd_eq(u8x16::splat(separator)) | half.min(u8x16::splat(b' ')).simd_eq(half)).to_bitmask();
    let length = (stops(halves[0]) | stops(halves[1]) << 16).trailing_zeros() as usize;
    (1..=spellings::LONGEST).contains(&length).then(|| {
        let mask: [u8x16; 2] = bytemuck::pod_read_unaligned(&MASKS.as_flattened()[KEY_BYTES - length..][..KEY_BYTES]);
        (bytemuck::cast([halves[0] & mask[0], halves[1] & mask[1]]), length)
    })
}

/// The number that `bytes` start with, and what follows it.
#[inline(always)]
fn number(bytes: &[u8]) -> Option<(f64, &[u8])> {
    let mut whole = 0;
    for (length, &byte) in bytes.iter().enumerate().take(8) {
        match byte {
            b'0'..=b'9' => whole = whole * 10 + i32::from(byte - b'0'),
            ..=b' ' if length > 0 => return Some((f64::from(whole), &bytes[length..])),
            _ => break,
        }
    }
    any_number(bytes)
}

#[inline(never)]
fn any_number(bytes: &[u8]) -> Option<(f64, &[u8])> {
    let (quote, bytes) = bytes.split_at(usize::from(bytes.starts_with(b"\"")));
    let (value, length) = fast_float2::parse_partial::<f64, _>(bytes).ok().filter(|(value, _)| value.is_finite())?;
    Some((value + 0.0, bytes[length..].strip_prefix(quote)?))
}
