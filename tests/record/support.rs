//! Games for the tests of records.

use fastrand::Rng;
use merels::record::{Record, RecordError};
use merels::rules::{Cause, Game, MillCapture, Outcome, Rules, Side, Turn, Variant};

pub fn read(text: &str) -> Result<Record, RecordError> {
    Record::read(text.as_bytes())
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
