//! Placing, mills, sliding and flying in Nine Men's Morris.

use merels::rules::IllegalTurn::*;
use merels::rules::{PointSet, Side};
use merels::rules::{Position, Rules};

use super::support::*;

#[test]
fn white_places_first_on_any_of_24_points_with_nine_men_each() {
    let start = start("nine");
    assert_eq!(start.side_to_move(), Side::White);
    assert_eq!(Side::BOTH.map(|side| start.in_hand(side)), [9, 9]);
    assert_eq!(start.legal_turns().len(), 24);
    assert_eq!(refusal(start, "d4"), OffBoard(point("d4")));
}

#[test]
fn a_man_is_placed_only_on_an_empty_point() {
    assert_eq!(refusal(after(start("nine"), "d6"), "d6"), Occupied(point("d6")));
}

#[test]
fn mills_lie_on_the_sixteen_drawn_lines() {
    let drawn = "a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1,\
                 a7 a4 a1,b6 b4 b2,c5 c4 c3,d7 d6 d5,d3 d2 d1,e5 e4 e3,f6 f4 f2,g7 g4 g1";
    let drawn: Vec<PointSet> = drawn.split(',').map(points).collect();
    let board = start("nine").rules().board();
    assert_eq!(board.lines().count(), 16);
    for a in board.points().iter() {
        for b in (board.points() - a).iter() {
            for c in (board.points() - a - b).iter() {
                let men = PointSet::from(a) | b | c;
                assert_eq!(board.in_mills(men) == men, drawn.contains(&men), "{men:?}");
            }
        }
    }
}

#[test]
fn a_mill_removes_one_enemy_man_for_good() {
    let before = position("nine", "a7 d7", "b6 d6", [7, 7]);
    assert_eq!(refusal(before, "g7"), CaptureMissing);
    assert_eq!(refusal(before, "g7xa7"), NotEnemyMan(point("a7")));
    assert_eq!(refusal(before, "g7xb6xd6"), CaptureUnearned);
    let next = after(before, "g7xb6");
    assert_eq!((next.men(Side::Black), next.in_hand(Side::Black)), (points("d6"), 7));
}

#[test]
fn nothing_is_removed_without_a_mill() {
    let before = position("nine", "a7 d7", "b6 d6", [7, 7]);
    assert_eq!(refusal(before, "g4xb6"), CaptureUnearned);
    assert_eq!(refusal(before, "xb6"), CaptureUnearned);
}

#[test]
fn a_man_in_a_mill_is_safe() {
    let before = position("nine", "a7 d7", "b6 d6 f6 a1", [5, 5]);
    assert_eq!(before.removable(turn("g7")), points("a1"));
    assert_eq!(refusal(before, "g7xd6"), Protected(point("d6")));
}

#[test]
fn a_man_in_a_mill_falls_when_all_his_fellows_on_the_board_are_in_mills() {
    let before = position("nine", "a7 d7", "b6 d6 f6", [5, 5]);
    assert_eq!(before.removable(turn("g7")), points("b6 d6 f6"));
}

#[test]
fn two_mills_at_once_remove_one_man() {
    let before = position("nine", "a7 d7 g4 g1", "b6 d6 b2 d2", [5, 5]);
    assert_eq!(before.check(turn("g7xb6")), Ok(()));
    assert_eq!(refusal(before, "g7xb6xd6"), CaptureUnearned);
}

#[test]
fn a_mill_closed_with_the_last_placement_captures() {
    let before = position("nine", "a7 d7 c3", "b6 d6 b2 d2", [1, 0]);
    assert_eq!(refusal(before, "g7"), CaptureMissing);
    assert_eq!(after(before, "g7xb6").men(Side::Black), points("d6 b2 d2"));
}

#[test]
fn men_slide_only_after_placing() {
    assert_eq!(refusal(after(start("nine"), "d6 f4"), "d6-d5"), MustPlace);
    assert_eq!(refusal(position("nine", "a7 d7 c3 e3", "b6 d6 b2", [0, 0]), "g1"), HandEmpty);
}

#[test]
fn a_man_slides_to_an_empty_neighbour() {
    let before = position("nine", "d6 a7 c3 e3", "b6 g1 b2 d2", [0, 0]);
    assert_eq!(before.destinations(point("d6")), points("d7 d5 f6"));
    assert_eq!(refusal(before, "d6-b6"), Occupied(point("b6")));
    assert_eq!(refusal(before, "a7-g7"), NotAdjacent);
    assert_eq!(refusal(before, "g1-g4"), NotOwnMan(point("g1")));
}

#[test]
fn a_man_does_not_make_a_mill_with_the_point_that_he_leaves() {
    let before = position("nine", "a7 d7 c3 e3", "b6 d6 b2 d2", [0, 0]);
    assert_eq!(refusal(before, "d7-g7xb6"), CaptureUnearned);
}

#[test]
fn a_mill_that_is_opened_and_closed_captures_again() {
    let before = position("nine", "a7 d7 g7 c3", "b6 f2 b2 e5 d1", [0, 0]);
    assert_eq!(after(before, "g7-g4 e5-d5 g4-g7xd5").men_left(Side::Black), 4);
}

#[test]
fn exactly_three_men_fly_to_any_empty_point() {
    let before = position("nine", "a7 d6 c3", "b6 g1 b2 d2", [0, 0]);
    assert_eq!(before.destinations(point("a7")), before.empty_points());
    assert_eq!(refusal(after(before, "a7-e4"), "g1-a7"), NotAdjacent);
}

#[test]
fn three_men_do_not_fly_with_a_man_in_hand() {
    assert!(!position("nine", "a7 d6 c3", "b6 g1 b2", [1, 1]).flies(Side::White));
    assert!(!position("nine", "a7 d6", "b6 g1 b2", [1, 1]).flies(Side::White));
}

#[test]
fn the_first_five_turns_can_be_counted_by_hand() {
    // A mill on the fifth turn has two men to take: 16 lines, in 6 orders, with Black anywhere else.
    let expected = 24 * 23 * 22 * 21 * 20 + 16 * 6 * 21 * 20;
    assert_eq!(Position::new(Rules::default()).perft(5), expected);
}
