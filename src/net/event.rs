//! A Nostr event of the one kind that we use, as NIP-01 defines it.

use data_encoding::HEXLOWER;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

/// An app's own data (NIP-78). A relay keeps the latest for each author and `d` tag.
pub const KIND: u64 = 30078;

pub type Tags = Vec<Vec<String>>;

/// The id, the author and the signature are in hex.
#[derive(Clone, Debug)]
pub struct Event {
    pub id: String,
    pub author: String,
    /// In seconds since 1970, by its author's clock.
    pub date: u64,
    pub tags: Tags,
    pub content: String,
    signature: String,
}

pub fn tag(name: &str, value: impl Into<String>) -> Vec<String> {
    vec![name.into(), value.into()]
}

pub fn author_of(key: &SigningKey) -> String {
    HEXLOWER.encode(&key.verifying_key().to_bytes())
}

pub fn key_of(author: &str) -> Option<VerifyingKey> {
    VerifyingKey::from_slice(&HEXLOWER.decode(author.as_bytes()).ok()?).ok()
}

impl Event {
    pub fn signed(key: &SigningKey, date: u64, tags: Tags, content: String) -> Event {
        let (id, signature) = Default::default();
        let event = Event { id, author: author_of(key), date, tags, content, signature };
        let digest = event.digest();
        // BIP-340 allows zeros in place of fresh randomness. Signing fails once in 2^128 times.
        let signature = key.sign_raw(&digest, &[0; 32]).map_or([0; 64], |it| it.to_bytes());
        Event { id: HEXLOWER.encode(&digest), signature: HEXLOWER.encode(&signature), ..event }
    }

    /// Checks the form, but not the signature.
    pub fn from_json(value: &Value) -> Option<Event> {
        let text = |value: &Value| value.as_str().map(String::from);
        let tag = |tag: &Value| tag.as_array()?.iter().map(text).collect();
        (value["kind"] == KIND).then_some(())?;
        Some(Event {
            id: text(&value["id"])?,
            author: text(&value["pubkey"])?,
            date: value["created_at"].as_u64()?,
            tags: value["tags"].as_array()?.iter().map(tag).collect::<Option<_>>()?,
            content: text(&value["content"])?,
            signature: text(&value["sig"])?,
        })
    }

    pub fn to_json(&self) -> Value {
        json!({
            "id": self.id, "pubkey": self.author, "created_at": self.date, "kind": KIND,
            "tags": self.tags, "content": self.content, "sig": self.signature,
        })
    }

    /// The value of its `d` tag.
    pub fn name(&self) -> &str {
        self.values_of("d").next().unwrap_or_default()
    }

    pub fn values_of(&self, name: &str) -> impl Iterator<Item = &str> {
        self.tags.iter().filter_map(move |tag| match &tag[..] {
            [first, value, ..] if first == name => Some(&**value),
            _ => None,
        })
    }

    pub fn is_genuine(&self) -> bool {
        let bytes = HEXLOWER.decode(self.signature.as_bytes()).unwrap_or_default();
        let signed = key_of(&self.author).zip(Signature::from_slice(&bytes).ok());
        signed.is_some_and(|(key, signature)| key.verify_raw(&self.digest(), &signature).is_ok())
    }

    fn digest(&self) -> [u8; 32] {
        let signed = json!([0, self.author, self.date, KIND, self.tags, self.content]);
        Sha256::digest(signed.to_string()).into()
    }
}
