//! No message outlives its cause, and nothing happens without one.

use super::driver::Driver;
use crate::ui::toolkit::text::Key;

#[test]
fn a_refusal_goes_when_the_computer_has_moved() {
    let mut driver = Driver::against_computer();
    driver.tap("d6 a1");
    driver.expect("It is not your turn.");
    driver.wait(1.0);
    driver.expect("Your turn | Place a man");
}

#[test]
fn a_result_keeps_its_own_cause() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(57.0);
    driver.press("Menu > Offer a draw");
    driver.wait(1.0);
    driver.expect("Snail wants to play on.");
    while driver.game().outcome().is_none() {
        driver.wait(0.1);
    }
    driver.expect("Snail wins | You ran out of time. |");
    driver.tap("a1");
    driver.expect("Snail wins | You ran out of time. The game is over.");
}

#[test]
fn a_hint_leaves_the_task_in_place_and_needs_no_notation_on_the_screen() {
    let mut driver = Driver::after("d6 e3 c3 b2 b6");
    driver.press("Hint");
    driver.wait(0.1);
    // The turn's name is for screen readers alone.
    driver.expect("Place a man on an empty point. Try f6. Every other move loses.");
    driver.tap("f6");
    driver.expect_no("Every other");
}

#[test]
fn a_hint_that_is_followed_makes_way_for_the_call_to_capture() {
    let mut driver = Driver::after("d6 f4 b6 f2");
    driver.press("Hint");
    driver.wait(0.1);
    driver.expect("Try f6x");
    driver.tap("f6");
    driver.expect("Mill! | Remove one of the marked men. ");
    driver.expect(&driver.app.data.words.fill(Key::SaidHintCapture, &[("point", "f4")]));
    assert_eq!(driver.app.scene.speech.matches('.').count(), 2, "the reason has gone");
}

#[test]
fn an_offer_is_answered_even_if_its_maker_moves_on() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(2.0);
    driver.press("Menu > Offer a draw");
    driver.play_turn(driver.game().position().legal_turns()[0]);
    driver.wait(2.0);
    driver.expect("Snail wants to play on.");
    driver.wait(2.0);
    assert_eq!(driver.game().turns().len(), 4);
}

#[test]
fn a_mill_that_takes_no_man_from_the_board_says_why() {
    let mut driver = Driver::pressing("Two players > Game > Dooz > Back > Start");
    driver.play("a7 a1 d7 b4 g7");
    driver.expect("The mill took a man from Black's hand.");
    driver.play("f4");
    driver.expect_no("The mill");

    let mut driver = Driver::pressing("Two players > More > House rules > Never > Back > Start");
    driver.play("b4 a1 a7 d1 d7 g1xb4 g7");
    driver.expect("The mill took no man: all are safe in mills.");
}
