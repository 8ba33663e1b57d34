//! A folder of full tables, given to the game's adviser and to `merels-engine`.

// Elsewhere the empty tables would really fill the disk.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Write;

use merels::adviser::{Adviser, Answer, Topic, read_answer, request};
use merels::engine::lab::{Index, Stage};
use merels::engine::{Score, Untimed};
use merels::rules::{Game, Position, Rules, Variant};
use tempfile::TempDir;

use super::process::{Process, talk};

/// White is two men ahead, and about to take another.
const WON: &str = "WW./.W./B.W/.BW..W/W.B/.B./..B w 0 0";
/// The table that White's slides lead into.
const NEXT: &str = "5+0-7+0.table";

/// Tables of zeros, which call every position without men in hand a draw.
fn drawn_tables() -> TempDir {
    let folder = tempfile::Builder::new().prefix("two  spaces value ").tempdir().unwrap();
    let index = Index::new(Rules::default().board());
    for stage in Stage::all(9) {
        let header = stage.header(Variant::Nine);
        let mut file = File::create(folder.path().join(stage.file_name())).unwrap();
        file.write_all(header.as_bytes()).unwrap();
        file.set_len((header.len() + stage.bytes(&index)) as u64).unwrap();
    }
    folder
}

#[test]
fn the_option_names_the_folder_and_play_goes_on_without_it() {
    let (folder, mut engine) = (drawn_tables(), Process::start());
    let tables = format!("setoption name Tables value {}", folder.path().display());
    engine.send(format!("setoption name UCI_ShowWDL value true\nposition fen {WON}"));
    let mut ask = |first: &str| {
        let output = engine.ask(&format!("{first}\ngo depth 2"), "bestmove");
        let error = output.lines().find_map(|line| line.strip_prefix("info string error "));
        (output.contains("wdl 0 1000 0"), error.map(String::from))
    };
    assert_eq!(ask(""), (false, None));
    assert_eq!(ask(&tables), (true, None));
    assert_eq!(ask("setoption name Tables value <empty>"), (false, None));
    assert_eq!(ask(&tables), (true, None));

    let error =
        |cause| Some(format!("the table {NEXT} {cause}, so play goes on without the tables"));
    fs::write(folder.path().join(NEXT), "Merels").unwrap();
    assert_eq!(ask("").1, error("is cut short"));
    assert_eq!(ask(""), (false, None));
    fs::remove_file(folder.path().join(NEXT)).unwrap();
    assert_eq!(ask(&tables), (false, error("is missing")));
}

#[test]
fn a_file_in_place_of_the_folder_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = talk(format!("setoption name Tables value {}\ngo depth 1", file.path().display()));
    assert!(output.starts_with("info string error the table"), "{output}");
    assert!(output.contains("bestmove"), "{output}");
}

#[test]
fn the_adviser_uses_the_folder_and_tells_a_fault_once() {
    let (folder, mut adviser) = (drawn_tables(), Adviser::default());
    let calls_it_drawn = |adviser: &mut Adviser| {
        let game = Game::from_position(Position::from_text(Rules::default(), WON).unwrap());
        let answer = adviser.answer(&request(1, Topic::Hint(None), &game), &Untimed);
        matches!(read_answer(&answer), Some((1, Some(Answer::Turn(_, Some(Score::Estimate(0)))))))
    };
    adviser.use_tables(folder.path());
    assert!(calls_it_drawn(&mut adviser));
    assert_eq!(adviser.take_table_error(), None);

    fs::write(folder.path().join(NEXT), "a shopping list").unwrap();
    adviser.use_tables(folder.path());
    let error = adviser.take_table_error().unwrap().to_string();
    assert!(error.contains(NEXT) && error.contains("does not start with"), "{error}");
    assert!(!calls_it_drawn(&mut adviser));
    assert_eq!(adviser.take_table_error(), None);
}
