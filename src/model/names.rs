use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use serde::{Deserialize, Serialize};

use crate::graph::{Node, packed};

/// An index into [`Names`]. Since names are sorted, ties broken by number are broken by name.
pub type Protein = Node;

/// Distinct names, sorted by bytes, so that no number depends on the order of rows or files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Names {
    text: String,
    #[serde(with = "packed")]
    ends: Vec<u32>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn get(&self, protein: Protein) -> &str {
        let start = protein.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[protein as usize] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len() as Protein).map(|protein| self.get(protein))
    }

    /// The protein with exactly this name.
    pub fn find(&self, name: &str) -> Option<Protein> {
        let (mut low, mut high) = (0, self.len() as Protein);
        while low < high {
            let middle = low.midpoint(high);
            match self.get(middle).cmp(name) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return Some(middle),
            }
        }
        None
    }

    /// The names that pass, and for each of these names how many before it do.
    pub fn filtered(&self, keep: &[bool]) -> (Self, Vec<Protein>) {
        let mut kept = Self::default();
        let place = |(name, &is_kept): (&str, &bool)| {
            let place = kept.len() as Protein;
            if is_kept {
                kept.push(name);
            }
            place
        };
        let places = self.iter().zip(keep).map(place).collect();
        (kept, places)
    }

    fn push(&mut self, name: &str) {
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
    }
}

/// Numbers names in the order met.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    met: Names,
    table: HashTable<Filed>,
    hasher: RandomState,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
struct Filed {
    key: u128,
    number: u32,
}

/// A key holds a name of up to this many bytes whole, which spares a trip to memory for its text.
const SHORT: usize = 15;

impl Interner {
    pub fn with_capacity(names: usize) -> Self {
        Self { table: HashTable::with_capacity(names), ..Self::default() }
    }

    pub fn intern(&mut self, name: &str) -> u32 {
        let key = self.key(name);
        self.find_keyed(name, key).unwrap_or_else(|| {
            let (number, hasher) = (self.met.len() as u32, &self.hasher);
            self.met.push(name);
            self.table.insert_unique(hasher.hash_one(key), Filed { key, number }, |other| hasher.hash_one(other.key));
            number
        })
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<u32> {
        self.find_keyed(name, self.key(name))
    }

    #[inline]
    fn find_keyed(&self, name: &str, key: u128) -> Option<u32> {
        let is_it = |&filed: &Filed| { filed.key } == key && (name.len() <= SHORT || self.get(filed.number) == name);
        self.table.find(self.hasher.hash_one(key), is_it).map(|filed| filed.number)
    }

    /// The length, with the bytes of a short name or the hash of a long one.
    #[inline]
    fn key(&self, name: &str) -> u128 {
        let bytes = name.as_bytes();
        let (low, high) = match (bytes.first_chunk(), bytes.last_chunk()) {
            _ if bytes.len() > SHORT => (self.hasher.hash_one(name), 0),
            (Some(&first), Some(&last)) => (u64::from_le_bytes(first), u64::from_le_bytes(last) >> 8),
            _ => (bytes.iter().fold(0, |all, &byte| all << 8 | u64::from(byte)), 0),
        };
        (bytes.len().min(SHORT + 1) as u128) << 120 | u128::from(high) << 64 | u128::from(low)
    }

    pub fn get(&self, number: u32) -> &str {
        self.met.get(number)
    }

    pub fn len(&self) -> usize {
        self.met.len()
    }

    pub fn is_empty(&self) -> bool {
        self.met.is_empty()
    }

    /// The sorted names, and the place among them of each number handed out.
    pub fn finish(self) -> (Names, Vec<Protein>) {
        // Their first bytes settle the order of most names, without a look at the text.
        let opening =
            |name: &str| u128::from_be_bytes(std::array::from_fn(|at| *name.as_bytes().get(at).unwrap_or(&0)));
        let mut order: Vec<(u128, u32)> = self.met.iter().map(opening).zip(0..).collect();
        order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| self.met.get(a.1).cmp(self.met.get(b.1))));
        let mut names = Names::default();
        let mut places = vec![0; order.len()];
        for (_, number) in order {
            places[number as usize] = names.len() as Protein;
            names.push(self.met.get(number));
        }
        (names, places)
    }
}
