//! `merels-engine convert` and `merels-engine review`.

use std::path::Path;
use std::process::Command;

/// Runs `command` on a file called `name`. Returns whether it succeeded, its output and its messages.
fn run_whole(command: &str, name: &str, content: Option<&[u8]>) -> (bool, String, String) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{command}-{name}.txt"));
    if let Some(content) = content {
        std::fs::write(&path, content).unwrap();
    }
    let program = env!("CARGO_BIN_EXE_merels-engine");
    let output = Command::new(program).arg(command).arg(path).output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|raw| String::from_utf8(raw).unwrap());
    (output.status.success(), out, messages)
}

/// The output, or else the complaint.
fn run(command: &str, name: &str, content: Option<&str>) -> Result<String, String> {
    let (has_worked, out, complaint) = run_whole(command, name, content.map(str::as_bytes));
    assert!(out.is_empty() || complaint.is_empty(), "{complaint}");
    if has_worked { Ok(out) } else { Err(complaint) }
}

#[test]
fn every_good_game_of_a_file_is_printed_and_a_bad_one_is_named() {
    let games = Some(&b"1. d6 f4\n\n1. d6 d6\n\n1. a1 1-0"[..]);
    let (has_worked, out, messages) = run_whole("convert", "several", games);
    let first = "[Result \"*\"]\n\n1. d6 f4\n*\n";
    let last = "[Result \"1-0\"]\n[Termination \"resignation\"]\n\n1. a1\n1-0\n";
    assert_eq!((has_worked, out), (false, format!("{first}\n{last}")));
    assert!(messages.contains("game 2 (from line 3): move 1, Black: d6 is illegal"), "{messages}");

    let (has_worked, out, _) = run_whole("review", "several", games);
    let headings: Vec<&str> = out.lines().filter(|line| line.starts_with("Game")).collect();
    assert_eq!((has_worked, headings), (false, vec!["Game 1", "Game 3"]));
}

#[test]
fn both_commands_say_what_was_inferred_skipped_or_not_utf8() {
    for command in ["convert", "review"] {
        let record = Some(&b"a7 d1 b6 d2 c5xd1 {Zo\xEB}\nWhite offers a draw"[..]);
        let (has_worked, out, notes) = run_whole(command, "notes", record);
        assert!(has_worked && out.contains("c5xd1"), "{notes}");
        assert!(notes.contains("the variant was inferred: Twelve Men's Morris"), "{notes}");
        assert!(notes.contains("line 2: \"White offers a draw\" was skipped"), "{notes}");
        assert!(notes.contains("line 1: the text is not UTF-8"), "{notes}");
    }
}

#[test]
fn both_commands_take_a_position_alone() {
    let position = "WW./.../B../B....W/W../.../..B b 0 0";
    let expected = format!("[Position \"{position}\"]\n[Result \"*\"]\n\n*\n");
    assert_eq!(run("convert", "position", Some(position)), Ok(expected));
    assert!(run("review", "position", Some(position)).unwrap().contains("Turning points: 0"));
}

#[test]
fn convert_prints_our_notation() {
    let expected = "[Result \"*\"]\n\n1. d6 e4\n2. d2\n*\n";
    assert_eq!(run("convert", "numbers", Some("1. 5 13 2. 20")).as_deref(), Ok(expected));
}

#[test]
fn both_commands_fail_with_the_cause() {
    for command in ["convert", "review"] {
        let complaint = |name, content: Option<&str>| run(command, name, content).unwrap_err();
        assert!(complaint("illegal", Some("d6 d6")).contains("move 1, Black: d6 is illegal"));
        assert!(complaint("large", Some(&" ".repeat(1_000_001))).contains("may not exceed"));
        assert!(complaint("absent", None).contains("absent.txt: "));
    }
}

#[test]
fn review_finds_a_blunder_and_says_the_same_each_time() {
    let record = "[Position \"WW./.../B../B....W/W../.../..B b 0 0\"] 1... c5-d5 2. g4-g7xd5";
    let report = run("review", "blunder", Some(record)).unwrap();
    assert!(report.contains("White wins in 1") && report.contains("White has won"), "{report}");
    assert!(report.contains("Better is "), "{report}");
    assert_eq!(run("review", "blunder", Some(record)), Ok(report));
}

#[test]
fn review_calls_a_turn_that_loses_a_blunder_and_one_that_lets_a_win_go_a_mistake() {
    // Black leaves g7 open, and White then moves elsewhere.
    let record = "[Position \"WW./.../B../B....W/W../.../..B b 0 0\"] 1... c5-d5 2. c3-d3";
    let report = run("review", "both", Some(record)).unwrap();
    let [_, first, second, ..] = report.lines().collect::<Vec<_>>()[..] else { panic!("{report}") };
    assert!(first.starts_with("1...   c5-d5") && first.contains("Blunder. Better is "), "{report}");
    assert!(second.contains("Mistake. Better is g4-g7x"), "{report}");
}
