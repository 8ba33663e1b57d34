//! The endgame tables, and the rules under which they hold.

use merels::engine::lab::Tables;
use merels::engine::{Engine, Score, Untimed};
use merels::rules::{Position, Rules, Side};

use super::support::{game, level, play_out, search};
use crate::shared::shared_table;

/// A position of four men against three that the mover wins in exactly `turns`.
pub fn win_in(turns: u8) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut setup = Position::new(Rules::default()).setup();
    let mut points: Vec<_> = setup.rules.board().points().iter().collect();
    setup.hands = [0; 2];
    let positions = std::iter::repeat_with(|| {
        random.shuffle(&mut points);
        setup.men = [&points[..3], &points[3..7]].map(|men| men.iter().copied().collect());
        setup.validate().unwrap()
    });
    let wins = |position: &Position| Tables::turns(position) == Some(turns);
    positions.take(1_000_000).find(wins).unwrap().to_string()
}

#[test]
#[ignore = "needs ../shared"]
fn tables_and_search_agree_with_every_reference_value() {
    let mut engine = Engine::new();
    for row in shared_table("endgames/values.tsv") {
        let game = game("nine", &row[0], "");
        let turns = if row[1] == "draw" { 0 } else { row[2].parse().unwrap() };
        let expected = match &row[1][..] {
            "win" => Score::Win(turns),
            "loss" => Score::Loss(turns),
            _ => Score::Estimate(0),
        };
        assert_eq!(Tables::turns(game.position()), Some(turns as u8), "{row:?}");
        assert_eq!(search(&mut engine, &game, 1).score, expected, "{row:?}");
    }
}

#[test]
fn a_long_win_takes_exactly_the_promised_turns() {
    let (mut engine, start) = (Engine::new(), game("nine", &win_in(27), ""));
    let game = play_out(start, |game| engine.choose(game, level(8), 1, &Untimed));
    assert_eq!((game.outcome().unwrap().winner, game.turns().len()), (Some(Side::White), 27));
}

#[test]
fn tables_are_used_only_where_they_hold() {
    let (mut engine, position) = (Engine::new(), win_in(27));
    let mut score = |rules| search(&mut engine, &game(rules, &position, ""), 1).score;
    for rules in ["nine", "lasker", "nine double-mill=two", "nine draw-limit=27"] {
        assert_eq!(score(rules), Score::Win(27), "{rules}");
    }
    for rules in [
        "twelve",
        "dooz",
        "morabaraba",
        "nine flying=off",
        "nine mill-capture=never",
        "nine mill-capture=always",
        "nine draw-limit=4",
    ] {
        assert_ne!(score(rules), Score::Win(27), "{rules}");
    }
}

#[test]
fn a_drawn_ending_is_held_against_the_best_play() {
    let (mut engine, start) = (Engine::new(), game("nine", &win_in(0), ""));
    let game = play_out(start, |game| engine.choose(game, level(8), 1, &Untimed));
    let is_drawn = |position| Tables::turns(position) == Some(0);
    assert!(game.positions().iter().all(is_drawn), "{:?}", game.turns());
}
