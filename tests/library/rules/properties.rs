//! What holds in every position of seeded games, under every combination of rules.

use std::collections::HashSet;
use std::sync::LazyLock;

use fastrand::Rng;
use merels::rules::{Cause, Game, MillCapture, Point, Position, Rules, Side, Turn, Variant};

fn every_combination() -> Vec<Rules> {
    let mut all = Vec::new();
    for &variant in Variant::ALL {
        for mill_capture in [MillCapture::WhenAllInMills, MillCapture::Always, MillCapture::Never] {
            for draw_limit in [0, 20, 100] {
                for switches in 0..8 {
                    let mut rules = Rules::new(variant);
                    rules.mill_capture = mill_capture;
                    rules.draw_limit = draw_limit;
                    rules.flying = switches & 1 != 0;
                    rules.double_capture = switches & 2 != 0;
                    rules.first = Side::BOTH[switches >> 2];
                    all.push(rules);
                }
            }
        }
    }
    all
}

/// Games that seek mills reach the endings; games that shun them fill the board.
fn random_game(rules: Rules, seeks_mills: bool, random: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.outcome().is_none() && game.turns().len() < 120 {
        let position = game.position();
        let turns = position.legal_turns();
        let mut liked = turns.clone();
        liked.retain(|&turn| position.closes_mill(turn) == seeks_mills);
        let choices = if liked.is_empty() || random.u8(..10) == 0 { turns } else { liked };
        game.try_play(random.choice(choices).expect("no turn and no result")).unwrap();
    }
    game
}

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut random = Rng::with_seed(9);
    let pair = |rules| [true, false].map(|seeks| random_game(rules, seeks, &mut random));
    every_combination().into_iter().flat_map(pair).collect()
});

fn positions() -> impl Iterator<Item = &'static Position> {
    GAMES.iter().flat_map(Game::positions)
}

fn every_point() -> Vec<Point> {
    (0..49).filter_map(|n| Point::at(n / 7, n % 7)).collect()
}

#[test]
fn the_games_reach_every_ending_and_every_rare_turn() {
    use Cause::*;
    let causes: HashSet<_> = GAMES.iter().filter_map(Game::outcome).map(|end| end.cause).collect();
    assert_eq!(causes, [TwoMen, Blocked, FirstLine, Repetition, MoveLimit, FullBoard].into());
    let turns = || GAMES.iter().flat_map(Game::turns);
    assert!(turns().any(|turn| turn.captures().len() == 2));
    assert!(turns().any(|turn| turn.to().is_none()));
    assert!(positions().any(|position| position.barred(Side::White).is_some()));
}

#[test]
fn men_are_conserved() {
    for before in positions() {
        let (mover, enemy) = (before.side_to_move(), !before.side_to_move());
        let rules = before.rules();
        before.for_each_turn(|turn| {
            let after = before.play_unchecked(turn);
            assert_eq!(after.side_to_move(), enemy);
            assert_eq!(after.men_left(mover), before.men_left(mover), "{before:?} {turn}");
            assert_eq!(after.men(enemy), before.men(enemy) - turn.captures());
            let lost = before.men_left(enemy) - after.men_left(enemy);
            let mills = turn
                .to()
                .map_or(1, |to| rules.board().mills_through(to, after.men(mover)).count() as u8);
            assert!(lost <= mills.min(1 + u8::from(rules.double_capture)), "{before:?} {turn}");
            if rules.variant() != Variant::Three && rules.mill_capture != MillCapture::Never {
                let has_victim = !before.men(enemy).is_empty();
                assert!(lost > 0 || mills == 0 || !has_victim, "{before:?} {turn}");
            }
            if rules.variant() != Variant::Dooz {
                assert_eq!(after.in_hand(enemy), before.in_hand(enemy));
            }
            assert_eq!(after.setup().validate(), Ok(after), "{before:?} {turn}");
        });
    }
}

#[test]
fn a_generated_turn_is_accepted_and_no_other() {
    let all = every_point();
    let mut steps = vec![Turn::REMOVAL];
    for &to in &all {
        steps.push(Turn::place(to));
        steps.extend(all.iter().map(|&from| Turn::slide(from, to)));
    }
    let mut random = Rng::with_seed(2);
    for position in positions() {
        let generated: HashSet<Turn> = position.legal_turns().into_iter().collect();
        for &turn in &generated {
            assert_eq!(position.check(turn), Ok(()), "{position:?} {turn}");
        }
        if random.u8(..8) != 0 && !position.empty_points().is_empty() {
            continue;
        }
        let compare = |turn: Turn| {
            let accepted = position.check(turn).is_ok();
            assert_eq!(accepted, generated.contains(&turn), "{position:?} {turn}");
        };
        for &step in &steps {
            compare(step);
            compare(step.capturing(all[random.usize(..all.len())]));
            if position.check_so_far(step).is_ok() && !position.removable(step).is_empty() {
                for (index, &first) in all.iter().enumerate() {
                    for &second in &all[index..] {
                        let turn = step.capturing(first).capturing(second);
                        compare(turn);
                        compare(turn.capturing(all[random.usize(..all.len())]));
                    }
                }
            }
        }
    }
}

#[test]
fn no_turn_is_generated_twice() {
    for position in positions() {
        let turns = position.legal_turns();
        assert_eq!(turns.iter().collect::<HashSet<_>>().len(), turns.len(), "{position:?}");
        assert_eq!(position.perft(1), turns.len() as u64, "{position:?}");
    }
}

#[test]
fn text_round_trips() {
    for game in GAMES.iter() {
        assert_eq!(game.rules().to_string().parse(), Ok(*game.rules()));
        for turn in game.turns() {
            assert_eq!(turn.to_string().parse(), Ok(*turn));
        }
        for position in game.positions() {
            assert_eq!(Position::from_text(*game.rules(), &position.to_string()), Ok(*position));
        }
    }
}

#[test]
fn symmetries_keep_the_turns_and_the_outcome() {
    for position in positions().step_by(5) {
        let turns = position.legal_turns();
        for symmetry in position.rules().board().symmetries() {
            let image = symmetry.position(position);
            assert_eq!(image.perft(1), turns.len() as u64, "{position:?} {symmetry:?}");
            assert_eq!(image.outcome(), position.outcome());
            if let Some(&turn) = turns.last() {
                let next = symmetry.position(&position.play_unchecked(turn));
                assert_eq!(image.try_play(symmetry.turn(turn)), Ok(next));
            }
        }
    }
}

#[test]
fn there_is_no_outcome_exactly_when_a_turn_is_legal() {
    for position in positions() {
        assert_eq!(
            position.outcome().is_none(),
            !position.legal_turns().is_empty(),
            "{position:?}"
        );
    }
}
