//! A cache of short spellings and their numbers, in which a look-up is one trip to memory and many can be under way.

pub const LONGEST: usize = 28;

/// A spelling of 1 to [`LONGEST`] bytes, followed by zeros.
pub type Key = [u64; 4];

const MOST_SLOTS: usize = 1 << 21;
const PROBES: usize = 8;

/// A key with the number in its last four bytes, or all zeros.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Slot([u64; 4]);

impl Slot {
    fn key(self) -> Key {
        let [a, b, c, d] = self.0;
        [a, b, c, d & 0xffff_ffff]
    }

    fn is_free(self) -> bool {
        self.0[0] == 0
    }
}

pub struct Spellings {
    /// A power of two long.
    slots: Vec<Slot>,
    filled: usize,
}

impl Spellings {
    pub fn new() -> Self {
        Self { slots: vec![Slot::default(); 1 << 10], filled: 0 }
    }

    /// Fetches the slots of many keys together, so that [`find`](Self::find) does not wait for each in turn.
    #[inline(never)]
    pub fn fetch(&self, hashes: &[u32]) {
        let mask = self.slots.len() - 1;
        std::hint::black_box(hashes.iter().fold(0, |all, &hash| all ^ self.slots[hash as usize & mask].0[0]));
    }

    #[inline(always)]
    pub fn find(&self, key: &Key, hash: u32) -> Option<u32> {
        for slot in self.probes(hash).map(|place| self.slots[place]) {
            if is_same(&slot.key(), key) {
                return Some((slot.0[3] >> 32) as u32);
            } else if slot.is_free() {
                break;
            }
        }
        None
    }

    /// A spelling that finds no room is left out.
    pub fn insert(&mut self, [a, b, c, d]: Key, number: u32) {
        if self.filled * 2 >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            let larger = Self { slots: vec![Slot::default(); 2 * self.slots.len()], filled: 0 };
            let filled = std::mem::replace(self, larger).slots.into_iter().filter(|slot| !slot.is_free());
            filled.for_each(|slot| self.file(slot));
        }
        self.file(Slot([a, b, c, d | u64::from(number) << 32]));
    }

    fn file(&mut self, slot: Slot) {
        if let Some(free) = self.probes(hash(&slot.key())).find(|&place| self.slots[place].is_free()) {
            self.slots[free] = slot;
            self.filled += 1;
        }
    }

    #[inline(always)]
    fn probes(&self, hash: u32) -> impl Iterator<Item = usize> + use<> {
        let mask = self.slots.len() - 1;
        (0..PROBES).map(move |step| (hash as usize).wrapping_add(step) & mask)
    }
}

/// `None` for a spelling that no key stands for.
#[inline]
pub fn key(spelling: &str) -> Option<Key> {
    let (bytes, mut key) = (spelling.as_bytes(), Key::default());
    bytemuck::bytes_of_mut(&mut key)[..LONGEST].get_mut(..bytes.len())?.copy_from_slice(bytes);
    (*bytes.first()? != 0 && *bytes.last()? != 0).then_some(key)
}

/// Comparing the arrays would call a function, which in WebAssembly goes byte by byte.
#[inline(always)]
pub fn is_same(one: &Key, other: &Key) -> bool {
    one.iter().zip(other).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
}

#[inline(always)]
pub fn hash(key: &Key) -> u32 {
    const ODD: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93];
    let mixed =
        (key[0] ^ key[3].rotate_left(29)).wrapping_mul(ODD[0]) ^ key[1].wrapping_mul(ODD[1]).rotate_left(32) ^ key[2];
    ((mixed ^ mixed >> 32).wrapping_mul(ODD[2]) >> 32) as u32
}
