//! The history tells the truth.

use super::driver::Driver;
use super::sample_games::about_to_end;
use crate::game::players::Players;
use crate::rules::{Game, Side};
use crate::storage::tests::history_of;
use crate::ui::screens::history::HistorySheet;

fn play_last_turn(driver: &mut Driver, game: &Game) {
    driver.play_turn(*game.turns().last().unwrap());
    driver.expect("You win");
}

#[test]
fn a_retry_is_practice_and_counts_for_nothing() {
    let (mut driver, game) = about_to_end(Side::White);
    play_last_turn(&mut driver, &game);
    driver.press("Review > Previous > Retry");
    play_last_turn(&mut driver, &game);
    driver.press("Menu > Your games");
    driver.expect("Won: 1. Drawn: 0. Lost: 0. | You win · practice.");
}

#[test]
fn a_win_with_a_hint_or_an_undo_is_marked_and_counted_apart() {
    for (help, mark) in [("Hint", "with hints"), ("Undo > Redo", "with undo")] {
        let (mut driver, game) = about_to_end(Side::White);
        driver.press(help);
        driver.wait(0.1);
        play_last_turn(&mut driver, &game);
        driver.press("Menu > Your games");
        driver.expect(&format!("Won: 0. Drawn: 0. Lost: 0. Won with help: 1. | You win · {mark}."));
    }
}

#[test]
fn a_lost_game_that_is_undone_leaves_the_history() {
    let (mut driver, _) = about_to_end(Side::Black);
    driver.wait(1.0);
    assert_eq!((driver.finished_count(), driver.unfinished().len()), (1, 0));
    driver.press("Undo");
    assert_eq!((driver.finished_count(), driver.unfinished().len()), (0, 1));
}

#[test]
fn the_first_page_is_full_and_old_games_are_paged_to_and_replayed() {
    let shown = |driver: &Driver| driver.top::<HistorySheet>().unwrap().page.games.len();
    let mut driver = Driver::with_files(history_of(26));
    driver.press("Your games");
    assert_eq!(shown(&driver), 25);

    let mut driver = Driver::with_files(history_of(52));
    driver.press("Your games");
    driver.expect("Won: 13. Drawn: 0. Lost: 39.");
    driver.press("Older > Older");
    assert_eq!(
        (shown(&driver), driver.top::<HistorySheet>().unwrap().page.games[1].changed),
        (2, 0)
    );
    driver.press("You win > Previous");
    driver.expect("d6, white man");
    driver.expect("f4, empty");
}

#[test]
fn a_saved_game_of_two_players_can_go_on_between_them() {
    let mut driver = Driver::new();
    driver.paste("1. d6 f4 2. b4");
    driver.press("Retry > Two players");
    assert_eq!(
        (driver.turns(), driver.session().players()),
        ("d6 f4 b4".into(), Players::BOTH_LOCAL)
    );
}

#[test]
fn our_own_record_opens_with_its_computer() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(2.0);
    let players = driver.session().players();
    driver.press("Menu > Share and open > Copy moves > Menu > Share and open > Paste > Retry");
    assert_eq!(driver.session().players(), players);
}
