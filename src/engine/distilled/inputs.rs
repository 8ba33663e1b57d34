//! What the distilled networks see of a position of the standard game.

use crate::rules::{PointSet, Position, Rules};

const LINES: usize = 0;
const POINTS: usize = LINES + 16 * 27;
const HANDS: usize = POINTS + 24 * 32;
const MEN_LEFT: usize = HANDS + 19;
const ROOM: usize = MEN_LEFT + 7 * 7;
const THREATS: usize = ROOM + 2 * 13;

/// How many inputs there are, on or off.
pub const INPUTS: usize = THREATS + 3 * 3;
/// How many are on in any position.
pub const ACTIVE: usize = 16 + 24 + 5;
/// The number of networks. Each knows one part of the game.
pub const PARTS: usize = 24;

/// A position as the networks know it.
#[derive(Clone, Copy)]
pub struct View {
    /// The men on the board as bits, the mover's first.
    pub men: [u32; 2],
    /// The men in both hands together. The mover has the odd one.
    pub in_hand: u8,
}

impl View {
    /// The view of a position whose stage occurs in the standard game.
    #[inline(always)]
    pub fn of(position: &Position) -> View {
        let side = position.side_to_move();
        View {
            men: [position.men(side).0, position.men(!side).0],
            in_hand: position.in_hand(side) + position.in_hand(!side),
        }
    }

    /// The men that each side has left.
    #[inline(always)]
    pub fn men_left(self) -> [usize; 2] {
        let left = |men: u32, hand: u8| men.count_ones() as usize + usize::from(hand);
        [left(self.men[0], self.in_hand.div_ceil(2)), left(self.men[1], self.in_hand / 2)]
    }

    /// Which network judges the position.
    #[inline(always)]
    pub fn part(self) -> usize {
        const CROSSINGS: u32 = 0xAA00;
        if self.in_hand > 0 {
            return 9 - usize::from(self.in_hand.min(9));
        }
        let [own, enemy] = self.men.map(|men| (men.count_ones(), (men & CROSSINGS).count_ones()));
        // The larger middle games have a network for the side that looks better, and one for the other.
        let pair = |nth: usize| 9 + 2 * nth + usize::from(own > enemy);
        match (own.0.min(enemy.0), own.0.max(enemy.0)) {
            (9.., _) => pair(0),
            (8, 9..) => pair(1),
            (8, _) => pair(2),
            (7, 8..) => pair(3),
            (7, _) => pair(4),
            (6, _) => pair(5),
            (weaker, _) => 26 - weaker.max(3) as usize,
        }
    }

    /// Maps all 16 mirror images of a position to one of them, so that a network has less to learn.
    #[inline(always)]
    pub fn turned_upright(self) -> View {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let (own, taken) = (self.men[0].to_le_bytes(), (self.men[0] | self.men[1]).to_le_bytes());
        // The middle square comes first in the comparison, since it matters most.
        let bytes = [own[2], taken[2], own[0], taken[0], own[1], taken[1], 0, 0];
        let swap = |bits: u64, by: u32, mask: u64| {
            (bits & (mask * BYTES)) << by | (bits >> by) & (mask * BYTES)
        };
        let rotate = |bits: u64, by: u32| {
            let low = ((1 << by) - 1) * BYTES;
            (bits << by) & !low | (bits >> (8 - by)) & low
        };
        let plain = u64::from_le_bytes(bytes);
        let mirrored = rotate(swap(swap(swap(plain, 4, 0x0F), 2, 0x33), 1, 0x55), 1);
        let mut best = 0;
        for image in [plain, mirrored] {
            for image in [image, rotate(image, 2), rotate(image, 4), rotate(image, 6)] {
                let inside_out = image >> 32 << 32 | u64::from((image as u32).rotate_left(16));
                best = best.max(image).max(inside_out);
            }
        }
        let bytes = best.to_le_bytes();
        let squares = |n: usize| u32::from_le_bytes([bytes[2 + n], bytes[4 + n], bytes[n], 0]);
        View { men: [squares(0), squares(0) ^ squares(1)], ..self }
    }

    /// The inputs that are on: the men on each line, each point's part in the position, and counts.
    #[inline(always)]
    pub fn inputs(self) -> [u16; ACTIVE] {
        let board = const { Rules::new(crate::rules::Variant::Nine) }.board();
        let [own, enemy] = self.men;
        let empty = !(own | enemy) & board.points().0;
        // No `map` on arrays here: it is not always inlined, and this is the search's inner loop.
        let mill_points =
            [board.mill_points(PointSet(own)).0, board.mill_points(PointSet(enemy)).0];
        let beside = |points: u32| board.neighbours(PointSet(points)).0;
        let (reach, mobile) = ([beside(own) & empty, beside(enemy) & empty], beside(empty));
        let closing = [closing_slides(own) & empty, closing_slides(enemy) & empty];

        // Each word holds eight inputs, a byte each.
        const CORNERS: u64 = 0x00FF_00FF_00FF_00FF;
        let states = |shift: u32| spread(own >> shift) + 2 * spread(enemy >> shift);
        let sides = |of: u64| (of + 3 * of.rotate_right(8) + 9 * of.rotate_right(16)) & CORNERS;
        let [outer, middle, inner] = [states(0), states(8), states(16)];
        let spokes = (outer + 3 * middle + 9 * inner) & !CORNERS;
        let mut words = [sides(outer) | sides(middle) << 8, sides(inner) | spokes, 0, 0, 0, 0];
        // A man: whose, whether free to move, and whose mill he stands in or blocks.
        // An empty point, for each side: out of reach, in reach, in an open mill, or closable.
        let planes = [
            mill_points[0],
            mill_points[1],
            own | reach[0] & !mill_points[0] | closing[0],
            mobile & !empty | reach[1] & !mill_points[1] | closing[1],
            empty,
        ];
        for square in 0..3 {
            for (bit, plane) in planes.iter().enumerate() {
                words[2 + square] |= spread(plane >> (8 * square)) << bit;
            }
        }
        let count = |points: u32, most: u32| u64::from(points.count_ones().min(most));
        let open = [mill_points[0] & empty, mill_points[1] & empty];
        let threats = if self.in_hand > 0 { open } else { closing };
        let left = |side: usize| self.men_left()[side].clamp(3, 9) as u64 - 3;
        words[5] = u64::from(self.in_hand)
            | (7 * left(0) + left(1)) << 8
            | count(reach[0], 12) << 16
            | count(reach[1], 12) << 24
            | (3 * count(threats[0], 2) + count(threats[1], 2)) << 32;

        let mut bytes = [[0; 8]; 6];
        for (bytes, word) in bytes.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        let mut inputs = FIRST_INPUTS;
        // Without `black_box`, the compiler would pick the bytes out one by one.
        for (input, &byte) in inputs.iter_mut().zip(std::hint::black_box(&bytes).as_flattened()) {
            *input += u16::from(byte);
        }
        inputs
    }
}

/// Where the inputs of each line, point and count start.
const FIRST_INPUTS: [u16; ACTIVE] = {
    let (mut firsts, mut nth) = ([0; ACTIVE], 0);
    while nth < ACTIVE {
        firsts[nth] = match nth {
            0..16 => LINES + 27 * nth,
            16..40 => POINTS + 32 * (nth - 16),
            _ => [HANDS, MEN_LEFT, ROOM, ROOM + 13, THREATS][nth - 40],
        } as u16;
        nth += 1;
    }
    firsts
};

/// The lowest eight bits, one to a byte.
#[inline(always)]
fn spread(bits: u32) -> u64 {
    const SPREAD: [u64; 256] = {
        let (mut table, mut bits) = ([0; 256], 1);
        while bits < 256 {
            table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
            bits += 1;
        }
        table
    };
    SPREAD[usize::from(bits as u8)]
}

/// The points on which a slide by one of `men` would close a mill, if they were empty.
#[inline(always)]
fn closing_slides(men: u32) -> u32 {
    const MIDDLES: u32 = 0xAA_AAAA;
    let clockwise = |men: u32| (men << 1) & 0xFE_FEFE | (men >> 7) & 0x01_0101;
    let anticlockwise = |men: u32| (men >> 1) & 0x7F_7F7F | (men << 7) & 0x80_8080;
    let (behind, ahead) = (clockwise(men), anticlockwise(men));
    let corners = behind & ahead & (clockwise(behind) | anticlockwise(ahead));
    let across = (men << 8 | men >> 16) & (men << 16 | men >> 8);
    let middles = behind & ahead & (men << 8 | men >> 8) | across & (behind | ahead);
    corners & MIDDLES >> 1 | middles & MIDDLES
}
