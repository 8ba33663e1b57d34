//! From the networks' outputs to the one number that the search compares.

use std::sync::OnceLock;

use super::inputs::{PARTS, View};
use super::{Distilled, MARGIN, TURNS_PER_UNIT};
use crate::engine::chances::WINNING_LEAD;
use crate::engine::late_files;

/// The lead when a network finds a win as likely as not.
const EVEN_ODDS_LEAD: i32 = 100;
/// The same for a search of 100,000 nodes, and how it grows as they double: while men are placed,
/// and once they slide. These were fitted to the solution, on positions from new games.
const EVEN_ODDS_AFTER_SEARCH: [(i32, i32); 2] = [(141, 9), (164, 10)];
/// A win's progress counts from the first of these leads, and in full from the second.
const LIKELY_LEAD: i32 = 130;
const SURE_LEAD: i32 = 210;
/// What a sure win gains for each turn less to a capture, and loses for each turn put off.
const PER_TURN: i32 = 4;
const PER_TURN_PUT_OFF: i32 = 2;
/// No win is expected to be further from its next capture than this.
const FAR: i32 = 110;
/// The turns that a capture is worth: more than most wins need for the one after it.
const TURNS_PER_MAN: i32 = 60;
/// The turns to a capture that are assumed while men are placed.
const PLACING_DELAY: i32 = 30;

/// The networks of all parts of the game. Those not given are the shipped ones, each read when it
/// is first needed.
pub struct Networks(pub [OnceLock<Distilled>; PARTS]);

/// A position's worth to the mover.
#[derive(Clone, Copy)]
pub struct Lead {
    /// In hundredths of a man.
    pub value: i16,
    /// If the game is decided, about how many turns away the next capture is.
    pub delay: u8,
}

impl Networks {
    /// The networks that come with the engine.
    pub fn shipped() -> &'static Networks {
        static SHIPPED: Networks = Networks([const { OnceLock::new() }; PARTS]);
        &SHIPPED
    }

    /// The network of one part of the game.
    #[inline]
    pub fn part(&self, part: usize) -> &Distilled {
        self.0[part].get_or_init(|| {
            let bytes = late_files::get(&format!("nine-{part}.net"));
            Distilled::from_bytes(bytes).expect("the shipped networks are whole")
        })
    }

    /// What the network of its part makes of `view`.
    #[inline]
    pub fn lead(&self, view: View) -> Lead {
        let outputs = self.part(view.part()).outputs(view.turned_upright());
        let lead = outputs.advantage.abs() * EVEN_ODDS_LEAD / (256 * MARGIN as i32);
        let lead = if view.in_hand == 0 && view.men_left().iter().any(|&men| men <= 4) {
            // These wins are long, and waiting for a surer one loses them, so only the distance
            // counts.
            let excess = (lead - EVEN_ODDS_LEAD).max(0);
            (lead + 4 * excess).min(SURE_LEAD + excess / 60)
        } else {
            lead.min(SURE_LEAD + (lead - SURE_LEAD) / 8).min(2 * SURE_LEAD)
        };
        let delay = match view.in_hand {
            0 => (outputs.delay * TURNS_PER_UNIT as i32 / 256).clamp(0, FAR),
            _ => PLACING_DELAY,
        };
        Lead { value: (outputs.advantage.signum() * lead) as i16, delay: delay as u8 }
    }
}

impl Lead {
    /// Knowing that a game is won does not win it, so the surer a win is, the more its progress
    /// counts: the men `taken` from the loser, and a next capture that is near. A win whose capture
    /// comes after the `turns_left` before the draw limit is a draw.
    #[inline]
    pub fn with_progress(self, taken: i32, turns_left: Option<i32>) -> i32 {
        /// With so many turns to spare, a win counts in full.
        const AMPLE: i32 = 12;
        let (lead, delay) = (i32::from(self.value).abs(), i32::from(self.delay));
        let progress = PER_TURN * (TURNS_PER_MAN * taken + FAR - delay);
        let ramp = SURE_LEAD - LIKELY_LEAD;
        let won = lead + progress * (lead - LIKELY_LEAD).clamp(0, ramp) / ramp;
        let value = turns_left.map_or(won, |left| {
            // The delay may be overestimated, so even a win that seems too late is still pursued.
            let drawn = won.min(WINNING_LEAD * 3 / 4 - delay / 4);
            let spare = (left - delay).clamp(-AMPLE, AMPLE);
            drawn + (won - drawn) * (spare + AMPLE).min(2 * left) / (2 * AMPLE)
        });
        i32::from(self.value.signum()) * value
    }
}

/// The `value` that a search of `nodes` found, on the scale on which [`WINNING_LEAD`] means even odds.
///
/// A true win grows as the search goes deeper, and a mere advantage does not. So the longer the
/// search, the more it takes to believe in a win.
pub fn on_usual_scale(value: i32, nodes: u64, is_sliding: bool) -> i32 {
    let (usual, per_doubling) = EVEN_ODDS_AFTER_SEARCH[usize::from(is_sliding)];
    let half_doublings = nodes.clamp(1 << 10, 1 << 18).pow(2).ilog2() as i32 - 33;
    let even = usual + per_doubling * half_doublings / 2;
    match value.abs() < even {
        true => value * WINNING_LEAD / even,
        false => value - value.signum() * (even - WINNING_LEAD),
    }
}

/// `value` as it is when it comes `turns` later. A sure win is then worth less, or the winner would
/// put it off for ever.
#[inline]
pub fn postponed(value: i32, turns: i32) -> i32 {
    let lead = value.abs();
    if lead <= SURE_LEAD {
        value
    } else {
        value.signum() * (lead - PER_TURN_PUT_OFF * turns).max(SURE_LEAD)
    }
}
