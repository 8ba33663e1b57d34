//! What earlier searches found, by position.

use crate::rules::{Point, Position, Side};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub value: i16,
    /// The best turn's code, or 0.
    pub turn: u16,
    pub depth: u8,
    pub bound: Bound,
    pub age: u8,
}

/// Pairs of entries: the deepest of this search, and the latest.
pub struct Transpositions {
    pairs: Vec<[Entry; 2]>,
    shift: u32,
    age: u8,
}

impl Transpositions {
    /// A table of 2^`bits` entries, of 16 bytes each.
    pub fn new(bits: u32) -> Transpositions {
        Transpositions {
            pairs: vec![Default::default(); 1 << (bits - 1)],
            shift: 65 - bits,
            age: 0,
        }
    }

    pub fn clear(&mut self) {
        self.pairs.fill(Default::default());
    }

    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.pairs[self.index(key)].iter().find(|entry| entry.key == key).copied()
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let [deepest, latest] = &mut self.pairs[index];
        let displaces =
            deepest.key == entry.key || deepest.age != self.age || entry.depth >= deepest.depth;
        *(if displaces { deepest } else { latest }) = Entry { age: self.age, ..entry };
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }
}

/// The whole position in 59 bits, so that two never share a key. Only Morabaraba's barred slides
/// are hashed in.
#[inline]
pub fn key(position: &Position) -> u64 {
    let side = position.side_to_move();
    let half = |side| u64::from(position.men(side).0) | u64::from(position.in_hand(side)) << 25;
    let key = half(side) | half(!side) << 29 | u64::from(side == Side::White) << 58;
    if !position.rules().bars_shuttling {
        return key;
    }
    let code = |(from, to): (Point, Point)| (from.index() << 5 | to.index()) as u64;
    let bar = |side| position.barred(side).map_or(0, code);
    key ^ scramble(bar(side) << 10 | bar(!side))
}

/// Spreads every bit of `value` over the result.
pub fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 31).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (value ^ value >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}
