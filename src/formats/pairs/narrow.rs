//! Merges repeats in linear time and a third of the memory where a row fits in 32 bits, as STRING's do.

use crate::{
    model::{Network, Pair, Protein, Values},
    stats::sizes_to_starts,
};

/// Does what [`Network::renumbered`] does, in place, for distinct `numbers`. False, with nothing done, unless there are
/// at most 65,536 proteins and no evidence but one score in whole numbers.
pub fn renumber(rows: &mut Network, numbers: &[Protein]) -> bool {
    let has_more = !rows.baits.is_empty() || !rows.publications.by_pair.is_empty() || numbers.len() > 1 << 16;
    let (pairs, scores) = match &mut rows.scores[..] {
        [only] if !has_more && !only.info.lower_is_better => match &mut only.values {
            Values::Whole(scores) => (&mut rows.pairs, scores),
            Values::Real(_) => return false,
        },
        _ => return false,
    };

    let mut buckets = Buckets { ends: vec![0; numbers.len()], entries: vec![[0; 2]; pairs.len()] };
    pairs.chunks_mut(BATCH).for_each(|pairs| buckets.count(pairs, numbers));
    sizes_to_starts(&mut buckets.ends);
    pairs.chunks(BATCH).zip(scores.chunks(BATCH)).for_each(|(pairs, scores)| buckets.fill(pairs, scores));

    pairs.clear();
    scores.clear();
    let mut partners = Partners { best: vec![0; numbers.len()], marks: vec![0; numbers.len().div_ceil(64)] };
    let mut start = 0;
    for (low, &end) in (0..).zip(&buckets.ends) {
        if end > start {
            partners.merge(low, &buckets.entries[start..end], pairs, scores);
        }
        start = end;
    }
    pairs.shrink_to_fit();
    scores.shrink_to_fit();
    true
}

/// Rows are passed in batches to functions that are never inlined, as browsers optimise a function between its calls.
const BATCH: usize = 4096;

/// For each lower protein, the higher one of each row and its score, raised by one so that a missing score is 0.
struct Buckets {
    ends: Vec<usize>,
    entries: Vec<[u16; 2]>,
}

impl Buckets {
    #[inline(never)]
    fn count(&mut self, pairs: &mut [Pair], numbers: &[Protein]) {
        for pair in pairs {
            *pair = Pair::new(numbers[pair.low() as usize], numbers[pair.high() as usize]);
            self.ends[pair.low() as usize] += 1;
        }
    }

    #[inline(never)]
    fn fill(&mut self, pairs: &[Pair], scores: &[u16]) {
        for (pair, score) in pairs.iter().zip(scores) {
            let end = &mut self.ends[pair.low() as usize];
            self.entries[*end] = [pair.high() as u16, score.wrapping_add(1)];
            *end += 1;
        }
    }
}

/// Marking a bucket's proteins in a bit set sorts them and drops the repeats at once. All zeros between buckets.
struct Partners {
    best: Vec<u16>,
    marks: Vec<u64>,
}

impl Partners {
    #[inline(never)]
    fn merge(&mut self, low: Protein, bucket: &[[u16; 2]], pairs: &mut Vec<Pair>, scores: &mut Vec<u16>) {
        for &[high, score] in bucket {
            let high = usize::from(high);
            self.best[high] = self.best[high].max(score);
            self.marks[high / 64] |= 1 << (high % 64);
        }
        for (word, marks) in self.marks.iter_mut().enumerate().skip(low as usize / 64) {
            while *marks != 0 {
                let high = word * 64 + marks.trailing_zeros() as usize;
                *marks &= *marks - 1;
                pairs.push(Pair::new(low, high as Protein));
                scores.push(std::mem::take(&mut self.best[high]).wrapping_sub(1));
            }
        }
    }
}
