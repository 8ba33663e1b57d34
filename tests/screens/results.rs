//! How a game ends, and what invites the next.

use macroquad::math::Rect;

use super::driver::Driver;
use super::sample_games::{about_to_end, game_ending};
use crate::game::clock::TimeControl;
use crate::rules::{Cause, Side};
use crate::ui::toolkit::gfx::shape::{Paint, Shape, square};
use crate::ui::toolkit::theme::THREAT;

fn is_ringed(driver: &Driver, area: Rect) -> bool {
    driver.app.scene.shapes.iter().any(|shape| {
        matches!(shape, Shape::RoundedRect(ring) if area.contains(ring.centre) && ring.outline > 0.0
            && matches!(ring.paint, Paint::Fade([colour, _]) if colour == THREAT))
    })
}

#[test]
fn the_board_shows_why_the_game_ended_before_the_sheet_comes() {
    for cause in [Cause::Blocked, Cause::TwoMen] {
        let (game, mut driver) = (game_ending(Some(Side::White), cause), Driver::after(""));
        driver.play_game(&game);
        driver.wait(1.5);
        for point in game.rules().board().points().iter() {
            let is_losers = game.position().owner(point) == Some(Side::Black);
            assert_eq!(is_ringed(&driver, square(driver.layout().board.at(point), 4.0)), is_losers);
        }
        let board = driver.layout().board.rect;
        driver.wait(0.5);
        driver.expect("White\u{a0}1 · Black\u{a0}0 | Rematch | Review");
        assert!(!driver.app.scene.sheet.unwrap().card.overlaps(&board));
    }
}

#[test]
fn a_win_moves_the_ladder_and_the_rating_and_offers_the_next_opponent() {
    let (mut driver, game) = about_to_end(Side::White);
    driver.play_turn(*game.turns().last().unwrap());
    driver.wait(2.0);
    driver.expect("Game rating: 737 (\u{2066}+137\u{2069})");
    driver.press("Next: Squirrel");
    assert_eq!(driver.session().players().computer().unwrap().1.number(), 3);
    driver.back();
    driver.expect("Opponents. Beaten: 1 of 8 · Next: Squirrel");
    driver.press("You");
    driver.expect("Game rating: 737");
    driver.expect("Lowest rating: 737. Highest: 737.");
}

#[test]
fn a_game_with_help_moves_neither() {
    let (mut driver, game) = about_to_end(Side::White);
    driver.press("Undo > Redo");
    driver.play_turn(*game.turns().last().unwrap());
    driver.wait(2.0);
    driver.expect_no("rating");
    driver.back();
    driver.back();
    driver.expect("Beaten: 0 of 8 · Next: Snail");
    driver.expect_no("Rating");
}

#[test]
fn no_opponent_is_locked() {
    let driver = Driver::pressing("Opponents > Level 8: Dragon > Start");
    assert_eq!(driver.session().players().computer().unwrap().1.number(), 8);
}

#[test]
fn a_loss_on_time_offers_a_rematch_with_more() {
    let mut driver = Driver::pressing("Play the computer > d6");
    driver.wait(70.0);
    driver.expect("You ran out of time.");
    driver.press("Rematch with more time. 2 minutes a turn");
    assert_eq!(driver.session().time_control(), TimeControl::PerTurn(120));
}

#[test]
fn two_players_keep_their_score_over_rematches_and_restarts() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Resign > White resigns > Rematch > d6 > Menu > Offer a draw > White offers > Accept > Rematch > d6");
    driver.relaunch();
    driver.expect("Men taken: 0. Score: 1.5. | Time left");
    driver.expect("Men taken: 0. Score: 0.5.");
}

#[test]
fn a_result_that_has_counted_stays_after_an_undo() {
    for winner in Side::BOTH {
        let (mut driver, game) = about_to_end(winner);
        if winner == Side::White {
            driver.play_turn(*game.turns().last().unwrap());
        }
        driver.wait(1.0);
        let (id, ratings) = (driver.session().id(), driver.app.data.standing().ratings);
        assert_eq!(ratings.len(), 2);
        driver.press("Undo");
        driver.expect("The result stays.");
        assert!(driver.session().state().help.practice);
        assert_eq!(driver.app.data.standing().ratings, ratings);

        driver.relaunch();

        driver.press("Redo");
        assert_eq!(
            (driver.session().id(), driver.unfinished().len(), driver.finished_count()),
            (id, 0, 1)
        );
        driver.press("Undo > Menu > Resign > Resign");
        driver.relaunch();
        assert_eq!((driver.app.data.standing().ratings, driver.finished_count()), (ratings, 2));
    }
}

#[test]
fn a_match_waits_under_continue_and_its_players_change_colours() {
    let mut driver = Driver::new();
    driver.app.data.settings.names = ["Anna".into(), "Ben".into()];
    driver.press("Two players > Start > d6 > Menu > Resign > \u{2068}Ben");
    let seats =
        |driver: &Driver| (driver.session().name(Side::White).to_owned(), driver.session().score());
    driver.relaunch();
    driver.expect("Anna\u{2069}\u{a0}1");
    driver.press("Continue");
    assert_eq!(seats(&driver), ("Ben".into(), Some([0, 2])));
    driver.expect("You have changed colours.");
    driver.press("d6 > Menu > Resign > \u{2068}Ben > Rematch > Menu > Home > Continue");
    assert_eq!((seats(&driver), driver.unfinished().len()), (("Anna".into(), Some([4, 0])), 1));
}

#[test]
fn single_games_leave_one_offer_of_a_rematch_and_not_one_each() {
    let mut driver = Driver::new();
    for _ in 0..3 {
        driver.press("Two players > Start > d6 > Menu > Resign > Black resigns > Menu > Home");
    }
    assert_eq!((driver.unfinished().len(), driver.finished_count()), (1, 3));
    assert_eq!(driver.app.data.removed_games().len(), 2);
}

#[test]
fn a_rematch_after_practice_goes_on_with_the_match() {
    let mut driver = Driver::after("");
    driver.play_game(&game_ending(Some(Side::White), Cause::TwoMen));
    driver.press("Undo > Menu > Resign > White resigns > Rematch");
    assert_eq!((driver.session().score(), driver.unfinished().len()), (Some([0, 2]), 1));
}
