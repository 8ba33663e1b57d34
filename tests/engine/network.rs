//! The evaluation.

use merels::engine::lab::{Network, shipped_network};
use merels::rules::{Rules, Variant};

use crate::support::{game, random_game};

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
    let rows = "W.B/.W./.../.B..W./.../.B./...";
    let cases = ["nine", "lasker", "twelve", "dooz"].map(|rules| (rules, rows));
    for (rules, rows) in cases.into_iter().chain([("six", "W.B/.W./.BW./.B./...")]) {
        let network = shipped_network(rules.parse().unwrap());
        let lead =
            |hands| network.evaluate(game(rules, &format!("{rows} w {hands}"), "").position());
        assert!(lead("3 1") > lead("1 3") + 100, "{rules}: {} and {}", lead("3 1"), lead("1 3"));
    }
}

#[test]
fn a_file_of_the_wrong_length_is_no_network() {
    assert!(Network::from_bytes(&[0; 100]).is_none());
}
