//! Each way to win, lose and draw.

use super::driver::Driver;
use super::sample_games::{PLACED, game_ending};
use crate::rules::{Cause, Side};
use crate::ui::sound::Sound;

#[test]
fn games_on_the_board_end_with_their_cause() {
    for (winner, cause, title, detail) in [
        (Some(Side::White), Cause::TwoMen, "White wins", "Black has only two men left."),
        (Some(Side::Black), Cause::TwoMen, "Black wins", "White has only two men left."),
        (Some(Side::White), Cause::Blocked, "White wins", "Black cannot move."),
        (Some(Side::Black), Cause::Blocked, "Black wins", "White cannot move."),
        (None, Cause::Repetition, "Draw", "The same position came up three times."),
        (None, Cause::MoveLimit, "Draw", "Too many moves passed without a capture."),
    ] {
        let (game, mut driver) = (game_ending(winner, cause), Driver::after(""));
        driver.play_game(&game);
        assert_eq!(driver.game(), &game);
        driver.expect(&format!("{title} | {detail}"));
        driver.wait(1.0);
        assert_eq!(
            driver.heard().pop(),
            Some(if winner.is_some() { Sound::Win } else { Sound::Draw })
        );
        driver.press("Rematch");
        driver.expect("White to play | Place a man");
        assert_eq!(driver.turns(), "");
    }
}

#[test]
fn resigning_asks_first_and_is_final_and_either_side_may() {
    for (side, result) in
        [("Black", "White wins | Black resigned."), ("White", "Black wins | White resigned.")]
    {
        let mut driver = Driver::after("d6");
        driver.press("Menu > Resign > Cancel");
        assert_eq!(driver.game().outcome(), None);
        driver.press(&format!("Resign > {side} resigns"));
        driver.expect(result);
        assert!(!driver.app.scene.control(&driver.control("Undo")).unwrap().enabled);
        driver.tap("a1");
        driver.expect("The game is over.");
    }
}

#[test]
fn a_man_who_closed_a_mill_stays_when_his_side_resigns() {
    let mut driver = Driver::after("a7 c5 d7 e5");
    driver.press("g7 > Menu > Resign > White resigns");
    driver.expect("g7, white man");
    driver.relaunch();
    driver.press("You > Your games > Black wins");
    driver.expect("g7, white man");
}

#[test]
fn a_draw_needs_both_players_and_either_may_offer() {
    for (side, question) in [
        ("White", "White offers a draw. Do you accept?"),
        ("Black", "Black offers a draw. Do you accept?"),
    ] {
        let mut driver = Driver::after("d6 f4");
        driver.press(&format!("Menu > Offer a draw > {side} offers"));
        driver.expect(question);
        driver.back();
        assert_eq!((driver.game().outcome(), driver.session().draw_offer()), (None, None));
        driver.press(&format!("Offer a draw > {side} offers > Accept"));
        driver.expect("Draw | Both players agreed.");
    }
}

#[test]
fn a_repetition_is_announced_and_undo_restores_its_count() {
    let warning = "a third time is a draw";
    let mut driver = Driver::after(PLACED);
    driver.play("c5-c4 e3-e4 c4-c5");
    assert!(!driver.shows(warning));
    driver.play("e4-e3 c5-c4 e3-e4 c4-c5");
    driver.expect(warning);
    driver.play("e4-e3");
    driver.expect("Draw | The same position");
    driver.press("Undo");
    // The remark that the result stays comes first.
    driver.wait(4.1);
    driver.expect(warning);
    driver.press("Undo > Undo > Undo > Undo");
    assert!(!driver.shows(warning));
    driver.press("Redo > Redo > Redo > Redo > Redo");
    driver.expect("Draw | The same position");
    assert_eq!(driver.finished_count(), 1);
}

#[test]
fn the_move_limit_is_counted_down() {
    let game = game_ending(None, Cause::MoveLimit);
    let mut driver = Driver::after("");
    driver.play_game(&game.truncated(game.turns().len() - 1));
    driver.expect("Draw after 1 more turn without");
    driver.press("Undo > Undo");
    driver.expect("Draw after 3 more turns without");
}
