//! The collection of puzzles, proved again, and attempts at it.

use std::collections::HashSet;

use merels::engine::{Engine, GameResult, Limits, Untimed};
use merels::rules::{Cause, Game, Point, Position, Rules, Side, Turn};
use merels::study::{Attempt, Difficulty, Goal, Proof, Puzzle, Theme, Verdict};

/// Twice the costliest call, as the cost moves with the order in which turns are generated.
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

fn attempt(puzzle: &Puzzle) -> Attempt {
    Attempt::new(puzzle.position, puzzle.goal.clone())
}

/// The attempt before each turn that the hints lead through, and after the last.
fn stages(puzzle: &Puzzle) -> Vec<Attempt> {
    let next = |attempt: &Attempt| {
        let mut next = attempt.clone();
        next.play(attempt.solution(None)?);
        Some(next)
    };
    std::iter::successors(Some(attempt(puzzle)), next).collect()
}

fn is_draw(puzzle: &Puzzle) -> bool {
    matches!(puzzle.goal, Goal::Draw { .. })
}

#[test]
fn every_puzzle_is_proved_with_its_themes_and_rating_and_within_budget() {
    for puzzle in Puzzle::all() {
        let proof = Proof::of(&puzzle.position, puzzle.goal.clone(), BUDGET);
        assert_eq!(proof.map(|proof| proof.puzzle).as_ref(), Some(&puzzle), "{puzzle}");
    }
}

#[test]
fn there_are_a_thousand_in_rising_rating_and_every_theme_has_each_difficulty() {
    let all: Vec<Puzzle> = Puzzle::all().collect();
    assert!(all.len() >= 1000 && all.is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!((all.len(), Puzzle::get(all.len())), (Puzzle::count(), None));
    for theme in Theme::ALL {
        for difficulty in Difficulty::ALL {
            let suits = |it: &&Puzzle| it.themes.contains(&theme) && it.difficulty() == difficulty;
            assert!(all.iter().filter(suits).count() >= 30, "{theme:?} {difficulty:?}");
        }
    }
    let lines = include_str!("../../../assets/puzzles.txt").lines().skip(1);
    assert!(lines.eq(all.iter().map(Puzzle::to_string)));
}

#[test]
fn a_wrong_length_a_second_solution_or_a_small_budget_is_no_proof() {
    let puzzle = Puzzle::all().find(|puzzle| puzzle.goal == Goal::Win(3)).unwrap();
    for (moves, budget) in [(2, BUDGET), (4, BUDGET), (3, 5)] {
        assert_eq!(Proof::of(&puzzle.position, Goal::Win(moves), budget), None);
    }
    let two_ways = "WW./.../WW./...W.W/.../B.B/B.. w 0 0";
    let two_ways = Position::from_text(Rules::default(), two_ways).unwrap();
    assert_eq!(Proof::shortest_win(&two_ways, 1, BUDGET), Some(1));
    assert_eq!(Proof::of(&two_ways, Goal::Win(1), BUDGET), None);
}

#[test]
fn a_draw_by_another_turn_or_without_its_punishments_is_no_proof() {
    let (position, line, punishments) = Puzzle::all()
        .find_map(|puzzle| match puzzle.goal {
            Goal::Draw { line, punishments } if !punishments.is_empty() => {
                Some((puzzle.position, line, punishments))
            }
            _ => None,
        })
        .unwrap();
    let other = position.legal_turns().into_iter().find(|&turn| turn != line[0]).unwrap();
    for (line, punishments) in [(vec![other], punishments), (line, Vec::new())] {
        assert_eq!(Proof::of(&position, Goal::Draw { line, punishments }, BUDGET), None);
    }
}

#[test]
fn verdicts_and_refutations_of_wins_agree_with_a_plain_search_on_every_turn() {
    // The plain search takes long over a third move, so it has a share of those.
    let is_checked = |(index, puzzle): &(usize, Puzzle)| match puzzle.goal {
        Goal::Win(moves) => moves < 3 || moves == 3 && index % 4 == 0,
        Goal::Draw { .. } => false,
    };
    let mut later_alternatives = 0;
    for (_, puzzle) in Puzzle::all().enumerate().filter(is_checked) {
        for attempt in stages(&puzzle).iter().filter(|attempt| attempt.moves_left() > 0) {
            let (position, moves) = (*attempt.game().position(), u32::from(attempt.moves_left()));
            let mut right_steps = HashSet::new();
            for turn in position.legal_turns() {
                let is_right = attempt.clone().play(turn) != Verdict::Wrong;
                assert_eq!(is_right, wins_by(&position, turn, moves), "{position} {turn}");
                assert!(moves == 1 || !wins_by(&position, turn, moves - 1), "{position} {turn}");
                right_steps.extend(is_right.then(|| turn.step()));
                if !is_right {
                    let reply = attempt.refutation(turn).line[0];
                    let next = position.play_unchecked(turn).try_play(reply).unwrap();
                    let wins = |&turn: &Turn| moves > 1 && wins_by(&next, turn, moves - 1);
                    assert!(!next.legal_turns().iter().any(wins), "{position} {turn} {reply}");
                }
            }
            assert!(right_steps.len() == 1 || !attempt.game().turns().is_empty(), "{puzzle}");
            later_alternatives += right_steps.len() - 1;
        }
    }
    assert!(later_alternatives > 0);
}

#[test]
fn the_engine_proves_that_the_one_turn_draws_and_each_refutation_wins() {
    let mut engine = Engine::new();
    for puzzle in Puzzle::all().filter(is_draw) {
        for attempt in stages(&puzzle).iter().filter(|attempt| attempt.moves_left() > 0) {
            let (game, right) = (attempt.game(), attempt.solution(None));
            for verdict in engine.verdicts(game, Limits::default().depth(6), &Untimed).turns {
                let is_right = Some(verdict.turn) == right;
                let expected = if is_right { GameResult::Draw } else { GameResult::Loss };
                assert_eq!((verdict.result, verdict.proved), (expected, true), "{puzzle}");
                if !is_right {
                    let (mut game, refutation) = (game.clone(), attempt.refutation(verdict.turn));
                    let turns = [verdict.turn].into_iter().chain(refutation.line);
                    turns.for_each(|turn| game.try_play(turn).unwrap());
                    let winner = game.outcome().and_then(|outcome| outcome.winner).or_else(|| {
                        let best = engine.search(&game, Limits::default().depth(1), &Untimed)?;
                        (best.score.expectation() == 0.0).then(|| !game.position().side_to_move())
                    });
                    assert_eq!(winner, Some(!puzzle.position.side_to_move()), "{puzzle}");
                }
            }
        }
    }
}

/// Where `side` could close a mill if it were to move.
fn threats(position: &Position, side: Side) -> HashSet<Point> {
    let mut setup = position.setup();
    setup.side_to_move = side;
    let turns = setup.validate().map(|position| position.legal_turns()).unwrap_or_default();
    turns.iter().filter(|turn| !turn.captures().is_empty()).filter_map(|turn| turn.to()).collect()
}

/// The definitions of `docs/players/puzzles.md`, written out again on the legal turns alone.
fn shows(theme: Theme, puzzle: &Puzzle, solution: &Game) -> bool {
    let (positions, turns) = (solution.positions(), solution.turns());
    let own = puzzle.position.side_to_move();
    let takes = |turn: &Turn| !turn.captures().is_empty();
    let slides = |turn: &Turn| {
        let board = solution.rules().board();
        turn.from().is_none_or(|from| board.neighbours(from).contains(turn.to().unwrap()))
    };
    // Each of the solver's turns, the reply and his next, with the position before them.
    let mut rounds = turns.windows(3).zip(positions).step_by(2);
    match theme {
        Theme::RightCapture => {
            let mut captures = puzzle.position.legal_turns();
            captures.retain(|turn| turn.step() == turns[0].step());
            let is_right = |turn: &&Turn| attempt(puzzle).play(**turn) != Verdict::Wrong;
            captures.len() >= 3 && captures.iter().filter(is_right).count() == 1
        }
        _ if is_draw(puzzle) => theme == Theme::SavingDraw,
        Theme::SavingDraw => false,
        Theme::Blockade => solution.outcome().unwrap().cause == Cause::Blocked,
        Theme::Flying => !turns.iter().step_by(2).all(slides),
        Theme::DoubleThreat => rounds.any(|(round, before)| {
            let new = threats(&before.play_unchecked(round[0]), own);
            (takes(&round[0]), takes(&round[2])) == (false, true)
                && new.len() >= 2
                && !new.is_subset(&threats(before, own))
                && new.contains(&round[2].to().unwrap())
        }),
        Theme::RunningMill => rounds.any(|(round, _)| {
            [round[0], round[2]].iter().all(|turn| takes(turn) && slides(turn))
                && (round[0].from(), round[0].to()) == (round[2].to(), round[2].from())
        }),
        Theme::Sacrifice => rounds.any(|(round, before)| {
            let is_safe = |turn| !before.play_unchecked(turn).legal_turns().iter().any(takes);
            takes(&round[1]) && before.legal_turns().into_iter().any(is_safe)
        }),
    }
}

#[test]
fn the_solution_takes_the_stated_moves_and_shows_exactly_the_stated_themes() {
    for puzzle in Puzzle::all() {
        let solved = stages(&puzzle).pop().unwrap();
        let (solution, own) = (solved.game(), puzzle.position.side_to_move());
        assert_eq!(solution.turns().len(), 2 * usize::from(puzzle.goal.moves()) - 1, "{puzzle}");
        let winner = solution.outcome().and_then(|outcome| outcome.winner);
        assert_eq!((winner, solved.moves_left()), ((!is_draw(&puzzle)).then_some(own), 0));
        for theme in Theme::ALL {
            let is_stated = puzzle.themes.contains(&theme);
            assert_eq!(shows(theme, &puzzle, solution), is_stated, "{theme:?} {puzzle}");
        }
    }
}

#[test]
fn a_wrong_or_illegal_turn_changes_nothing() {
    for puzzle in [false, true].map(|draws| Puzzle::all().find(|it| is_draw(it) == draws).unwrap())
    {
        let mut attempt = attempt(&puzzle);
        let right = attempt.solution(None).unwrap().step();
        let wrong = puzzle.position.legal_turns().into_iter().find(|turn| turn.step() != right);
        assert_eq!(attempt.solution(wrong.map(Turn::step)), None);
        for turn in [wrong.unwrap(), "d4".parse().unwrap()] {
            assert_eq!(attempt.play(turn), Verdict::Wrong);
            let expected = (0, puzzle.goal.moves());
            assert_eq!((attempt.game().turns().len(), attempt.moves_left()), expected);
        }
    }
}

#[test]
fn no_puzzle_is_another_mirrored_or_in_other_colours() {
    let mut seen = HashSet::new();
    for puzzle in Puzzle::all() {
        let position = &puzzle.position;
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
        let text = puzzle.position.to_string();
        let [rows, side, white, black] = text.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        let digits = rows.replace('/', "").replace('.', "0").replace('W', "1").replace('B', "2");
        let hands = if side == "w" { [white, black] } else { [black, white] }.concat();
        let head = hands.parse::<u64>().unwrap() * 2 + u64::from(side == "b");
        assert_eq!(puzzle.id(), head * 3u64.pow(24) + u64::from_str_radix(&digits, 3).unwrap());
    }
}

#[test]
fn no_daily_puzzle_comes_twice_before_all_have_come() {
    for first_day in [0, 20_812, u32::MAX - 10_000] {
        let days = (first_day..).take(Puzzle::count());
        assert_eq!(
            days.map(Puzzle::of_day).collect::<HashSet<_>>(),
            (0..Puzzle::count()).collect()
        );
    }
}
