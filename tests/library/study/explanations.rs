//! Each kind of explanation, held against its line by the rules alone.

use std::collections::HashSet;

use fastrand::Rng;
use merels::engine::{Engine, Level, Untimed};
use merels::record::Record;
use merels::rules::{Game, PointSet, Position, Rules, Side, Turn};
use merels::study::{Blow, Explanation};

/// The turns that `side` would have, if it were to move.
fn turns_of(position: &Position, side: Side) -> (Position, Vec<Turn>) {
    let mut setup = position.setup();
    setup.side_to_move = side;
    setup.validate().map_or((*position, Vec::new()), |it| (it, it.legal_turns()))
}

/// The points on which `side` could close a mill.
fn closable(position: &Position, side: Side) -> PointSet {
    let (position, turns) = turns_of(position, side);
    turns.into_iter().filter(|&turn| position.closes_mill(turn)).filter_map(Turn::to).collect()
}

fn is_true(why: &Explanation, positions: &[Position]) -> bool {
    let (last, end) = (why.line.len() - 1, &positions[why.line.len()]);
    let (closing, loser, board) = (why.line[last], end.side_to_move(), end.rules().board());
    let closes = positions[last].closes_mill(closing);
    let marks_mill = closes && closing.to().is_some_and(|point| why.points.contains(point));
    let steps =
        |at: &Position| at.legal_turns().into_iter().map(Turn::step).collect::<HashSet<_>>().len();
    match why.blow {
        Blow::OpenMill => marks_mill && last <= 1,
        Blow::UnstoppableMill => {
            let replies = positions[last - 1].legal_turns().into_iter();
            marks_mill
                && replies
                    .map(|it| positions[last - 1].play_unchecked(it))
                    .all(|at| !closable(&at, !loser).is_empty())
        }
        Blow::TwoThreats => marks_mill && closable(&positions[last - 1], !loser).len() > 1,
        Blow::RunningMill => {
            let in_mills = board.in_mills(positions[last].men(!loser));
            marks_mill && closing.from().is_some_and(|man| in_mills.contains(man))
        }
        Blow::LastFreeMove => {
            let guards = |at: &Position, turn: Turn| {
                let mut lines =
                    board.lines().filter(|line| turn.from().is_some_and(|it| line.contains(it)));
                lines.any(|line| (line & at.men(!loser)).len() == 2)
            };
            let has_only_guards = |(at, turn): (&Position, &Turn)| {
                at.side_to_move() == loser
                    && turn.from().is_some_and(|man| why.points.contains(man))
                    && at.legal_turns().into_iter().all(|turn| guards(at, turn))
            };
            marks_mill && positions.iter().zip(&why.line).any(has_only_guards)
        }
        Blow::NoRoom => {
            why.points == end.men(loser)
                && (steps(end) == 0 || closes && steps(&positions[last - 1]) <= 2)
        }
    }
}

#[test]
fn every_kind_of_explanation_is_true_of_its_line() {
    let (mut engine, mut random, mut kinds) = (Engine::new(), Rng::with_seed(1), HashSet::new());
    for _ in 0..40 {
        let mut game = Game::new(Rules::default());
        while game.outcome().is_none() && game.turns().len() < 70 {
            let level = Level::new([5, 3][game.turns().len() % 2]).unwrap();
            game.try_play(engine.choose(&game, level, random.u64(..), &Untimed).unwrap()).unwrap();
        }
        for (index, &played) in game.turns().iter().enumerate() {
            let (positions, turns) = (&game.positions()[index..], &game.turns()[index..]);
            let better = positions[0].legal_turns()[0];
            let mut lines = (1..=turns.len()).map(|length| &turns[..length]);
            if let Some(why) =
                lines.find_map(|line| Explanation::of(&positions[0], played, better, line))
            {
                assert!(is_true(&why, positions), "{}: {why:?}", positions[0]);
                let (loser, end) = (positions[0].side_to_move(), &positions[why.line.len()]);
                assert!(end.outcome().is_some() || end.men_left(loser) < end.men_left(!loser));
                kinds.insert(why.blow);
            }
        }
    }
    assert_eq!(kinds, HashSet::from(Blow::ALL));
}

fn explain(turns: &str, index: usize, better: &str) -> Option<Explanation> {
    let game = Record::read(turns.as_bytes()).unwrap().game;
    let (before, line) = (&game.positions()[index], &game.turns()[index..]);
    Explanation::of(before, line[0], better.parse().unwrap(), line)
}

#[test]
fn a_man_who_is_won_back_at_once_shows_no_loss() {
    assert_eq!(explain("d6 f4 b6 b2 f6xf4", 3, "f6").unwrap().blow, Blow::OpenMill);
    assert_eq!(explain("d6 a1 e3 c5 b6 d1 f6xc5", 5, "f6"), None);
}

#[test]
fn a_line_of_three_men_is_explained_though_it_takes_no_man() {
    assert_eq!(explain("Variant: Three\na7 a1 d7 d1 g7", 3, "g7").unwrap().blow, Blow::OpenMill);
}

#[test]
fn a_crossing_is_blamed_only_if_the_better_turn_held_it_and_the_winner_took_it() {
    let line = "d6 a1 b4 c5 e3 g7 d2 e4 b6 f6 b2xf6";
    let crossing = |better| explain(line, 1, better).unwrap().crossing;
    assert_eq!(crossing("b4"), PointSet::from("b4".parse::<merels::rules::Point>().unwrap()));
    assert_eq!(crossing("b6"), PointSet::EMPTY);
}
