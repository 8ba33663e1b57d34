//! The endgame tables, adjusted for the draw rules of one game.

use super::history::Place;
use crate::engine::tables::Tables;
use crate::rules::{Game, Position};

pub struct Endgame {
    /// Longer wins might pass through a position that the game has already seen twice.
    longest_fresh_win: u8,
}

impl Endgame {
    pub fn new(game: &Game) -> Option<Endgame> {
        Tables::hold_for(game.rules()).then_some(())?;
        let recent = &game.positions()[game.turns().len() - game.quiet_turns()..];
        let stale_turns = |position: &Position| {
            Tables::turns(position).filter(|&turns| turns > 0 && game.occurrences(position) >= 2)
        };
        let longest_fresh_win = recent.iter().filter_map(stale_turns).min().unwrap_or(u8::MAX);
        Some(Endgame { longest_fresh_win })
    }

    /// The tables' byte for `position`, unless a draw rule might overturn it.
    #[inline]
    pub fn turns(&self, position: &Position, place: Place) -> Option<u8> {
        let turns = Tables::turns(position)?;
        let fresh = !place.can_repeat_game() || turns <= self.longest_fresh_win;
        (fresh && place.has_time_for(turns.into(), position)).then_some(turns)
    }

    pub fn covers(&self, position: &Position) -> bool {
        Tables::cover(position)
    }

    /// How likely the mover is to go wrong in a drawn `position`, from 0 to 100. A turn that
    /// loses slowly is a likelier mistake than one that loses at once.
    pub fn trap_chance(&self, position: &Position) -> i32 {
        const LOOKS_SAFE: i32 = 15;
        let (mut losing, mut all) = (0, 1);
        position.for_each_turn(|turn| {
            let turns = i32::from(Tables::turns(&position.play_unchecked(turn)).unwrap_or(0));
            let appeal = if turns == 0 { LOOKS_SAFE } else { turns.min(LOOKS_SAFE) }.pow(3);
            losing += if turns % 2 == 1 { appeal } else { 0 };
            all += appeal;
        });
        100 * losing / all
    }
}
