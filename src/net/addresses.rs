//! The addresses of brokers.

use crate::json_as::json_as;

/// This word stands for [`PUBLIC`] in a list, which keeps invitations short. Two releases can only
/// play each other if their public brokers overlap, so at least one must always stay.
pub const PUBLIC_WORD: &str = "public";

const PUBLIC: [&str; 3] = [
    "wss://broker.emqx.io:8084/mqtt",
    "wss://broker.hivemq.com:8884/mqtt",
    "wss://test.mosquitto.org:8081/mqtt",
];

const MOST_BROKERS: usize = 4;
/// The most bytes that a list of brokers may have.
pub const LONGEST_LIST: usize = 240;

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

/// Addresses with spaces between them, all of them well formed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Brokers(String);

json_as!(Brokers, String, |brokers| brokers.0.clone(), |text| Brokers::parse(&text).ok());

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadBrokers {
    TooMany,
    NoAddress(String),
}

impl Brokers {
    pub fn public() -> Brokers {
        Brokers(PUBLIC_WORD.into())
    }

    pub fn parse(text: &str) -> Result<Brokers, BadBrokers> {
        let words: Vec<&str> = text.split(',').flat_map(str::split_whitespace).collect();
        let brokers = Brokers(words.join(" "));
        if brokers.0.len() > LONGEST_LIST || brokers.addresses().count() > MOST_BROKERS {
            return Err(BadBrokers::TooMany);
        }
        let bad = brokers.addresses().find(|address| Address::parse(address).is_none());
        bad.map(|word| BadBrokers::NoAddress(word.into())).map_or(Ok(brokers), Err)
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

    pub fn are_among(&self, known: &Brokers) -> bool {
        self.addresses().all(|address| known.addresses().any(|other| other == address))
    }
}
