//! Each reason for which a set-up position is refused.

use merels::rules::SetupError::*;
use merels::rules::Side::{Black, White};

use super::support::*;

#[test]
fn a_man_must_stand_on_the_board() {
    assert_eq!(setup("nine", "d4", "", [8, 9]).validate(), Err(OffBoard(point("d4"))));
    assert_eq!(setup("six", "", "c3", [6, 5]).validate(), Err(OffBoard(point("c3"))));
}

#[test]
fn two_men_cannot_share_a_point() {
    assert_eq!(setup("nine", "d6", "d6", [8, 8]).validate(), Err(SharedPoint(point("d6"))));
}

#[test]
fn board_and_hand_together_hold_no_more_men_than_the_game_gives() {
    assert_eq!(setup("nine", "d6", "", [9, 9]).validate(), Err(TooManyMen(White)));
    assert_eq!(setup("nine", "", "d6", [9, 255]).validate(), Err(TooManyMen(Black)));
}

#[test]
fn the_side_that_just_moved_cannot_have_lost() {
    assert_eq!(setup("nine", "a7 d6 c3", "a1 g1", [0, 0]).validate(), Err(AlreadyLost(Black)));
    assert_eq!(setup("three", "a7 d7 g7", "a1 g1", [0, 1]).validate(), Err(AlreadyLost(Black)));
}

#[test]
fn only_morabaraba_bars_a_slide() {
    let barred = |rules| {
        let mut setup = setup(rules, "a7 g7 b6 d6 f6", "a1 d1 e4 c3", [0, 0]);
        setup.barred[0] = Some((point("d6"), point("d7")));
        setup.validate().map(|position| position.barred(White))
    };
    assert_eq!(barred("twelve"), Err(BarWithoutRule));
    assert_eq!(barred("morabaraba"), Ok(Some((point("d6"), point("d7")))));
}

#[test]
fn a_barred_slide_must_lie_on_the_board() {
    for (side, from, to) in [(0, "d6", "d4"), (1, "d4", "d1")] {
        let mut setup = setup("morabaraba", "a7 g7 b6 d6 f6", "a1 d1 e4 c3", [0, 0]);
        setup.barred[side] = Some((point(from), point(to)));
        assert_eq!(setup.validate(), Err(OffBoard(point("d4"))));
    }
}
