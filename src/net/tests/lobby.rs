//! Seekers, through relays in memory.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;

use super::START;
use crate::net::addresses::Relays;
use crate::net::crypto;
use crate::net::event::{Event, author_of, tag};
use crate::net::messages::{
    LobbyNews, LobbyView, NetRequest, Pairing, Report, SeatKey, Seek, Signer,
};
use crate::net::relay::LOBBY;
use crate::net::seek_card::{name_of, player_of};
use crate::net::test_relays::{TestDevice, TestRelays};

const RELAYS: &str = "ws://one.test ws://two.test ws://three.test";

fn player(number: usize) -> Signer {
    player_of(&author_of(&crypto::author_key(SeatKey([number as u128; 2]))))
}

fn plain_seek(player: usize, terms: &str, relays: &str) -> Seek {
    let (key, relays) = (SeatKey([player as u128; 2]), Relays::parse(relays).unwrap());
    Seek { number: 0, key, relays, terms: terms.into(), blocked: Vec::new() }
}

pub fn seek(player: usize, terms: &str, relays: &str) -> String {
    NetRequest::Seek(plain_seek(player, terms, relays)).to_text()
}

struct Seeker {
    device: TestDevice,
    pairings: Vec<Pairing>,
    view: Option<LobbyView>,
}

struct Crowd {
    relays: Rc<RefCell<TestRelays>>,
    seekers: Vec<Seeker>,
    now: f64,
    dice: Rng,
}

impl Crowd {
    fn new(seed: u64) -> Crowd {
        Crowd { relays: Rc::default(), seekers: Vec::new(), now: START, dice: Rng::with_seed(seed) }
    }

    fn add(&mut self, terms: &str) -> &mut TestDevice {
        let (number, mut device) = (self.seekers.len(), TestDevice::on(&self.relays));
        device.request(seek(number, terms, RELAYS));
        self.seekers.push(Seeker { device, pairings: Vec::new(), view: None });
        &mut self.seekers[number].device
    }

    /// Each device takes one step at a time, and at random moments, so that messages cross.
    fn wait(&mut self, seconds: u32) {
        for _ in 0..50 * seconds {
            self.now += 0.02;
            for seeker in self.seekers.iter_mut().filter(|_| self.dice.bool()) {
                for text in seeker.device.step(self.now + seeker.device.clock_error) {
                    match Report::parse(&text) {
                        Some(Report::Lobby(_, LobbyNews::Paired(it))) => seeker.pairings.push(it),
                        Some(Report::Lobby(_, LobbyNews::View(it))) => seeker.view = Some(it),
                        _ => panic!("{text}"),
                    }
                }
            }
        }
    }

    fn listed(&self, viewer: usize) -> &[(Signer, String)] {
        &self.seekers[viewer].view.as_ref().unwrap().others
    }

    /// Checks that each pairing is whole, and returns how many seekers have one.
    fn paired(&self) -> usize {
        for (number, seeker) in self.seekers.iter().enumerate() {
            assert!(seeker.pairings.len() <= 1, "paired twice");
            let Some(own) = seeker.pairings.first() else { continue };
            let other =
                self.seekers.iter().find(|it| it.view.as_ref().unwrap().own == own.stranger);
            let mirrored = Pairing { is_host: !own.is_host, stranger: player(number), ..*own };
            assert_eq!(other.unwrap().pairings, [mirrored]);
        }
        self.seekers.iter().map(|seeker| seeker.pairings.len()).sum()
    }
}

#[test]
fn a_crowd_that_comes_at_once_is_paired_off_and_nobody_twice() {
    for seed in 0..20 {
        let (mut crowd, count) = (Crowd::new(seed), 2 + seed as usize);
        (0..count).for_each(|_| _ = crowd.add("quick"));
        crowd.wait(4);
        assert_eq!(crowd.paired(), count / 2 * 2, "seed {seed}");
        let secrets = crowd
            .seekers
            .iter()
            .flat_map(|it| &it.pairings)
            .map(|it| format!("{:x}", it.channel.secret));
        let posted: String = crowd
            .relays
            .borrow()
            .accepted
            .iter()
            .map(|it| it.event.to_json().to_string())
            .collect();
        assert!(secrets.into_iter().all(|secret| !posted.contains(&secret)));
    }
}

#[test]
fn other_terms_are_listed_and_a_seek_goes_when_it_ends_or_within_a_minute() {
    let mut crowd = Crowd::new(1);
    ["a", "b", "c"].into_iter().for_each(|terms| _ = crowd.add(terms));
    crowd.wait(100);
    assert_eq!((crowd.paired(), crowd.listed(0).len()), (0, 2));
    crowd.seekers[1].device.request(NetRequest::StopSeeking.to_text());
    crowd.seekers[2].device.is_in_tunnel = true;
    crowd.wait(2);
    assert_eq!(crowd.listed(0), [(player(2), "c".into())]);
    crowd.wait(55);
    crowd.add("d");
    crowd.wait(2);
    assert_eq!((crowd.listed(0).len(), crowd.listed(3)), (1, &[(player(0), "a".into())][..]));
    assert!(!crowd.seekers[1].device.is_busy());
}

#[test]
fn a_dead_seek_only_delays_and_a_clock_that_is_an_hour_off_finds_someone() {
    for hours in [-1.0, 0.0, 1.0] {
        let mut crowd = Crowd::new(2);
        crowd.relays.borrow_mut().latest_date = Some(900.0);
        crowd.add("quick");
        crowd.wait(1);
        crowd.seekers[0].device.is_in_tunnel = true;
        crowd.add("quick").clock_error = hours * 3600.0;
        crowd.add("quick");
        crowd.wait(25);
        assert_eq!(crowd.paired(), 2, "{hours}");
    }
}

#[test]
fn a_seek_that_a_reload_has_left_behind_delays_nobody() {
    for seed in 0..8 {
        let mut crowd = Crowd::new(seed);
        crowd.add("quick");
        crowd.wait(2);
        crowd.seekers[0].device.is_in_tunnel = true;
        crowd.add("quick").request(NetRequest::Seek(plain_seek(0, "quick", RELAYS)).to_text());
        crowd.wait(2);
        crowd.add("quick");
        crowd.wait(3);
        assert!(crowd.seekers[1..].iter().all(|it| it.pairings.len() == 1), "{seed}");
    }
}

#[test]
fn a_blocked_player_is_neither_listed_nor_paired() {
    let mut crowd = Crowd::new(3);
    let wary = Seek { blocked: vec![player(1), player(2)], ..plain_seek(0, "quick", RELAYS) };
    crowd.add("quick").request(NetRequest::Seek(wary).to_text());
    crowd.add("quick");
    crowd.add("slow");
    crowd.wait(60);
    assert_eq!((crowd.paired(), crowd.listed(0).len()), (0, 0));
}

#[test]
fn a_relay_that_forges_and_floods_keeps_nobody_apart() {
    let mut crowd = Crowd::new(4);
    crowd.add("quick");
    crowd.wait(1);
    let genuine = crowd.relays.borrow().accepted[0].event.clone();
    crowd.add("slow");
    crowd.wait(2);
    let key = crypto::author_key(SeatKey([99; 2]));
    let junk = Event::signed(&key, START as u64, vec![tag("t", LOBBY)], "1 open 0 0 junk".into());
    let mut gone = genuine.clone();
    gone.content = "9 gone 0 0 quick".into();
    for seek in 0..5000 {
        let mut event = junk.clone();
        event.tags.push(tag("d", name_of(seek)));
        crowd
            .relays
            .borrow_mut()
            .pass_on("ws://three.test", if seek == 900 { &gone } else { &event });
    }
    crowd.wait(2);
    assert_eq!(crowd.listed(1), [(player(0), "quick".into())]);
    crowd.seekers[1].device.request(seek(1, "quick", RELAYS));
    crowd.wait(2);
    assert_eq!(crowd.paired(), 2);
}
