//! Games and searches for the other tests.

use std::cell::Cell;

use fastrand::Rng;
use merels::engine::{Analysis, Engine, Level, Limits, Untimed, Watch};
use merels::rules::{Game, Position, Rules, Turn};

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

/// Plays `game` to its end with the turns that `choose` gives, which must be legal.
pub fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Turn>) -> Game {
    while game.outcome().is_none() {
        let turn = choose(&game).unwrap();
        assert_eq!(game.try_play(turn), Ok(()), "{turn} in {:?}", game.position());
    }
    game
}

pub fn random_game(rules: Rules, random: &mut Rng) -> Game {
    play_out(Game::new(rules), |game| random.choice(game.position().legal_turns()))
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
