//! The addresses of relays.

use crate::json_as::json_as;

/// This word stands for [`PUBLIC`] in a list, which keeps invitations short. Two releases can only
/// play each other if their public relays overlap, so several must always stay.
pub const PUBLIC_WORD: &str = "public";

const PUBLIC: [&str; 9] = [
    "wss://relay.damus.io",
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.mom",
    "wss://offchain.pub",
    "wss://relay.nostr.net",
    "wss://relay.snort.social",
    "wss://relay.wellorder.net",
    "wss://nostr.oxtr.dev",
];

const MOST_RELAYS: usize = 12;
/// The most bytes that a list of relays may have.
pub const LONGEST_LIST: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address<'a> {
    pub is_secure: bool,
    /// A name, an IPv4 address, or an IPv6 address without its brackets.
    pub host: &'a str,
    pub port: u16,
}

impl Address<'_> {
    /// Reads `ws://HOST[:PORT][/PATH]` or the same with `wss`. Nothing that could disguise the
    /// host is allowed.
    pub fn parse(text: &str) -> Option<Address<'_>> {
        let (scheme, rest) = text.split_once("://")?;
        let is_secure = ["ws", "wss"].iter().position(|&known| known == scheme)? == 1;
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let only = |text: &str, marks: &[u8]| {
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(&byte))
        };
        let (host, port) = match authority.strip_prefix('[') {
            Some(bracketed) => bracketed.split_once(']').filter(|(host, _)| only(host, b":."))?,
            None => Some(authority.split_at(authority.find(':').unwrap_or(authority.len())))
                .filter(|(host, _)| only(host, b".-"))?,
        };
        let port = match port {
            "" if is_secure => 443,
            "" => 80,
            _ => port.strip_prefix(':').filter(|digits| only(digits, b""))?.parse().ok()?,
        };
        (!host.is_empty() && only(path, b"/._-")).then_some(Address { is_secure, host, port })
    }
}

/// Whether `text` has a scheme, path or port that belongs to MQTT, which earlier releases spoke.
fn is_mqtt(text: &str) -> bool {
    text.starts_with("mqtt")
        || text.trim_end_matches('/').ends_with("/mqtt")
        || Address::parse(text).is_some_and(|it| [1883, 8084, 8883].contains(&it.port))
}

/// Addresses with spaces between them, all of them well formed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Relays(String);

json_as!(Relays, String, |relays| relays.0.clone(), |text| Relays::parse(&text).ok());

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRelays {
    TooMany,
    NoAddress(String),
    Mqtt(String),
}

impl Relays {
    pub fn public() -> Relays {
        Relays(PUBLIC_WORD.into())
    }

    pub fn parse(text: &str) -> Result<Relays, BadRelays> {
        let words: Vec<&str> = text.split(',').flat_map(str::split_whitespace).collect();
        let relays = Relays(words.join(" "));
        if relays.0.len() > LONGEST_LIST || relays.addresses().count() > MOST_RELAYS {
            return Err(BadRelays::TooMany);
        }
        for address in relays.addresses() {
            if is_mqtt(address) {
                return Err(BadRelays::Mqtt(address.into()));
            }
            Address::parse(address).ok_or_else(|| BadRelays::NoAddress(address.into()))?;
        }
        Ok(relays)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.0.split_whitespace().flat_map(|word| match word {
            PUBLIC_WORD => PUBLIC.into(),
            _ => vec![word],
        })
    }

    pub fn hosts(&self) -> impl Iterator<Item = &str> {
        self.addresses().filter_map(Address::parse).map(|address| address.host)
    }

    pub fn are_among(&self, known: &Relays) -> bool {
        self.addresses().all(|address| known.addresses().any(|other| other == address))
    }
}
