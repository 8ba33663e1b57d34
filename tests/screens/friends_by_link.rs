//! Games with a friend whose turns travel in links.

use super::driver::Driver;
use super::sample_games::game_ending;
use crate::platform::HostEvent;
use crate::platform::storage::Storage;
use crate::rules::{Cause, Side};

fn link(driver: &mut Driver) -> String {
    driver.press("Send link");
    driver.host.clipboard.clone()
}

fn send(from: &mut Driver, to: &mut Driver) -> String {
    let link = link(from);
    to.paste(&link);
    link
}

/// `anna` invites with her first turn, and Ben accepts. She does not know that yet.
fn invited(anna: &mut Driver, first_turn: &str) -> Driver {
    anna.app.data.settings.plays_live = false;
    anna.app.data.settings.own_name = "Anna".into();
    anna.press(&format!("A friend > Invite > Close > {first_turn} > Invite > Copy link > Close"));
    let mut ben = anna.friend("Ben");
    ben.paste(&anna.host.clipboard);
    ben.expect("invites you to a game");
    ben.press("Accept");
    ben
}

fn after_two_turns() -> (Driver, Driver) {
    let mut anna = Driver::new();
    let mut ben = invited(&mut anna, "d6");
    ben.play("f4");
    send(&mut ben, &mut anna);
    (anna, ben)
}

#[test]
fn a_whole_game_contacts_nobody_and_reaches_each_history_once() {
    let (game, mut waiter) = (game_ending(Some(Side::White), Cause::TwoMen), Driver::new());
    let (mut mover, mut links) = (invited(&mut waiter, &game.turns()[0].to_string()), Vec::new());
    for &turn in &game.turns()[1..] {
        mover.play_turn(turn);
        mover.expect("Send the link to your friend");
        if mover.session().mover().is_none() {
            mover.wait(3.0);
            mover.expect("Rematch");
            assert!(mover.app.scene.sheet.is_some());
        }
        links.push(send(&mut mover, &mut waiter));
        waiter.relaunch();
        std::mem::swap(&mut mover, &mut waiter);
    }
    for mut driver in [mover, waiter] {
        for link in &links[links.len() - 4..] {
            driver.paste(link);
            driver.press("OK");
            assert_eq!(driver.game(), &game);
        }
        assert_eq!((driver.unfinished().len(), driver.finished_count()), (0, 1));
        assert!(driver.host.network.relays.borrow().contacted.is_empty());
    }
}

#[test]
fn two_games_that_start_alike_stay_apart() {
    let (mut anna, mut ben) = after_two_turns();
    anna.play("b4");
    send(&mut anna, &mut ben);
    anna.back();
    invited(&mut anna, "d6");
    ben.play("a1");
    send(&mut ben, &mut anna);
    assert_eq!(anna.unfinished(), ["d6", "d6 f4 b4 a1"]);
}

#[test]
fn an_old_own_cut_or_contradicting_link_changes_nothing_and_says_why() {
    let mut anna = Driver::new();
    let mut ben = invited(&mut anna, "d6");
    let mut restored = ben.friend("");
    for name in ben.host.memory.names().unwrap() {
        restored.host.memory.put(&name, ben.host.memory.text(&name));
    }
    restored.relaunch();
    restored.play("g7");
    ben.play("f4");
    let answered = send(&mut ben, &mut anna);
    anna.play("b4");
    for (link, says) in [
        (answered.clone(), "nothing new"),
        (link(&mut anna), "your own link"),
        (answered[..answered.len() - 9].into(), "cut short or damaged"),
        (link(&mut restored), "does not fit what your friend sent before"),
    ] {
        anna.paste(&link);
        anna.expect(says);
        anna.press("OK");
        assert_eq!(anna.unfinished(), ["d6 f4 b4"]);
        assert_eq!(anna.session().players().own_side(), Side::White);
    }
}

#[test]
fn a_stray_tap_plays_nothing_and_offers_travel() {
    let (mut anna, mut ben) = after_two_turns();
    ben.tap("a1");
    ben.expect("It is not your turn.");
    ben.press("Take back");
    assert_eq!(ben.turns(), "d6 f4");
    send(&mut ben, &mut anna);
    anna.expect("asks to take back");
    anna.press("Answer > Accept > Menu > Offer a draw");
    assert!(anna.session().mover().is_some());
    send(&mut anna, &mut ben);
    assert_eq!(ben.turns(), "d6");
    ben.press("Answer > Accept");
    send(&mut ben, &mut anna);
    anna.expect("Both players agreed");
}

#[test]
fn no_link_goes_while_a_capture_is_owed_and_chat_hides_none() {
    let (mut anna, mut ben) = after_two_turns();
    anna.play("b6");
    ben.paste(&format!("g4 then! Your go:\n{}", link(&mut anna)));
    ben.play("f2");
    anna.paste(&format!("c5 {}. See you", link(&mut ben)));
    anna.tap("f6");
    assert!(!anna.app.scene.control(&anna.control("Send link")).unwrap().enabled);
    anna.tap("f4");
    send(&mut anna, &mut ben);
    assert_eq!(ben.turns(), "d6 f4 b6 f2 f6xf4");
}

#[test]
fn links_that_open_in_new_tabs_keep_one_game_and_a_rematch_travels() {
    let (mut anna, mut ben) = after_two_turns();
    ben.press("Menu > Resign > Resign");
    let mut tab = anna.another_copy();
    send(&mut ben, &mut tab);
    anna.hear(HostEvent::FilesChanged);
    assert_eq!((anna.unfinished().len(), anna.finished_count()), (0, 1));
    assert_eq!(anna.game(), ben.game());

    ben.press("Rematch > a1 > Invite > Copy link");
    anna.paste(&ben.host.clipboard);
    anna.expect("wants a rematch");
    anna.press("Accept > g7");
    assert_eq!((anna.turns(), anna.session().score()), ("a1 g7".into(), Some([0, 2])));
}

#[test]
fn a_rematch_before_the_last_link_ends_the_friends_game_too() {
    let (mut anna, mut ben) = after_two_turns();
    ben.press("Menu > Resign > Resign > Rematch > a1 > Invite > Copy link");
    anna.paste(&ben.host.clipboard);
    anna.press("Accept");
    assert_eq!((anna.unfinished(), anna.finished_count()), (vec!["a1".into()], 1));
    assert_eq!([anna.session().score(), ben.session().score()], [Some([0, 2]); 2]);
    anna.back();
    anna.expect_no("wants a rematch");
}

#[test]
fn an_acceptance_hides_no_offer_and_nobody_is_told_to_watch_what_they_cannot() {
    let mut anna = Driver::new();
    let mut ben = invited(&mut anna, "d6");
    let mut cleo = anna.friend("Cleo");
    cleo.paste(&anna.host.clipboard);
    cleo.press("Accept");
    ben.press("f4 > Menu > Offer a draw");
    send(&mut ben, &mut anna);
    anna.expect("offers a draw");
    let taken = send(&mut anna, &mut cleo);
    cleo.expect("Someone else accepted");
    cleo.expect_no("You can watch");

    let mut safari = Driver::new();
    safari.paste(&taken);
    safari.press("Copy link");
    safari.expect("Paste a link");
    assert_eq!(safari.host.clipboard, taken);
}
