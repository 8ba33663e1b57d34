//! Seeded damage to records and links: the reader never panics, and what it accepts is a game.

use fastrand::Rng;
use merels::record::{MAX_RECORD_BYTES, Record, RecordError};
use merels::rules::Variant;

use super::support::*;

const PIECES: &str = "[|]|{|}|(|)|\"|\\|;|#|%|$|*|-|x|.|:| |\n|\r|\0|۴|–|½|é|“|\u{FEFF}|\u{200F}|1-0|\
    1/2|99999999999999999999|24|0|d4|xa7|a7-|#m1|//|[Variant \"|[Position \"|[Rules \"|Result:|\
    (2,1)|-(|)->(|(9,9)|position fen |position startpos| moves |********/|O@X|…|.../| r |\n\n|\n1. d6|\
    [FEN \"|[Variant \"Custom\"]|White wins|Draw|(time)|Game 2| ; d2|A - B 0-1";

fn damage(bytes: &mut Vec<u8>, pieces: &[&str], random: &mut Rng) {
    let at = random.usize(..=bytes.len());
    let end = bytes.len().min(at + random.usize(..12));
    match random.u8(..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2 => bytes.insert(at, random.u8(..)),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        _ => drop(bytes.splice(at..at, random.choice(pieces).unwrap().bytes())),
    }
}

/// Whether `result` is a game, which must then survive being written and read again.
fn is_sound_game(result: Result<Record, RecordError>) -> bool {
    match &result {
        Ok(record) => assert_eq!(read(&record.to_string()), result, "{record}"),
        Err(error) => assert!((10..500).contains(&error.to_string().len()), "{error}"),
    }
    result.is_ok()
}

#[test]
fn damaged_records_are_read_or_refused() {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut random = Rng::with_seed(11);
    let mut accepted = 0;
    for _ in 0..1000 {
        let mut record = Record::new(random_game(&mut random));
        record.set_tag("Event", "Fuzz").unwrap();
        let text = match random.u8(..8) {
            0 => "Title\n1. 5 14 {a} 2. 4 (2. 3) 21 3. 6x14 1-0".into(),
            1 => String::new(),
            _ => record.to_string(),
        };
        for _ in 0..40 {
            let mut bytes = match random.u8(..10) {
                0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => text.clone().into_bytes(),
            };
            (0..random.u8(1..8)).for_each(|_| damage(&mut bytes, &pieces, &mut random));
            accepted += usize::from(is_sound_game(Record::read(&bytes)));
        }
    }
    assert!((1000..39_000).contains(&accepted), "{accepted} of 40000 were accepted");
}

/// A game in one of the forms that carry no tags of ours.
fn in_another_form(random: &mut Rng) -> String {
    let variant = random.choice([Variant::Nine, Variant::Twelve, Variant::Lasker, Variant::Dooz]);
    let game = random_turns(variant.unwrap(), random.usize(1..40), random);
    let middle = random.usize(..game.turns().len());
    let (start, rings) = (game.positions()[middle], in_rings(&game.turns()[middle..]).join(" "));
    match random.u8(..6) {
        0 => format!("D/Engine( 71): position fen {} 0 0 1 moves {rings}\ngo", fen_of(&start)),
        1 => format!("[FEN \"{} -1 ids:nodes\"]\n{rings}", fen_of(&start)),
        2 => format!("Diagram 112b\n{start}"),
        3 => in_rings(game.turns()).join("\n"),
        4 => format!("North - South 1-0\n{} ; d2\nDraw offered", untagged(&game)),
        _ => format!("{} {{a (b}} (d2 (d3)) 0-1 (time)", untagged(&game)),
    }
}

#[test]
fn damaged_collections_positions_and_logs_are_read_or_refused() {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut random = Rng::with_seed(13);
    let (mut accepted, mut all) = (0, 0);
    for _ in 0..1000 {
        let games: Vec<String> =
            (0..random.u8(1..5)).map(|_| in_another_form(&mut random)).collect();
        let text = games.join(random.choice(["\n", "\n\n", " "]).unwrap());
        for _ in 0..20 {
            let mut bytes = text.clone().into_bytes();
            (0..random.u8(1..8)).for_each(|_| damage(&mut bytes, &pieces, &mut random));
            let Ok(readings) = Record::read_all(&bytes) else { continue };
            assert!(readings.len() > 0);
            for reading in readings {
                assert!(reading.notes.iter().all(|note| note.to_string().len() < 500));
                accepted += usize::from(is_sound_game(reading.record));
                all += 1;
            }
        }
    }
    assert!((all / 10..all * 9 / 10).contains(&accepted), "{accepted} of {all} were accepted");
}

/// The checksum that `docs/builders/notation.md` describes, so that the damage reaches the decoder.
fn with_checksum(mut body: String) -> String {
    let digits: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    let hash = body.bytes().fold(2_166_136_261, mix);
    body.extend((0..4).map(|place| digits[(hash / 62u32.pow(place) % 62) as usize]));
    body
}

#[test]
fn damaged_links_with_a_right_checksum_are_read_or_refused() {
    let mut random = Rng::with_seed(12);
    let mut accepted = 0;
    for _ in 0..500 {
        let link = Record::new(random_game(&mut random)).to_link();
        for _ in 0..20 {
            let mut body = link[..random.usize(3..=link.len().min(24) - 4)].to_string();
            let at = random.usize(2..body.len());
            body.replace_range(at..=at, &random.alphanumeric().to_string());
            accepted += usize::from(is_sound_game(Record::from_link(&with_checksum(body))));
        }
    }
    assert!((500..9500).contains(&accepted), "{accepted} of 10000 were accepted");
}

#[test]
fn a_megabyte_of_any_one_piece_is_refused() {
    for piece in PIECES.split('|').chain([
        "d6 ; ",
        "[a \"b\"]",
        "a: ",
        "# 1 ",
        "1. ",
        "{\n1. d6\n",
        "(a) ",
        "\u{FFFD}-",
    ]) {
        let text = piece.repeat(MAX_RECORD_BYTES / piece.len());
        assert!(!is_sound_game(read(&text)), "{piece}");
    }
}
