//! Each rule in which a variant differs from Nine Men's Morris.

use merels::rules::IllegalTurn::*;
use merels::rules::Side::{Black, White};
use merels::rules::{Cause, Game, Outcome, Position};

use super::support::*;

/// Black's placement on c4 fills the board, and closes no mill.
fn last_point_open(rules: &str) -> Position {
    let white = "g7 g1 a1 d6 f4 d2 b4 c5 e5 e3 c3";
    after(position(rules, white, "d7 g4 d1 a4 b6 f6 f2 b2 d5 e4 d3", [1, 1]), "a7")
}

#[test]
fn each_game_has_its_men_points_and_lines() {
    for (rules, expected) in [
        ("three", (3, 9, 8)),
        ("six", (6, 16, 8)),
        ("lasker", (10, 24, 16)),
        ("twelve", (12, 24, 20)),
        ("morabaraba", (12, 24, 20)),
        ("dooz", (12, 24, 20)),
    ] {
        let start = start(rules);
        let lines = start.rules().board().lines().count();
        assert_eq!((start.in_hand(Black), start.empty_points().len(), lines), expected, "{rules}");
    }
}

#[test]
fn three_bars_the_centre_to_the_first_man_only() {
    assert_eq!(refusal(start("three"), "d4"), CentreFirst);
    assert_eq!(refusal(start("three first=black"), "d4"), CentreFirst);
    assert_eq!(after(start("three"), "a7").check(turn("d4")), Ok(()));
}

#[test]
fn three_is_won_by_the_first_line_without_a_capture() {
    for turns in ["a7 a1 d7 d1 g7", "a7 a1 d4 d1 g1", "d7 a1 d4 a4 d1"] {
        let outcome = play(start("three"), turns).outcome();
        assert_eq!(outcome, Some(Outcome::win(White, Cause::FirstLine)), "{turns}");
    }
    assert_eq!(refusal(after(start("three"), "a7 a1 d7 d1"), "g7xa1"), CaptureUnearned);
}

#[test]
fn three_slides_along_the_grid_and_its_two_diagonals() {
    let before = position("three", "a7 g4 d1", "a1 g7 g1", [0, 0]);
    assert_eq!(before.destinations(point("a7")), points("d7 a4 d4"));
    assert_eq!(refusal(before, "g4-d7"), NotAdjacent);
}

#[test]
fn six_has_no_inner_square() {
    assert_eq!(refusal(start("six"), "d5"), OffBoard(point("d5")));
}

#[test]
fn six_has_no_flying() {
    let before = position("six", "a7 d6 g1", "a1 b2 f2", [0, 0]);
    assert_eq!(before.destinations(point("d6")), points("b6 f6 d7"));
}

#[test]
fn six_has_mills_only_on_the_sides_of_its_squares() {
    let before = position("six", "d7 d6 b6 d2", "a1 g1", [2, 2]);
    assert!(before.closes_mill(turn("f6")));
    assert!(!before.closes_mill(turn("d1")));
}

#[test]
fn lasker_places_or_slides_on_any_turn() {
    let before = after(start("lasker"), "d6 f4");
    assert_eq!(before.legal_turns().len(), 22 + 4);
    assert_eq!(after(before, "d6-d5").in_hand(White), 9);
}

#[test]
fn lasker_flies_only_with_an_empty_hand() {
    let with_hand = |men| position("lasker", "a7 d6 c3", "b6 g1 b2", [men, 0]);
    assert_eq!(refusal(with_hand(1), "a7-e4"), NotAdjacent);
    assert_eq!(with_hand(0).check(turn("a7-e4")), Ok(()));
}

#[test]
fn diagonals_carry_moves_and_mills() {
    for (rules, has_diagonals) in
        [("nine", false), ("twelve", true), ("morabaraba", true), ("dooz", true)]
    {
        let before = position(rules, "a7 b6 d5 g1", "a1 d2 e3 f4", [0, 0]);
        assert_eq!(before.check(turn("g1-f2")).is_ok(), has_diagonals, "{rules}");
        assert_eq!(before.check(turn("d5-c5xa1")).is_ok(), has_diagonals, "{rules}");
    }
}

#[test]
fn a_full_board_draws_in_twelve_and_morabaraba() {
    for rules in ["twelve", "morabaraba"] {
        let outcome = play(last_point_open(rules), "c4").outcome();
        assert_eq!(outcome, Some(Outcome::draw(Cause::FullBoard)), "{rules}");
    }
}

fn between_two_mills(rules: &str) -> Position {
    let before = position(rules, "a7 d7 g7 b6 f6", "a1 d1 b2 f2 c3 e4 c4", [0, 0]);
    after(before, "d7-d6xc4 e4-e5")
}

#[test]
fn morabaraba_bars_the_way_straight_back_to_a_mill() {
    assert_eq!(refusal(between_two_mills("morabaraba"), "d6-d7xe5"), Shuttle);
    assert_eq!(between_two_mills("twelve").check(turn("d6-d7xe5")), Ok(()));
}

#[test]
fn morabaraba_lifts_the_bar_after_one_turn() {
    let later = after(between_two_mills("morabaraba"), "b6-b4 e5-e4");
    assert_eq!(later.check(turn("d6-d7xe4")), Ok(()));
}

#[test]
fn morabaraba_lets_a_man_go_back_if_he_closed_no_other_mill() {
    let before = position("morabaraba", "a7 d7 g7 b4", "a1 d1 f2 e4", [0, 0]);
    assert_eq!(after(before, "d7-d6 e4-e5").check(turn("d6-d7xe5")), Ok(()));
}

#[test]
fn morabaraba_draws_after_ten_quiet_turns_once_a_side_has_three_men() {
    let game = |rules, black| Game::from_position(position(rules, "a7 d6 c3 e4", black, [0, 0]));
    assert_eq!(game("morabaraba", "b4 g1 d2 d5").turns_until_draw(), Some(100));
    assert_eq!(game("twelve", "b4 g1 d2").turns_until_draw(), Some(100));
    let mut ending = game("morabaraba", "b4 g1 d2");
    wander(&mut ending, 10);
    assert_eq!(ending.outcome(), Some(Outcome::draw(Cause::MoveLimit)));
}

#[test]
fn dooz_takes_from_the_hand_while_placing() {
    let before = after(start("dooz"), "a7 a1 d7 d1");
    assert_eq!(refusal(before, "g7xa1"), CaptureUnearned);
    let next = after(before, "g7");
    assert_eq!((next.in_hand(Black), next.men(Black).len(), next.side_to_move()), (9, 2, Black));
}

#[test]
fn dooz_takes_from_the_board_when_the_hand_is_empty() {
    let before = position("dooz", "a7 d7", "a1 d1 b4 e4", [2, 0]);
    assert_eq!(before.removable(turn("g7")), before.men(Black));
}

#[test]
fn dooz_takes_from_the_board_after_a_slide() {
    let before = position("dooz", "a7 d7 g4 c3", "a1 d1 b4", [0, 2]);
    assert_eq!(after(before, "g4-g7xb4").in_hand(Black), 2);
}

#[test]
fn dooz_protects_no_man_in_a_mill() {
    let before = position("dooz", "a7 d7 g4 c3", "a1 d1 g1 b4", [0, 0]);
    assert_eq!(before.removable(turn("g4-g7")), before.men(Black));
}

#[test]
fn dooz_opens_a_full_board_by_a_removal() {
    let full = after(last_point_open("dooz"), "c4");
    assert_eq!((full.outcome(), full.legal_turns().len()), (None, 12));
    let opened = after(full, "xd7");
    assert_eq!((opened.empty_points(), opened.side_to_move()), (points("d7"), Black));
}
