//! Evens out a game of two players by starting one of them with fewer men.

use crate::rules::{Game, Position, Rules, Side};

const MOST_MEN_GIVEN: u8 = 3;

/// The largest handicap that still lets a player lose a man before being down to three.
pub fn most_men_given(rules: &Rules) -> u8 {
    rules.men().saturating_sub(4).min(MOST_MEN_GIVEN)
}

/// A new game in which each side lacks this many men, as far as the rules allow.
pub fn game_with(rules: Rules, given: [u8; 2]) -> Game {
    let mut setup = Position::new(rules).setup();
    setup.hands = given.map(|given| rules.men() - given.min(most_men_given(&rules)));
    Game::from_position(setup.validate().unwrap_or(Position::new(rules)))
}

/// Counts the men that each side lacked at the start, or 0 if the board did not start empty.
pub fn men_given(game: &Game) -> [u8; 2] {
    let start = game.positions()[0];
    let is_empty = start.empty_points() == start.rules().board().points();
    Side::BOTH.map(|side| if is_empty { start.rules().men() - start.in_hand(side) } else { 0 })
}
