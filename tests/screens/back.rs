//! Back and Close lead to where the player came from.

use macroquad::math::vec2;

use super::driver::Driver;
use crate::storage::tests::history_of;

#[test]
fn back_leaves_screens_one_by_one_and_then_the_app() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Board");
    for shown in ["New game", "Black to play | Place a man", "Continue"] {
        driver.back();
        driver.expect(shown);
        assert!(!driver.host.left);
    }
    assert!(!driver.app.window_state().handles_back);
    driver.back();
    assert!(driver.host.left);
}

#[test]
fn a_tap_beside_the_home_screens_card_starts_nothing() {
    let mut driver = Driver::new();
    let before = driver.screen_text();
    driver.look();
    driver.tap_at(vec2(10.0, 10.0));
    assert_eq!(driver.screen_text(), before);
}

#[test]
fn closing_a_review_or_a_puzzle_returns_to_its_list_and_place() {
    for (list, entry) in [("You > Your games", "You win"), ("Puzzles", "Saving a draw")] {
        for by_back in [false, true] {
            let mut driver = Driver::with_files(history_of(60));
            driver.press(list);
            let at = driver.aim_at(&driver.control(entry));
            let before = driver.app.window_state().elements;
            driver.tap_at(at);
            assert!(driver.table().is_some());
            if by_back {
                driver.back()
            } else {
                driver.press("Close")
            }
            assert_eq!(driver.app.window_state().elements, before, "{list}");
        }
    }
}

#[test]
fn play_on_returns_to_the_board() {
    let mut driver = Driver::after("d6 f4");
    driver.press("Menu > Offer a draw > Black offers > Play on");
    driver.expect("White to play | Place a man");
    assert_eq!(driver.session().draw_offer(), None);
}
