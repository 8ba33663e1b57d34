//! Whole games that end as a test needs, found by seeded random play.

use super::driver::Driver;
use crate::platform::memory::Memory;
use crate::record::turns_text;
use crate::rules::{Cause, Game, Outcome, Rules, Side, Turn};

/// Both sides have placed every man, and no mill is closed. White is to move.
pub const PLACED: &str = "a7 d7 g7 g4 g1 d1 a1 a4 d6 b6 f4 f6 d2 f2 b4 b2 c5 e3";

pub fn random_game(rules: Rules, seed: u64, prefers: impl Fn(&Game, Turn) -> bool) -> Game {
    let (mut game, mut random) = (Game::new(rules), fastrand::Rng::with_seed(seed));
    while game.outcome().is_none() {
        let mut turns = game.position().legal_turns();
        turns.sort_by_cached_key(|turn| turn.to_string());
        random.shuffle(&mut turns);
        game.try_play(turns.iter().copied().find(|&turn| prefers(&game, turn)).unwrap_or(turns[0]))
            .unwrap();
    }
    game
}

pub fn game_ending(winner: Option<Side>, cause: Cause) -> Game {
    let prefers = |game: &Game, turn: Turn| {
        let next = game.position().play_unchecked(turn);
        match cause {
            Cause::TwoMen => !turn.captures().is_empty(),
            Cause::Blocked => next.outcome().is_some(),
            Cause::Repetition => game.occurrences(&next) > 0,
            _ => turn.captures().is_empty() && game.occurrences(&next) == 0,
        }
    };
    let mut games = (0..5000).map(|seed| random_game(Rules::default(), seed, prefers));
    games.find(|game| game.outcome() == Some(Outcome { winner, cause })).unwrap()
}

/// A game against the computer, one turn before its `winner` ends it.
pub fn about_to_end(winner: Side) -> (Driver, Game) {
    let (game, memory) = (game_ending(Some(winner), Cause::TwoMen), Memory::default());
    let turns = turns_text(&game.turns()[..game.turns().len() - 1]);
    memory.put(
        "game-1.json",
        format!(r#"{{"revision":1,"turns":"{turns}","timer_seconds":0,"opponent":{{"kind":"computer"}}}}"#),
    );
    let mut driver = Driver::with_files(memory);
    driver.press("Continue");
    (driver, game)
}
