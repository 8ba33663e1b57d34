//! The collection of puzzles, proved again, and attempts at it.

use std::collections::HashSet;

use merels::rules::{Position, Rules, Turn};
use merels::study::{Attempt, Proof, Puzzle, Theme, Verdict};

/// Twice the generator's budget, as the cost moves with the order in which turns are generated.
const BUDGET: u64 = 400_000;

/// The definition of a forced win, with none of the prover's short cuts.
fn wins_by(position: &Position, turn: Turn, moves: u32) -> bool {
    let after = position.play_unchecked(turn);
    let loses = |reply| {
        let next = after.play_unchecked(reply);
        next.legal_turns().into_iter().any(|turn| wins_by(&next, turn, moves - 1))
    };
    after.outcome().is_some() || moves > 1 && after.legal_turns().into_iter().all(loses)
}

#[test]
fn every_puzzle_is_proved_with_one_first_step_and_within_budget() {
    let mut themes = Vec::new();
    for puzzle in Puzzle::all() {
        let proof = Proof::of(puzzle.position(), puzzle.moves() as u8, BUDGET);
        themes.push(proof.unwrap_or_else(|| panic!("{puzzle:?} is not proved")).theme);
    }
    for theme in [Theme::Placing, Theme::Sliding, Theme::Blocking, Theme::Flying] {
        assert!(themes.iter().filter(|&&other| other == theme).count() >= 30, "{theme:?}");
    }
}

#[test]
fn a_wrong_length_a_second_solution_or_a_small_budget_is_no_proof() {
    let puzzle = Puzzle::all().find(|puzzle| puzzle.moves() == 3).unwrap();
    for (moves, budget) in [(2, BUDGET), (4, BUDGET), (3, 5)] {
        assert_eq!(Proof::of(puzzle.position(), moves, budget), None);
    }
    let two_ways = "WW./.../WW./...W.W/.../B.B/B.. w 0 0";
    let two_ways = Position::from_text(Rules::default(), two_ways).unwrap();
    assert_eq!(Proof::shortest_win(&two_ways, 1, BUDGET), Some(1));
    assert_eq!(Proof::of(&two_ways, 1, BUDGET), None);
}

#[test]
fn verdicts_agree_with_a_plain_search_on_every_turn() {
    let mut later_alternatives = 0;
    for puzzle in Puzzle::all().filter(|puzzle| puzzle.moves() <= 3) {
        let mut attempt = Attempt::new(&puzzle);
        while attempt.moves_left() > 0 {
            let (position, moves) = (*attempt.game().position(), attempt.moves_left());
            let mut right_steps = HashSet::new();
            for turn in position.legal_turns() {
                let is_right = attempt.clone().play(turn) != Verdict::Wrong;
                assert_eq!(is_right, wins_by(&position, turn, moves), "{position} {turn}");
                assert!(moves == 1 || !wins_by(&position, turn, moves - 1), "{position} {turn}");
                right_steps.extend(is_right.then(|| turn.step()));
            }
            assert!(right_steps.len() == 1 || moves < puzzle.moves(), "{puzzle:?}");
            later_alternatives += right_steps.len() - 1;
            attempt.play(attempt.solution());
        }
    }
    assert!(later_alternatives > 0);
}

#[test]
fn the_solution_wins_in_exactly_the_stated_moves() {
    for puzzle in Puzzle::all() {
        let mut attempt = Attempt::new(&puzzle);
        for _ in 1..puzzle.moves() {
            let Verdict::Right { reply } = attempt.play(attempt.solution()) else {
                panic!("{puzzle:?}")
            };
            assert_eq!(attempt.game().turns().last(), Some(&reply));
        }
        let last = attempt.solution();
        assert_eq!(attempt.play(last), Verdict::Solved, "{puzzle:?}");
        assert_eq!(
            attempt.game().outcome().unwrap().winner,
            Some(puzzle.position().side_to_move())
        );
        assert_eq!((attempt.solution(), attempt.play(last)), (last, Verdict::Wrong));
    }
}

#[test]
fn a_wrong_or_illegal_turn_changes_nothing() {
    let puzzle = Puzzle::get(100).unwrap();
    let mut attempt = Attempt::new(&puzzle);
    let right = attempt.solution().step();
    let wrong = puzzle.position().legal_turns().into_iter().find(|turn| turn.step() != right);
    for turn in [wrong.unwrap(), "d4".parse().unwrap()] {
        assert_eq!(attempt.play(turn), Verdict::Wrong);
        assert_eq!((attempt.game().turns().len(), attempt.moves_left()), (0, puzzle.moves()));
    }
}

#[test]
fn there_are_at_least_300_in_rising_length() {
    let lengths: Vec<u32> = Puzzle::all().map(|puzzle| puzzle.moves()).collect();
    assert!(lengths.len() >= 300 && lengths.is_sorted());
    assert_eq!((lengths.len(), lengths[0], lengths[lengths.len() - 1]), (Puzzle::count(), 1, 5));
    assert_eq!(Puzzle::get(Puzzle::count()), None);
}

#[test]
fn no_puzzle_is_another_mirrored_or_in_other_colours() {
    let mut seen = HashSet::new();
    for puzzle in Puzzle::all() {
        let position = puzzle.position();
        let sides = [position.side_to_move(), !position.side_to_move()];
        let form = |image: Position| sides.map(|side| (image.men(side), image.in_hand(side)));
        assert!(!seen.contains(&form(*position)), "{puzzle:?}");
        seen.extend(position.rules().board().symmetries().map(|s| form(s.position(position))));
    }
}

/// Saved progress relies on this formula.
#[test]
fn an_id_is_the_positions_text_read_as_a_number() {
    for puzzle in Puzzle::all() {
        let text = puzzle.position().to_string();
        let [rows, side, white, black] = text.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        let digits = rows.replace('/', "").replace('.', "0").replace('W', "1").replace('B', "2");
        let hands = if side == "w" { [white, black] } else { [black, white] }.concat();
        let head = hands.parse::<u64>().unwrap() * 2 + u64::from(side == "b");
        assert_eq!(puzzle.id(), head * 3u64.pow(24) + u64::from_str_radix(&digits, 3).unwrap());
    }
}

#[test]
fn no_daily_puzzle_comes_twice_before_all_have_come() {
    for first_day in [0, 20_812, u32::MAX - 1000] {
        let days = (first_day..).take(Puzzle::count());
        assert_eq!(
            days.map(Puzzle::of_day).collect::<HashSet<_>>(),
            (0..Puzzle::count()).collect()
        );
    }
}
