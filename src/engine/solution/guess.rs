//! The chances with which the values of one row are packed.
//!
//! A network makes similar errors in similar positions, so adaptive corrections refine its
//! prediction, one for each subset of the other side's men. Any change here means that the openings
//! must be packed again.

use std::sync::LazyLock;

use super::coder::CERTAIN;
use crate::engine::chances::exp;
use crate::engine::distilled::MARGIN;
use crate::engine::distilled::inputs::View;
use crate::engine::distilled::lead::Networks;

/// The integer that stands for log-odds of 1.
const UNIT: i32 = 4096;
/// The log-odds for an output of 1. They are scaled up, since the network learnt from harder
/// positions.
const OUTPUT_UNIT: i32 = UNIT * 9 / 8;
/// Chances are looked up in steps of so many units, up to these log-odds.
const STEP: i32 = UNIT / 32;
const MOST: i32 = 11 * UNIT;
/// How far a wholly wrong guess moves the correction of a part, by the men that it leaves out.
const RATES: [i32; 5] = [UNIT / 5, UNIT / 19, UNIT / 56, UNIT / 110, UNIT / 256];
/// The log-odds at first that a result is late, and how far a surprise moves them.
const LATE: i32 = -5 * UNIT;
const LATE_RATE: i32 = UNIT / 4;
const HASH_BITS: u32 = 15;

pub struct Guesser<'a> {
    networks: &'a Networks,
    chances: &'static [u16],
    corrections: Vec<i32>,
    late: i32,
}

impl Guesser<'_> {
    pub fn new(networks: &Networks) -> Guesser<'_> {
        static CHANCES: LazyLock<Vec<u16>> = LazyLock::new(|| {
            let chance =
                |log_odds| f64::from(CERTAIN) / (1.0 + exp(-f64::from(log_odds) / f64::from(UNIT)));
            (-MOST..=MOST).step_by(STEP as usize).map(|log_odds| chance(log_odds) as u16).collect()
        });
        Guesser { networks, chances: &CHANCES, corrections: vec![0; 1 << HASH_BITS], late: LATE }
    }

    /// Finds the grade of `view` by calling `ask` with some grades, and the chance that it is one
    /// of them.
    pub fn grade(&mut self, view: View, mut ask: impl FnMut(&[u8], u32) -> bool) -> u8 {
        let learnt: i32 = parts(view.men[1]).map(|part| self.corrections[slot(part)]).sum();
        let outputs = self.networks.part(view.part()).outputs(view.turned_upright());
        let advantage = outputs.advantage * (OUTPUT_UNIT / 256) + learnt;
        let margin = MARGIN as i32 * OUTPUT_UNIT;
        let (win, loss) = (self.chance(advantage - margin), self.chance(-advantage - margin));
        let sign = if ask(&[3, 4], win) { 1 } else { -i32::from(ask(&[0, 1], loss)) };
        let surprise = sign * CERTAIN as i32 - win as i32 + loss as i32;
        let changes = RATES.map(|rate| rate * surprise / CERTAIN as i32);
        for part in parts(view.men[1]) {
            self.corrections[slot(part)] += changes[(view.men[1] ^ part).count_ones() as usize - 1];
        }
        if sign == 0 {
            return 2;
        }
        // Only a narrow win takes long.
        let chance = self.chance(self.late - (sign * advantage - margin).max(0) / 2);
        let late = i32::from(ask(&[1, 3], chance));
        self.late += LATE_RATE * (late * CERTAIN as i32 - chance as i32) / CERTAIN as i32;
        (2 + sign * (2 - late)) as u8
    }

    #[inline]
    fn chance(&self, log_odds: i32) -> u32 {
        self.chances[((log_odds.clamp(-MOST, MOST) + MOST + STEP / 2) / STEP) as usize].into()
    }
}

/// Every set of some of `men`, but for all of them.
#[inline]
fn parts(men: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(men), move |&part| Some(part.checked_sub(1)? & men)).skip(1)
}

#[inline]
fn slot(part: u32) -> usize {
    (part.wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize
}
