//! The evaluation.

use merels::engine::lab::{Network, shipped_network};
use merels::rules::{Rules, Variant};

use super::support::{game, random_game};

#[test]
fn every_processor_gets_the_same_value() {
    let mut random = fastrand::Rng::with_seed(1);
    for &variant in Variant::ALL {
        let network = shipped_network(variant);
        for position in random_game(Rules::new(variant), &mut random).positions() {
            assert_eq!(
                network.evaluate(position),
                network.evaluate_portably(position),
                "{position:?}"
            );
        }
    }
}

#[test]
fn every_network_values_men() {
    for rules in ["nine", "lasker", "twelve", "dooz", "six"] {
        let (rows, full) = match rules {
            "six" => ("W.B/.W./.BW./.B./...", 3),
            _ => ("W.B/.W./.../.B..W./.../.B./...", 6),
        };
        let network = shipped_network(rules.parse().unwrap());
        let lead = |white, black| {
            network.evaluate(game(rules, &format!("{rows} w {white} {black}"), "").position())
        };
        let (ahead, behind) = (lead(full, full - 2), lead(full - 2, full));
        assert!(ahead > behind + 100, "{rules}: {ahead} and {behind}");
    }
}

#[test]
fn a_file_of_the_wrong_length_is_no_network() {
    assert!(Network::from_bytes(&[0; 100]).is_none());
}
