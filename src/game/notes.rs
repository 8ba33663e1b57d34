//! What the players should be told of a game, where the board does not show it.

use super::event::{Phase, phase_begun};
use crate::rules::{Game, Side};

/// A draw by the move limit is announced from this many turns before it.
const MOVE_LIMIT_NOTICE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComingDraw {
    Repetition,
    /// The game is drawn in this many turns, counting those of both sides.
    MoveLimit(usize),
}

pub fn coming_draw(game: &Game) -> Option<ComingDraw> {
    let position = game.position();
    let mut repeats = game.occurrences(position) >= 2;
    position.for_each_turn(|turn| {
        repeats |= turn.is_quiet() && game.occurrences(&position.play_unchecked(turn)) >= 2;
    });
    let limit =
        game.turns_until_draw().filter(|&left| left <= MOVE_LIMIT_NOTICE && game.quiet_turns() > 0);
    match limit {
        Some(left) if left <= 2 || !repeats => Some(ComingDraw::MoveLimit(left)),
        _ => repeats.then_some(ComingDraw::Repetition),
    }
}

/// A mill that took no man from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnusualMill {
    /// The mill took a man from this side's hand, as in Dooz.
    TookFromHand(Side),
    /// Every enemy man stood in a mill, and these rules always protect such men.
    AllProtected,
}

/// What the last turn's mill did, if that needs explaining.
pub fn unusual_mill(game: &Game) -> Option<UnusualMill> {
    let (&turn, after) = (game.turns().last()?, game.position());
    let (before, victim) = (&game.positions()[game.turns().len() - 1], after.side_to_move());
    if after.in_hand(victim) < before.in_hand(victim) {
        return Some(UnusualMill::TookFromHand(victim));
    }
    let took_nothing = before.closes_mill(turn) && turn.captures().is_empty();
    let had_targets = !after.men(victim).is_empty() && !before.rules().first_line_wins;
    (took_nothing && had_targets).then_some(UnusualMill::AllProtected)
}

/// The phase that the last turn began, if any.
pub fn new_phase(game: &Game) -> Option<Phase> {
    let [before, after] = game.positions().last_chunk()?;
    phase_begun(before, after)
}
