//! Signs with a seat's key, encrypts with a game's, and derives the keys that relays see.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use data_encoding::HEXLOWER;
use ed25519_dalek::{Signature, Signer as _, SigningKey, VerifyingKey};
use hkdf::Hkdf;
use k256::schnorr;
use sha2::{Digest, Sha256};

use super::messages::{Channel, SeatKey, Signer};

/// Fills a buffer from the system's source of secrets.
pub type Random = fn(&mut [u8]);

type Nonce = [u8; 24];

/// Messages are padded to a multiple of this, so that their length does not reveal the move.
const BLOCK: usize = 128;

pub fn random_bytes<const N: usize>(random: Random) -> [u8; N] {
    let mut bytes = [0; N];
    random(&mut bytes);
    bytes
}

pub fn digest(bytes: &[u8]) -> u128 {
    Sha256::digest(bytes).first_chunk().map_or(0, |half| u128::from_be_bytes(*half))
}

pub fn signing_key(key: SeatKey) -> SigningKey {
    let mut bytes = [0; 32];
    bytes.copy_from_slice(key.0.map(u128::to_be_bytes).as_flattened());
    SigningKey::from_bytes(&bytes)
}

pub fn signer(key: &VerifyingKey) -> Signer {
    Signer(digest(key.as_bytes()))
}

/// The key with which the owner of `key` signs Nostr events.
pub fn author_key(key: SeatKey) -> schnorr::SigningKey {
    let mut bytes =
        Sha256::digest([b"author", key.0.map(u128::to_be_bytes).as_flattened()].concat());
    loop {
        // All but one in 2^128 numbers are valid keys.
        match schnorr::SigningKey::from_slice(&bytes) {
            Ok(key) => return key,
            Err(_) => bytes = Sha256::digest(bytes),
        }
    }
}

/// A secret that only the owners of the two keys can work out. It differs for each `purpose`.
pub fn agreed_secret(
    own: &schnorr::SigningKey,
    other: &schnorr::VerifyingKey,
    purpose: &[u8],
) -> u128 {
    let shared = k256::ecdh::diffie_hellman(own.as_nonzero_scalar(), other.as_affine());
    digest(&[shared.raw_secret_bytes(), purpose].concat())
}

/// The topic and the cipher that are derived from a game's channel.
pub struct GameKeys {
    /// The game's name at the relays. Every signature covers it.
    pub topic: String,
    cipher: XChaCha20Poly1305,
}

impl GameKeys {
    pub fn of(channel: Channel) -> GameKeys {
        let source = Hkdf::<Sha256>::new(Some(b"merels 1"), &channel.secret.to_be_bytes());
        let (mut name, mut key) = ([0; 16], [0; 32]);
        for (purpose, bytes) in [(&b"topic"[..], &mut name[..]), (b"key", &mut key)] {
            // This fails only when thousands of bytes are asked for.
            source.expand_multi_info(&[purpose, &channel.round.to_be_bytes()], bytes).ok();
        }
        let topic = format!("merels/1/{}", HEXLOWER.encode(&name));
        GameKeys { topic, cipher: XChaCha20Poly1305::new(&key.into()) }
    }

    /// Returns the public key, the signature and `body`. The signature is valid in this game only.
    pub fn sign(&self, key: &SigningKey, body: &[u8]) -> Vec<u8> {
        let signature = key.sign(&[self.topic.as_bytes(), body].concat());
        [&key.verifying_key().to_bytes()[..], &signature.to_bytes(), body].concat()
    }

    pub fn verify<'a>(&self, signed: &'a [u8]) -> Option<(Signer, &'a [u8])> {
        let (key, rest) = signed.split_first_chunk()?;
        let (signature, body) = rest.split_first_chunk()?;
        let key = VerifyingKey::from_bytes(key).ok()?;
        let message = [self.topic.as_bytes(), body].concat();
        key.verify_strict(&message, &Signature::from_bytes(signature)).ok()?;
        Some((signer(&key), body))
    }

    /// Returns the nonce, followed by `plain` padded and encrypted.
    pub fn encrypt(&self, nonce: Nonce, plain: &[u8]) -> Vec<u8> {
        let mut padded = [plain, &[1]].concat();
        padded.resize(padded.len().next_multiple_of(BLOCK), 0);
        let encrypted = self.cipher.encrypt(&nonce.into(), &padded[..]).unwrap_or_default();
        [&nonce[..], &encrypted].concat()
    }

    pub fn decrypt(&self, message: &[u8]) -> Option<Vec<u8>> {
        let (nonce, encrypted): (&Nonce, _) = message.split_first_chunk()?;
        let mut plain = self.cipher.decrypt(&(*nonce).into(), encrypted).ok()?;
        plain.truncate(plain.iter().rposition(|&byte| byte != 0)?);
        Some(plain)
    }
}
