//! Every way to win, lose and draw in Nine Men's Morris.

use merels::rules::Side::{Black, White};
use merels::rules::{Cause, Game, IllegalTurn, Outcome, Position};

use super::support::*;

const TO_AND_FRO: &str = "a7-d7 g1-d1 d7-a7 d1-g1";

fn open_position(rules: &str) -> Position {
    position(rules, "a7 d6 c3 e4", "b4 g1 f2 d5", [0, 0])
}

#[test]
fn fewer_than_three_men_lose() {
    let mut game = play(position("nine", "a7 d7 g4 c3", "b6 d6 b2", [0, 0]), "g4-g7xb2");
    assert_eq!(game.outcome(), Some(Outcome::win(White, Cause::TwoMen)));
    assert_eq!(game.try_play(turn("b6-b4")), Err(IllegalTurn::GameOver));
    assert_eq!(game.try_play_on(turn("b6-b4")), Err(IllegalTurn::GameOver));
}

#[test]
fn men_in_hand_count_towards_the_three() {
    assert_eq!(position("nine", "a7", "b6", [2, 2]).outcome(), None);
}

#[test]
fn a_player_with_no_legal_move_loses() {
    let game = play(position("nine", "d7 a4 g4 d2", "a7 g7 a1 g1", [0, 0]), "d2-d1");
    assert_eq!(game.outcome(), Some(Outcome::win(White, Cause::Blocked)));
}

#[test]
fn resignation_time_and_agreement_end_the_game() {
    let resignation = Outcome::win(Black, Cause::Resignation);
    for end in [resignation, Outcome::win(White, Cause::Time), Outcome::draw(Cause::Agreement)] {
        let mut game = play(start("nine"), "d6");
        game.declare(end);
        game.declare(Outcome::win(White, Cause::Resignation));
        assert_eq!(game.outcome(), Some(end));
        assert_eq!(game.try_play(turn("f4")), Err(IllegalTurn::GameOver));
    }
}

#[test]
fn the_same_position_a_third_time_draws() {
    let mut game = play(open_position("nine"), &format!("{TO_AND_FRO} a7-d7 g1-d1 d7-a7"));
    assert_eq!(game.outcome(), None);
    game.try_play(turn("d1-g1")).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::Repetition)));
    assert_eq!(game.try_play(turn("a7-a4")), Err(IllegalTurn::GameOver));
    game.try_play_on(turn("a7-a4")).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn the_position_after_the_last_placement_counts_as_the_first_time() {
    let before = position("nine", "a7 d6 c3", "b4 g1 f2", [1, 1]);
    let game = play(before, &format!("e4 d5 {TO_AND_FRO} {TO_AND_FRO}"));
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::Repetition)));
}

#[test]
fn fifty_moves_each_without_a_capture_draw() {
    let mut game = Game::from_position(open_position("nine"));
    wander(&mut game, 99);
    assert_eq!((game.outcome(), game.turns_until_draw()), (None, Some(1)));
    wander(&mut game, 1);
    assert_eq!(game.outcome(), Some(Outcome::draw(Cause::MoveLimit)));
}

#[test]
fn a_capture_or_a_placement_restarts_the_count() {
    let before = position("nine", "a7 d7 g7 c3", "b6 f2 b2 e5 d1", [0, 0]);
    assert_eq!(play(before, "g7-g4 e5-d5").turns_until_draw(), Some(98));
    assert_eq!(play(before, "g7-g4 e5-d5 g4-g7xd5").turns_until_draw(), Some(100));
    assert_eq!(play(start("lasker"), "d6 f4 d6-d5 a1").turns_until_draw(), Some(100));
}

#[test]
fn a_loss_comes_before_a_draw_on_the_same_turn() {
    let before = position("nine draw-limit=1", "d7 a4 g4 d2", "a7 g7 a1 g1", [0, 0]);
    assert_eq!(play(before, "d2-d3").outcome(), Some(Outcome::draw(Cause::MoveLimit)));
    assert_eq!(play(before, "d2-d1").outcome(), Some(Outcome::win(White, Cause::Blocked)));
}

#[test]
fn undo_restores_the_draw_counts() {
    let mut game = play(open_position("nine"), &format!("{TO_AND_FRO} {TO_AND_FRO}"));
    assert_eq!(game.undo(), Some(turn("d1-g1")));
    assert_eq!((game.outcome(), game.turns_until_draw()), (None, Some(93)));
    assert_eq!(game.occurrences(&open_position("nine")), 2);
}
