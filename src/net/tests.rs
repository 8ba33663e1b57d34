use super::addresses::{Address, BadBrokers, Brokers};
use super::messages::{
    BrokerStatus, Channel, Membership, NetRequest, News, Report, SeatKey, Signer,
};
use super::test_broker::{TestDevice, random};
use super::{Client, SocketCommand, crypto};

const CHANNEL: Channel = Channel { secret: 77, round: 0 };
const BROKERS: [&str; 2] = ["ws://one.test", "ws://two.test"];

fn signer(seat: u128) -> Signer {
    crypto::signer(&crypto::signing_key(SeatKey([seat; 2])).verifying_key())
}

fn join(channel: Channel, seat: u128, state: &str) -> String {
    let membership = Membership {
        key: SeatKey([seat; 2]),
        friend: Some(signer(1 - seat)),
        is_invitation: false,
        brokers: Brokers::parse(&BROKERS.join(" ")).unwrap(),
        link_base: "https://site.test/".into(),
        state: state.into(),
    };
    NetRequest::Join(channel, membership).to_text()
}

/// Two seats at one game.
struct TwoSeats {
    devices: [TestDevice; 2],
    now: f64,
}

impl TwoSeats {
    fn new() -> TwoSeats {
        let first = TestDevice::default();
        let mut pair = TwoSeats { devices: [TestDevice::on(&first.brokers), first], now: 0.0 };
        pair.say(0, "Anna d6");
        pair.say(1, "Ben f4");
        pair
    }

    fn say(&mut self, seat: usize, state: &str) {
        self.devices[seat].request(join(CHANNEL, seat as u128, state));
    }

    /// What each seat hears in this many seconds.
    fn wait(&mut self, seconds: u32) -> [Vec<News>; 2] {
        let mut heard = [Vec::new(), Vec::new()];
        for seat in (0..10 * seconds).map(|step| step as usize % 2) {
            self.now += 0.1;
            for text in self.devices[seat].run(self.now) {
                let Some(Report::News(_, news)) = Report::parse(&text) else { panic!("{text}") };
                heard[seat].push(news);
            }
        }
        heard
    }

    fn brokers(&self) -> std::cell::RefMut<'_, super::test_broker::TestBrokers> {
        self.devices[0].brokers.borrow_mut()
    }
}

fn heard(seat: u128, state: &str) -> News {
    News::Heard(signer(seat), state.into())
}

#[test]
fn states_and_presence_travel_and_a_broker_reads_nothing() {
    let mut pair = TwoSeats::new();
    let [first, second] = pair.wait(3);
    for news in [heard(1, "Ben f4"), News::Presence(true), News::Published("Anna d6".into())] {
        assert!(first.contains(&news), "{news:?} in {first:?}");
    }
    assert!(second.contains(&heard(0, "Anna d6")) && second.contains(&News::Presence(true)));
    for (topic, message) in &pair.brokers().seen {
        let all = [topic.as_bytes(), message].concat();
        assert!(!all.windows(4).any(|part| part == b"Anna" || part == b"Ben "));
        assert_eq!(message.len() % 128, 40, "a nonce, whole blocks and a tag");
    }
    pair.devices[1].request(NetRequest::Leave(CHANNEL).to_text());
    assert_eq!(pair.wait(1)[0], [News::Presence(false)]);
    assert_eq!(pair.brokers().open_sockets(), 2);
}

#[test]
fn one_broker_failing_goes_unnoticed_and_all_failing_loses_nothing() {
    let mut pair = TwoSeats::new();
    pair.wait(3);
    pair.brokers().kill(BROKERS[0]);
    pair.say(0, "second");
    assert_eq!(pair.wait(30)[1], [heard(0, "second")]);
    pair.brokers().kill(BROKERS[1]);
    pair.say(0, "third");
    let [first, _] = pair.wait(30);
    assert!(first.contains(&News::Connection(BrokerStatus::Offline)));
    assert!(!first.contains(&News::Published("third".into())));
    pair.brokers().down.clear();
    assert!(pair.wait(20)[1].contains(&heard(0, "third")));
}

#[test]
fn a_state_lost_by_a_broker_or_in_a_tunnel_is_sent_again() {
    let mut pair = TwoSeats::new();
    pair.wait(3);
    pair.brokers().silent = BROKERS.map(String::from).into();
    pair.say(0, "second");
    assert_eq!(pair.wait(1)[1], []);
    pair.brokers().silent.clear();
    assert!(pair.wait(9)[1].contains(&heard(0, "second")));

    pair.devices[0].is_in_tunnel = true;
    pair.say(0, "third");
    assert_eq!(pair.wait(40)[1], [News::Presence(false)]);
    pair.devices[0].is_in_tunnel = false;
    assert!(pair.wait(30)[1].contains(&heard(0, "third")));
}

#[test]
fn replays_fake_no_presence_and_no_other_game() {
    let mut pair = TwoSeats::new();
    pair.wait(300);
    pair.devices[1].is_in_tunnel = true;
    assert!(pair.wait(30)[0].contains(&News::Presence(false)));
    let rematch = Channel { round: 1, ..CHANNEL };
    pair.devices[0].request(join(rematch, 0, "again"));
    pair.wait(1);
    let recorded = pair.brokers().seen.clone();
    let other_topic = crypto::GameKeys::of(rematch).topic + "/x";
    for (topic, message) in recorded.iter().filter(|seen| seen.0[..41] == recorded[0].0[..41]) {
        pair.brokers().publish(BROKERS[0], topic, message);
        pair.brokers().publish(BROKERS[0], &other_topic, message);
        pair.now += 0.2;
        for text in pair.devices[0].run(pair.now) {
            let Some(Report::News(channel, news)) = Report::parse(&text) else { panic!("{text}") };
            assert!(channel == CHANNEL && news != News::Presence(true), "{text}");
        }
    }
}

#[test]
fn changed_oversized_and_too_frequent_messages_are_dropped() {
    let mut pair = TwoSeats::new();
    pair.wait(3);
    let (keys, key) = (crypto::GameKeys::of(CHANNEL), crypto::signing_key(SeatKey([1; 2])));
    let topic = format!("{}/x", keys.topic);
    let sealed = |signed: &[u8]| keys.encrypt(crypto::random_bytes(random), signed);
    let signed = keys.sign(&key, b"sgood");
    let flipped = |bytes: &[u8], index: usize| {
        let mut bytes = bytes.to_vec();
        bytes[index] ^= 1;
        bytes
    };
    let whole = sealed(&signed);
    let mut bad = vec![vec![], vec![0; 3 << 20], sealed(&keys.sign(&key, &[b's'; 60_000]))];
    bad.extend((0..whole.len()).map(|index| flipped(&whole, index)));
    bad.extend([0, 40, 99].map(|index| sealed(&flipped(&signed, index))));
    bad.iter().for_each(|message| pair.brokers().publish(BROKERS[0], &topic, message));
    pair.brokers().publish(BROKERS[0], &topic, &whole);
    assert_eq!(pair.wait(1)[0], [heard(1, "good")]);

    (0..1000).for_each(|_| pair.brokers().publish(BROKERS[0], &topic, &sealed(&signed)));
    pair.say(1, "through the other");
    let [flood, _] = pair.wait(1);
    assert!(flood.len() <= 45 && flood.contains(&heard(1, "through the other")), "{}", flood.len());
}

#[test]
fn no_bytes_from_a_broker_cause_a_panic() {
    let mut dice = fastrand::Rng::with_seed(1);
    let (mut client, mut socket, mut connections) = (Client::new(random), 0, 0);
    let mut commands = client.request(&join(CHANNEL, 0, "x"), 0.0);
    for now in (0..50_000).map(|step| f64::from(step) * 4.0) {
        if let Some(SocketCommand::Open(id, _)) =
            commands.iter().find(|a| matches!(a, SocketCommand::Open(..)))
        {
            (socket, connections) = (*id, connections + 1);
        }
        let length = dice.u8(..8);
        let mut bytes = vec![dice.u8(0x10..0x50), length];
        bytes.extend((0..length + dice.u8(..2)).map(|_| dice.u8(..) >> dice.u8(..8)));
        commands = client.received(socket, &bytes, now);
        commands.extend(client.tick(now));
    }
    assert!(connections > 1000);
}

#[test]
fn a_link_opens_whole_or_not_at_all() {
    let mut client = Client::new(random);
    let mut reports = |request: &str| -> Vec<Report> {
        let report =
            |command| if let SocketCommand::Report(text) = command { Some(text) } else { None };
        let texts = client.request(request, 0.0).into_iter().filter_map(report);
        texts.map(|text| Report::parse(&text).unwrap()).collect()
    };
    let Report::News(_, News::Link(link)) = &reports(&join(CHANNEL, 0, "a\nb"))[1] else {
        panic!("no link")
    };
    let fragment = link.address.strip_prefix("https://site.test/#").unwrap();
    assert!(fragment.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let mut open = |text: &str| reports(&NetRequest::Open(text.into()).to_text()).remove(0);
    let opened = Report::News(CHANNEL, News::Opened(signer(0), "a\nb".into()));
    assert_eq!([open(fragment), open(&fragment.to_lowercase())], [opened.clone(), opened]);
    for index in 2..fragment.len() {
        let other = if &fragment[index..=index] == "A" { "Q" } else { "A" };
        let changed = [&fragment[..index], other, &fragment[index + 1..]].concat();
        assert_eq!([open(&fragment[..index]), open(&changed)], [Report::BadLink, Report::BadLink]);
    }
}

#[test]
fn only_plain_addresses_are_brokers() {
    let secure = Address { is_secure: true, host: "a.test", port: 443 };
    assert_eq!(Address::parse("wss://a.test/mqtt"), Some(secure));
    assert_eq!(Address::parse("ws://[::1]:9").map(|it| (it.host, it.port)), Some(("::1", 9)));
    for bad in ["http://a.test", "wss://a.test@b.test", "ws://", "ws://a:70000", "ws://а.test", "a"]
    {
        assert_eq!(Brokers::parse(bad), Err(BadBrokers::NoAddress(bad.into())));
    }
    assert_eq!(Brokers::parse("public ws://a ws://b"), Err(BadBrokers::TooMany));
    assert_eq!(Brokers::parse(" public, ws://a").unwrap().addresses().count(), 4);
}
