//! Positions alone, Sanmill's FEN and ring coordinates, and lines from its logs.

use fastrand::Rng;
use merels::record::{Record, RecordError};
use merels::rules::{Game, Position, Rules, Variant};

use super::support::*;
use crate::shared::{shared_path, shared_table};

const OURS: &str = "WW./.../B../B....W/W../.../..B b 0 0";
const FEN: &str = "*****O*@/******@*/O*O@***O b m s 4 0 3 0";

fn start() -> Position {
    Position::from_text(Rules::default(), OURS).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn every_sample_form_has_its_expected_variant_start_and_turns() {
    for row in shared_table("records/forms/expected.tsv") {
        let bytes = std::fs::read(shared_path(&format!("records/forms/{}", row[0])));
        let readings = Record::read_all(&bytes.unwrap()).unwrap();
        let records: Vec<Record> = readings.map(|it| it.record.expect(&row[0])).collect();
        assert_eq!(records.iter().map(turns_of).collect::<Vec<_>>().join(" | "), row[3]);
        let rules: Rules = row[1].parse().unwrap();
        let start = Position::from_text(rules, &row[2]).unwrap_or(Position::new(rules));
        assert!(records.iter().all(|record| record.game.positions()[0] == start), "{}", row[0]);
    }
}

#[test]
fn a_position_alone_is_a_game_without_turns() {
    let fen = fen_of(&start());
    for text in [
        OURS.into(),
        OURS.to_lowercase(),
        OURS.replace("...", "…"),
        format!("Diagram 3a\n\n{OURS}\n\nBlack to play"),
        format!("What would you play here? `{OURS}`"),
        format!("Position: {OURS}."),
        format!("Position:\n{OURS}"),
        format!("position fen {OURS}"),
        format!("{fen} 0 0 1"),
        format!("{fen} 0 0 0 0 0 0 0 0 1"),
        format!("FEN: \"{fen} 0 0 -1 -1 -1 -1 0 0 1 ids:nodes\""),
        format!("{fen} 0 0 0 0 0 0 0 0 1 c:w-0-|b-0- p:3"),
        format!("[FEN \"{fen} 0 0 1\"]\n[SetUp \"1\"]"),
        fen.replace("p p 4 0 3 0", "m r 3 0 4 0 0 2 14"),
        fen.clone(),
    ] {
        assert_eq!(read(&text), Ok(Record::new(Game::from_position(start()))), "{text}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (text, cause) in [
        (OURS.replace("B....W", "B...W"), "is not the board's rows"),
        (OURS.replace(" b 0 0", ""), "is not the side to move"),
        (OURS.replace("0 0", "0 11"), "Black has more men"),
        (FEN.replace("4 0 3 0", "5 0 3 0"), "is not a FEN"),
        (FEN.replace("4 0 3 0", "4 -6 3 0"), "is not a FEN"),
        (FEN.replacen('*', "", 1), "is not a FEN"),
        (FEN[..26].into(), "is not a FEN"),
        ("1. (2,1) 2. (4,1)".into(), "\"(4,1)\" is not a turn"),
        ("(2,1) (2,2) (2,1)".into(), "move 2, White: (2,1) is illegal: d6 is taken"),
    ] {
        assert!(games_of(&text)[0].contains(cause), "{text}: {:?}", games_of(&text));
    }
}

#[test]
fn any_game_reads_back_from_ring_coordinates_and_from_a_log() {
    let mut random = Rng::with_seed(31);
    for _ in 0..300 {
        let whole = random_turns(Variant::Nine, random.usize(1..70), &mut random);
        let rings = in_rings(whole.turns());
        let numbered = |mark: &str| {
            let lines = (1..).zip(&rings).map(|(number, word)| format!("{number}{mark} {word}\n"));
            lines.collect::<String>()
        };
        let spaced = rings.join(", ").replace("->", " → ").replace("(1,", "(1, ");
        let joined = rings.join(" ").replace(" -", "-");
        for text in [numbered("."), numbered(""), spaced, joined] {
            assert_eq!(read(&text).expect(&text).game, whole, "{text}");
        }

        let middle = random.usize(..whole.turns().len());
        let (start, turns) = (whole.positions()[middle], &whole.turns()[middle..]);
        let names: Vec<_> = turns.iter().map(|turn| turn.to_string().replace('x', " x")).collect();
        let (fen, rings, names) = (fen_of(&start), in_rings(turns).join(" "), names.join(" "));
        for text in [
            format!("position fen {fen} 0 0 11 moves {rings}"),
            format!("D/Engine( 7609): [uci] input: position fen {fen} 0 0 0 1 moves {rings} "),
            format!(
                "03-11 19:16:16.123 71 80 I app : >> position fen {fen} 1 ids:nodes moves {names}"
            ),
            format!("#12 engine; (pid 7: position fen {fen} 0 0 1 moves {rings} go"),
            format!("{{\"sent\":\"position fen {fen} 0 0 1 moves {rings}\",\"at\":7}}"),
            format!("\x1B[1;32mposition\x1B[0m fen {fen} 0 0 1 moves {rings}\x1B[0m"),
            format!("position fen {fen} 0 0 1 moves {rings} took 12 ms"),
            format!("> position fen {start} moves {names}"),
            format!("position fen {fen} 0 0 1 moves\n{rings}"),
            format!("[FEN \"{fen} 0 0 1\"] {names}"),
            format!("{start}\n{names}"),
        ] {
            let game = read(&text).expect(&text).game;
            assert_eq!((game.positions()[0], game.turns()), (start, turns), "{text}");
        }
    }
}

#[test]
fn a_log_gives_the_last_state_of_each_game_and_none_of_its_other_lines() {
    let send = |moves: &str| format!("D/Engine(21): input: position startpos moves {moves}");
    let log = [
        "Depth = 9\nD/Engine(21): ready (pid 3".into(),
        format!("position fen {} 0 0 1", fen_of(&Position::new(Rules::default()))),
        "D/Engine(21): go\nD/Engine(21): bestmove (2,1)".into(),
        send("(2,1)"),
        "info depth 3 score 5 pv f4 b4\nbestmove (2,3)".into(),
        send("(2,1) (2,3) (2,7)"),
        send("(2,1) (2,3) (2,7)"),
        "03-11 19:16:16.123 71 80 I app : bestmove (3,3)".into(),
        " 1.    a1    g1".into(),
    ];
    assert_eq!(games_of(&log.join("\n")), ["", "d6 f4 b4", "a1 g1"]);
    assert!(notes_of(&log.join("\n")).contains("bestmove (3,3)\" was skipped"));
}

#[test]
fn a_turn_that_is_cut_in_half_is_noted() {
    let log = "position startpos moves d6 f4 b6 f2 f6";
    assert_eq!(games_of(log), ["d6 f4 b6 f2"]);
    assert_eq!(notes_of(log), "the last turn, f6, still owes a capture and was left out");

    let owed = "********/OO@@***O/******** w p r 3 6 2 7 1 0 3";
    let text = format!("position fen {owed} moves -(2,3) (3,6)");
    assert_eq!(
        read(&text).unwrap().game.position(),
        game("nine", "d6 f4 b6 f2 f6xf4 a1").position()
    );
    assert!(notes_of(&text).ends_with("the game starts after xf4"));
    assert_eq!(games_of(&format!("[FEN \"{owed}\"] 3. xf4 a1 4. g1")), ["a1 g1"]);
    assert_eq!(read(owed), Err(RecordError::CaptureOwed));
    assert!(games_of(&format!("{owed} moves xa1"))[0].ends_with("no enemy man stands on a1"));
}

#[test]
fn barred_points_are_noted() {
    let text = FEN.replacen('*', "X", 1);
    assert_eq!(read(&text), read(FEN));
    assert_eq!(notes_of(&text), "the position's barred points were read as empty");
}
