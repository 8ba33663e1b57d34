//! The solver against brute force, on games small enough for that.

use std::collections::HashMap;
use std::fs;

use fastrand::Rng;
use merels::engine::lab::{DRAW_LIMIT, Stage, Tables, Value, shipped_value, to_bits};
use merels::rules::{Position, Rules, Variant};

use super::folder::Folder;
use super::loaded::LoadedTables;
use super::retrograde::{check_room, solve_into};
use super::solver::{Count, Solver};
use super::{check, shipped};

/// Every position that play reaches, but for mirror images, with where its turns lead and whether
/// each is quiet. It shares nothing with the solver.
fn game_graph(start: Position) -> Vec<(Position, Vec<(usize, bool)>)> {
    let symmetries: Vec<_> = start.rules().board().symmetries().collect();
    let key = |position: &Position| {
        let sides = [position.side_to_move(), !position.side_to_move()];
        let [own, enemy] = sides.map(|side| position.men(side));
        let images = symmetries.iter().map(|s| (to_bits(s.points(own)), to_bits(s.points(enemy))));
        (images.min(), sides.map(|side| position.in_hand(side)))
    };
    let (mut graph, mut numbers) = (vec![(start, Vec::new())], HashMap::from([(key(&start), 0)]));
    let mut done = 0;
    while let Some(&(position, _)) = graph.get(done) {
        position.for_each_turn(|turn| {
            let next = position.play_unchecked(turn);
            let number = *numbers.entry(key(&next)).or_insert_with(|| {
                graph.push((next, Vec::new()));
                graph.len() - 1
            });
            graph[done].1.push((number, turn.is_quiet()));
        });
        done += 1;
    }
    graph
}

/// Gives each position the value of its best turn, again and again until nothing changes.
fn brute_force(graph: &[(Position, Vec<(usize, bool)>)], limit: u8) -> Vec<Value> {
    let mut values = vec![Value::DRAW; graph.len()];
    loop {
        let by_turn = |&(next, quiet): &(usize, bool)| match quiet {
            true => values[next].before_slide(),
            false => values[next].before_restart(limit),
        };
        let best = |(_, turns): &(_, Vec<_>)| turns.iter().map(by_turn).max_by_key(|v| v.merit());
        let next: Vec<_> = graph.iter().map(|node| best(node).unwrap_or(Value::LOST)).collect();
        if next == values {
            return values;
        }
        values = next;
    }
}

/// Solves the game with `men` a side both ways, and returns the values that were compared. Only
/// the usual limit fits the tables of the placing phase, so with another they are left out.
fn compare(rules: &str, men: u8, limit: u8) -> Vec<Value> {
    let solver = Solver { count: Count::ToCapture(limit), ..Solver::new(rules.parse().unwrap()) };
    let mut stages = Stage::all(men);
    stages.retain(|stage| limit == DRAW_LIMIT || stage.in_hand() == 0);
    let tables = LoadedTables::solve(solver, &stages).unwrap();

    let mut start = Position::new(tables.solver().rules).setup();
    start.hands = [men; 2];
    let graph = game_graph(start.validate().unwrap());
    let mut compared = Vec::new();
    for ((position, _), value) in graph.iter().zip(brute_force(&graph, limit)) {
        if position.outcome().is_none() && stages.contains(&Stage::of(position)) {
            assert_eq!(tables.value(position), value, "{position}");
            compared.push(value);
        }
    }
    compared
}

#[test]
fn small_games_agree_with_brute_force() {
    for (rules, men, least) in [("three", 3, 400), ("six", 4, 100_000)] {
        let values = compare(rules, men, DRAW_LIMIT);
        assert!(values.len() > least, "{rules}: {} positions", values.len());
        assert!([-1, 0, 1].iter().all(|&sign| values.iter().any(|value| value.sign() == sign)));
    }
}

#[test]
fn flying_and_wins_beyond_the_draw_limit_agree_with_brute_force() {
    let values = compare("six flying=on", 4, 2);
    assert!(values.iter().filter(|value| value.turns() > Some(2)).count() > 1000);
}

#[test]
fn the_shipped_endings_are_what_the_solver_finds() {
    assert!(shipped::endings().unwrap().encode() == Tables::shipped().encode());
}

#[test]
fn the_shipped_small_games_are_what_the_solver_finds() {
    for variant in [Variant::Three, Variant::Six] {
        let (tables, mut random) = (shipped::whole_game(variant).unwrap(), Rng::with_seed(1));
        let solver = tables.solver();
        for stage in solver.stages() {
            check::check_stage(&tables, stage, 200, &mut random).unwrap();
            let positions = (0..200).filter_map(|_| solver.random_position(stage, &mut random));
            for position in positions.filter(|position| position.outcome().is_none()) {
                assert_eq!(shipped_value(&position), Some(tables.value(&position)), "{position}");
            }
        }
    }
}

#[test]
fn a_solve_goes_on_where_it_stopped_and_the_check_finds_damage() {
    let (scratch, solver) = (tempfile::tempdir().unwrap(), Solver::new(Rules::new(Variant::Three)));
    let (folder, stages) = (Folder::new(&scratch, solver), Stage::all(3));
    let solve = || {
        let mut solved = 0;
        solve_into(&folder, &stages, |_| solved += 1).unwrap();
        solved
    };
    assert_eq!([solve(), solve()], [stages.len(), 0]);

    let path = |nth: usize| scratch.path().join(stages[nth].file_name());
    let mut bytes = fs::read(path(0)).unwrap();
    fs::write(path(0), &bytes[..bytes.len() - 1]).unwrap();
    fs::remove_file(path(3)).unwrap();
    assert_eq!(solve(), 2);
    assert_eq!(fs::read(path(0)).unwrap(), bytes);

    bytes[stages[0].header(Variant::Three).len()..].fill(Value::in_turns(50).0);
    fs::write(path(0), bytes).unwrap();
    let mut tables = LoadedTables::new(folder);
    tables.load_around(stages[0]).unwrap();
    assert!(check::check_stage(&tables, stages[0], 1000, &mut Rng::with_seed(1)).is_err());
}

#[test]
fn a_disk_that_is_too_full_is_refused_with_both_sizes() {
    assert!(check_room(5_000_000, 5_000_000).is_ok());
    let error = check_room(5_000_001, 5_000_000).unwrap_err();
    assert_eq!(error.to_string(), "the tables need 6 MB more, and 5 MB are free");
}
