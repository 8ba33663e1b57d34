//! The reason given for a turn.

use std::collections::HashSet;

use merels::engine::Score;
use merels::rules::{Point, Position, Rules, Side, Turn, Variant};
use merels::study::Reason;

const LEVEL: Score = Score::Estimate(0);

/// White to move, with `hand` men in each hand.
fn reason(white: &str, black: &str, hand: u8, turn: &str, score: Score) -> String {
    let mut setup = Position::new(Rules::default()).setup();
    setup.men = [white, black].map(|men| men.split(' ').map(|man| man.parse().unwrap()).collect());
    setup.hands = [hand; 2];
    let (position, turn) = (setup.validate().unwrap(), turn.parse().unwrap());
    position.check(turn).unwrap();
    Reason::of(&position, turn, score).to_string()
}

#[test]
fn each_kind_of_turn_has_its_reason() {
    for (white, black, hand, turn, expected) in [
        ("a7 d7", "b2 d2", 7, "g7xb2", "closes a mill on g7"),
        ("a7 e5", "b2 f2", 7, "d2", "stops the mill on d2"),
        ("d7 a4", "e3 d2", 7, "a7", "makes two threats at once, on g7 and a1"),
        ("d7", "e3", 8, "a7", "threatens a mill on g7"),
        ("a7 d7 g7 c3", "b2 f2 e5 a1", 0, "g7-g4", "opens the mill on g7 to close it again"),
        ("b6 d6 f6 c3", "b2 d7 e5 a1", 0, "d6-d5", "threatens a mill on d6"),
        ("d7", "a7", 8, "a4", "blocks the man on a7 in"),
        ("a1", "g7", 8, "d6", "takes the crossing d6"),
        ("a1", "g7", 8, "c5", "keeps the men free to move"),
        ("d6 a1 c3 e3", "b2 f2 g4 a4", 0, "d6-b6", "is the best move found"),
    ] {
        assert_eq!(reason(white, black, hand, turn, LEVEL), expected, "{turn}");
    }
}

#[test]
fn a_forced_turn_is_called_the_only_move() {
    assert_eq!(reason("a7 g7 a1 d7", "d6 a4 g4 c3", 0, "a1-d1", LEVEL), "is the only move");
}

#[test]
fn two_men_in_line_are_no_threat_if_no_third_can_join_them() {
    let reason = reason("d3 a7 g7 c5", "b2 f2 e5 a4", 0, "d3-d2", LEVEL);
    assert_eq!(reason, "takes the crossing d2");
}

#[test]
fn only_a_proof_wins_in_a_number_of_the_winners_own_moves() {
    let with = |score| reason("a1", "g7", 8, "d6", score);
    assert_eq!(with(Score::Win(5)), "wins in 3");
    assert_eq!(with(Score::Loss(6)), "holds out longest");
    assert_eq!(with(Score::Estimate(5000)), "takes the crossing d6");
    assert_eq!(reason("a7 d7 g4 c3", "b6 d6 b2", 0, "g4-g7xb2", LEVEL), "wins in 1");
}

fn can_close(position: &Position, side: Side, point: Point) -> bool {
    let mut setup = position.setup();
    setup.side_to_move = side;
    let position = setup.validate().unwrap();
    position.legal_turns().into_iter().any(|turn| {
        let men = position.play_unchecked(turn).men(side);
        turn.to() == Some(point) && position.rules().board().mills_through(point, men).count() > 0
    })
}

fn is_true(reason: Reason, before: &Position, turn: Turn) -> bool {
    let (after, mover) = (before.play_unchecked(turn), before.side_to_move());
    let board = before.rules().board();
    let is_new_threat = |point| can_close(&after, mover, point) && !can_close(before, mover, point);
    let slides = |position: &Position| {
        let ends = position.men(mover).iter().flat_map(|man| board.neighbours(man).iter());
        ends.filter(|&point| position.owner(point).is_none()).count()
    };
    match reason {
        Reason::WinsIn(moves) => moves == 1 && after.outcome().unwrap().winner == Some(mover),
        Reason::OnlyMove => before.legal_turns() == [turn],
        Reason::HoldsOut => false,
        Reason::ClosesMill(at) => {
            turn.to() == Some(at) && board.in_mills(after.men(mover)).contains(at)
        }
        Reason::StopsMill(at) => can_close(before, !mover, at) && !can_close(&after, !mover, at),
        Reason::DoubleThreat(a, b) => a != b && is_new_threat(a) && can_close(&after, mover, b),
        Reason::OpensMill(at) => turn.from() == Some(at) && is_new_threat(at),
        Reason::ThreatensMill(at) => is_new_threat(at),
        Reason::BlocksMan(at) => {
            after.owner(at) == Some(!mover) && after.destinations(at).is_empty()
        }
        Reason::TakesCrossing(at) => turn.to() == Some(at) && board.neighbours(at).len() >= 4,
        Reason::KeepsMenFree => slides(&after) >= slides(before),
        Reason::BestFound => true,
    }
}

#[test]
fn every_reason_is_true_of_its_position_in_every_variant() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut kinds = HashSet::new();
    for &variant in Variant::ALL.iter().cycle().take(140) {
        let mut position = Position::new(Rules::new(variant));
        for _ in 0..150 {
            let Some(turn) = random.choice(position.legal_turns()) else { break };
            let reason = Reason::of(&position, turn, LEVEL);
            assert!(is_true(reason, &position, turn), "{position:?}: {turn} {reason}");
            kinds.insert(std::mem::discriminant(&reason));
            position = position.play_unchecked(turn);
        }
    }
    assert_eq!(kinds.len(), 11, "every reason but HoldsOut, which needs a proof");
}
