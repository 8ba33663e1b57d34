//! No single tap destroys a game, and those that wait can be told apart.

use super::driver::Driver;

#[test]
fn starting_a_game_never_asks_and_never_discards() {
    let mut driver = Driver::after("d6 f4");
    driver.press("Menu > New game > Two players > Start");
    driver.expect("Your other game waits");
    driver.play("a1");
    driver.press("Menu > New game > Start");
    assert_eq!(driver.turns(), "");
    driver.relaunch();
    assert_eq!(driver.unfinished(), ["a1", "d6 f4"]);
    driver.press("Continue");
    assert_eq!(driver.turns(), "a1");
}

#[test]
fn a_removal_can_be_undone_at_once_or_after_a_restart() {
    let mut driver = Driver::after("d6 f4");
    driver.press("Menu > Home > You > Your games > Unfinished");
    driver.double_press("Remove the game");
    assert_eq!(driver.unfinished().len(), 0);
    assert_eq!(driver.said(), "Removed");
    driver.press("Bring it back > Remove the game");
    driver.relaunch();
    driver.expect_no("Continue");
    driver.press("You > Your games > More > Removed games");
    driver.expect("They are kept until you delete them.");
    driver.press("Bring it back > Two players");
    assert_eq!(driver.turns(), "d6 f4");
}

#[test]
fn each_game_shows_its_opponent_whose_turn_it_is_and_the_time_left() {
    let mut driver = Driver::after("d6");
    driver.wait(20.0);
    driver.press("Menu > New game > Computer > Start > a1");
    driver.wait(2.0);
    driver.press(
        "Menu > New game > A friend > Invite > Close > g7 > Menu > Home > You > Your games > Unfinished",
    );
    driver.expect("Two players. Black to play · Time left: 0:40. 1 move · just now");
    driver.expect("Snail. Your turn · Time left: 0:59");
    driver.expect("A friend. Invited. 1 move");
    assert_eq!(driver.men_drawn_in(driver.app.scene.sheet.unwrap().card), 4);
}

#[test]
fn no_tap_on_a_variant_loses_its_house_rules() {
    let mut driver =
        Driver::pressing("Two players > More > House rules > Three men may fly > Back > Game");
    let rules = driver.app.data.settings.rules;
    for taps in ["Nine Men's", "Six Men's > Nine Men's"] {
        driver.press(taps);
        assert!(driver.app.data.settings.rules == rules && !rules.flying, "{taps}");
    }
}

#[test]
fn house_rules_go_along_to_another_game_and_come_back_after_a_restart() {
    let mut driver = Driver::pressing(
        "Two players > More > House rules > Three men may fly > Back > Game > Lasker",
    );
    assert!(!driver.app.data.settings.rules.flying);
    // Men never fly in this game, so there it is no house rule.
    driver.press("Six Men's");
    driver.relaunch();
    driver.press("Two players > Game > Nine Men's");
    assert_eq!(driver.app.data.settings.rules.to_string(), "nine flying=off");
}

#[test]
fn a_wrong_date_deletes_no_removed_game() {
    let mut driver = Driver::after("d6 f4");
    driver.press("Menu > Home > You > Your games > Unfinished > Remove the game");
    driver.now += 400.0 * 86_400.0;
    driver.relaunch();
    driver.press("You > Your games > More > Removed games > Bring it back");
    assert_eq!(driver.unfinished(), ["d6 f4"]);
}
