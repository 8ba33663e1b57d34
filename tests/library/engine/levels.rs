//! The eight levels.

use std::collections::HashSet;

use merels::engine::{Engine, Level, Untimed};
use merels::rules::{Game, MillCapture, Rules, Side, Variant};

use super::support::{Ticking, game, level, play_out};

/// Plays a game to its end. The fast clock cuts the higher levels short.
fn play(
    engine: &mut Engine,
    rules: Rules,
    levels: [u8; 2],
    seed: u64,
    tick_ms: u64,
) -> Option<Side> {
    let game = play_out(Game::new(rules), |game| {
        let level = level(levels[game.position().side_to_move() as usize]);
        engine.choose(game, level, seed, &Ticking::by(tick_ms))
    });
    game.outcome().unwrap().winner
}

#[test]
fn levels_run_from_one_to_eight() {
    let numbers: Vec<u8> = (0..=u8::MAX).filter_map(Level::new).map(Level::number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn every_level_plays_every_variant_and_house_rule_legally() {
    let mut engine = Engine::new();
    for &variant in Variant::ALL {
        for options in 0..24 {
            let mut rules = Rules::new(variant);
            rules.flying = options & 1 == 0;
            rules.double_capture = options & 2 == 0;
            rules.first = Side::BOTH[options >> 2 & 1];
            rules.mill_capture =
                [MillCapture::WhenAllInMills, MillCapture::Always, MillCapture::Never][options / 8];
            rules.draw_limit = [100, 1, 20, 0, 50][options % 5];
            let white = (options % 8) as u8 + 1;
            play(
                &mut engine,
                rules,
                [white, (white + options as u8 / 8) % 8 + 1],
                options as u64,
                150,
            );
        }
    }
}

#[test]
fn a_high_level_beats_a_low_one_in_every_variant() {
    let mut engine = Engine::new();
    for &variant in Variant::ALL {
        let winners: Vec<_> =
            (0..6).map(|seed| play(&mut engine, Rules::new(variant), [1, 7], seed, 20)).collect();
        let wins = winners.iter().filter(|&&winner| winner == Some(Side::Black)).count();
        assert!(wins >= 5 && !winners.contains(&Some(Side::White)), "{variant}: {winners:?}");
    }
}

#[test]
fn first_turns_vary_at_every_level() {
    let (mut engine, game) = (Engine::new(), Game::new(Rules::default()));
    for number in 1..=8 {
        let first = |seed| engine.choose(&game, level(number), seed, &Ticking::by(10));
        let turns: HashSet<_> = (0..32).map(first).collect();
        assert!(turns.len() >= 4, "level {number}: {turns:?}");
    }
}

#[test]
fn middle_levels_block_an_open_two_and_the_first_often_does_not() {
    let game = game("nine", "WW./.../.../....../.../.B./... b 7 8", "");
    let mut engine = Engine::new();
    let mut blocks = |number| {
        let turn = |seed| engine.choose(&game, level(number), seed, &Ticking::by(10)).unwrap();
        (0..20).map(turn).filter(|turn| turn.to_string() == "g7").count()
    };
    assert!(blocks(1) < 10);
    assert_eq!([4, 5, 6, 7, 8].map(blocks), [20; 5]);
}

#[test]
fn a_low_level_gains_nothing_from_earlier_deep_searches() {
    let game = game("nine", "W../.B./.../.W..B./.../.../... w 7 7", "");
    let mut used = Engine::new();
    super::support::search(&mut used, &game, 9);
    for number in 1..=7 {
        let choose = |engine: &mut Engine| engine.choose(&game, level(number), 5, &Untimed);
        assert_eq!(choose(&mut used), choose(&mut Engine::new()), "level {number}");
    }
}

#[test]
fn the_top_level_stops_in_time_on_slow_hardware() {
    let clock = Ticking::by(5);
    Engine::new().choose(&Game::new(Rules::default()), level(8), 1, &clock).unwrap();
    assert!((500..800).contains(&clock.now_ms.get()), "{} ms", clock.now_ms.get());
}
