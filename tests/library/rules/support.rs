//! Short ways to write positions and turns in tests.

use merels::rules::{Game, IllegalTurn, Point, PointSet, Position, Rules, Setup, Side, Turn};

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn points(names: &str) -> PointSet {
    names.split_whitespace().map(point).collect()
}

pub fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

pub fn start(rules: &str) -> Position {
    Position::new(rules.parse::<Rules>().unwrap())
}

/// White to move.
pub fn setup(rules: &str, white: &str, black: &str, hands: [u8; 2]) -> Setup {
    let mut setup = start(rules).setup();
    setup.men = [points(white), points(black)];
    setup.hands = hands;
    setup.side_to_move = Side::White;
    setup
}

/// White to move.
pub fn position(rules: &str, white: &str, black: &str, hands: [u8; 2]) -> Position {
    setup(rules, white, black, hands).validate().unwrap()
}

pub fn play(from: Position, turns: &str) -> Game {
    let mut game = Game::from_position(from);
    for text in turns.split_whitespace() {
        game.try_play(turn(text)).unwrap_or_else(|reason| panic!("{text}: {reason}"));
    }
    game
}

pub fn after(from: Position, turns: &str) -> Position {
    *play(from, turns).position()
}

pub fn refusal(position: Position, text: &str) -> IllegalTurn {
    position.check(turn(text)).expect_err(text)
}

/// Plays `count` turns that neither capture, nor repeat a position, nor block the opponent.
pub fn wander(game: &mut Game, count: usize) {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..count {
        let mut turns = game.position().legal_turns();
        turns.sort_by_key(Turn::to_string);
        turns.retain(|&turn| {
            let next = game.position().play_unchecked(turn);
            turn.is_quiet() && game.occurrences(&next) == 0 && next.outcome().is_none()
        });
        game.try_play(random.choice(turns).unwrap()).unwrap();
    }
}
