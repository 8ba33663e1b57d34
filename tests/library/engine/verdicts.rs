//! The verdict on every turn, and the advice that rests on it.

use std::collections::HashSet;

use fastrand::Rng;
use merels::adviser::{Adviser, Answer, Topic, read_answer, request};
use merels::engine::{Engine, GameResult, Limits, Score, TurnVerdict, Untimed};
use merels::rules::{Game, Rules, Side, Variant};

use super::search::forces_win;
use super::support::{Ticking, game, random_game, search};

fn verdicts(game: &Game, nodes: u64) -> Vec<TurnVerdict> {
    Engine::new().verdicts(game, Limits::default().nodes(nodes), &Untimed).turns
}

#[test]
fn every_legal_turn_gets_a_verdict_and_a_line_and_proofs_hold() {
    let (mut random, mut proofs) = (Rng::with_seed(2), 0);
    for &variant in Variant::ALL {
        let mut rules = Rules::new(variant);
        rules.flying = false;
        for back in [1, 2, 3, 5, 20, usize::MAX] {
            let whole = random_game(rules, &mut random);
            let game = whole.truncated(whole.turns().len().saturating_sub(back));
            let (verdicts, mover) = (verdicts(&game, 10_000), game.position().side_to_move());
            let legal = game.position().legal_turns();
            assert_eq!(verdicts.len(), legal.len());
            let judged: HashSet<_> = verdicts.iter().map(|verdict| verdict.turn).collect();
            assert_eq!(judged, legal.into_iter().collect());
            assert!(verdicts.is_sorted_by(|a, b| a.result >= b.result), "{verdicts:?}");
            for TurnVerdict { turn, result, proved, chances, score, line, .. } in verdicts {
                let mut after = game.clone();
                line.iter().for_each(|&turn| after.try_play(turn).unwrap());
                assert_eq!((line[0], chances.win + chances.draw + chances.loss), (turn, 1000));
                assert_eq!(proved, [chances.win, chances.draw, chances.loss].contains(&1000));
                if let Score::Win(turns @ ..=5) | Score::Loss(turns @ ..=5) = score {
                    let winner = if result == GameResult::Win { mover } else { !mover };
                    let mut after = after.truncated(game.turns().len() + 1);
                    assert!(proved && forces_win(&mut after, winner, turns - 1), "{line:?}");
                    proofs += 1;
                }
            }
        }
    }
    assert!(proofs > 30, "only {proofs} proofs were checked");
}

#[test]
fn a_finished_position_has_no_verdicts() {
    assert_eq!(verdicts(&game("nine", "WWW/.../.../....../.../.../BB. b 0 0", ""), 100), []);
}

#[test]
fn mirror_images_get_the_same_verdict() {
    let verdicts = verdicts(&Game::new(Rules::new(Variant::Twelve)), 20_000);
    let of = |turn: &str| verdicts.iter().find(|verdict| verdict.turn.to_string() == turn).unwrap();
    for [turn, image] in [["d6", "b4"], ["a1", "e5"], ["d7", "c4"]] {
        assert_eq!(of(turn).score, of(image).score);
    }
    assert!(verdicts.iter().all(|verdict| !verdict.proved));
}

#[test]
fn only_the_standard_game_has_results_without_a_proof() {
    let has_results = |rules: &str, position: &str| {
        let verdicts = verdicts(&game(rules, position, ""), 3000);
        assert!(verdicts.iter().any(|verdict| !verdict.proved), "{rules}");
        verdicts.iter().all(|verdict| verdict.has_result)
    };
    let placing = ".W./BWB/.../WB..WB/.B./WBW/... w 3 3";
    for rules in ["nine", "nine draw-limit=0", "nine first=black"] {
        assert!(has_results(rules, placing), "{rules}");
    }
    for rules in
        ["twelve", "lasker", "nine draw-limit=40", "nine flying=off", "nine double-mill=two"]
    {
        assert!(!has_results(rules, placing), "{rules}");
    }
    // With empty hands, Lasker's game is the standard one.
    assert!(has_results("lasker", MIDDLE_GAME));
}

#[test]
fn an_ending_in_the_tables_is_proved_with_a_line_to_its_end() {
    let mut game = game("nine", &super::endgames::win_in(27), "");
    let won = verdicts(&game, 1000);
    assert!(won.iter().all(|verdict| verdict.proved));
    assert!(won.iter().any(|verdict| verdict.result == GameResult::Draw));
    assert_eq!((won[0].score, won[0].line.len()), (Score::Win(27), 27));
    won[0].line.iter().for_each(|&turn| game.try_play(turn).unwrap());
    assert!(game.outcome().unwrap().winner.is_some());
}

#[test]
fn a_win_that_the_draw_limit_forbids_is_no_win() {
    // Black holds out for 18 turns, the last of which is the first capture.
    let position = "WW./.../B../B....W/.../.../..B b 0 0";
    let best = |limit: u32| {
        verdicts(&game(&format!("nine draw-limit={limit}"), position, ""), 20_000)[0].result
    };
    assert_eq!([18, 17, 12].map(best), [GameResult::Loss, GameResult::Draw, GameResult::Draw]);
}

#[test]
fn a_third_repetition_is_a_proved_draw() {
    let shuffle = "g7-g4 e3-d3 g4-g7 d3-e3 g7-g4 e3-d3 g4-g7";
    let verdicts = verdicts(&game("nine", "W.W/W.W/W../B...../W.B/..B/WWB w 0 0", shuffle), 20_000);
    let TurnVerdict { result, proved, line, .. } = &verdicts[0];
    assert_eq!(
        (*result, *proved, &line[..]),
        (GameResult::Draw, true, &["d3-e3".parse().unwrap()][..])
    );
    assert_eq!(verdicts[1].result, GameResult::Loss);
}

const MIDDLE_GAME: &str = ".W./BWB/.../WB..WB/.B./WBW/... w 0 0";

#[test]
fn verdicts_do_not_depend_on_what_was_searched_before() {
    let (mut engine, asked) = (Engine::new(), game("nine", MIDDLE_GAME, ""));
    let limits = Limits::default().nodes(30_000);
    let first = engine.verdicts(&asked, limits, &Untimed);
    search(&mut engine, &Game::new(Rules::new(Variant::Six)), 4);
    search(&mut engine, &asked, 8);
    assert_eq!(engine.verdicts(&asked, limits, &Untimed), first);
}

#[test]
fn advice_is_the_same_on_a_slow_device_and_after_other_work() {
    let mut used = Adviser::default();
    for topic in [Topic::Hint(None), Topic::Review(String::new()), Topic::DrawOffer(Side::White)] {
        let request = request(1, topic.clone(), &game("nine", MIDDLE_GAME, ""));
        let slow = Ticking::by(1000);
        let answer = used.answer(&request, &slow);
        assert_eq!(slow.now_ms.get(), 0, "{topic:?} read the clock");
        assert_eq!(answer, Adviser::default().answer(&request, &Untimed));
        assert!(matches!(read_answer(&answer), Some((1, Some(_)))), "{answer}");
    }
}

#[test]
fn a_hint_for_an_owed_capture_finishes_that_turn() {
    // With any other capture, Black closes a1 d1 g1 at once.
    let begun = Topic::Hint(Some("g4-g7".parse().unwrap()));
    let request = request(1, begun, &game("nine", "WW./.../B../.....W/.../.B./BB. w 0 0", ""));
    let answer = Adviser::default().answer(&request, &Untimed);
    let Some((1, Some(Answer::Turn(turn, _)))) = read_answer(&answer) else { panic!("{answer}") };
    assert!(["g4-g7xa1", "g4-g7xd1"].contains(&&*turn.to_string()), "{answer}");
}

#[test]
fn a_search_that_is_cut_short_proves_no_loss_that_another_turn_avoids() {
    let (mut random, mut engine, mut losses) = (fastrand::Rng::with_seed(1), Engine::new(), 0);
    for _ in 0..6 {
        let whole = super::support::random_game(Rules::new(Variant::Twelve), &mut random);
        for played in whole.turns().len().saturating_sub(12)..whole.turns().len() {
            let game = whole.truncated(played);
            for nodes in (1..12).map(|nth| 256 * nth) {
                merels::engine::lab::forget(&mut engine);
                let best = engine.search(&game, Limits::default().nodes(nodes), &Untimed).unwrap();
                if let Score::Loss(_) = best.score {
                    let deeper =
                        engine.search(&game, Limits::default().nodes(30_000), &Untimed).unwrap();
                    assert!(
                        matches!(deeper.score, Score::Loss(_)),
                        "{} at {nodes}",
                        game.position()
                    );
                    losses += 1;
                    break;
                }
            }
        }
    }
    assert!(losses > 0);
}
