//! The networks that were fitted to the solution.

use fastrand::Rng;
use merels::engine::distilled::Distilled;
use merels::engine::distilled::inputs::{INPUTS, PARTS, View};
use merels::engine::distilled::lead::{Lead, Networks, on_usual_scale, postponed};
use merels::engine::{Engine, Limits, Score, Untimed};
use merels::rules::{Position, Rules};

use super::support::{game, random_game};
use crate::shared::shared_table;

/// Unfinished positions from every part of the game.
fn positions() -> Vec<Position> {
    let mut random = Rng::with_seed(1);
    let games = (0..20).map(|_| random_game(Rules::default(), &mut random));
    let mut positions: Vec<_> = games.flat_map(|game| game.positions().to_vec()).collect();
    // Random games seldom keep many men.
    for nth in 0..400 {
        let mut setup = Position::new(Rules::default()).setup();
        let mut points: Vec<_> = setup.rules.board().points().iter().collect();
        random.shuffle(&mut points);
        setup.men = [3 + nth % 7, 3 + nth / 7 % 7].map(|men| points.drain(..men).collect());
        setup.hands = [0, 0];
        positions.extend(setup.validate());
    }
    positions.retain(|position| position.outcome().is_none());
    assert!((0..PARTS).all(|part| positions.iter().any(|p| View::of(p).part() == part)));
    positions
}

#[test]
fn every_processor_gets_the_same_outputs() {
    for position in positions() {
        let view = View::of(&position).turned_upright();
        let network = Networks::shipped().part(view.part());
        assert_eq!(network.outputs(view), network.outputs_portably(view), "{position}");
    }
}

#[test]
fn mirror_images_are_turned_into_one_of_them() {
    for position in positions() {
        let upright = View::of(&position).turned_upright();
        let symmetries = position.rules().board().symmetries();
        let images: Vec<_> = symmetries.map(|s| View::of(&s.position(&position))).collect();
        assert!(images.iter().any(|image| image.men == upright.men), "{position}");
        assert!(images.iter().all(|image| image.turned_upright().men == upright.men), "{position}");
        let inputs = upright.inputs();
        assert!(inputs.is_sorted_by(|a, b| a < b) && usize::from(inputs[44]) < INPUTS);
    }
}

#[test]
fn a_file_of_the_wrong_length_is_no_network() {
    let bytes = include_bytes!("../../../assets/engine/late/nine-0.net");
    assert!(Distilled::from_bytes(bytes).is_some());
    assert!(Distilled::from_bytes(&bytes[1..]).is_none() && Distilled::from_bytes(&[]).is_none());
}

#[test]
fn a_judged_win_that_the_draw_limit_forbids_is_a_draw() {
    let is_win = |delay, turns_left| {
        let lead = Lead { value: 250, delay }.with_progress(0, turns_left);
        Score::Estimate(lead).expectation() > 0.75
    };
    assert!(is_win(30, Some(60)) && is_win(110, None));
    assert!(!is_win(30, Some(15)) && !is_win(110, Some(90)));
}

#[test]
fn a_sure_win_is_better_nearer_sooner_and_after_a_capture() {
    let worth = |taken, delay| Lead { value: 250, delay }.with_progress(taken, Some(100));
    assert!(worth(0, 20) < worth(0, 1) && worth(0, 1) < worth(1, 40));
    assert!(postponed(worth(1, 5), 9) < postponed(worth(1, 5), 3));
    assert_eq!(postponed(-50, 9), -50);
}

#[test]
fn a_lead_that_a_long_search_has_not_grown_is_no_win() {
    let is_win =
        |lead, nodes| Score::Estimate(on_usual_scale(lead, nodes, true)).expectation() > 0.75;
    assert!(is_win(130, 1000) && !is_win(130, 100_000) && is_win(210, u64::MAX));
    let scaled: Vec<_> = (-400..=400).map(|lead| on_usual_scale(lead, 50_000, false)).collect();
    assert!(scaled.is_sorted() && scaled[400] == 0 && scaled[0] == -scaled[800]);
}

/// A small search is enough to notice networks that are damaged or in the wrong order.
#[test]
#[ignore = "needs ../shared"]
fn a_short_search_calls_nearly_every_reference_position_rightly() {
    let rows = shared_table("exact/verdicts.tsv");
    let (mut engine, rows) = (Engine::new(), rows.iter().step_by(5));
    let allowed = rows.len() / 12;
    let wrong = rows.filter(|row| {
        let found =
            engine.search(&game("nine", &row[0], ""), Limits::default().nodes(3000), &Untimed);
        let called = match found.map_or(0.0, |found| found.score.expectation()) {
            ..0.25 => "loss",
            0.75.. => "win",
            _ => "draw",
        };
        called != row[1]
    });
    let wrong = wrong.count();
    assert!(wrong <= allowed, "{wrong} are wrong, and {allowed} may be");
}
