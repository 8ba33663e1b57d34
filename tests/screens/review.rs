//! The review of a game, and mistakes that come back.

use super::driver::{Driver, PHONE, SMALLEST, tap_events};
use super::fake_host::FakeHost;
use crate::platform::{EngineFailure, HostEvent};
use crate::record::turns_text;
use crate::rules::Game;
use crate::screens::learn::better_move::BetterMoveScreen;
use crate::screens::learn::review::ReviewScreen;
use crate::storage::{games, mistakes};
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
    driver.press("List > Find a better move");
    driver.wait(0.1);
    driver
}

fn due(driver: &mut Driver) -> usize {
    mistakes::due(driver.app.data.store(), (driver.now * 1e3) as u64).len()
}

#[test]
fn a_review_shows_progress_and_then_the_deciding_turn_and_each_players_accuracy() {
    let mut driver = Driver::after(LOST);
    driver.press("Menu > Resign > Black resigns > Review");
    driver.expect("Analysing: 0%");
    driver.press("Close");
    assert_eq!(driver.host.request, None, "a device that saves power stops the analysis");
    driver.press("Review > More");
    driver.back();
    driver.wait(0.1);
    driver.expect_no("Analysing");
    driver.expect("Deciding move · Black: b2 loses | It lets a mill close at once. Better was ");
    driver.expect("Black. Accuracy 50%");
    driver.expect("Move 2 · Black: b2 loses");
    driver.resize(SMALLEST);
    driver.press("List");
    driver.expect("Black | Accuracy 50% · 1 mistake | Move 2. Black: b2 loses");
}

#[test]
fn a_review_that_ends_late_leaves_the_board_where_the_player_has_put_it() {
    let mut driver = Driver::new();
    driver.paste("d6 f4 b6 b2 1-0");
    driver.press("Previous > Previous");
    driver.wait(0.1);
    driver.expect("Move 2 · White to play | It is a draw with best play.");
    driver.key(KeyPress::End(Direction::Forward));
    driver.expect("White wins | Black resigned. 1 move changed the result.");
    driver.press("Mistakes");
    driver.expect(": b2 loses");
}

#[test]
fn a_blunder_is_played_out_until_the_loss_shows() {
    let mut driver = reviewed();
    driver.expect("b2, black man");
    driver.double_press("Show why");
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
fn a_missed_win_is_played_out_from_the_better_move() {
    let mut driver = Driver::new();
    driver.paste("[Position \"WW./.../B../B....W/W../.../..B w 0 0\"] 1. c3-d3 *");
    driver.wait(0.1);
    driver.expect("White: c3-d3 misses the win | Better was g4-g7x");
    driver.press("Show why");
    driver.wait(5.0);
    driver.expect("Best play after g4-g7x");
    driver.expect("c3, white man");
}

#[test]
fn against_the_computer_only_the_players_own_mistakes_have_buttons_until_all_are_asked_for() {
    let mut driver = Driver::new();
    driver.paste("[Black \"Merels, level 1\"]\nd6 f4 b6 b2 a1 0-1");
    driver.wait(0.1);
    driver.expect("Move 3 · White: a1");
    driver.expect_no("Black: b2");
    driver.press("List > Move 2");
    driver.expect("Snail: b2 loses | It lets a mill close at once.");
}

#[test]
fn in_an_unsolved_game_a_review_a_hint_and_the_analysis_board_name_no_result() {
    let mut driver = Driver::new();
    driver.paste("Variant: Twelve\nd6 f4 b6 b2 1-0");
    driver.wait(0.1);
    driver.expect("is not the best | It costs about ");
    let check = |driver: &mut Driver| {
        driver.wait(0.1);
        assert!(driver.shows(" leads"), "{}", driver.screen_text());
        ["level", "should win", "Holds", "Loses", "Wins"]
            .iter()
            .for_each(|it| driver.expect_no(it));
    };
    driver.key(KeyPress::End(Direction::Backward));
    check(&mut driver);
    driver.press("Analyse");
    check(&mut driver);
    driver.expect("b6, empty. Lead ");
    driver.press("More > Play the computer > Hint");
    check(&mut driver);
}

#[test]
fn a_review_is_saved_with_its_game_and_reopens_without_the_engine() {
    let mut driver = reviewed();
    driver.press("Close > Review");
    driver.expect("Deciding move");
    driver.relaunch();
    driver.press("You > Your games > White wins");
    driver.expect("Deciding move · Black: b2 loses | It lets a mill close at once.");
    assert_eq!(driver.host.request, None);
}

fn charged_after_resignation() -> Driver {
    let mut driver = Driver::launch(FakeHost { is_charged: true, ..FakeHost::default() }, PHONE);
    driver.press("Two players > Start");
    driver.play(LOST);
    assert_eq!(driver.host.request, None);
    driver.press("Menu > Resign > Black resigns");
    driver
}

#[test]
fn a_finished_game_is_reviewed_unasked_and_only_once() {
    let mut driver = charged_after_resignation();
    driver.hear(HostEvent::EngineFailed(EngineFailure::NoConnection));
    driver.expect_no("connection");
    driver.wait(0.1);
    assert_eq!((due(&mut driver), driver.host.request.take()), (1, None));
    driver.press("Review");
    driver.expect("Deciding move");
    driver.relaunch();
    assert_eq!(driver.host.request, None);
}

#[test]
fn an_unasked_review_waits_while_a_game_is_played_or_the_app_is_hidden_and_outlives_a_restart() {
    let mut driver = charged_after_resignation();
    assert!(driver.host.request.is_some());
    driver.hear(HostEvent::Hidden { at: driver.now });
    assert_eq!(driver.host.request, None);
    driver.hear(HostEvent::Shown);
    driver.press("Rematch");
    assert_eq!(driver.host.request, None);
    driver.relaunch();
    driver.press("Menu > Home");
    driver.wait(0.1);
    assert_eq!(due(&mut driver), 1);
}

#[test]
fn undo_works_after_an_unasked_review_and_the_list_of_games_shows_the_accuracy() {
    let mut driver = Driver::launch(FakeHost { is_charged: true, ..FakeHost::default() }, PHONE);
    driver.paste("[Position \"WW./.../B../B....W/W../.../..B w 0 0\"] *");
    driver.press("More > Play the computer");
    driver.play("g4-g7xa4");
    driver.wait(3.0);
    driver.back();
    driver.press("Undo");
    assert_eq!(driver.turns(), "");
    driver.play("g4-g7xc5");
    driver.wait(3.0);
    driver.back();
    driver.press("Menu > Home > You > Your games");
    driver.expect("Accuracy 100%");
}

#[test]
fn a_review_of_other_turns_is_not_saved_and_one_that_cannot_be_read_is_made_again() {
    let mut driver = reviewed();
    let (id, game) = (driver.session().id(), driver.game().clone());
    let mut save = |game: &Game| {
        games::save_review(driver.app.data.store(), id, game, "0;of another edition");
        games::find(driver.app.data.store(), id).unwrap().game.review.unwrap()
    };
    assert!(save(&game.truncated(4)).starts_with("1;") && save(&game).starts_with("0;"));
    driver.press("Close > Review");
    driver.expect("Analysing: 0%");
    driver.wait(0.1);
    driver.expect("Deciding move");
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
    driver.expect("The game went b2. Find a safe move.");
    driver.tap("b2");
    driver.expect("That is the move of the game.");
    driver.tap("f2");
    driver.wait(1.0);
    driver.expect("It costs a man within 1 move.");
    driver.expect("f6, white man");
    driver.wait(3.0);
    driver.expect("f2, empty");
    driver.press("Hint");
    driver.expect("Find a safe move. Try ");
    driver.tap("f6");
    driver.wait(1.0);
    driver.expect("Solved!");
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
        driver.app.stack.push(Box::new(BetterMoveScreen::new(mistake.clone())));
        driver.frame(Vec::new());
        driver.play_turn(verdict.turn);
        driver.wait(1.0);
        let is_accepted = driver.shows("Solved!") || driver.shows("That wins!");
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
        driver.press("Puzzles > Your mistakes");
        presses.split_terminator(',').for_each(|label| driver.press(label));
        driver.tap("f6");
        driver.wait(1.0);
        driver.expect("Solved!");
        driver.now += days_away * DAY - 1000.0;
        assert_eq!(due(&mut driver), 0);
        driver.now += 1000.0;
    }
    assert_eq!(due(&mut driver), 0);
}

#[test]
fn other_peoples_mistakes_are_not_the_players_own() {
    let mut driver = Driver::pressing("You > Your games");
    driver.paste("[White \"Ada\"]\n[Black \"Bo\"]\n\nd6 f4 b6 b2 1-0");
    driver.press("Add to your games");
    driver.wait(1.0);
    driver.relaunch();
    driver.press("You > Your games > Remove the game > Bring it back > \u{2068}Ada");
    driver.wait(0.1);
    driver.expect("Bo\u{2069}: b2 loses");
    assert_eq!(due(&mut driver), 0);
}
