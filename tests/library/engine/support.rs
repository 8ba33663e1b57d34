//! Games and searches for the other tests.

use std::cell::Cell;

use fastrand::Rng;
use merels::engine::{Analysis, Engine, Level, Limits, Untimed, Watch};
use merels::rules::{Game, Position, Rules};

pub fn game(rules: &str, position: &str, turns: &str) -> Game {
    let position = Position::from_text(rules.parse().unwrap(), position).unwrap();
    let mut game = Game::from_position(position);
    for turn in turns.split_whitespace() {
        game.try_play_on(turn.parse().unwrap()).unwrap();
    }
    game
}

pub fn search(engine: &mut Engine, game: &Game, depth: u32) -> Analysis {
    engine.search(game, Limits::default().depth(depth), &Untimed).unwrap()
}

pub fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// A game of random turns, played to its end.
pub fn random_game(rules: Rules, random: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.outcome().is_none() {
        game.try_play(random.choice(game.position().legal_turns()).unwrap()).unwrap();
    }
    game
}

/// A clock that jumps ahead each time that it is read.
pub struct Ticking {
    step_ms: u64,
    pub now_ms: Cell<u64>,
}

impl Ticking {
    pub fn by(step_ms: u64) -> Ticking {
        Ticking { step_ms, now_ms: Cell::new(0) }
    }
}

impl Watch for Ticking {
    fn elapsed_ms(&self) -> u64 {
        self.now_ms.set(self.now_ms.get() + self.step_ms);
        self.now_ms.get()
    }

    fn cancelled(&self) -> bool {
        false
    }
}
