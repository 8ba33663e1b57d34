//! The protocol, through the real command.

use std::process::Command;

use super::process::{ENGINE, answers, talk};

#[test]
fn it_greets_and_offers_every_variant() {
    let output = talk("uci\r\n\r\nisready\r\n");
    assert!(output.starts_with("id name Merels"), "{output}");
    let variants =
        "default nine var nine var three var six var lasker var twelve var morabaraba var dooz";
    assert!(output.ends_with(&format!("{variants}\nuciok\nreadyok\n")), "{output}");
}

#[test]
fn perft_counts_whole_turns_of_the_chosen_variant() {
    let count = |setup: &str| talk(setup).lines().last().unwrap().replace("Nodes searched: ", "");
    assert_eq!(count("go perft 0"), "1");
    assert_eq!(count("go perft 3"), (24 * 23 * 22).to_string());
    assert_eq!(count("setoption name Variant value six\ngo perft 2"), (16 * 15).to_string());
    // 19 plain placements, and a mill with two victims.
    assert_eq!(count("position startpos moves d6 f4 b6 f2\ngo perft 1"), "21");
}

#[test]
fn a_capture_is_a_token_of_its_own() {
    let start = "position fen WW./.../.../....../.../.../BBB w 1 0";
    let asked_twice = answers(&format!("{start}\ngo depth 2\n{start} moves g7\ngo depth 2"));
    let asked_cold = answers(&format!("{start} moves g7\ngo nodes 100"));
    assert_eq!(asked_twice[0], "g7");
    for capture in [&asked_twice[1], &asked_cold[0]] {
        assert!(["xa1", "xd1", "xg1"].contains(&&capture[..]), "{capture}");
    }
    assert_eq!(answers(&format!("{start} moves g7 xa1\ngo depth 1")), ["none"]);
}

#[test]
fn a_double_mill_is_asked_for_both_captures() {
    let start = "setoption name Variant value nine double-mill=two\nposition fen .WW/.../.../W...../B.B/.B./W.. w 3 3";
    let second = answers(&format!("{start} moves a7 xd2\ngo depth 2"));
    assert!(["xc3", "xe3"].contains(&&second[0][..]), "{second:?}");
    assert_eq!(
        talk(format!("{start} moves a7 xd2 xc3\ngo perft 2")),
        talk(format!("{start} moves a7xc3xd2\ngo perft 2"))
    );
}

#[test]
fn a_bad_line_names_its_fault_and_changes_nothing_but_a_bad_position_leaves_none() {
    let (setup, probe) = ("position startpos moves d6 f4 b6\n", "\ngo perft 2");
    let unchanged = talk(format!("{setup}{probe}"));
    let cases: &[(&[u8], &str)] = &[
        (b"dance", "\"dance\" is not a command"),
        (b"\xff\x00", "is not a command (the line is not UTF-8)"),
        (b"ucinewgame now", "takes no arguments"),
        (b"position", "expected position startpos"),
        (b"position startpos d6", "expected position startpos"),
        (b"position startpos moves a7 a7", "move 2, a7: a7 is taken"),
        (b"position startpos moves h9", "\"h9\" is not a point"),
        (b"position startpos moves xa7", "no mill earns that capture"),
        (b"position startpos moves d6 f4 b6 f2 f6 a1", "a capture is still owed"),
        (b"position fen WWW w 9 9", "is not the board's rows"),
        (b"position fen W../.../.../....../.../.../... w 9 9", "more men"),
        (b"setoption name Variant value chess", "\"chess\" is not one of the variants"),
        (b"setoption name Variant", "expected setoption name Variant value"),
        (b"setoption name Hash value 1", "no option \"Hash\""),
        (b"setoption Level 3", "expected setoption name NAME value"),
        (b"setoption name Level value 9", "Level is a number from 1 to 8, not \"9\""),
        (b"setoption name MultiPV value 0", "MultiPV is a number from 1 to 500"),
        (b"setoption name move overhead value -1", "Move Overhead is a number from 0"),
        (b"setoption name UCI_ShowWDL value yes", "true or false"),
        (b"debug", "debug on or debug off"),
        (b"go perft", "perft needs a number"),
        (b"go perft 1 depth 2", "no other limit"),
        (b"go perft 1000", "no deeper than"),
    ];
    for (line, fault) in cases {
        let output = talk([setup.as_bytes(), line, probe.as_bytes()].concat());
        let (error, rest) = output.split_once('\n').unwrap();
        assert!(error.starts_with("info string error ") && error.contains(fault), "{error}");
        let no_position =
            "info string error the last position was refused, so there is none to search\n";
        let expected = if line.starts_with(b"position") { no_position } else { &unchanged };
        assert_eq!(rest, expected, "{error}");
    }
}

#[test]
fn after_a_refused_position_go_gives_no_move_until_there_is_another() {
    for bad in ["position fen oops".into(), format!("position {}", "x".repeat(200_000))] {
        for good in ["position startpos", "ucinewgame"] {
            let moves = answers(&format!(
                "{bad}\ngo depth 1\ngo infinite\n{good}\ngo depth 1 searchmoves a1"
            ));
            assert_eq!(moves, ["none", "none", "a1"]);
        }
    }
}

#[test]
fn sanmills_fen_is_a_position_and_may_owe_a_capture() {
    let fen =
        "position fen ********/O*******/******** b p p 1 8 0 9 0 0 -1 -1 -1 -1 0 0 1 ids:nodes";
    let same = talk("position startpos moves d6 f4\ngo perft 2");
    assert_eq!(talk(format!("{fen} moves f4\ngo perft 2")), same);

    let owed = "position fen ********/@*@*****/OO*****O w p r 3 6 2 7 1 0 3";
    let capture = answers(&format!("{owed}\ngo depth 2"));
    assert!(["xd6", "xf4"].contains(&&capture[0][..]), "{capture:?}");
    let same = talk("position startpos moves a7 d6 d7 f4 g7xd6\ngo perft 2");
    assert_eq!(talk(format!("{owed} moves xd6\ngo perft 2")), same);
}

#[test]
fn a_long_bad_line_gets_a_short_message() {
    let (word, words) = ("x".repeat(90_000), "x ".repeat(45_000));
    let cases = [
        ("x".repeat(20_000_000), "may not exceed 100000 bytes"),
        (format!("go {}", "x".repeat(200_000)), "may not exceed 100000 bytes"),
        (word.clone(), "is not a command"),
        (format!("go {word}"), "go takes"),
        (format!("go searchmoves {word}"), "is not a"),
        (format!("position startpos moves {word}"), "is not a"),
        (format!("position fen {words}"), "is not"),
        (format!("setoption name {words}"), "no option"),
        (format!("setoption name Variant value {word}"), "not one of the variants"),
        ("position startpos moves \u{1b}[2J\u{0}".into(), "is not a"),
    ];
    for (line, fault) in cases {
        let output = talk(format!("{line}\nisready\n"));
        let error = output.lines().next().unwrap();
        assert!(error.contains(fault) && !error.contains(char::is_control), "{error}");
        assert!(output.len() < 600 && output.contains("readyok"), "{}", output.len());
        assert_eq!(output.matches("bestmove").count(), usize::from(line.starts_with("go")));
    }
}

#[test]
fn bench_reports_its_speed() {
    let output = talk("bench");
    assert!(output.contains("Nodes/second: ") && !output.contains("error"), "{output}");
}

#[test]
fn the_command_line_helps_and_refuses() {
    let run = |argument| Command::new(ENGINE).arg(argument).output().unwrap();
    assert!(run("--help").stdout.starts_with(b"Usage: merels-engine"));
    assert!(run("--version").stdout.starts_with(b"merels-engine 0."));
    let refused = run("dance");
    assert_eq!(refused.status.code(), Some(2));
    assert!(refused.stderr.starts_with(b"error: \"dance\""));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_ends_every_command_without_a_panic() {
    use std::fs::File;
    use std::process::Stdio;

    let folder = tempfile::tempdir().unwrap();
    let [record, script] = ["record", "script"].map(|name| folder.path().join(name));
    std::fs::write(&record, "d6").unwrap();
    std::fs::write(&script, "go depth 80\n").unwrap();
    let record = record.to_str().unwrap();
    let full = || File::options().write(true).open("/dev/full").unwrap();
    let commands: [&[&str]; 6] =
        [&["--help"], &["--version"], &["bench"], &["convert", record], &["review", record], &[]];
    for arguments in commands {
        let run = |output: Stdio| {
            let mut command = Command::new(ENGINE);
            command.args(arguments).stdin(File::open(&script).unwrap()).stdout(output);
            let output = command.output().unwrap();
            (output.status.code(), String::from_utf8(output.stderr).unwrap())
        };
        let (code, complaint) = run(full().into());
        assert!(complaint.starts_with("error: cannot write the output: "), "{complaint}");
        assert_eq!(code, Some(1), "{arguments:?}");
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(run(writer.into()), (Some(0), String::new()), "{arguments:?}");
    }
    assert_eq!(Command::new(ENGINE).arg("dance").stderr(full()).status().unwrap().code(), Some(2));
}
