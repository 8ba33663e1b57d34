//! Finding a stranger, and slow games.

use super::driver::Driver;
use super::friends_live::after;
use crate::app::turn_check::check_turns;
use crate::game::clock::{DAY, TimeControl};
use crate::net::test_relays::TestDevice;
use crate::platform::{Host, HostEvent};
use crate::rules::{Side, Variant};

/// Two devices that have each tapped "Play online", White's first.
pub fn paired() -> [Driver; 2] {
    let mut anna = Driver::new();
    let mut ben = anna.friend("Ben's own name");
    anna.press("Play online");
    ben.press("Play online");
    anna.wait_with(&mut ben, 6);
    let mut both = [anna, ben];
    both.sort_by_key(|driver| driver.session().players().own_side() as u8);
    both
}

fn play(both: &mut [Driver; 2], turns: &str) {
    for turn in turns.split(' ') {
        let mover = both[0].session().mover().unwrap() as usize;
        both[mover].play(turn);
        let [white, black] = both;
        white.meet(black);
    }
}

#[test]
fn one_tap_each_leads_to_a_game_whose_result_is_kept_in_private() {
    let mut anna = Driver::pressing("Play online");
    anna.wait(2.0);
    anna.expect("Nobody else is waiting");
    anna.press("Stop looking");
    anna.wait(10.0);
    assert_eq!(anna.host.network.relays.borrow().open_sockets(), 0);

    let mut both = paired();
    play(&mut both, "d6 f4 b4");
    let [mut white, mut black] = both;
    assert!(
        white.session().clock_runs() && white.session().time_control() == TimeControl::ONLINE[1]
    );
    for driver in [&white, &black] {
        ["own name", "Send link", "Invite"].into_iter().for_each(|text| driver.expect_no(text));
    }
    let name = white.session().name(Side::Black).to_owned();
    black.press("Menu > Resign > Resign");
    white.wait_with(&mut black, 5);
    white.press("New opponent");
    white.expect("Won: 1. Drawn: 0. Lost: 0.");
    black.relaunch();
    black.press("Play online");
    black.expect("Won: 0. Drawn: 0. Lost: 1.");
    black.expect(&name);
}

#[test]
fn a_seek_for_a_variant_is_picked_and_its_owner_is_called_from_a_puzzle() {
    let mut anna = Driver::pressing("Play online > Game: more");
    let variant = anna.app.data.seeking.as_ref().unwrap().terms.rules.variant();
    assert_ne!(variant, Variant::Nine);
    anna.press("Puzzle of the day");
    let mut ben = anna.friend("");
    ben.press("Play online");
    anna.meet(&mut ben);
    let label = ben
        .app
        .scene
        .controls()
        .map(|it| it.1.label.clone())
        .find(|it| it.contains(" · 5 minutes"));
    ben.press(&label.unwrap());
    anna.meet(&mut ben);
    anna.expect("is ready to play you");
    assert!(ben.shows("Your turn") || ben.shows("Waiting for an answer."));
    assert_eq!(anna.host.notifications.len(), 1);
    anna.press("Accept");
    assert_eq!([&anna, &ben].map(|it| it.game().rules().variant()), [variant; 2]);
    assert_eq!(anna.session().id(), ben.session().id());
}

#[test]
fn a_game_that_one_side_never_starts_is_dropped_without_a_result() {
    for leaves_openly in [false, true] {
        let mut both = paired();
        play(&mut both, "d6");
        let [mut white, mut black] = both;
        if leaves_openly {
            black.press("Menu > Home > You > Your games > Unfinished > Remove the game");
        }
        white.wait_with(&mut black, if leaves_openly { 2 } else { 60 });
        white.expect("it was dropped");
        for mut driver in [white, black] {
            assert_eq!((driver.unfinished().len(), driver.finished_count()), (0, 0));
        }
    }
}

#[test]
fn a_pairing_with_someone_who_vanishes_leaves_no_game_and_the_search_goes_on() {
    let mut anna = Driver::pressing("Play online");
    let [mut ghost, mut ben] = ["", ""].map(|name| anna.friend(name));
    ghost.press("Play online");
    ghost.host.network.is_in_tunnel = true;
    anna.wait(2.0);
    anna.expect("Someone has come");
    ben.press("Play online");
    assert!(anna.unfinished().is_empty());
    anna.wait_with(&mut ben, 25);
    assert_eq!(anna.session().id(), ben.session().id());
}

#[test]
fn a_blocked_stranger_is_not_heard_or_met_again() {
    let mut both = paired();
    play(&mut both, "d6 f4");
    let [mut white, mut black] = both;
    white.press("Menu > Block this player");
    black.press("Say > Oops! > Menu > Resign > Resign > Rematch");
    white.wait_with(&mut black, 5);
    ["Oops", "Rematch"].into_iter().for_each(|text| white.expect_no(text));
    white.press("New opponent");
    black.press("Menu > Home > Play online");
    white.wait_with(&mut black, 30);
    white.expect("Nobody else is waiting");
    white.press("Unblock");
    white.wait_with(&mut black, 30);
    assert_eq!(white.session().id(), black.session().id());
}

#[test]
fn the_turn_of_a_slow_game_shows_in_the_title_at_home_and_in_a_notification() {
    let (mut anna, mut ben) = after(TimeControl::PerTurn(3 * DAY), "d6");
    assert!(anna.host.was_asked_to_notify && anna.app.window_state().has_slow_games);
    anna.press("Menu > Home > Play the computer > Menu > Home");
    assert_eq!(anna.app.window_state().title, "Merels");
    ben.play("f4");
    anna.meet(&mut ben);
    assert_eq!(anna.app.window_state().title, "(1) Your turn · Merels");
    assert!(anna.app.scene.controls().nth(1).unwrap().1.label.starts_with("Your turn against"));
    let (text, link) = anna.host.notifications.pop().unwrap();
    anna.hear(HostEvent::Link(link));
    assert!(text.contains("Ben") && anna.turns() == "d6 f4" && !anna.app.window_state().clock_runs);
    anna.expect("3 d");
}

#[test]
fn the_check_in_the_background_finds_a_turn_and_changes_nothing() {
    let (anna, mut ben) = after(TimeControl::PerTurn(DAY), "d6");
    let check = |now: f64| {
        check_turns(anna.host.files(), &["en".into()], (now * 1e3) as u64, |requests| {
            let mut device = TestDevice::on(&anna.host.network.relays);
            requests.into_iter().for_each(|request| device.request(request));
            device.run(now)
        })
    };
    let files = anna.host.memory.lock().files.clone();
    assert_eq!(check(ben.now), "Your turn");
    ben.play("f4");
    let line = format!("game-{}\t2\tYour turn against \u{2068}Ben\u{2069}", ben.session().id());
    assert_eq!(check(ben.now), format!("Your turn\n{line}"));
    assert_eq!(anna.host.memory.lock().files, files);
}
