//! The home screen, and the card that starts a game.

use super::driver::Driver;
use crate::game::clock::TimeControl;
use crate::game::players::Players;
use crate::platform::HostEvent;
use crate::record::Record;
use crate::rules::Side;
use crate::ui::toolkit::events::KeyPress;

#[test]
fn a_first_visit_is_told_of_the_timer_and_moves_with_its_second_tap() {
    let mut driver = Driver::new();
    driver.expect("Play the computer. Snail · You play White. 60 seconds a turn |");
    driver.expect("Play | Puzzles | Learn | You");
    driver.press("Play the computer");
    driver.expect("You have 60 seconds for each move. If the time runs out, you lose.");
    driver.press("d6");
    assert_eq!(driver.turns(), "d6");
}

#[test]
fn the_first_key_finds_the_first_control() {
    let mut driver = Driver::new();
    (0..2).for_each(|_| driver.key(KeyPress::Enter));
    driver.expect("Placing (1/9)");
}

#[test]
fn waiting_games_come_with_those_first_that_wait_for_the_player() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > New game > A friend > Invite > Close > a1 > Menu > Home");
    driver.expect("Continue. Two players. Black to play. | Continue. A friend. Invited.");
    assert_eq!(
        driver.men_drawn_in(driver.app.scene.control(&driver.control("Continue.")).unwrap().rect),
        1
    );
    driver.press("Continue. A friend");
    assert_eq!(driver.turns(), "a1");
}

#[test]
fn the_card_is_short_and_its_rules_can_be_read_before_the_start() {
    let mut driver = Driver::pressing("Choose the game");
    assert_eq!(driver.app.scene.sheet.unwrap().max_scroll, 0.0);
    driver.expect_no("House rules");
    driver.press("Game > Six Men's > Back > Rules");
    driver.expect("Each player has 6 men.");
    driver.press("Back > More");
    driver.expect("House rules");
}

#[test]
fn a_whole_games_clock_is_chosen_with_the_game_and_comes_back() {
    let mut driver = Driver::pressing(
        "Two players > Clock > Whole game > Time for each player: less > Added after each turn: more > Back",
    );
    driver.expect("5 minutes + 10 seconds");
    driver.press("Start > d6");
    driver.wait(100.5);
    driver.play("f4");
    driver.relaunch();
    let time = TimeControl::PerGame { seconds: 300, increment: 10 };
    assert_eq!(
        (driver.session().time_control(), driver.app.data.settings.time_control),
        (time, time)
    );
    driver.expect("Clock: 3:30");
}

#[test]
fn a_handicap_is_no_capture_and_lasts_through_a_restart() {
    let mut driver = Driver::pressing("Two players > More > Handicap: less > Handicap: less");
    driver.expect("Black has 2 men fewer");
    driver.press("Start > d6");
    driver.relaunch();
    driver.expect("Black. In hand: 7.");
    driver.expect("White. In hand: 8. On the board: 1. Men taken: 0.");
    assert_eq!(driver.men_drawn_in(driver.layout().seats[0].captured), 0);
}

#[test]
fn a_name_is_typed_in_place_stops_at_its_limit_and_is_kept_however_the_field_is_left() {
    let mut driver = Driver::pressing("Two players > White's name");
    driver.write("Zoë  X碁");
    driver.expect("no font for some of those letters");
    (0..2).for_each(|_| driver.key(KeyPress::Backspace));
    driver.press("Black's name");
    driver.paste(&"e\u{301}".repeat(21));
    assert_eq!(driver.app.data.settings.names[1], "e\u{301}".repeat(20));
    (0..20).for_each(|_| driver.key(KeyPress::Backspace));
    driver.paste("\u{202e}مینا\n");
    driver.press("Start");
    assert_eq!(Side::BOTH.map(|side| driver.session().name(side)), ["Zoë", "مینا"]);
    driver.expect("\u{2068}Zoë\u{2069} to play");
}

#[test]
fn the_systems_field_gives_a_name_that_stays_text_in_a_record() {
    for name in [r#""] [Result "1-0"] \"#, "Merels, level 8", "{name} <b>"] {
        let mut driver = Driver::new();
        driver.app.data.abilities.text_fields = true;
        driver.press("Two players > White's name");
        assert_eq!(driver.app.window_state().field.unwrap().label, "White's name");
        driver.hear(HostEvent::Edited(Some(name.into())));
        driver.press("Start > d6 > Menu > Share > Copy moves");
        let record = Record::read(driver.host.clipboard.as_bytes()).unwrap();
        assert_eq!((record.tag("White"), &record.game), (Some(name), driver.game()));
        driver.key(KeyPress::Paste);
        driver.expect(name);
        driver.press("More > Two players");
        assert_eq!(driver.session().players(), Players::BOTH_LOCAL);
    }
}

#[test]
fn an_update_waits_on_the_home_screen_and_keeps_the_games() {
    let mut driver = Driver::after("d6");
    let before = driver.screen_text();
    driver.hear(HostEvent::UpdateReady);
    assert_eq!(driver.screen_text(), before);
    driver.press("f4 > Menu > Home");
    assert!(!driver.host.started_update);
    driver.press("A new version is ready");
    assert!(driver.host.started_update);
    driver.relaunch();
    driver.expect_no("A new version");
    driver.press("Continue");
    assert_eq!(driver.turns(), "d6 f4");
}

#[test]
fn no_update_is_offered_while_a_restart_would_lose_something() {
    let mut driver = Driver::new();
    driver.hear(HostEvent::UpdateReady);
    driver.expect("A new version is ready");
    driver.host.memory.lock().refuses = Some("");
    driver.press("Settings > Dark > OK > Close");
    driver.expect("Play the computer");
    driver.expect_no("A new version");
}
