//! Games between simple players, whose mistakes leave wins to be found.
//!
//! They do not use the engine, so that tuning it does not change what a seed mines.

use fastrand::Rng;
use merels::rules::{Game, Point, Position, Rules, Side, Turn};

const LONGEST_GAME: usize = 120;
const MAN: i32 = 20;
const WIN: i32 = 1000;

/// A player who looks at his turn and the answers to it.
struct Player {
    /// What one more slide than the enemy has is worth to him.
    room: i32,
    /// How far he misjudges a turn.
    noise: i32,
}

pub fn play_game(random: &mut Rng) -> Game {
    let players = Side::BOTH.map(|_| Player { room: random.i32(0..5), noise: random.i32(3..24) });
    let mut game = Game::new(Rules::default());
    while game.outcome().is_none() && game.turns().len() < LONGEST_GAME {
        let position = game.position();
        let turn = players[position.side_to_move() as usize].choose(position, random);
        game.try_play(turn).expect("the turn was generated");
    }
    game
}

impl Player {
    fn choose(&self, position: &Position, random: &mut Rng) -> Turn {
        let mut turns = position.legal_turns();
        // The order of generation may change, and must not change the game.
        let square = |point: Option<Point>| point.map(|point| (point.file(), point.rank()));
        turns.sort_by_key(|turn| {
            [turn.from(), turn.to(), turn.captures().iter().next()].map(square)
        });
        let judge = |&turn: &Turn| {
            random.i32(0..self.noise) - self.value(&position.play_unchecked(turn), 1)
        };
        turns.into_iter().max_by_key(judge).expect("the game is not over")
    }

    fn value(&self, position: &Position, depth: u32) -> i32 {
        if depth > 0 {
            let mut best = -WIN;
            position.for_each_turn(|turn| {
                best = best.max(-self.value(&position.play_unchecked(turn), depth - 1));
            });
            return best;
        }
        let worth = |side| {
            let near = position.rules().board().neighbours(position.men(side));
            let exits = (near & position.empty_points()).len() as i32;
            i32::from(position.men_left(side)) * MAN + exits * self.room
        };
        let mover = position.side_to_move();
        if position.outcome().is_some() { -WIN } else { worth(mover) - worth(!mover) }
    }
}
