//! What a seat sends through a relay: its state, and what the other device needs to know besides.

use data_encoding::BASE64;
use ed25519_dalek::SigningKey;

use super::crypto::{GameKeys, Random, random_bytes};
use super::event::Event;
use super::messages::Signer;

/// A signed body starts with this, unlike that of a link.
const MARK: char = 'e';

#[derive(Default)]
pub struct Envelope {
    /// A random number, which the other seat repeats to show that it is there.
    pub beat: u64,
    /// The other seat's latest beat.
    pub echo: u64,
    pub is_at_table: bool,
    pub sees_friend: bool,
    /// This is [`Membership::acts`](super::messages::Membership::acts).
    pub acts: u64,
    /// For how many seconds this relay has held those acts.
    pub age: u64,
    /// The relays that the sender listens to.
    pub listened: u64,
    pub state: String,
}

impl Envelope {
    /// The content of an event. It names the event's author, so nobody can post a copy as their own.
    pub fn seal(&self, author: &str, keys: &GameKeys, key: &SigningKey, random: Random) -> String {
        let Envelope { beat, echo, acts, age, listened, state, .. } = self;
        let [at_table, sees] = [self.is_at_table, self.sees_friend].map(u8::from);
        let body = format!(
            "{MARK}{author} {beat:x} {echo:x} {at_table} {sees} {acts:x} {age:x} {listened:x}\n{state}"
        );
        BASE64.encode(&keys.encrypt(random_bytes(random), &keys.sign(key, body.as_bytes())))
    }

    /// The seat's own signature is checked, so the event's need not be.
    pub fn open(event: &Event, keys: &GameKeys) -> Option<(Signer, Envelope)> {
        let signed = keys.decrypt(&BASE64.decode(event.content.as_bytes()).ok()?)?;
        let (signer, body) = keys.verify(&signed)?;
        let (head, state) = str::from_utf8(body).ok()?.strip_prefix(MARK)?.split_once('\n')?;
        let (_, numbers) = head.split_once(' ').filter(|(author, _)| *author == event.author)?;
        let mut numbers = numbers.split(' ').map(|text| u64::from_str_radix(text, 16).ok());
        let mut next = || numbers.next()?;
        let envelope = Envelope {
            beat: next()?,
            echo: next()?,
            is_at_table: next()? == 1,
            sees_friend: next()? == 1,
            acts: next()?,
            age: next()?,
            listened: next()?,
            state: state.into(),
        };
        Some((signer, envelope))
    }
}
