//! Finds the variant of a record that names none.
//!
//! Nearly any slip is legal in some variant: a forgotten capture in Dooz, an early slide in Lasker
//! Morris. So a variant is only taken on more evidence than one slip gives.

use super::tags::Header;
use super::words::Place;
use super::{NotationError, Note, RecordError, sanmill};
use crate::rules::{Game, IllegalTurn, Point, Position, Rules, SetupError, Side, Turn, Variant};

/// A single slip gives less evidence than this.
const ENOUGH_EVIDENCE: usize = 2;

/// A record as played under one variant.
pub(super) struct Trial {
    pub game: Result<Game, Failure>,
    /// The stated result, where the rules have drawn the game instead.
    pub overruled: Option<&'static str>,
    pub is_result_stated: bool,
    pub notes: Vec<Note>,
    /// Where each turn stands in the text.
    pub places: Vec<Place>,
    /// The first turn, if the record is a position in the middle of it.
    pub half_turn: Option<Turn>,
}

pub(super) struct Failure {
    pub error: RecordError,
    /// The turns before the fault, unless the start has it.
    pub so_far: Option<Game>,
}

impl Trial {
    fn played(&self) -> Option<&Game> {
        self.game.as_ref().map_or_else(|failure| failure.so_far.as_ref(), Some)
    }

    /// Whether the record goes on, or names a winner, where this variant has a draw.
    fn is_strained(&self) -> bool {
        let is_past_limit = |game: &Game| {
            game.position().draw_limit().is_some_and(|limit| game.quiet_turns() > limit.into())
        };
        self.overruled.is_some() || self.played().is_some_and(is_past_limit)
    }

    pub fn inferred(mut self, variant: Variant, others: Vec<Variant>) -> Trial {
        self.notes.insert(0, Note::Inferred { variant, others });
        self
    }
}

/// Picks the variant that fits best. If the tag says `Custom`, even the standard game gets a note.
pub(super) fn infer(
    trial: impl Fn(Variant) -> Trial,
    header: &Header,
) -> Result<Trial, RecordError> {
    let standard = &header.rules(Variant::Nine)?;
    let usual = trial(Variant::Nine);
    let from_start = match usual.game.as_ref().map_err(|failure| &failure.error) {
        Ok(_) if header.is_custom => return Ok(usual.inferred(Variant::Nine, Vec::new())),
        Err(RecordError::StartPosition(
            NotationError::Rows(_) | NotationError::Setup(SetupError::BarWithoutRule),
        )) => ENOUGH_EVIDENCE,
        Err(RecordError::StartPosition(_) | RecordError::IllegalTurn { .. }) => 0,
        _ => return Ok(usual),
    };
    let mut likely: Vec<(Variant, Trial)> = Vec::new();
    for &variant in &Variant::ALL[1..] {
        let trial = trial(variant);
        let Some(game) = trial.played() else { continue };
        // A hand is easily mistyped. A man on the board is not, nor is a FEN, which a program writes.
        let (start, is_fen) = (game.positions()[0], header.start.is_some_and(sanmill::is_fen));
        let spare = |side| {
            let is_sure = is_fen || start.men(side).len() > standard.men().into();
            let weight = if is_sure { ENOUGH_EVIDENCE } else { 1 };
            usize::from(start.men_left(side).saturating_sub(standard.men())) * weight
        };
        let spare_men = spare(Side::White) + spare(Side::Black);
        let bonus = match usual.played() {
            None => from_start + spare_men,
            // Games of Three Men's Morris are too short to give much evidence.
            Some(_) if variant == Variant::Three => {
                let has_ended = trial.game.is_ok() && game.position().outcome().is_some();
                let has_centre = game.turns().iter().any(|turn| turn.to() == Point::at(3, 3));
                usize::from(
                    has_ended && trial.is_result_stated || has_centre && game.turns().len() > 3,
                )
            }
            Some(_) => 0,
        };
        // Lasker and Dooz allow nearly all that a stricter variant does, so they would hide its
        // slips.
        let is_excuse = likely.iter().any(|(stricter, known)| {
            let applies = match (variant, stricter) {
                (Variant::Lasker, Variant::Three | Variant::Six) => true,
                (Variant::Dooz, Variant::Twelve) => known.game.is_err(),
                _ => false,
            };
            applies && known.played().is_some_and(|it| evidence(game, it.rules()) < ENOUGH_EVIDENCE)
        });
        if bonus + evidence(game, standard) >= ENOUGH_EVIDENCE && !is_excuse {
            likely.push((variant, trial));
        }
    }
    if likely.iter().all(|(_, trial)| trial.game.is_err()) {
        // Report the first fault under the rules that explain the most turns.
        let reach = |trial: &Trial| trial.played().map(|game| game.turns().len());
        let furthest = likely.into_iter().rev().max_by_key(|(_, trial)| reach(trial));
        return Ok(furthest.map_or(usual, |(variant, it)| it.inferred(variant, Vec::new())));
    }
    likely.retain(|(_, trial)| trial.game.is_ok());
    if likely.iter().any(|(_, trial)| !trial.is_strained()) {
        likely.retain(|(_, trial)| !trial.is_strained());
    }
    let result = |trial: &Trial| trial.played()?.outcome().map(|outcome| outcome.winner);
    let variants: Vec<Variant> = likely.iter().map(|(variant, _)| *variant).collect();
    if likely.iter().any(|(_, trial)| result(trial) != result(&likely[0].1)) {
        return Err(RecordError::AmbiguousVariant(variants));
    }
    Ok(likely.swap_remove(0).1.inferred(variants[0], variants[1..].into()))
}

/// How many slips it would take for a game under `rules` to be written as `game` is.
fn evidence(game: &Game, rules: &Rules) -> usize {
    let start = game.positions()[0];
    let is_set_up = start != Position::new(*game.rules());
    let mut hands = if is_set_up { start.setup().hands } else { [rules.men(); 2] };
    // The first side to miss a capture, and whether the other has since missed one.
    let (mut evidence, mut first_to_miss) = (0, None);
    let turns = game.positions().iter().zip(game.turns());
    let mut placements = [0; 2];
    for (position, _) in turns.clone().filter(|(_, turn)| turn.is_placement()) {
        placements[position.side_to_move() as usize] += 1;
    }
    for (position, &turn) in turns {
        let (mut setup, side) = (position.setup(), position.side_to_move() as usize);
        (setup.rules, setup.hands, setup.barred) = (*rules, hands, [None; 2]);
        setup.men = setup.men.map(|men| men & rules.board().points());
        let may_lack_placement =
            game.rules().slides_while_placing && hands[side] == 1 && placements[side] == 0;
        evidence += match setup.assume_valid().check(turn) {
            Ok(()) => 0,
            // One placement that was left out would make every later slide early.
            Err(IllegalTurn::MustPlace) if may_lack_placement => 0,
            // A man whose capture was forgotten stays, and may give his side a mill that it never had.
            Err(IllegalTurn::CaptureMissing) if first_to_miss.is_none() => {
                first_to_miss = Some((side, false));
                1
            }
            Err(IllegalTurn::CaptureMissing) if first_to_miss == Some((1 - side, false)) => {
                first_to_miss = Some((1 - side, true));
                0
            }
            // Nobody closes a diagonal mill and captures by mistake.
            Err(IllegalTurn::CaptureUnearned) => ENOUGH_EVIDENCE,
            Err(_) => 1,
        };
        if turn.is_placement() {
            hands[side] = hands[side].saturating_sub(1);
            placements[side] -= 1;
        }
    }
    evidence
}
