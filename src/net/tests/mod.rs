mod games;
mod lobby;

use super::addresses::{Address, BadRelays, Relays};
use super::messages::{Channel, Membership, NetRequest, News, Report, SeatKey, Signer};
use super::test_relays::random;
use super::{Client, SocketCommand, Time, crypto};

const CHANNEL: Channel = Channel { secret: 77, round: 0 };
const START: f64 = 1.8e9;

fn signer(seat: u128) -> Signer {
    crypto::signer(&crypto::signing_key(SeatKey([seat; 2])).verifying_key())
}

fn membership(seat: u128, state: &str, acts: u32, relays: &str) -> Membership {
    Membership {
        friend: Some(signer(1 - seat)),
        link_base: "https://site.test/".into(),
        state: state.into(),
        acts,
        is_delivered: true,
        ..Membership::listening(SeatKey([seat; 2]), Relays::parse(relays).unwrap())
    }
}

fn join(channel: Channel, membership: Membership) -> String {
    NetRequest::Join(channel, membership).to_text()
}

#[test]
fn no_text_from_a_relay_causes_a_panic() {
    let event = r#"{"id":"","pubkey":"","sig":"","kind":30078,"content":"1 open 0 0 x",
        "created_at":18446744073709551615,"tags":[["d","merels-lobby/1"],[]]}"#;
    let parts = [
        "\"EVENT\"",
        "\"OK\"",
        "\"EOSE\"",
        "\"CLOSED\"",
        "\"NOTICE\"",
        "\"1\"",
        "false",
        "[",
        event,
    ];
    let mut dice = fastrand::Rng::with_seed(1);
    let (mut client, mut socket, mut connections) = (Client::new(random), 0, 0);
    let mut time = Time { steady: 0.0, wall: START };
    let mut commands = client.request(&lobby::seek(0, "x", "ws://one.test"), time);
    commands.extend(client.request(&join(CHANNEL, membership(0, "x", 1, "ws://one.test")), time));
    for _ in 0..20_000 {
        time.steady += 4.0;
        if let Some(SocketCommand::Open(id, _)) =
            commands.iter().find(|it| matches!(it, SocketCommand::Open(..)))
        {
            (socket, connections) = (*id, connections + 1);
            client.opened(socket, time);
        }
        let text: Vec<&str> = (0..dice.u8(..5)).flat_map(|_| dice.choice(parts)).collect();
        commands = client.received(socket, &format!("[{}]", text.join(",")), time);
        commands.extend(client.tick(time));
    }
    assert!(connections > 100);
}

#[test]
fn a_link_opens_whole_or_not_at_all() {
    let mut client = Client::new(random);
    let mut reports = |request: &str| -> Vec<Report> {
        let report =
            |command| if let SocketCommand::Report(text) = command { Some(text) } else { None };
        let texts = client
            .request(request, Time { steady: 0.0, wall: START })
            .into_iter()
            .filter_map(report);
        texts.map(|text| Report::parse(&text).unwrap()).collect()
    };
    let Report::News(_, News::Link(link)) =
        &reports(&join(CHANNEL, membership(0, "a\nb", 1, "")))[1]
    else {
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
fn only_plain_addresses_are_relays_and_those_of_mqtt_are_named() {
    let secure = Address { is_secure: true, host: "a.test", port: 443 };
    assert_eq!(Address::parse("wss://a.test/nostr"), Some(secure));
    assert_eq!(Address::parse("ws://[::1]:9").map(|it| (it.host, it.port)), Some(("::1", 9)));
    for bad in ["http://a.test", "wss://a.test@b.test", "ws://", "ws://a:70000", "ws://а.test", "a"]
    {
        assert_eq!(Relays::parse(bad), Err(BadRelays::NoAddress(bad.into())));
    }
    for mqtt in ["wss://a.test/mqtt", "wss://a.test:8084", "mqtts://a.test"] {
        assert_eq!(Relays::parse(mqtt), Err(BadRelays::Mqtt(mqtt.into())));
    }
    assert_eq!(Relays::parse("public ws://a ws://b ws://c ws://d"), Err(BadRelays::TooMany));
    assert_eq!(Relays::parse(" public, ws://a").unwrap().addresses().count(), 10);
}
