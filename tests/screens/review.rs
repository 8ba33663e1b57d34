//! The review of a game, and mistakes that come back.

use super::driver::{Driver, SMALLEST, tap_events};
use crate::record::turns_text;
use crate::screens::learn::better_move::BetterMoveScreen;
use crate::screens::learn::review::ReviewScreen;
use crate::storage::mistakes;
use crate::ui::toolkit::events::{Direction, KeyPress};

/// Black's b2 lets White close a mill, and the opening's table knows that to lose.
const LOST: &str = "d6 f4 b6 b2 f6xf4";
const DAY: f64 = 86_400.0;

fn reviewed() -> Driver {
    let mut driver = Driver::after(LOST);
    driver.press("Menu > Resign > Black resigns > Review");
    driver.wait(0.1);
    driver
}

fn finding_better() -> Driver {
    let mut driver = reviewed();
    driver.press("Mistakes > Find a better move");
    driver.wait(0.1);
    driver
}

fn due(driver: &mut Driver) -> usize {
    mistakes::due(driver.app.data.store(), (driver.now * 1e3) as u64).len()
}

#[test]
fn a_review_shows_progress_and_then_each_players_summary_and_the_turning_points() {
    let mut driver = Driver::after(LOST);
    driver.press("Menu > Resign > Black resigns > Review");
    driver.expect("Analysing: 0%");
    driver.press("Close");
    assert_eq!(driver.host.request, None, "leaving stops the analysis");
    driver.press("Review");
    driver.wait(0.1);
    driver.expect_no("Analysing");
    for text in [
        "White. No mistakes",
        "Black. 1 mistake",
        "1 move changed the result",
        "Move 2 · Black's b2 loses",
    ] {
        driver.expect(text);
    }
    driver.resize(SMALLEST);
    driver.expect("Move 2 · Black's b2 loses");
    driver.expect("Show move 2, b2");
}

#[test]
fn a_game_that_ends_on_a_mistake_still_opens_with_its_summary() {
    let mut driver = Driver::new();
    driver.paste("d6 f4 b6 b2 1-0");
    driver.wait(0.1);
    driver.expect("White wins | Black resigned. 1 move changed the result.");
    driver.press("Mistakes");
    driver.wait(0.1);
    driver.expect("Black's b2 loses | It costs a man");
}

#[test]
fn a_mistake_is_marked_and_its_punishment_is_played_out_without_telling_the_better_move() {
    let mut driver = reviewed();
    driver.press("Move 2");
    driver.wait(0.1);
    driver.expect("Black's b2 loses | It costs a man within 1 move.");
    driver.expect("b2, black man");
    driver.expect_no("Try ");
    driver.press("Show why");
    driver.wait(30.0);
    driver.expect("Best play after b2");
    driver.expect("f6, white man, in a mill");
    assert_eq!(driver.next_wake, None);
    driver.expect("f6xf4 · Closes a mill");
    driver.press("Back to the game > Show why");
    driver.back();
    driver.expect("f6, empty");
    assert_eq!(turns_text(driver.game_in_view().turns()), LOST);
}

#[test]
fn the_graph_and_the_keys_go_through_the_game_and_one_can_play_on() {
    let mut driver = reviewed();
    let graph = driver.layout().panel.unwrap();
    driver.look();
    driver.frame(tap_events(graph.point().lerp(graph.center(), 0.02) * driver.scale()));
    driver.expect("d6, empty");
    driver.key(KeyPress::End(Direction::Forward));
    driver.press("Previous > Previous > More > Play the computer");
    assert_eq!(driver.turns(), "d6 f4 b6");
    driver.expect("Your turn");
}

#[test]
fn a_wrong_try_is_refuted_and_taken_back_and_the_games_own_move_is_refused() {
    let mut driver = finding_better();
    driver.expect("The game went b2. Find a move that holds.");
    driver.tap("b2");
    driver.expect("That is the move of the game.");
    driver.tap("f2");
    driver.wait(1.0);
    driver.expect("It costs a man within 1 move.");
    driver.expect("f6, white man");
    driver.wait(3.0);
    driver.expect("f2, empty");
    driver.press("Hint");
    driver.expect("Find a move that holds. Try ");
    driver.tap("f6");
    driver.wait(1.0);
    driver.expect("That holds!");
    driver.press("Done");
    assert!(driver.top::<ReviewScreen>().is_some());
}

#[test]
fn every_move_that_holds_is_accepted_and_no_other() {
    // Three men against three, where the tables are exact.
    let start = "W../.../.W./B....W/.../.B./..B w 0 0";
    let game =
        crate::record::Record::read(format!("[Position \"{start}\"]\n*").as_bytes()).unwrap().game;
    let (limits, watch) = (crate::engine::Limits::default().nodes(1000), crate::engine::Untimed);
    let verdicts = crate::engine::Engine::new().verdicts(&game, limits, &watch).turns;
    let (best, worst) = (&verdicts[0], &verdicts[verdicts.len() - 1]);
    let holding = verdicts.iter().filter(|it| it.result == best.result).count();
    assert!(holding > 2 && holding + 2 < verdicts.len() && best.result > worst.result, "{holding}");
    let mistake =
        mistakes::Mistake { game, played: worst.turn, better: best.turn, result: best.result };
    for verdict in
        [&verdicts[1], &verdicts[holding - 1], &verdicts[holding], &verdicts[holding + 1]]
    {
        let mut driver = Driver::new();
        driver.app.stack.push(Box::new(BetterMoveScreen::of_review(mistake.clone())));
        driver.frame(Vec::new());
        driver.play_turn(verdict.turn);
        driver.wait(1.0);
        let is_accepted = driver.shows("That holds!") || driver.shows("That wins!");
        assert_eq!(is_accepted, verdict.result == best.result, "{}", verdict.turn);
    }
}

#[test]
fn only_ones_own_mistakes_are_kept_and_each_once() {
    let mut driver = Driver::new();
    driver.paste(LOST);
    driver.wait(0.1);
    assert_eq!(due(&mut driver), 0);
    let mut driver = reviewed();
    driver.press("Close > Review");
    driver.wait(0.1);
    driver.relaunch();
    assert_eq!(due(&mut driver), 1);
}

#[test]
fn a_mistake_comes_back_until_it_is_twice_put_right_without_help() {
    let mut driver = reviewed();
    for (presses, days_away) in [("Hint", 1.0), ("", 3.0), ("", 1000.0)] {
        driver.relaunch();
        driver.press("Learn > Puzzles > Your mistakes");
        presses.split_terminator(',').for_each(|label| driver.press(label));
        driver.tap("f6");
        driver.wait(1.0);
        driver.expect("That holds!");
        driver.now += days_away * DAY - 1000.0;
        assert_eq!(due(&mut driver), 0);
        driver.now += 1000.0;
    }
    assert_eq!(due(&mut driver), 0);
}

#[test]
fn other_peoples_mistakes_are_not_the_players_own() {
    let mut driver = Driver::pressing("Your games");
    driver.paste("[White \"Ada\"]\n[Black \"Bo\"]\n\nd6 f4 b6 b2 1-0");
    driver.press("Add to your games");
    driver.wait(1.0);
    driver.relaunch();
    driver.press("Your games > Remove the game > Bring it back > \u{2068}Ada");
    driver.wait(0.1);
    driver.expect("1 mistake");
    assert_eq!(due(&mut driver), 0);
}
