//! Two seats of one game, through relays in memory.

use std::cell::RefMut;

use data_encoding::BASE64;

use super::{CHANNEL, START, join, membership, signer};
use crate::net::crypto::{self, GameKeys};
use crate::net::envelope::Envelope;
use crate::net::event::{Event, author_of, tag};
use crate::net::messages::{Channel, Membership, NetRequest, News, RelayStatus, Report, SeatKey};
use crate::net::test_relays::{TestDevice, TestRelays, random};

const RELAYS: [&str; 2] = ["ws://one.test", "ws://two.test"];

struct TwoSeats {
    devices: [TestDevice; 2],
    relays: String,
    acts: [u32; 2],
    now: f64,
}

impl TwoSeats {
    fn on(relays: &str) -> TwoSeats {
        let first = TestDevice::default();
        let devices = [TestDevice::on(&first.relays), first];
        let mut pair = TwoSeats { devices, relays: relays.into(), acts: [0; 2], now: START };
        pair.say(0, "Anna d6");
        pair.say(1, "Ben f4");
        pair
    }

    fn new() -> TwoSeats {
        TwoSeats::on(&RELAYS.join(" "))
    }

    fn membership(&self, seat: usize, state: &str) -> Membership {
        membership(seat as u128, state, self.acts[seat], &self.relays)
    }

    fn say(&mut self, seat: usize, state: &str) {
        self.acts[seat] += 1;
        self.devices[seat].request(join(CHANNEL, self.membership(seat, state)));
    }

    /// What each seat hears in this many seconds.
    fn wait(&mut self, seconds: u32) -> [Vec<News>; 2] {
        let mut heard = [Vec::new(), Vec::new()];
        for seat in (0..10 * seconds).map(|step| step as usize % 2) {
            self.now += 0.1;
            let device = &mut self.devices[seat];
            for text in device.run(self.now + device.clock_error) {
                let Some(Report::News(_, news)) = Report::parse(&text) else { panic!("{text}") };
                heard[seat].push(news);
            }
        }
        heard
    }

    fn relays(&self) -> RefMut<'_, TestRelays> {
        self.devices[0].relays.borrow_mut()
    }

    fn recorded(&self) -> Vec<Event> {
        self.relays().accepted.iter().map(|it| it.event.clone()).collect()
    }
}

fn author(seat: u128) -> String {
    author_of(&crypto::author_key(SeatKey([seat; 2])))
}

fn heard(seat: u128, state: &str) -> News {
    News::Heard(signer(seat), author(seat), state.into())
}

fn is_published(news: &[News], wanted: u32) -> bool {
    news.iter().any(|news| matches!(news, News::Published(acts, _) if *acts == wanted))
}

#[test]
fn states_and_presence_travel_and_a_relay_reads_nothing() {
    let mut pair = TwoSeats::new();
    let [first, second] = pair.wait(5);
    assert!(first.contains(&heard(1, "Ben f4")) && first.contains(&News::Presence(true)));
    assert!(second.contains(&heard(0, "Anna d6")) && second.contains(&News::Presence(true)));
    assert!(is_published(&first, 1));
    for event in pair.recorded() {
        let message = BASE64.decode(event.content.as_bytes()).unwrap();
        assert!(event.is_genuine() && !message.windows(4).any(|it| it == b"Anna" || it == b"Ben "));
        assert_eq!(message.len() % 128, 40, "a nonce, whole blocks and a tag");
    }
    assert!(!pair.wait(600)[0].contains(&News::Presence(false)));
    pair.devices[1].request(NetRequest::Leave(CHANNEL).to_text());
    assert!(pair.wait(1)[0].contains(&News::Presence(false)));
    assert_eq!(pair.relays().open_sockets(), 2);
}

#[test]
fn a_turn_every_two_seconds_stays_live_at_six_events_a_minute() {
    for (relays, share_address) in [("public", true), ("ws://a ws://b ws://c ws://d", false)] {
        let mut pair = TwoSeats::on(relays);
        pair.relays().limit = Some(6);
        pair.relays().devices_share_address = share_address;
        pair.wait(4);
        for turn in 0..60 {
            let (mover, state) = (turn % 2, format!("turn {turn}"));
            pair.say(mover, &state);
            assert!(pair.wait(1)[1 - mover].contains(&heard(mover as u128, &state)), "{state}");
            pair.devices[1 - mover].request(join(CHANNEL, pair.membership(1 - mover, "receipt")));
            pair.wait(1);
        }
        assert!(pair.recorded().len() <= 70, "{}", pair.recorded().len());
    }
}

#[test]
fn a_refused_turn_is_not_sent_and_the_relay_is_not_pestered() {
    for (reason, most) in [("rate-limited: slow down", 20), ("blocked: pay first", 7)] {
        let mut pair = TwoSeats::on(RELAYS[0]);
        pair.wait(5);
        pair.devices[1].is_in_tunnel = true;
        pair.relays().refusal = Some(reason);
        pair.say(0, "second");
        let [news, _] = pair.wait(300);
        assert!(!is_published(&news, 2) && pair.relays().refused <= most, "{reason}");
        assert_eq!(news.contains(&News::Connection(RelayStatus::Offline)), most == 7);
        pair.relays().refusal = None;
        assert!(is_published(&pair.wait(300)[0], 2));
    }
    let mut pair = TwoSeats::on(RELAYS[0]);
    pair.relays().closes_with = Some("auth-required: members only");
    assert!(pair.wait(300)[0].contains(&News::Connection(RelayStatus::Offline)));
    assert!(pair.relays().contacted.len() <= 14);
}

#[test]
fn a_clock_that_is_an_hour_off_plays_and_one_that_is_far_off_is_told() {
    for (hours, plays) in [(1.0, true), (-1.0, true), (24.0, false), (-9000.0, false)] {
        let mut pair = TwoSeats::new();
        pair.relays().latest_date = Some(900.0);
        pair.devices[0].clock_error = hours * 3600.0;
        let [own, other] = pair.wait(12);
        assert_eq!(other.contains(&heard(0, "Anna d6")), plays, "{hours}");
        assert_eq!(own.contains(&News::Presence(true)), plays);
        assert_eq!(own.contains(&News::Connection(RelayStatus::WrongClock)), !plays, "{hours}");
    }
}

#[test]
fn one_relay_failing_goes_unnoticed_and_all_failing_loses_nothing() {
    let mut pair = TwoSeats::new();
    pair.wait(5);
    pair.relays().kill(RELAYS[0]);
    pair.say(0, "second");
    let [first, second] = pair.wait(1);
    assert!(second.contains(&heard(0, "second")));
    assert!(!first.iter().any(|news| matches!(news, News::Connection(_))));
    pair.relays().kill(RELAYS[1]);
    pair.say(0, "third");
    let [first, _] = pair.wait(30);
    assert!(first.contains(&News::Connection(RelayStatus::Offline)) && !is_published(&first, 3));
    pair.relays().down.clear();
    assert!(pair.wait(20)[1].contains(&heard(0, "third")));
}

#[test]
fn a_state_lost_by_a_relay_or_in_a_tunnel_is_sent_again() {
    let mut pair = TwoSeats::new();
    pair.wait(5);
    pair.relays().silent = RELAYS.map(String::from).into();
    pair.say(0, "second");
    assert_eq!(pair.wait(1)[1], []);
    pair.relays().silent.clear();
    assert!(pair.wait(7)[1].contains(&heard(0, "second")));

    pair.devices[0].is_in_tunnel = true;
    pair.say(0, "third");
    assert_eq!(pair.wait(70)[1], [News::Presence(false)]);
    pair.devices[0].is_in_tunnel = false;
    assert!(pair.wait(30)[1].contains(&heard(0, "third")));
}

#[test]
fn after_a_restart_the_relay_tells_how_long_it_has_held_a_turn() {
    for (forgets, ages) in [(false, 499.0..502.0), (true, 0.0..1.0)] {
        let mut pair = TwoSeats::on(RELAYS[0]);
        pair.devices[1].is_in_tunnel = true;
        pair.wait(500);
        if forgets {
            pair.relays().kill(RELAYS[0]);
            pair.relays().down.clear();
        }
        pair.devices[0] = TestDevice::on(&pair.devices[1].relays);
        pair.devices[0].request(join(CHANNEL, pair.membership(0, "Anna d6")));
        let is_right = |news: &News| matches!(news, News::Published(1, age) if ages.contains(age));
        assert!(pair.wait(5)[0].iter().any(is_right));
    }
}

#[test]
fn replays_fake_no_presence_reach_no_other_game_and_cost_no_event() {
    let mut pair = TwoSeats::new();
    pair.wait(300);
    pair.devices[1].is_in_tunnel = true;
    assert!(pair.wait(70)[0].contains(&News::Presence(false)));
    let rematch = Channel { round: 1, ..CHANNEL };
    pair.devices[0].request(join(rematch, pair.membership(0, "again")));
    pair.wait(15);
    let (recorded, thief) = (pair.recorded(), crypto::author_key(SeatKey([9; 2])));
    for event in recorded.iter().filter(|event| event.author == author(1)) {
        pair.relays().pass_on(RELAYS[0], event);
        for channel in [CHANNEL, rematch] {
            let tags = vec![tag("d", GameKeys::of(channel).topic)];
            let copy = Event::signed(&thief, pair.now as u64, tags, event.content.clone());
            pair.relays().pass_on(RELAYS[0], &copy);
        }
    }
    assert_eq!(pair.wait(5)[0], []);
    assert_eq!(pair.recorded().len(), recorded.len());
}

#[test]
fn changed_oversized_and_too_frequent_events_are_dropped() {
    let mut pair = TwoSeats::new();
    pair.wait(5);
    let (keys, seat) = (GameKeys::of(CHANNEL), SeatKey([1; 2]));
    let sealed = |beat, state: &str| {
        let envelope = Envelope { beat, state: state.into(), ..Envelope::default() };
        envelope.seal(&author(1), &keys, &crypto::signing_key(seat), random)
    };
    let good = Event::signed(
        &crypto::author_key(seat),
        1,
        vec![tag("d", &*keys.topic)],
        sealed(1, "good"),
    );
    let with = |content| {
        let mut event = good.clone();
        event.content = content;
        event
    };
    let bytes = BASE64.decode(good.content.as_bytes()).unwrap();
    let flipped = (0..bytes.len()).map(|index| {
        let mut bytes = bytes.clone();
        bytes[index] ^= 1;
        BASE64.encode(&bytes)
    });
    for content in flipped.chain(["".into(), "A".repeat(3 << 20), sealed(2, &"s".repeat(60_000))]) {
        pair.relays().pass_on(RELAYS[0], &with(content));
    }
    pair.relays().pass_on(RELAYS[0], &good);
    let states = |news: &[News]| news.iter().filter(|it| matches!(it, News::Heard(..))).count();
    let [news, _] = pair.wait(1);
    assert!(states(&news) == 1 && news.contains(&heard(1, "good")));

    (10..2010).for_each(|beat| pair.relays().pass_on(RELAYS[0], &with(sealed(beat, "flood"))));
    pair.say(1, "through the other");
    let [flood, _] = pair.wait(7);
    assert!(states(&flood) < 1010 && flood.contains(&heard(1, "through the other")));
}

#[test]
fn once_the_seats_are_known_no_other_author_is_asked_for() {
    let mut pair = TwoSeats::new();
    let third = membership(1, "junk", 1, &pair.relays);
    pair.devices[1].request(join(Channel { round: 5, ..CHANNEL }, third.clone()));
    pair.devices[0]
        .request(join(CHANNEL, Membership { authors: vec![author(1)], ..pair.membership(0, "x") }));
    let mut stranger = TestDevice::on(&pair.devices[0].relays);
    stranger
        .request(join(CHANNEL, Membership { key: SeatKey([7; 2]), is_delivered: false, ..third }));
    stranger.run(pair.now);
    let [known, open] = pair.wait(5);
    assert!(open.contains(&heard(7, "junk")) && !known.contains(&heard(7, "junk")));
    assert!(known.contains(&heard(1, "Ben f4")));
}
