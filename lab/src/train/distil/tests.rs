//! The trainer on a small ending, and the size of what is shipped.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use merels::engine::distilled::inputs::View;
use merels::engine::lab::{Stage, Tables, Value};
use merels::rules::Rules;

use super::*;
use crate::solve::solver::Solver;

#[test]
fn a_network_learns_an_ending_and_survives_its_file() {
    let (solver, mut random) = (Solver::new(Rules::default()), Rng::with_seed(1));
    let stage = Stage { men: [3, 3], hands: [0, 0] };
    let sample = |_| {
        let position = solver.random_position(stage, &mut random)?;
        let turns = Tables::turns(&position)?;
        let value = if turns == 0 { Value::DRAW } else { Value::in_turns(turns) };
        Some(Sample::new(View::of(&position).turned_upright(), value))
    };
    let (held_out, learnt): (Vec<_>, Vec<_>) =
        (0..100_000).filter_map(sample).partition(|sample| sample.is_held_out());
    let wrong = |network: &Distilled| loss::Errors::of(network, &held_out).wrong_share;
    let mut model = Model::random(128, &mut random);
    let before = wrong(&Distilled::from_bytes(&model.encode()).unwrap());
    let mut after = 1.0;
    fit::fit(&mut model, &learnt, 2_000_000, 0.02, &mut random, |network| after = wrong(network))
        .unwrap();
    // To call every position won would be wrong in 17%.
    assert!(before > 0.5 && after < 0.05, "{before} wrong, then {after}");

    let (bytes, mut copy) = (model.encode(), Model::random(128, &mut random));
    assert!(copy.decode(&bytes[1..]).is_none());
    assert!(copy.decode(&bytes).is_some() && copy.encode() == bytes);

    let mut wider = Model::random(256, &mut random);
    wider.decode(&bytes).unwrap();
    assert!(wrong(&Distilled::from_bytes(&wider.encode()).unwrap()) < 0.06);
    assert!(copy.decode(&wider.encode()).is_none());
}

#[test]
fn all_of_the_engines_files_leave_room_for_the_rest_of_a_crate_of_ten_megabytes() {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    for folder in ["assets/engine", "assets/engine/late"] {
        let paths = files::in_checkout(folder).read_dir().unwrap().map(|it| it.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            packed.write_all(&std::fs::read(path).unwrap()).unwrap();
        }
    }
    let size = packed.finish().unwrap().len();
    assert!(size < 8_400_000, "{size} bytes");
}
