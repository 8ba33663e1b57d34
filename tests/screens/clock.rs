//! The timer of a turn.

use super::driver::Driver;
use crate::game::clock::TimeControl;
use crate::platform::HostEvent;
use crate::rules::Side;
use crate::ui::sound::Sound;

fn seconds_left(driver: &Driver) -> u32 {
    let session = driver.session();
    session.clock(session.side_at_screen()).unwrap().seconds_left()
}

#[test]
fn the_last_seconds_warn_and_zero_loses() {
    for (turns, result) in
        [("d6", "White wins | Black ran out"), ("d6 f4", "Black wins | White ran out")]
    {
        let mut driver = Driver::after(turns);
        driver.heard();
        driver.wait(49.9);
        assert_eq!(driver.heard(), []);
        driver.wait(10.0);
        driver.expect("Time left: 0:01");
        assert_eq!(driver.heard(), [Sound::LowTime; 6]);
        driver.wait(1.0);
        driver.expect(result);
        assert_eq!(driver.heard(), [Sound::Loss]);
    }
}

#[test]
fn one_limit_covers_the_move_and_its_capture() {
    let mut driver = Driver::after("d6 f4 b6 f2");
    driver.wait(40.0);
    driver.tap("f6");
    driver.press("Undo");
    driver.tap("f6");
    driver.wait(21.0);
    driver.expect("White ran out of time.");
}

#[test]
fn it_follows_real_time_with_a_frame_a_second() {
    let mut driver = Driver::after("d6");
    driver.wait(1.5);
    assert_eq!(driver.wait(20.0), 21);
    driver.now += 4.0;
    driver.frame(Vec::new());
    assert_eq!(seconds_left(&driver), 35);
}

#[test]
fn nothing_asks_for_frames_before_the_first_man_or_with_the_timer_off() {
    assert_eq!(Driver::new().next_wake, None);
    let mut driver = Driver::after("");
    driver.wait(100.0);
    assert_eq!((driver.next_wake, seconds_left(&driver)), (None, 60));
    driver.press("Clock > Time per turn: more > Time per turn: more > Time per turn: more");
    driver.expect("Time per turn: 5 minutes");
    driver.press("Off > Set the clocks");
    driver.tap("d6");
    driver.wait(1000.0);
    assert_eq!((driver.next_wake, driver.game().outcome()), (None, None));
}

#[test]
fn a_pause_and_a_menu_stop_it_and_hide_the_men() {
    for (stop, go_on) in [("Pause", "Resume"), ("Menu", "Close")] {
        let mut driver = Driver::after("d6 f4");
        driver.wait(10.2);
        let board = driver.layout().board.rect;
        driver.press(stop);
        driver.wait(500.0);
        assert_eq!((driver.men_drawn_in(board), driver.shows("white man")), (0, false));
        driver.press(go_on);
        assert_eq!((driver.men_drawn_in(board), seconds_left(&driver)), (2, 50));
    }
}

#[test]
fn time_in_the_background_is_free_even_if_the_news_comes_late() {
    let mut driver = Driver::after("d6");
    let at = driver.now + 0.9;
    driver.now += 3600.0;
    driver.hear(HostEvent::Hidden { at });
    driver.hear(HostEvent::Shown);
    driver.expect("Paused");
    assert!((driver.session().state().clock.spent[1] - 0.9).abs() < 1e-3);
}

#[test]
fn a_sleeping_machine_or_a_changed_date_loses_nobody_a_game() {
    let mut driver = Driver::after("d6");
    driver.now -= 7200.0;
    driver.frame(Vec::new());
    assert_eq!(seconds_left(&driver), 60);
    driver.now += 86_400.0;
    driver.frame(Vec::new());
    driver.expect("Paused");
    assert_eq!((driver.game().outcome(), seconds_left(&driver)), (None, 60));
}

#[test]
fn a_shorter_limit_starts_afresh() {
    let mut driver = Driver::after("d6");
    driver.wait(50.0);
    driver.press("Menu > Clock");
    (0..5).for_each(|_| driver.press("Time per turn: less"));
    driver.press("Set the clocks");
    driver.expect("Time left: 0:10");
}

#[test]
fn a_kept_game_comes_back_paused_only_if_it_has_a_clock() {
    let mut driver = Driver::after("d6");
    driver.wait(58.0);
    driver.press("Menu > New game > Two players > Start > Menu > Home > You > Your games > Unfinished > Two players");
    driver.wait(100.0);
    driver.expect("Paused");
    assert_eq!(seconds_left(&driver), 2);

    driver.press("Menu > Clock");
    driver.press("Off > Set the clocks");
    driver.relaunch();
    driver.hear(HostEvent::Hidden { at: driver.now });
    driver.expect("Black to play | Place a man");
}

#[test]
fn undoing_the_first_move_stops_the_clock() {
    let mut driver = Driver::after("d6");
    driver.press("Undo");
    driver.wait(500.0);
    assert_eq!((driver.game().outcome(), driver.finished_count()), (None, 0));
}

#[test]
fn offering_a_draw_leaves_a_pause_in_force() {
    for (mut driver, offer) in [
        (Driver::after(""), "Offer a draw > White offers > Play on"),
        (Driver::against_computer(), "Offer a draw"),
    ] {
        driver.press(&format!("d6 > Pause > Menu > {offer}"));
        driver.wait(2.0);
        driver.expect("Paused");
    }
}

#[test]
fn undo_and_redo_gain_no_time() {
    let mut driver = Driver::after("d6 f4");
    driver.wait(40.0);
    driver.press("Undo > Redo");
    assert_eq!(seconds_left(&driver), 20);
}

#[test]
fn a_running_clock_alone_is_saved_every_ten_seconds() {
    let mut driver = Driver::after("d6");
    driver.host.memory.lock().written.clear();
    driver.wait(45.0);
    assert_eq!(driver.host.memory.lock().written.len(), 4);
}

#[test]
fn undo_takes_no_increment_away_and_leaves_time_to_move() {
    let mut driver = Driver::new();
    driver.app.data.settings.time_control = TimeControl::PerGame { seconds: 60, increment: 30 };
    driver.press("Two players > Start > d6");
    for turns in ["f4 b6", "b4 d2", "g1 a1"] {
        driver.wait(22.0);
        driver.play(turns);
    }
    let black = |driver: &Driver| driver.session().clock(Side::Black).unwrap().left;
    let before = black(&driver);
    (0..6).for_each(|_| driver.press("Undo"));
    assert!((before - 4.0..=before).contains(&black(&driver)), "{}", black(&driver));
    driver.play("g7");
    assert!((before - 5.0..=before).contains(&black(&driver)), "{}", black(&driver));

    let mut driver = Driver::after("d6");
    driver.wait(58.0);
    driver.play("f4");
    driver.press("Undo");
    assert_eq!((driver.turns(), seconds_left(&driver)), ("d6".into(), 10));
}

#[test]
fn looking_through_the_clock_sheet_changes_nothing() {
    let mut driver = Driver::after("d6");
    driver.wait(20.0);
    driver.press("Menu > Clock > Whole game > Off > Back > Close");
    assert_eq!(
        (driver.session().time_control(), seconds_left(&driver)),
        (TimeControl::DEFAULT, 40)
    );

    driver.press("Menu > New game > Clock > Time per turn: less > Off > Whole game > Per turn");
    assert_eq!(driver.app.data.settings.time_control, TimeControl::PerTurn(45));
}
