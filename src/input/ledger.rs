use serde::{Deserialize, Serialize};

/// What became of a file's rows: `rows` is `kept` plus every `dropped` count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub rows: u64,
    pub kept: u64,
    /// Kept rows that repeated a pair and were merged into it.
    pub merged: u64,
    pub dropped: Vec<Dropped>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dropped {
    /// Stable, for scripts: `self-pair`.
    pub reason: String,
    /// The reason in plain words.
    pub explanation: String,
    pub rows: u64,
    /// The first few, as line number and text.
    pub examples: Vec<(u64, String)>,
}

/// Why a row is set aside: a stable code, then plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub &'static str, pub &'static str);

impl Reason {
    pub const TITLE: Self = Self("title", "A title or note above the table");
    pub const COMMENT: Self = Self("comment", "A comment among the rows");
    pub const REPEATED_HEADER: Self = Self("repeated-header", "The header again");
    pub const NO_IDENTIFIER: Self = Self("missing-identifier", "An identifier is missing");
}

const EXAMPLES: usize = 3;

impl Ledger {
    #[inline]
    pub fn keep(&mut self) {
        self.rows += 1;
        self.kept += 1;
    }

    pub fn set_aside(&mut self, reason: Reason, line: u64, text: &str) {
        self.rows += 1;
        let dropped = self.entry(reason.0, reason.1);
        dropped.rows += 1;
        if dropped.examples.len() < EXAMPLES {
            dropped.examples.push((line, excerpt(text)));
        }
    }

    /// Whether the first reason has all the examples that it keeps.
    pub fn has_examples(&self) -> bool {
        self.dropped.first().is_some_and(|first| first.examples.len() == EXAMPLES)
    }

    /// Sets more rows aside for the first reason.
    pub fn repeat_reason(&mut self, rows: u64) {
        self.rows += rows;
        self.dropped[0].rows += rows;
    }

    /// Adds the rows of `other`. Reasons end up sorted.
    pub fn absorb(&mut self, other: Self) {
        self.rows += other.rows;
        self.kept += other.kept;
        self.merged += other.merged;
        for more in other.dropped {
            let dropped = self.entry(&more.reason, &more.explanation);
            dropped.rows += more.rows;
            dropped.examples.extend(more.examples);
            dropped.examples.sort();
            dropped.examples.truncate(EXAMPLES);
        }
        self.dropped.sort_by(|a, b| a.reason.cmp(&b.reason));
    }

    fn entry(&mut self, reason: &str, explanation: &str) -> &mut Dropped {
        match self.dropped.iter().position(|dropped| dropped.reason == reason) {
            Some(known) => &mut self.dropped[known],
            None => self.dropped.push_mut(Dropped {
                reason: reason.to_owned(),
                explanation: explanation.to_owned(),
                rows: 0,
                examples: Vec::new(),
            }),
        }
    }
}

/// The start of a line or cell, short enough for a message and without control characters but the tab.
pub fn excerpt(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() && letter != '\t' { ' ' } else { letter };
    let mut letters = text.trim_end().chars().map(printable);
    let start: String = letters.by_ref().take(160).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
