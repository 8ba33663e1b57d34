//! Each house rule, and the cases in which two of them meet.

use merels::rules::IllegalTurn::*;
use merels::rules::Side::{Black, White};
use merels::rules::{Cause, Game, Outcome};

use super::support::*;

const TWO_MILLS_ON_G7: &str = "a7 d7 g4 g1";

#[test]
fn without_flying_three_men_slide_and_can_be_blocked() {
    let cornered = |rules| position(rules, "a7 g7 a1", "d7 a4 g4 d1", [0, 0]).outcome();
    assert_eq!(cornered("nine flying=off"), Some(Outcome::win(Black, Cause::Blocked)));
    assert_eq!(cornered("nine"), None);
}

#[test]
fn flying_can_be_added_to_the_small_games() {
    for rules in ["three flying=on", "six flying=on"] {
        let before = position(rules, "a7 g4 d1", "a1 g7 g1", [0, 0]);
        assert_eq!(before.check(turn("g4-a4")), Ok(()), "{rules}");
    }
}

#[test]
fn a_man_in_a_mill_may_always_be_taken() {
    let before = position("nine mill-capture=always", "a7 d7", "b6 d6 f6 a1", [5, 5]);
    assert_eq!(before.removable(turn("g7")), points("b6 d6 f6 a1"));
}

#[test]
fn a_man_in_a_mill_may_never_be_taken() {
    let against = |black| position("nine mill-capture=never", "a7 d7", black, [5, 5]);
    assert_eq!(refusal(against("b6 d6 f6 a1"), "g7xd6"), Protected(point("d6")));
    assert!(against("b6 d6 f6").check(turn("g7xd6")).is_err());
    assert_eq!(after(against("b6 d6 f6"), "g7").men_left(Black), 8);
}

#[test]
fn a_double_mill_takes_two_men_and_a_single_mill_one() {
    let before = position("nine double-mill=two", TWO_MILLS_ON_G7, "b6 d6 b2 d2", [5, 5]);
    assert_eq!(refusal(before, "g7xb6"), CaptureMissing);
    assert_eq!(after(before, "g7xb6xd2").men(Black), points("d6 b2"));
    let single = position("nine double-mill=two", "a7 d7", "b6 d6", [7, 7]);
    assert_eq!(refusal(single, "g7xb6xd6"), CaptureUnearned);
}

#[test]
fn the_second_capture_is_judged_after_the_first() {
    let before = position("nine double-mill=two", TWO_MILLS_ON_G7, "b6 d6 f6 a1", [4, 4]);
    assert_eq!(before.removable(turn("g7xa1")), points("b6 d6 f6"));
    assert_eq!(before.check(turn("g7xd6xa1")), Ok(()));
    assert!(matches!(refusal(before, "g7xb6xd6"), Protected(_)));
}

#[test]
fn a_double_mill_stops_at_the_capture_that_wins() {
    let before = position("nine double-mill=two", TWO_MILLS_ON_G7, "b6 d6 b2", [1, 0]);
    assert_eq!(play(before, "g7xb6").outcome(), Some(Outcome::win(White, Cause::TwoMen)));
    assert_eq!(refusal(before, "g7xb6xd6"), CaptureUnearned);
}

#[test]
fn a_double_mill_in_dooz_empties_the_hand_before_the_board() {
    let with_hand =
        |men| position("dooz double-mill=two", TWO_MILLS_ON_G7, "d6 b2 d2 e4", [3, men]);
    assert_eq!(after(with_hand(3), "g7").in_hand(Black), 1);
    assert_eq!(after(with_hand(1), "g7xd6").men_left(Black), 3);
}

#[test]
fn black_may_start() {
    assert_eq!(after(start("nine first=black"), "d6").owner(point("d6")), Some(Black));
}

#[test]
fn the_draw_limit_may_be_shorter_or_absent() {
    let wandered = |rules, turns| {
        let mut game = Game::from_position(position(rules, "a7 d6 c3 e4", "b4 g1 f2 d5", [0, 0]));
        wander(&mut game, turns);
        game.outcome()
    };
    assert_eq!(wandered("nine draw-limit=20", 20), Some(Outcome::draw(Cause::MoveLimit)));
    assert_eq!(wandered("nine draw-limit=0", 120), None);
}

#[test]
fn morabaraba_keeps_the_shorter_of_its_two_draw_limits() {
    for (limit, expected) in [(0, 10), (6, 6), (40, 10)] {
        let rules = format!("morabaraba draw-limit={limit}");
        let game = Game::from_position(position(&rules, "a7 d6 c3", "b4 g1 d2", [0, 0]));
        assert_eq!(game.turns_until_draw(), Some(expected));
    }
}
