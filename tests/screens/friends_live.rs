//! Games with a friend, through relays in memory.

use super::driver::Driver;
use super::sample_games::random_game;
use crate::game::clock::TimeControl;
use crate::net::addresses::Relays;
use crate::net::test_relays::TestDevice;
use crate::platform::storage::Storage;
use crate::rules::{Cause, Outcome, Rules, Side, Variant};
use crate::ui::toolkit::events::KeyPress;

pub fn inviting(time: TimeControl, rules: Rules) -> Driver {
    let mut anna = Driver::new();
    let settings = &mut anna.app.data.settings;
    (settings.own_name, settings.friend_time, settings.rules) = ("Anna".into(), time, rules);
    anna.press("A friend > Invite > Copy link");
    anna
}

pub fn accepting(host: &mut Driver, name: &str) -> Driver {
    let mut guest = host.friend(name);
    guest.paste(&host.host.clipboard);
    guest.press("Accept");
    host.meet(&mut guest);
    guest
}

pub fn after(time: TimeControl, turns: &str) -> (Driver, Driver) {
    let mut anna = inviting(time, Rules::default());
    let mut ben = accepting(&mut anna, "Ben");
    for (index, turn) in turns.split_whitespace().enumerate() {
        [&mut anna, &mut ben][index % 2].play(turn);
        anna.meet(&mut ben);
    }
    (anna, ben)
}

fn contacted(driver: &Driver) -> usize {
    driver.host.network.relays.borrow().contacted.len()
}

#[test]
fn nobody_is_contacted_before_the_player_has_been_told_and_has_chosen() {
    let mut anna = Driver::after("d6 f4");
    anna.relaunch();
    anna.press("Menu > New game > A friend");
    anna.expect("public Nostr servers");
    assert_eq!(contacted(&anna), 0);
    anna.press("Invite > Copy link");
    anna.expect("The invitation as a QR code");
    assert_eq!(contacted(&anna), 9);

    let mut ben = Driver::new();
    ben.paste(&anna.host.clipboard);
    ben.expect(
        "Your friend invites you to a game.\nNine Men's Morris · No time limit · You play Black",
    );
    ben.expect("public Nostr servers");
    ben.press("Close");
    assert_eq!((contacted(&ben), ben.unfinished().len()), (0, 0));
}

#[test]
fn an_unknown_relay_is_asked_about_and_a_bad_address_is_refused() {
    let mut anna = Driver::pressing("Settings > Advanced");
    anna.press("Addresses");
    anna.paste("https://own.test");
    anna.expect("This is not the address");
    (0..16).for_each(|_| anna.key(KeyPress::Backspace));
    anna.paste("Wss://own.test/nostr");
    anna.press("Back > Close > A friend > Invite > Copy link");
    assert_eq!(anna.host.network.relays.borrow().contacted, ["wss://own.test/nostr"]);
    for (answer, sockets) in [("Play by link only", 0), ("Connect and accept", 1)] {
        let mut ben = Driver::new();
        ben.paste(&anna.host.clipboard);
        ben.expect("not among yours");
        ben.press(answer);
        ben.relaunch();
        assert_eq!(ben.host.network.relays.borrow().open_sockets(), sockets);
    }
}

#[test]
fn every_variant_is_played_live_to_its_end_and_rematched() {
    for &variant in Variant::ALL {
        let game = random_game(Rules::new(variant), 1, |_, turn| !turn.captures().is_empty());
        let mut anna = inviting(TimeControl::DEFAULT_PER_GAME, *game.rules());
        let mut ben = accepting(&mut anna, "Ben");
        for (position, &turn) in game.positions().iter().zip(game.turns()) {
            [&mut anna, &mut ben][position.side_to_move() as usize].play_turn(turn);
            anna.meet(&mut ben);
        }
        assert_eq!([anna.game(), ben.game()], [&game; 2]);
        anna.wait(3.0);
        anna.press("Rematch");
        anna.meet(&mut ben);
        ben.expect("wants a rematch");
        ben.press("Rematch");
        anna.meet(&mut ben);
        assert_eq!(anna.session().name(Side::White), "Ben");
        assert!(
            anna.session().score().is_some() && anna.session().score() == ben.session().score()
        );
    }
}

#[test]
fn a_turn_is_not_shown_as_delivered_before_it_is() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6 f4");
    anna.expect("Ben. here.");
    anna.host.network.is_in_tunnel = true;
    anna.play("b4");
    anna.expect("Sending…");
    anna.wait(60.0);
    anna.expect("Not sent: no connection.");
    anna.host.network.is_in_tunnel = false;
    anna.relaunch();
    anna.expect("Sent, and not yet received.");
    anna.expect("Ben. away.");
    anna.meet(&mut ben);
    anna.expect("Delivered.");
    assert_eq!(ben.turns(), "d6 f4 b4");
}

#[test]
fn a_game_goes_on_after_days_and_dead_relays_and_home_shows_whose_turn_it_is() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6");
    anna.back();
    anna.expect("to play");
    for address in Relays::public().addresses() {
        anna.host.network.relays.borrow_mut().kill(address);
    }
    ben.play("f4");
    anna.host.network.relays.borrow_mut().down.clear();
    ben.now += 3.0 * 86_400.0;
    ben.relaunch();
    anna.relaunch();
    anna.expect("Your turn");
    anna.meet(&mut ben);
    ben.press("Menu > Resign > Resign");
    anna.meet(&mut ben);
    anna.expect("Ben\u{2069} resigned");
    assert_eq!(anna.finished_count(), 1);
}

#[test]
fn a_clock_runs_beneath_a_sheet_and_an_absent_friend_loses_on_a_claim() {
    let (mut anna, mut ben) = after(TimeControl::DEFAULT, "d6 f4");
    anna.press("Menu");
    anna.wait(61.0);
    assert_eq!(anna.game().outcome(), Some(Outcome::win(Side::Black, Cause::Time)));
    anna.meet(&mut ben);
    assert_eq!(ben.game(), anna.game());

    let (mut anna, mut ben) = after(TimeControl::DEFAULT, "d6 f4 b4");
    anna.wait(70.0);
    anna.expect("You can claim the win in");
    anna.host.network.is_in_tunnel = true;
    anna.wait(40.0);
    anna.expect_no("Claim win");
    anna.host.network.is_in_tunnel = false;
    anna.wait(60.0);
    anna.expect_no("Claim win");
    anna.wait(50.0);
    anna.press("Claim win");
    ben.now = anna.now;
    ben.relaunch();
    assert_eq!(ben.game().outcome(), Some(Outcome::win(Side::White, Cause::Time)));
    ben.expect_no("differ");
}

#[test]
fn a_latecomer_watches_and_cannot_move() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6");
    let mut cleo = accepting(&mut anna, "Cleo");
    cleo.expect("Someone else accepted this invitation first.");
    cleo.press("OK");
    cleo.tap("a1");
    ben.play("f4");
    cleo.meet(&mut ben);
    anna.meet(&mut ben);
    cleo.relaunch();
    cleo.expect("You are watching.");
    assert_eq!([anna.turns(), cleo.turns()], ["d6 f4"; 2]);
}

#[test]
fn greetings_arrive_and_a_second_tab_keeps_in_step() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6");
    let mut tab = anna.another_copy();
    ben.press("Say > Good luck! > f4");
    anna.meet(&mut ben);
    anna.expect("Good luck!");
    tab.meet(&mut anna);
    tab.play("b4");
    ben.meet(&mut tab);
    anna.meet(&mut ben);
    assert_eq!([anna.turns(), tab.turns(), ben.turns()], ["d6 f4 b4"; 3]);
    anna.expect("Delivered.");
}

#[test]
fn a_seat_that_rewrites_its_turns_stops_the_game_on_both_devices() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6");
    let backup: Vec<_> = ben
        .host
        .memory
        .names()
        .unwrap()
        .into_iter()
        .map(|name| (ben.host.memory.text(&name), name))
        .collect();
    ben.play("f4");
    anna.meet(&mut ben);
    backup.into_iter().for_each(|(text, name)| ben.host.memory.put(&name, text));
    ben.host.network = Default::default();
    ben.relaunch();
    ben.play("g7");
    ben.host.network = TestDevice::on(&anna.host.network.relays);
    ben.relaunch();
    anna.meet(&mut ben);
    for driver in [anna, ben] {
        driver.expect("The two devices differ");
    }
}

#[test]
fn home_warns_of_a_running_clock_and_hears_of_a_rematch() {
    let (mut anna, mut ben) = after(TimeControl::DEFAULT, "d6 f4");
    anna.back();
    anna.expect("Your clock runs!");
    ben.press("Menu > Resign > Resign");
    anna.meet(&mut ben);
    anna.press("OK");
    ben.wait(3.0);
    ben.press("Rematch > Invite");
    assert!(!ben.app.data.friend_link().unwrap().qr_code.is_empty());
    assert_eq!(ben.session().name(Side::Black), "Anna");
    anna.meet(&mut ben);
    anna.press("Accept");
    anna.meet(&mut ben);
    ben.expect("Anna. here.");
}

#[test]
fn no_single_tap_at_the_table_answers_an_offer() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6 f4");
    let say = anna.aim_at(&anna.control("Say"));
    ben.press("Menu > Offer a draw");
    anna.meet(&mut ben);
    anna.double_tap_at(say);
    assert_eq!(anna.game().outcome(), None);
    anna.press("Play on");
    anna.meet(&mut ben);
    ben.expect("has declined");
}

#[test]
fn an_mqtt_address_is_named_and_no_other_server_takes_its_place() {
    let mut anna = Driver::new();
    anna.app.data.settings.relays = "wss://own.test/mqtt".into();
    for (presses, leaving) in [("Play online", "OK"), ("Settings", "Close"), ("A friend", "Invite")]
    {
        anna.press(presses);
        anna.expect("Replace this MQTT address");
        anna.press(leaving);
    }
    anna.expect("This game contacts nobody");
    assert_eq!(contacted(&anna), 0);
}

#[test]
fn a_rematch_that_is_put_off_waits_at_home_and_a_refusal_reaches_the_one_who_offered() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6 f4");
    ben.press("Menu > Resign > Resign");
    anna.wait_with(&mut ben, 5);
    anna.press("Home");
    ben.press("Rematch");
    anna.meet(&mut ben);
    anna.press("Close");
    anna.relaunch_after(3600.0);
    ben.relaunch_after(3600.0);
    anna.press("\u{2068}Ben\u{2069} wants a rematch");
    anna.press("Decline");
    anna.expect_no("wants a rematch");
    anna.meet(&mut ben);
    ben.expect("has declined");
    assert_eq!(ben.unfinished(), [""; 0]);
}

#[test]
fn an_accepted_rematch_is_no_longer_asked_for() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6 f4");
    ben.press("Menu > Resign > Resign");
    anna.wait_with(&mut ben, 5);
    for _ in 0..2 {
        anna.press("Rematch");
        anna.meet(&mut ben);
        std::mem::swap(&mut anna, &mut ben);
    }
    for mut driver in [anna, ben] {
        driver.expect_no("wants a rematch");
        driver.back();
        driver.expect_no("wants a rematch");
    }
}

#[test]
fn the_friend_hears_of_a_removed_game_and_of_its_return() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6 f4");
    anna.press("Menu > Home > You > Your games > Unfinished > Remove the game");
    anna.meet(&mut ben);
    ben.expect("has put this game away");
    anna.press("Bring it back");
    anna.meet(&mut ben);
    ben.expect_no("has put this game away");
}

#[test]
fn a_move_that_declines_a_draw_says_so() {
    let (mut anna, mut ben) = after(TimeControl::Off, "d6 f4 b4");
    anna.press("Menu > Offer a draw");
    anna.meet(&mut ben);
    ben.play("a1");
    anna.wait_with(&mut ben, 1);
    anna.expect("has declined");
}

#[test]
fn an_invitation_outlasts_a_reload_until_it_is_closed() {
    let anna = inviting(TimeControl::Off, Rules::default());
    let mut ben = anna.friend("Ben");
    ben.host.tab_note = Some(String::new());
    ben.paste(&anna.host.clipboard);
    ben.relaunch();
    ben.expect("invites you");
    ben.press("Close");
    ben.relaunch();
    ben.expect_no("invites you");
}

#[test]
fn a_spectator_takes_no_seat_but_may_change_their_mind() {
    let mut anna = inviting(TimeControl::Off, Rules::default());
    let [mut ben, mut cleo] = ["Ben", "Cleo"].map(|name| {
        let mut guest = anna.friend(name);
        guest.paste(&anna.host.clipboard);
        guest.press("Only watch");
        guest
    });
    anna.meet(&mut cleo);
    anna.expect("Waiting for your friend");
    ben.paste(&anna.host.clipboard);
    ben.press("Accept");
    anna.meet(&mut ben);
    anna.play("d6");
    anna.meet(&mut ben);
    ben.play("f4");
    cleo.meet(&mut ben);
    assert!(cleo.session().is_watched() && cleo.turns() == "d6 f4");
}
