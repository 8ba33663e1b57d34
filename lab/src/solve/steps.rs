//! Slides and flights, as the pair of points that each swaps.

use merels::engine::lab::{from_bits, to_bits};
use merels::rules::Board;

use super::solver::singles;

/// The lines between neighbouring points. A set of them is the bits of a `u64`.
pub struct Edges {
    ends: [u32; 64],
    /// By each byte of a set of points: the edges with one end in it, and with any end in it.
    leaving: [[u64; 256]; 4],
    touching: [[u64; 256]; 4],
}

impl Edges {
    pub fn new(board: Board) -> Edges {
        let onward = |from: u32| {
            let neighbours = singles(to_bits(board.neighbours(from_bits(from))));
            neighbours.filter(move |&to| to > from).map(move |to| from | to)
        };
        let mut edges = singles(to_bits(board.points())).flat_map(onward);
        let ends = [(); 64].map(|()| edges.next().unwrap_or(0));
        let by_byte = |counts: fn(u32) -> bool| {
            std::array::from_fn(|nth| {
                std::array::from_fn(|byte| {
                    let within = |edge: &usize| ends[*edge] & (byte as u32) << (8 * nth);
                    let chosen = (0..64).filter(|edge| counts(within(edge).count_ones()));
                    chosen.fold(0, |edges, edge| edges | 1 << edge)
                })
            })
        };
        Edges { ends, leaving: by_byte(|ends| ends == 1), touching: by_byte(|ends| ends > 0) }
    }

    /// The edges with exactly one end among `points`.
    #[inline]
    pub fn leaving(&self, points: u32) -> u64 {
        let bytes = points.to_le_bytes();
        (0..4).fold(0, |edges, nth| edges ^ self.leaving[nth][usize::from(bytes[nth])])
    }

    /// The edges with an end among `points`.
    #[inline]
    pub fn touching(&self, points: u32) -> u64 {
        let bytes = points.to_le_bytes();
        (0..4).fold(0, |edges, nth| edges | self.touching[nth][usize::from(bytes[nth])])
    }

    /// Calls `visit` with the two ends of each of `edges`.
    #[inline(always)]
    pub fn for_each(&self, mut edges: u64, mut visit: impl FnMut(u32)) {
        while edges != 0 {
            visit(self.ends[edges.trailing_zeros() as usize % 64]);
            edges &= edges - 1;
        }
    }
}

/// Calls `visit` with the two ends of each flight from one of `men` to one of `targets`.
#[inline(always)]
pub fn for_each_flight(men: u32, targets: u32, mut visit: impl FnMut(u32)) {
    singles(men).for_each(|from| singles(targets).for_each(|to| visit(from | to)));
}
