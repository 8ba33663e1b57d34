//! The other games and the house rules, from the menu to the history.

use super::driver::Driver;
use super::sample_games::random_game;
use crate::rules::{MillCapture, Rules, Side, Variant};

fn choosing(variant: Variant) -> Driver {
    let mut driver = Driver::new();
    driver.press("Two players > Game");
    driver.press(&driver.app.data.words.variant(variant).0);
    driver.press("Back");
    driver
}

#[test]
fn each_game_is_played_saved_kept_and_reviewed() {
    for &variant in Variant::ALL {
        let game =
            random_game(Rules::new(variant), 1, |game, turn| game.position().closes_mill(turn));
        let mut driver = choosing(variant);
        driver.press("Start");
        driver.play_game(&game.truncated(3));
        driver.relaunch();
        driver.press("Resume");
        game.turns()[3..].iter().for_each(|&turn| driver.play_turn(turn));
        assert_eq!(driver.game(), &game, "{variant}");
        let result = driver.app.data.words.result_of(driver.session());
        driver.press(&format!("Menu > Home > You > Your games > {result}"));
        driver.wait(0.1);
        assert_eq!(driver.game_in_view(), &game);
        assert!(!driver.shows("Analysing"), "{variant}");
    }
}

#[test]
fn the_computer_and_the_hint_play_each_game_with_house_rules() {
    for &variant in Variant::ALL {
        let mut driver = choosing(variant);
        let limit =
            if variant == Variant::Three { "Draw after" } else { "Draw without a capture after" };
        driver.press(&format!("Computer > More > House rules > Three men may fly > Black > {limit}: less > Back > Start"));
        driver.wait(2.0);
        let mut rules = Rules::new(variant);
        (rules.flying, rules.first, rules.draw_limit) = (!rules.flying, Side::Black, 60);
        assert_eq!((*driver.game().rules(), driver.game().turns().len()), (rules, 1));
        driver.press("Hint");
        driver.wait(0.1);
        driver.expect("Try ");
    }
}

#[test]
fn a_double_mill_takes_two_men_one_tap_at_a_time() {
    let mut driver = choosing(Variant::Nine);
    driver.press("More > House rules > A double mill > Never > Back > Start");
    assert_eq!(driver.game().rules().mill_capture, MillCapture::Never);
    driver.play("d7 b6 g7 d2 a4 f4 a1 c3");
    driver.tap("a7 b6");
    driver.relaunch();
    driver.press("Resume");
    driver.expect("Two mills! Remove a second man.");
    driver.tap("d2");
    assert_eq!(driver.game().turns().last(), Some(&"a7xb6xd2".parse().unwrap()));
}

#[test]
fn a_full_board_in_dooz_asks_for_a_removal() {
    let no_mills = |game: &crate::rules::Game, turn| !game.position().closes_mill(turn);
    let mut games =
        (0..).map(|seed| random_game(Rules::new(Variant::Dooz), seed, no_mills).truncated(24));
    let full = games.find(|game| game.position().empty_points().is_empty()).unwrap();
    let mut driver = choosing(Variant::Dooz);
    driver.press("Start");
    driver.play_game(&full);
    driver.expect("The board is full. Remove a marked man.");
    driver.play_turn(full.position().legal_turns()[0]);
    assert_eq!(driver.game().position().men_left(Side::Black), 11);
}

#[test]
fn the_rules_page_follows_the_rules_and_the_standard_game_is_one_tap_away() {
    let mut driver = choosing(Variant::Six);
    driver.press("Rules");
    driver.expect("Each player has 6 men.");
    assert!(!driver.shows("Flying"));
    driver.press("Back > More > Back to the standard game > Rules");
    driver.expect("Each player has 9 men.");
    driver.expect("Flying");
}
