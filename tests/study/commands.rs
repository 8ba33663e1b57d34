//! `merels-engine convert` and `merels-engine review`.

use std::path::Path;
use std::process::Command;

/// Runs `command` on a file called `name`, and returns the output or else the complaint.
fn run(command: &str, name: &str, content: Option<&str>) -> Result<String, String> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{command}-{name}.txt"));
    if let Some(content) = content {
        std::fs::write(&path, content).unwrap();
    }
    let program = env!("CARGO_BIN_EXE_merels-engine");
    let output = Command::new(program).arg(command).arg(path).output().unwrap();
    let [out, complaint] =
        [output.stdout, output.stderr].map(|raw| String::from_utf8(raw).unwrap());
    assert!(out.is_empty() || complaint.is_empty(), "{complaint}");
    if output.status.success() { Ok(out) } else { Err(complaint) }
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
