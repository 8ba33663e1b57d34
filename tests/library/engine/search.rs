//! Limits, proofs and draws.

use fastrand::Rng;
use merels::engine::{Engine, Limits, Score, Untimed, Watch};
use merels::rules::{Game, Rules, Side, Variant};

use super::support::{Ticking, game, random_game, search};

/// Whether `side` can force a win within `turns`, by trying everything under the game's own rules.
pub fn forces_win(game: &mut Game, side: Side, turns: u32) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(side);
    }
    if turns == 0 {
        return false;
    }
    let (choices, chooses) =
        (game.position().legal_turns(), game.position().side_to_move() == side);
    let wins = |turn| {
        game.try_play(turn).unwrap();
        let wins = forces_win(game, side, turns - 1);
        game.undo();
        wins
    };
    if chooses { choices.into_iter().any(wins) } else { choices.into_iter().all(wins) }
}

#[test]
fn proofs_hold_against_a_full_search_and_short_wins_are_found() {
    let (mut engine, mut random, mut proofs) = (Engine::new(), Rng::with_seed(1), 0);
    for &variant in Variant::ALL {
        for round in 0..12 {
            let mut rules = Rules::new(variant);
            rules.draw_limit = [100, 9, 4][round % 3];
            rules.flying &= round % 4 == 0;
            let whole = random_game(rules, &mut random);
            for back in 1..=6 {
                let mut game = whole.truncated(whole.turns().len().saturating_sub(back));
                let mover = game.position().side_to_move();
                let (winner, turns) = match search(&mut engine, &game, 6).score {
                    Score::Win(turns) => (mover, turns),
                    Score::Loss(turns) => (!mover, turns),
                    Score::Estimate(_) => {
                        assert!(!forces_win(&mut game, mover, 1), "{:?}", game.position());
                        continue;
                    }
                };
                if turns <= if rules.flying { 4 } else { 7 } {
                    assert!(forces_win(&mut game, winner, turns), "{:?}", game.position());
                    proofs += 1;
                }
            }
        }
    }
    assert!(proofs > 100, "only {proofs} proofs were checked");
}

/// White plays b4-a4 and a4-a7 to take Black's third man.
const WIN_IN_THREE: &str = ".WW/.../.../.W..../..B/..B/.B. w 0 0";

#[test]
fn a_win_counts_only_if_it_comes_within_the_draw_limit() {
    let (mut engine, rules) = (Engine::new(), "nine flying=off draw-limit=6");
    let mut score = |turns| search(&mut engine, &game(rules, WIN_IN_THREE, turns), 8).score;
    assert_eq!(score(""), Score::Win(3));
    assert_eq!(score("b4-c4 d1-g1 c4-b4 g1-d1"), Score::Estimate(0));
}

const WHITE_AHEAD: &str = "W.W/W.W/W../B...../W.B/..B/WWB w 0 0";
const SHUFFLE: &str = "g7-g4 e3-d3 g4-g7 d3-e3";

#[test]
fn the_loser_takes_a_repetition_and_the_leader_avoids_it() {
    let mut engine = Engine::new();
    let losing = game("nine", WHITE_AHEAD, &format!("{SHUFFLE} g7-g4 e3-d3 g4-g7"));
    let analysis = search(&mut engine, &losing, 6);
    assert_eq!((analysis.turn.to_string(), analysis.score), ("d3-e3".into(), Score::Estimate(0)));

    // White's favourite turn, once it would bring the third repetition, is given up.
    let start = game("nine", WHITE_AHEAD, "");
    let favourite = search(&mut engine, &start, 6).turn;
    let back = format!("{}-{}", favourite.to().unwrap(), favourite.from().unwrap());
    let round = format!("{favourite} f2-f4 {back} f4-f2");
    let analysis = search(&mut engine, &game("nine", WHITE_AHEAD, &format!("{round} {round}")), 6);
    assert_ne!(analysis.turn, favourite);
    assert!(analysis.score.expectation() > 0.7, "{analysis:?}");
}

#[test]
fn a_game_past_its_draw_gets_an_answer_and_a_finished_position_none() {
    let mut engine = Engine::new();
    for rules in ["nine", "nine draw-limit=5"] {
        let game = game(rules, WHITE_AHEAD, &[SHUFFLE; 3].join(" "));
        assert!(game.outcome().is_some());
        assert_eq!(game.position().check(search(&mut engine, &game, 4).turn), Ok(()));
    }
    let lost = game("nine", "WWW/.../.../....../.../.../BB. b 0 0", "");
    assert_eq!(engine.search(&lost, Limits::default(), &Untimed), None);
}

#[test]
fn each_limit_ends_the_search() {
    let (mut engine, game) = (Engine::new(), Game::new(Rules::default()));
    assert_eq!(search(&mut engine, &game, 5).depth, 5);
    let nodes = engine.search(&game, Limits::default().nodes(5000), &Untimed).unwrap().nodes;
    assert!((5000..5050).contains(&nodes), "{nodes}");
    let clock = Ticking::by(1);
    let nodes = engine.search(&game, Limits::default().time_ms(50), &clock).unwrap().nodes;
    assert_eq!(clock.now_ms.get(), 50);
    assert!(nodes <= 50 * 256, "{nodes} positions between 50 looks at the clock");
}

#[test]
fn a_cancelled_search_only_glances_at_each_turn() {
    struct Cancelled;
    impl Watch for Cancelled {
        fn elapsed_ms(&self) -> u64 {
            0
        }
        fn cancelled(&self) -> bool {
            true
        }
    }
    let game = game("twelve", "WW./BB./WW./B....B/BB./WW./BB. w 6 4", "");
    let analysis = Engine::new().search(&game, Limits::default(), &Cancelled).unwrap();
    assert_eq!(analysis.nodes, game.position().perft(1));
    assert_eq!(game.position().check(analysis.turn), Ok(()));
}

#[test]
fn draws_are_accepted_when_behind_or_going_nowhere() {
    let mut engine = Engine::new();
    let mut accepts =
        |game: &Game| Side::BOTH.map(|side| engine.accepts_draw(game, side, &Untimed));
    assert_eq!(accepts(&game("nine", WHITE_AHEAD, "")), [false, true]);
    assert_eq!(accepts(&Game::new(Rules::default())), [false, false]);
    assert_eq!(accepts(&game("nine", "W.B/.W./..B/W...B./.W./.B./... w 0 0", "")), [true, true]);
}

#[test]
fn expectation_rises_with_the_score() {
    let scores = [
        Score::Loss(9),
        Score::Estimate(-100),
        Score::Estimate(0),
        Score::Estimate(100),
        Score::Win(9),
    ];
    let shares = scores.map(Score::expectation);
    assert!(shares.is_sorted_by(|a, b| a < b));
    assert_eq!([shares[0], shares[2], shares[4]], [0.0, 0.5, 1.0]);
}
