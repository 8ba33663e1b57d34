//! Games for the tests of records.

use fastrand::Rng;
use merels::record::{Reading, Record, RecordError};
use merels::rules::{Cause, Game, MillCapture, Outcome, Position, Rules, Side, Turn, Variant};

pub fn read(text: &str) -> Result<Record, RecordError> {
    Record::read(text.as_bytes())
}

pub fn read_all(text: &str) -> Vec<Reading> {
    Record::read_all(text.as_bytes()).unwrap().collect()
}

/// Each game's turns, or else why it is refused.
pub fn games_of(text: &str) -> Vec<String> {
    let summary = |reading: Reading| match reading.record {
        Ok(record) => turns_of(&record),
        Err(error) => error.to_string(),
    };
    read_all(text).into_iter().map(summary).collect()
}

/// The notes on all games, one a line.
pub fn notes_of(text: &str) -> String {
    let notes = read_all(text).into_iter().flat_map(|reading| reading.notes);
    notes.map(|note| note.to_string()).collect::<Vec<_>>().join("\n")
}

/// The turns of `game` with their numbers, and with no tag or result.
pub fn untagged(game: &Game) -> String {
    let text = Record::new(game.clone()).to_string();
    let numbered = text.lines().filter(|line| line.contains(". ") && !line.starts_with('['));
    numbered.collect::<Vec<_>>().join("\n")
}

/// At most this many random turns from the empty board.
pub fn random_turns(variant: Variant, turns: usize, random: &mut Rng) -> Game {
    let mut game = Game::new(Rules::new(variant));
    while game.turns().len() < turns && game.outcome().is_none() {
        game.try_play(random.choice(game.position().legal_turns()).unwrap()).unwrap();
    }
    game
}

/// Sanmill's order of the points.
const RINGS: &str = "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";

/// The first eight fields of Sanmill's FEN.
pub fn fen_of(position: &Position) -> String {
    let letter = |name: &str| match position.owner(name.parse().unwrap()) {
        Some(Side::White) => 'O',
        Some(Side::Black) => '@',
        None => '*',
    };
    let board: String = RINGS.split(' ').map(letter).collect();
    let side = if position.side_to_move() == Side::White { 'w' } else { 'b' };
    let [white, black] =
        Side::BOTH.map(|side| format!("{} {}", position.men(side).len(), position.in_hand(side)));
    format!("{}/{}/{} {side} p p {white} {black}", &board[..8], &board[8..16], &board[16..])
}

/// Each step and each capture in ring coordinates.
pub fn in_rings(turns: &[Turn]) -> Vec<String> {
    let mut text = turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ");
    text = text.replace('-', "->").replace('x', " -");
    for (index, name) in RINGS.split(' ').enumerate() {
        text = text.replace(name, &format!("({},{})", index / 8 + 1, index % 8 + 1));
    }
    text.split_whitespace().map(String::from).collect()
}

pub fn turns_of(record: &Record) -> String {
    record.game.turns().iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

pub fn game(rules: &str, turns: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    turns.split_whitespace().for_each(|turn| game.try_play(turn.parse().unwrap()).unwrap());
    game
}

/// A game of any rules, perhaps from a set-up position, with any ending or none.
pub fn random_game(random: &mut Rng) -> Game {
    let mut rules = Rules::new(*random.choice(Variant::ALL).unwrap());
    if random.bool() {
        let captures = [MillCapture::WhenAllInMills, MillCapture::Always, MillCapture::Never];
        rules.mill_capture = random.choice(captures).unwrap();
        rules.flying = random.bool();
        rules.double_capture = random.bool();
        rules.first = random.choice(Side::BOTH).unwrap();
        rules.draw_limit = random.choice([0, 7, 100, u16::MAX]).unwrap();
    }
    let mut game = Game::new(rules);
    let seeks_mills = random.bool();
    for _ in 0..random.usize(..120) {
        let position = *game.position();
        let mut turns = position.legal_turns();
        random.shuffle(&mut turns);
        let liked = turns.iter().find(|&&turn| position.closes_mill(turn) == seeks_mills);
        let Some(&turn) = liked.or(turns.first()) else { break };
        game.try_play_on(turn).unwrap();
        if random.u8(..150) == 0 {
            game = Game::from_position(*game.position());
        }
    }
    let winner = random.choice(Side::BOTH).unwrap();
    match random.u8(..5) {
        0 => game.declare(Outcome::win(winner, Cause::Resignation)),
        1 => game.declare(Outcome::win(winner, Cause::Time)),
        2 => game.declare(Outcome::draw(Cause::Agreement)),
        _ => {}
    }
    game
}
