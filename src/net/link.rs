//! A channel and a signed state, as the fragment of an address and as a QR code.
//!
//! It is in base 32, since letters and digits are all that chat apps leave alone.

use data_encoding::BASE32_NOPAD;
use ed25519_dalek::SigningKey;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::crypto::GameKeys;
use super::messages::{Channel, LARGEST_STATE, LINK_PREFIX, Signer};

/// A signed body starts with this, unlike that of a relay's event.
const MARK: char = 's';

/// Returns the link in two parts, since a QR code can hold the second in fewer bits.
pub fn write(base: &str, channel: Channel, key: &SigningKey, state: &str) -> [String; 2] {
    let signed = GameKeys::of(channel).sign(key, format!("{MARK}{state}").as_bytes());
    let bytes = [&channel.secret.to_be_bytes()[..], &channel.round.to_be_bytes(), &signed].concat();
    [format!("{base}#{LINK_PREFIX}"), BASE32_NOPAD.encode(&bytes)]
}

/// The result is empty if the link is too long for a QR code.
pub fn qr_code([start, rest]: &[String; 2]) -> String {
    let segments = [QrSegment::make_bytes(start.as_bytes()), QrSegment::make_alphanumeric(rest)];
    let Ok(code) = QrCode::encode_segments(&segments, QrCodeEcc::Low) else { return String::new() };
    let row = |y| (0..code.size()).map(|x| if code.get_module(x, y) { '1' } else { '0' }).collect();
    (0..code.size()).map(row).collect::<Vec<String>>().join(" ")
}

/// Returns the channel, the signer and its state.
pub fn read(fragment: &str) -> Option<(Channel, Signer, String)> {
    let digits = fragment.get(LINK_PREFIX.len()..).filter(|text| text.len() < 2 * LARGEST_STATE)?;
    let bytes = BASE32_NOPAD.decode(digits.to_ascii_uppercase().as_bytes()).ok()?;
    let (secret, rest) = bytes.split_first_chunk()?;
    let (round, signed) = rest.split_first_chunk()?;
    let channel =
        Channel { secret: u128::from_be_bytes(*secret), round: u16::from_be_bytes(*round) };
    let (signer, body) = GameKeys::of(channel).verify(signed)?;
    Some((channel, signer, str::from_utf8(body).ok()?.strip_prefix(MARK)?.into()))
}
