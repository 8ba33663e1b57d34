//! Files in UTF-8, in UTF-16, and in the code pages of Windows.

use encoding_rs::{WINDOWS_1252, WINDOWS_1256};
use merels::record::{Record, RecordError};

use super::support::*;

const TURNS: &str = "d6 f4 b6 f2 f6xf4 f2-d2";
const WESTERN: &str =
    "[White \"Zoë\"]\r\n[Variant “Lasker”]\r\n1.\u{A0}d6\u{A0}f4 2. b6 f2 3. f6×f4 f2–d2 1–0\r\n";

/// The only game of a file, and its notes.
fn read_file(bytes: &[u8]) -> (Record, String) {
    let mut games = Record::read_all(bytes).unwrap();
    let (game, None) = (games.next().unwrap(), games.next()) else { panic!("several games") };
    (game.record.unwrap(), game.notes.iter().map(|note| note.to_string()).collect())
}

#[test]
fn utf8_and_marked_utf16_are_read_without_a_note() {
    let marked = format!("\u{FEFF}{WESTERN}{{\u{FFFD}}}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
    let [little, big]: [Vec<u8>; 2] = [u16::to_le_bytes, u16::to_be_bytes].map(utf16);
    for bytes in [format!("{WESTERN}\0").as_bytes(), marked.as_bytes(), &little, &big] {
        let (record, notes) = read_file(bytes);
        assert_eq!((&*turns_of(&record), record.tag("White"), &*notes), (TURNS, Some("Zoë"), ""));
    }
    assert_eq!(Record::read(&little[2..]), Err(RecordError::NotText));
}

#[test]
fn a_windows_code_page_costs_no_turn_and_gets_a_note() {
    let persian = "Variant: Lasker\nمسابقه دوم\n[White \"سارا\"]\n\
        1. d6 f4 {خوب}\n2. b6 f2\n3. f6×f4 f2-d2 1-0\nسارا با d6 برد";
    for (encoding, text, line) in [(WINDOWS_1252, WESTERN, 1), (WINDOWS_1256, persian, 2)] {
        let (record, notes) = read_file(&encoding.encode(text).0);
        assert_eq!((&*turns_of(&record), &record.game), (TURNS, &read(text).unwrap().game));
        assert!(record.tag("White").unwrap().ends_with('\u{FFFD}'));
        assert!(notes.starts_with(&format!("line {line}: the text is not UTF-8")), "{notes}");
    }
}

#[test]
fn lost_spaces_hide_no_turn_and_a_lost_letter_of_a_point_is_refused() {
    for bytes in [
        &b"\xA0\xA0d6\nf4\n\xA0\xA0b6"[..],
        b"\xA0\xA0\xA01. d6\xA0\xA0f4\xA0\xA0\n2.\xA0\xA0b6",
        b"\x95 d6\n\x95 f4\n\x95 b6",
        b"[Variant \"Nine Men\x92s Morris\"]\n1. d6 1\x85 f4 2. b6 \xBD\x96\xBD",
    ] {
        assert_eq!(turns_of(&read_file(bytes).0), "d6 f4 b6");
    }
    for bytes in [&b"d6 \xE07"[..], b"d6\n\xE07", b"\xE07\nd6"] {
        assert!(matches!(Record::read(bytes), Err(RecordError::Unreadable { .. })), "{bytes:?}");
    }
}

#[test]
fn whole_games_survive_the_loss_of_every_dash_space_and_capture_sign() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..300 {
        let record = Record::new(random_game(&mut random));
        let text = record.to_string();
        let (tags, turns) = text.split_once("\n\n").unwrap_or((&text, ""));
        // A capture alone is left as it is, since without its sign it reads as a placement.
        let turns = turns.replace(" x", "\0").replace('x', "×").replace(' ', "\u{A0}");
        let text = format!("{tags}\n\n{}", turns.replace('-', "–").replace('\0', " x"));
        assert_eq!(read_file(&WINDOWS_1252.encode(&text).0).0, record, "{text}");
    }
}
