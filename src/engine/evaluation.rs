//! The worth of a position without search.

use super::network::{Network, WEIGHTS};
use super::tables::Tables;
use super::transposition::{key, scramble};
use crate::rules::{Position, Side, Variant};

macro_rules! weights {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/engine/", $name, ".net"))
    };
}

const CACHE_BITS: u32 = 15;

/// The network of the variant in play, with its latest answers.
pub struct Evaluator {
    network: Network,
    /// Six men against four is won by long manoeuvres that self-play does not find.
    six_against_four: Option<Network>,
    variant: Variant,
    /// The upper 48 bits of a position's hash, and its value.
    cache: Box<[u64]>,
}

impl Evaluator {
    pub fn new(variant: Variant, network: Network) -> Evaluator {
        Evaluator {
            network,
            six_against_four: None,
            variant,
            cache: vec![0; 1 << CACHE_BITS].into(),
        }
    }

    /// The evaluator in `slot`, which is replaced if it is not for `variant`.
    pub fn in_slot(slot: &mut Option<Evaluator>, variant: Variant) -> &mut Evaluator {
        slot.take_if(|evaluator| evaluator.variant != variant);
        slot.get_or_insert_with(|| Evaluator::new(variant, shipped_network(variant)))
    }

    /// The mover's lead, in hundredths of a man.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let rules = position.rules();
        let hash = scramble(
            key(position) ^ u64::from(rules.flying) << 63 ^ (rules.mill_capture as u64) << 61,
        );
        let slot = &mut self.cache[(hash >> (64 - CACHE_BITS)) as usize];
        if (*slot ^ hash) >> 16 != 0 {
            let network = if is_six_against_four(position) {
                self.six_against_four.get_or_insert_with(|| decode(weights!("six-against-four")))
            } else {
                &self.network
            };
            *slot = hash & !0xFFFF | u64::from(network.evaluate(position) as u16);
        }
        i32::from(*slot as i16)
    }
}

/// The network that the engine plays `variant` with.
pub fn shipped_network(variant: Variant) -> Network {
    decode(match variant {
        Variant::Nine => weights!("nine"),
        Variant::Three => weights!("three"),
        Variant::Six => weights!("six"),
        Variant::Lasker => weights!("lasker"),
        Variant::Twelve | Variant::Morabaraba => weights!("twelve"),
        Variant::Dooz => weights!("dooz"),
    })
}

fn decode(weights: &[u8; 2 * WEIGHTS]) -> Network {
    Network::from_bytes(weights).expect("the type fixes the length")
}

/// Six against three is included, or a capture that throws the win away would look like progress.
#[inline]
fn is_six_against_four(position: &Position) -> bool {
    Side::BOTH.map(|side| position.in_hand(side)) == [0, 0]
        && matches!(Side::BOTH.map(|side| position.men_left(side)), [6, 3 | 4] | [3 | 4, 6])
        && Tables::hold_for(position.rules())
}

/// The mover's lead in men, in hundredths.
pub fn material(position: &Position) -> i32 {
    let side = position.side_to_move();
    100 * (i32::from(position.men_left(side)) - i32::from(position.men_left(!side)))
}
