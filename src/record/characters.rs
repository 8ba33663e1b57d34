//! Evens out the characters of a record: line ends, colour codes, and look-alikes of ASCII.

use super::RecordError;

/// What the decoder puts in place of bytes that are not UTF-8.
pub(super) const LOST: &str = "\u{FFFD}";

/// `text` without colour codes, and with `\n` for every kind of line end.
pub(super) fn cleaned(text: &str) -> Result<String, RecordError> {
    // Clipboards and old editors end text with NUL or Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let text = without_colours(text).collect::<String>().replace("\r\n", "\n");
    Ok(text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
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
