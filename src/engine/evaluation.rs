//! The worth of a position without search.

use super::network::{Network, WEIGHTS};
use super::transposition::{key, scramble};
use crate::rules::{Position, Variant};

macro_rules! weights {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/engine/", $name, ".net"))
    };
}

const CACHE_BITS: u32 = 15;

/// The network of the variant in play, with its latest answers.
pub struct Evaluator {
    network: Network,
    variant: Variant,
    /// The upper 48 bits of a position's hash, and its value.
    cache: Box<[u64]>,
}

impl Evaluator {
    pub fn new(variant: Variant, network: Network) -> Evaluator {
        Evaluator { network, variant, cache: vec![0; 1 << CACHE_BITS].into() }
    }

    /// The evaluator in `slot`, which is replaced if it is not for `variant`.
    pub fn in_slot(slot: &mut Option<Evaluator>, variant: Variant) -> &mut Evaluator {
        slot.take_if(|evaluator| evaluator.variant != variant);
        slot.get_or_insert_with(|| Evaluator::new(variant, shipped_network(variant)))
    }

    /// The mover's lead, in hundredths of a man.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let hash = scramble(key(position) ^ u64::from(position.rules().flying) << 63);
        let slot = &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize];
        if (*slot ^ hash) >> 16 != 0 {
            *slot = hash & !0xFFFF | u64::from(self.network.evaluate(position) as u16);
        }
        i32::from(*slot as i16)
    }
}

/// The network that the engine plays `variant` with.
pub fn shipped_network(variant: Variant) -> Network {
    let weights: &[u8; 2 * WEIGHTS] = match variant {
        Variant::Nine => weights!("nine"),
        Variant::Three => weights!("three"),
        Variant::Six => weights!("six"),
        Variant::Lasker => weights!("lasker"),
        Variant::Twelve | Variant::Morabaraba => weights!("twelve"),
        Variant::Dooz => weights!("dooz"),
    };
    Network::from_bytes(weights).expect("the type fixes the length")
}

/// The mover's lead in men, in hundredths.
pub fn material(position: &Position) -> i32 {
    let side = position.side_to_move();
    100 * (i32::from(position.men_left(side)) - i32::from(position.men_left(!side)))
}
