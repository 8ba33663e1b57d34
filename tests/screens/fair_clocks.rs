//! Nobody loses on time who had no chance to move: whole apps, with outages, relays that forget,
//! and clocks that jump.

use fastrand::Rng;

use super::driver::Driver;
use super::friends_live::{accepting, after, inviting};
use crate::game::clock::{DAY, TimeControl};
use crate::game::command::Command;
use crate::game::friend::log::Act;
use crate::net::addresses::Relays;
use crate::platform::HostEvent;
use crate::rules::{Cause, Outcome, Rules, Side};

fn set_relays_down(driver: &Driver, forgets: bool) {
    let mut relays = driver.host.network.relays.borrow_mut();
    for address in Relays::public().addresses() {
        if forgets { relays.kill(address) } else { relays.stop(address) }
    }
}

fn set_relays_up(driver: &Driver) {
    driver.host.network.relays.borrow_mut().down.clear();
}

fn seconds_left(driver: &Driver) -> [u32; 2] {
    Side::BOTH.map(|side| driver.session().clock(side).unwrap().seconds_left())
}

#[test]
fn no_clock_runs_before_both_have_seen_the_game_begin() {
    for time in [TimeControl::DEFAULT, TimeControl::PerTurn(DAY)] {
        let mut anna = inviting(time, Rules::default());
        anna.press("Close > d6");
        let mut ben = anna.friend("Ben");
        ben.paste(&anna.host.clipboard);
        ben.press("Accept > f4");
        ben.relaunch_after(3.0 * f64::from(DAY));
        ben.wait(200.0);
        ben.expect_no("laim");
        assert_eq!(seconds_left(&ben), [time.limit(); 2]);
        anna.relaunch_after(ben.now - anna.now);
        anna.wait_with(&mut ben, 8);
        assert!(anna.session().clock_runs() && ben.session().clock_runs());
    }
}

#[test]
fn a_turn_made_during_an_outage_arrives_before_any_claim() {
    let (mut anna, mut ben) = after(TimeControl::DEFAULT, "d6 f4 b4");
    set_relays_down(&anna, true);
    anna.wait_with(&mut ben, 40);
    ben.play("a1");
    anna.wait_with(&mut ben, 60);
    set_relays_up(&anna);
    anna.wait(60.0);
    anna.expect_no("Claim win");
    anna.meet(&mut ben);
    assert_eq!(anna.turns(), "d6 f4 b4 a1");
}

#[test]
fn a_turn_that_the_relays_forgot_undoes_the_claim_when_it_turns_up() {
    let (mut anna, mut ben) = after(TimeControl::DEFAULT, "d6 f4 b4");
    ben.play("a1");
    ben.expect("Sent");
    set_relays_down(&anna, true);
    set_relays_up(&anna);
    anna.relaunch();
    anna.wait(100.0);
    anna.press("Claim win");
    anna.wait(3.0);
    ben.relaunch_after(anna.now - ben.now);
    anna.meet(&mut ben);
    anna.expect("The game goes on");
    anna.press("OK");
    anna.play("g7");
    anna.meet(&mut ben);
    assert_eq!((ben.turns(), anna.finished_count()), ("d6 f4 b4 a1 g7".into(), 0));
}

#[test]
fn a_slow_turn_counts_only_from_when_a_relay_has_held_it() {
    for forgets in [false, true] {
        let (mut anna, _ben) = after(TimeControl::PerTurn(DAY), "d6 f4");
        anna.play("b4");
        set_relays_down(&anna, forgets);
        set_relays_up(&anna);
        for _ in 0..2 {
            anna.relaunch_after(f64::from(DAY) * 0.6);
            anna.wait(40.0);
        }
        assert_eq!(anna.shows("Claim win"), !forgets);
    }
}

#[test]
fn a_friend_who_plays_by_link_is_sent_links_and_cannot_be_claimed_against() {
    let mut anna = inviting(TimeControl::DEFAULT, Rules::default());
    anna.press("Close > d6 > Invite > Copy link > Close");
    let mut ben = anna.friend("Ben");
    ben.app.data.settings.plays_live = false;
    ben.paste(&anna.host.clipboard);
    ben.press("Play by link only > f4 > Send link");
    anna.paste(&ben.host.clipboard);
    anna.play("b4");
    anna.wait(300.0);
    anna.expect("Send the link to your friend");
    ["Sent", "laim"].into_iter().for_each(|text| anna.expect_no(text));
}

#[test]
fn a_clock_that_is_set_costs_no_time_and_gives_no_claim() {
    for (jumper, jump) in [(0, 3600.0), (1, 3600.0), (0, -3600.0), (1, -3600.0)] {
        let mut both: [Driver; 2] = after(TimeControl::DEFAULT_PER_GAME, "d6 f4 b4").into();
        let before = both.each_ref().map(seconds_left);
        both[jumper].set_clock(jump);
        assert_eq!(both.each_ref().map(seconds_left), before);
        let [anna, ben] = &mut both;
        anna.wait_with(ben, 100);
        anna.expect_no("laim");
    }
    // While the app is closed, nothing can tell a jump from time that has passed.
    let (mut anna, mut ben) = after(TimeControl::DEFAULT_PER_GAME, "d6 f4 b4");
    anna.host.network.clock_error = 3600.0;
    anna.relaunch_after(3600.0);
    anna.wait_with(&mut ben, 200);
    anna.expect_no("Claim win");
}

const LIMIT: u32 = 30;

/// A player of the simulation, and what an observer knows of their present turn.
struct Watched {
    driver: Driver,
    /// The app is closed until this second.
    returns: Option<u32>,
    /// For each turn of the game, the seconds in which the player could have made it.
    chances: Vec<u32>,
    /// The turns that the player made within the limit of having them on the screen.
    made_in_time: Vec<usize>,
    /// How many turns the screen shows, and since which second.
    shown: (usize, u32),
}

impl Watched {
    fn act(&mut self, second: u32, dice: &mut Rng) {
        let (side, driver) = (self.driver.session().players().own_side(), &mut self.driver);
        while driver.app.scene.sheet.is_some() {
            driver.back();
        }
        let played = driver.game().turns().len();
        if played != self.shown.0 {
            self.shown = (played, second);
        }
        let claim =
            driver.app.window_state().elements.into_iter().find(|it| it.label == "Claim win");
        if let Some(id) = claim.map(|it| it.id) {
            driver.hear(HostEvent::Activate(id));
        } else if driver.session().may_move(side).is_ok() && dice.u32(..12) == 0 {
            let mut turns = Vec::new();
            driver.game().position().for_each_turn(|turn| turns.push(turn));
            driver.app.data.apply(side, Command::Play(dice.choice(turns).unwrap()));
            driver.frame(Vec::new());
            self.made_in_time.extend((second - self.shown.1 < LIMIT - 1).then_some(played));
        }
    }
}

/// Returns whether a claim was made, and whether the game ended by one.
fn simulate(seed: u64) -> [bool; 2] {
    let dice = &mut Rng::with_seed(seed);
    let mut anna = inviting(TimeControl::PerTurn(LIMIT), Rules::default());
    let ben = accepting(&mut anna, "Ben");
    let start = anna.now.max(ben.now);
    let mut players = [anna, ben].map(|driver| Watched {
        driver,
        returns: None,
        chances: vec![0; 99],
        made_in_time: Vec::new(),
        shown: (0, 0),
    });
    let mut outage_ends = 0;
    // The last minute is calm, so that both hear everything.
    for (second, is_calm) in (1..500).map(|second| (second, second > 440)) {
        if second >= outage_ends || is_calm {
            set_relays_up(&players[0].driver);
            if dice.u32(..90) == 0 && !is_calm {
                set_relays_down(&players[0].driver, dice.bool());
                outage_ends = second + dice.u32(1..100);
            }
        }
        let latest = players.iter().map(|it| it.driver.game().turns().len()).max().unwrap();
        for player in &mut players {
            let (driver, now) = (&mut player.driver, start + f64::from(second));
            let has_turn = driver.game().turns().len() == latest;
            player.chances[latest] += u32::from(has_turn || second >= outage_ends);
            if player.returns.take_if(|returns| second >= *returns || is_calm).is_some() {
                let id = driver.session().id();
                driver.relaunch_after(now - driver.true_time());
                driver.hear(HostEvent::Link(format!("game-{id}")));
            }
            if player.returns.is_some() {
                continue;
            }
            driver.wait(now - driver.true_time());
            match dice.u32(..400) {
                _ if is_calm => continue,
                0..3 => player.returns = Some(second + dice.u32(1..200)),
                3 => driver.set_clock(if dice.bool() { 3600.0 } else { -3600.0 }),
                _ => player.act(second, dice),
            }
        }
    }
    let [white, black] = players.each_ref().map(|it| it.driver.session().friend().unwrap());
    assert_eq!(white.merged().game, black.merged().game, "game {seed}");
    let has_claim = Side::BOTH.iter().any(|&side| white.has_done(side, Act::Claim));
    let game = &white.merged().game;
    let Some(Outcome { winner: Some(winner), cause: Cause::Time }) = game.outcome() else {
        return [has_claim, false];
    };
    let (loser, turn) = (&players[!winner as usize], game.turns().len());
    assert!(loser.chances[turn] >= LIMIT - 1, "no chance in game {seed}");
    assert!(!loser.made_in_time.contains(&turn), "a turn in time was ignored in game {seed}");
    [has_claim, !white.has_done(!winner, Act::TimeUp)]
}

#[test]
fn nobody_loses_who_had_no_chance_to_move() {
    let games: Vec<[bool; 2]> = (0..60).map(simulate).collect();
    let count = |kind: [bool; 2]| games.iter().filter(|&&game| game == kind).count();
    // Without claims that stand and claims that fall, the games would prove little.
    assert!(count([true, true]) >= 5 && count([true, false]) >= 1, "{games:?}");
}
