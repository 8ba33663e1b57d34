//! The worth of a position without search.

use super::distilled::inputs::View;
use super::distilled::lead::{Lead, Networks};
use super::network::{Network, WEIGHTS};
use super::solution::stage::Stage;
use super::tables::Tables;
use super::transposition::{key, scramble};
use crate::rules::{Position, Rules, Side, Variant};

macro_rules! weights {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/engine/", $name, ".net"))
    };
}

const CACHE_BITS: u32 = 16;

/// The networks of the variant in play, with their latest answers.
pub struct Evaluator {
    network: Network,
    /// Six men against four is won by long manoeuvres that self-play does not find.
    six_against_four: Option<Network>,
    /// Networks that are being tested in place of the shipped ones.
    pub on_trial: Option<&'static Networks>,
    variant: Variant,
    /// The upper 40 bits of a position's hash, and its [`Lead`].
    cache: Box<[u64]>,
}

impl Evaluator {
    pub fn new(variant: Variant, network: Network) -> Evaluator {
        Evaluator {
            network,
            six_against_four: None,
            on_trial: None,
            variant,
            cache: vec![0; 1 << CACHE_BITS].into(),
        }
    }

    /// The evaluator in `slot`, which is replaced if it is not for `variant`.
    pub fn in_slot(slot: &mut Option<Evaluator>, variant: Variant) -> &mut Evaluator {
        slot.take_if(|evaluator| evaluator.variant != variant);
        slot.get_or_insert_with(|| Evaluator::new(variant, shipped_network(variant)))
    }

    /// The networks that were fitted to the solution, if the standard game has `root` and so all
    /// that follows it. One search never mixes two kinds of network, whose scales differ.
    pub fn distilled(&self, root: &Position) -> Option<&'static Networks> {
        let stage = Stage::of(root);
        let standard = Tables::hold_for(root.rules())
            && stage.occurs_with(Rules::default().men())
            && (self.variant == Variant::Nine || stage.in_hand() == 0);
        standard.then(|| self.on_trial.unwrap_or(Networks::shipped()))
    }

    /// The mover's lead by the variant's own network, in hundredths of a man.
    #[inline]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let rules = position.rules();
        let key = key(position) ^ u64::from(rules.flying) << 63 ^ (rules.mill_capture as u64) << 61;
        let judge = || {
            let network = if is_six_against_four(position) {
                self.six_against_four.get_or_insert_with(|| decode(weights!("six-against-four")))
            } else {
                &self.network
            };
            Lead { value: network.evaluate(position) as i16, delay: 0 }
        };
        cached(&mut self.cache, key, judge).value.into()
    }

    /// The mover's lead by the `networks` that [`Evaluator::distilled`] gave.
    #[inline]
    pub fn evaluate_by(&mut self, networks: &Networks, position: &Position) -> Lead {
        cached(&mut self.cache, key(position) ^ 1 << 60, || networks.lead(View::of(position)))
    }
}

#[inline]
fn cached(cache: &mut [u64], key: u64, judge: impl FnOnce() -> Lead) -> Lead {
    let hash = scramble(key);
    // The slot is chosen by bits that it does not store, so every stored bit tells positions apart.
    let slot = &mut cache[(hash >> 8) as usize % (1 << CACHE_BITS)];
    if (*slot ^ hash) >> 24 != 0 {
        let Lead { value, delay } = judge();
        *slot = hash >> 24 << 24 | u64::from(delay) << 16 | u64::from(value as u16);
    }
    Lead { value: *slot as i16, delay: (*slot >> 16) as u8 }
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
