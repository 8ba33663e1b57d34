//! From bytes in any usual encoding to text, and from its look-alike characters to ASCII.

use super::RecordError;

/// Windows-1252's characters for the bytes from 0x80, where it differs from Latin-1.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The text of `bytes`, with `\n` for every kind of line end.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ => without_mark(bytes),
    };
    let text = text.ok_or(RecordError::NotText)?;
    // Clipboards and old editors end text with NUL or Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let mut lines = String::with_capacity(text.len());
    let mut previous = ' ';
    for letter in without_colours(text).flat_map(str::chars) {
        match (previous, letter) {
            ('\r', '\n') => {}
            (_, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => lines.push('\n'),
            _ => lines.push(letter),
        }
        previous = letter;
    }
    Ok(lines)
}

/// The parts of `text` between the codes that colour a log in a terminal.
fn without_colours(text: &str) -> impl Iterator<Item = &str> {
    let mut parts = text.split("\x1B[");
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| {
        let after =
            part.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        after.strip_prefix(['m', 'K']).unwrap_or(part)
    }))
}

fn without_mark(bytes: &[u8]) -> Option<String> {
    // A record is mostly ASCII, which in UTF-16 has a zero in every other byte.
    let padded = |zero: usize| {
        let is_padded = |pair: &&[u8]| pair[zero] == 0 && pair[1 - zero] != 0;
        bytes.chunks_exact(2).filter(is_padded).count() * 6 > bytes.len()
    };
    if padded(1) {
        utf16(bytes, u16::from_le_bytes)
    } else if padded(0) {
        utf16(bytes, u16::from_be_bytes)
    } else {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
        }
        Some(text)
    }
}

fn windows_1252(byte: u8) -> char {
    WINDOWS_1252.chars().nth(usize::from(byte & 0x7F)).unwrap_or(byte.into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, rest) = bytes.as_chunks();
    let letters = char::decode_utf16(units.iter().copied().map(unit));
    letters.map(Result::ok).collect::<Option<_>>().filter(|_| rest.is_empty())
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, rest) = bytes.as_chunks();
    let letters = units.iter().map(|&bytes| char::from_u32(unit(bytes)));
    letters.collect::<Option<_>>().filter(|_| rest.is_empty())
}

/// The ASCII character that `letter` stands for, itself if none, or nothing if it is invisible.
pub(super) fn fold(letter: char) -> Option<char> {
    let shifted = |zero: char, to: u8| char::from((letter as u32 - zero as u32) as u8 + to);
    Some(match letter {
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '\t' | '\x0B' | '\x0C' | '\u{A0}' | '\u{2000}'..='\u{200A}' => ' ',
        '\u{202F}' | '\u{205F}' | '\u{3000}' => ' ',
        '\u{6F0}'..='\u{6F9}' => shifted('\u{6F0}', b'0'), // Persian
        '\u{660}'..='\u{669}' => shifted('\u{660}', b'0'), // Arabic
        '\u{966}'..='\u{96F}' => shifted('\u{966}', b'0'), // Devanagari
        '\u{FF01}'..='\u{FF5E}' => shifted('\u{FF01}', b'!'), // full width
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{640}' | '→' => '-',
        '×' | '✕' | '\u{445}' | '\u{425}' => 'x',
        // The Cyrillic twins of files a, c and e.
        '\u{430}' | '\u{410}' => 'a',
        '\u{441}' | '\u{421}' => 'c',
        '\u{435}' | '\u{415}' => 'e',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '´' => '\'',
        '…' | '。' | '\u{66B}' => '.',
        '\u{60C}' | '、' | '•' | '·' => ',',
        '\u{61B}' => ';',
        '\u{61F}' | '‼' | '⁇' | '⁈' | '⁉' | '±' | '∓' | '∞' => '?',
        _ => letter,
    })
}

pub(super) fn folded(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}
