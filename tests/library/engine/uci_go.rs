//! The limits of `go`, the options, and the `info` lines.

use merels::engine::{Engine, Limits, Untimed};
use merels::rules::{Game, Rules};

use super::process::{answers, talk};

/// White plays b4-a4 and a4-a7 to take Black's third man.
const WIN_IN_TWO: &str = "setoption name Variant value nine flying=off\nposition fen .WW/.../.../.W..../..B/..B/.B. w 0 0";

fn infos(output: &str) -> Vec<&str> {
    output.lines().filter(|line| line.starts_with("info depth")).collect()
}

/// The words that follow `name`.
fn after<'a>(line: &'a str, name: &str) -> Vec<&'a str> {
    line.split(' ').skip_while(|&word| word != name).skip(1).collect()
}

fn number(line: &str, name: &str) -> i64 {
    after(line, name)[0].parse().unwrap()
}

#[test]
fn every_form_of_go_ends_in_one_legal_move() {
    for go in [
        "wtime 3000 btime 3000 winc 50 binc 50",
        "wtime 100 btime 100 movestogo 1",
        "wtime -20 btime 3600000 binc 3600000",
        "wtime 0",
        "movetime 0",
        "nodes 0",
        "depth 0",
        "mate 1",
        "ponder wtime 3000 btime 3000",
        "searchmoves d6 a1",
        "searchmoves d6 depth 2 nodes 1000 mate 9 movetime 50",
    ] {
        let output = talk(format!("go {go}"));
        assert!(!output.contains("error") && output.matches("bestmove").count() == 1, "{output}");
        let token = after(output.lines().last().unwrap(), "bestmove")[0];
        assert_eq!(Game::new(Rules::default()).try_play(token.parse().unwrap()), Ok(()));
    }
}

#[test]
fn only_the_movers_clock_counts() {
    // With White's time, this would take days.
    let go = "position startpos moves d6\ngo btime 50 wtime 99999999999 winc 99999999999";
    assert_eq!(answers(go).len(), 1);
}

#[test]
fn a_bad_go_names_its_fault_and_still_ends_in_a_move() {
    for (go, fault, depth) in [
        ("depth", "depth needs a number", 1),
        ("movetime -5", "movetime needs a whole number", 1),
        ("nodes 99999999999999999999", "nodes needs a whole number", 1),
        ("btime 5000", "needs wtime", 1),
        ("searchmoves", "searchmoves needs a move", 1),
        ("dance depth 3", "not \"dance\"", 3),
        ("movetime depth 3", "movetime needs a number", 3),
        ("depth 3 perft 2", "no other limit", 3),
        ("searchmoves h9 depth 3", "searchmoves, h9", 3),
    ] {
        let output = talk(format!("go {go}"));
        let error = output.lines().next().unwrap();
        assert!(error.starts_with("info string error ") && error.contains(fault), "{output}");
        assert_eq!((infos(&output).len(), output.matches("bestmove").count()), (depth, 1));
    }
}

#[test]
fn searchmoves_takes_steps_captures_and_whole_turns() {
    let start = "position startpos moves d6 f4 b6 f2";
    assert_eq!(answers(&format!("{start}\ngo depth 4 searchmoves a1")), ["a1"]);
    let whole = format!("{start}\ngo searchmoves f6xf2 depth 2\n{start} f6\ngo depth 2");
    assert_eq!(answers(&whole), ["f6", "xf2"]);
    assert_eq!(answers(&format!("{whole} searchmoves xf4")), ["f6", "xf4"]);
    let step = talk(format!("setoption name MultiPV value 9\n{start}\ngo depth 1 searchmoves f6"));
    assert_eq!(infos(&step).len(), 2, "{step}");
}

#[test]
fn mate_ends_with_the_win_or_without_one() {
    let output = talk(format!("{WIN_IN_TWO}\ngo mate 2"));
    let last = *infos(&output).last().unwrap();
    assert_eq!((number(last, "mate"), &after(last, "pv")[..1]), (2, &["b4-a4"][..]));
    assert_eq!(after(last, "pv")[2], "a4-a7");
    assert!(!talk("go mate 2").contains("score mate"));
}

#[test]
fn each_depth_has_a_line_that_can_be_played() {
    let start = "position startpos moves d6 f4 b6 f2";
    let output = talk(format!("{start}\ngo depth 8"));
    let lines = infos(&output);
    assert!(lines.iter().map(|line| number(line, "depth")).eq(1..=8), "{output}");
    assert!(lines.iter().map(|line| number(line, "nodes")).is_sorted());
    let pv = after(lines[7], "pv");
    assert!(pv.len() >= 5 && output.ends_with(&format!("bestmove {}\n", pv[0])), "{output}");
    let replay = |line: &&str| format!("{start} {}\n", after(line, "pv").join(" "));
    assert_eq!(talk(lines.iter().map(replay).collect::<String>()), "");
}

#[test]
fn the_last_line_is_what_the_library_finds() {
    let mut game = Game::new(Rules::default());
    let turns = "d6 f4 d2 b4 g4 d7 d3 d1 c4 e4 a7 g1";
    turns.split(' ').for_each(|turn| game.try_play(turn.parse().unwrap()).unwrap());
    let found = Engine::new().search(&game, Limits::default().nodes(20_000), &Untimed).unwrap();
    let output = talk(format!("position startpos moves {turns}\ngo nodes 20000"));
    let last = *infos(&output).last().unwrap();
    assert_eq!(number(last, "nodes") as u64, found.nodes);
    assert_eq!(after(last, "pv")[0], found.turn.step().to_string());
}

#[test]
fn multipv_ranks_as_many_different_turns_as_there_are() {
    let start = "position startpos moves d6 f4 b6 a1";
    for (asked, expected) in [(3, 3), (500, 21)] {
        let output = talk(format!("setoption name MultiPV value {asked}\n{start}\ngo depth 4"));
        let lines = &infos(&output)[3 * expected..];
        assert!(lines.iter().map(|line| number(line, "multipv")).eq(1..=expected as i64));
        assert!(lines.iter().map(|line| -number(line, "cp")).is_sorted(), "{output}");
        let mut starts: Vec<_> = lines.iter().map(|line| after(line, "pv")).collect();
        assert!(output.ends_with(&format!("bestmove {}\n", starts[0][0])));
        starts.iter_mut().for_each(|pv| pv.truncate(if pv[0] == "f6" { 2 } else { 1 }));
        starts.sort();
        starts.dedup();
        assert_eq!(starts.len(), expected);
    }
}

#[test]
fn wdl_adds_up_and_is_certain_only_with_a_proof() {
    let wdl = |setup: &str| -> Vec<u32> {
        let output = talk(format!("setoption name UCI_ShowWDL value true\n{setup}\ngo depth 5"));
        let last = *infos(&output).last().unwrap();
        after(last, "wdl")[..3].iter().map(|share| share.parse().unwrap()).collect()
    };
    assert_eq!(wdl(WIN_IN_TWO), [1000, 0, 0]);
    assert_eq!(wdl(&format!("{WIN_IN_TWO} moves b4-a4")), [0, 0, 1000]);
    assert_eq!(wdl("position fen W.B/.W./..B/W...B./.W./.B./... w 0 0").iter().sum::<u32>(), 1000);
    let judged = wdl("position fen W.W/W.W/W../B...../W.B/..B/WWB w 0 0");
    assert!((500..1000).contains(&judged[0]) && judged.iter().sum::<u32>() == 1000, "{judged:?}");
    assert!(!talk("go depth 1").contains("wdl"));
}

#[test]
fn a_low_level_looks_less_far_and_misses_what_the_top_level_sees() {
    let blocks = |level| {
        let ask = "ucinewgame\nposition startpos moves a7 b2 d7 f4 c3 e5 d2 g1 b4\ngo depth 2\n";
        let answers = answers(&format!("setoption name Level value {level}\n{}", ask.repeat(20)));
        answers.iter().filter(|&answer| answer == "g7").count()
    };
    assert!(blocks(1) < 20);
    assert_eq!(blocks(4), 20);
    let depths =
        |level| infos(&talk(format!("setoption name Level value {level}\ngo depth 7"))).len();
    assert_eq!([1, 4, 8].map(depths), [1, 2, 7]);
}

#[test]
fn a_reply_to_ponder_on_is_named_only_when_asked_for_and_our_turn_is_whole() {
    let option = "setoption name Ponder value true";
    let output = talk(format!("{option}\ngo depth 4"));
    let pv = after(infos(&output)[3], "pv");
    assert!(output.ends_with(&format!("bestmove {} ponder {}\n", pv[0], pv[1])), "{output}");
    let mill = "position startpos moves d6 f4 b6 f2\ngo depth 4 searchmoves f6";
    assert_eq!(answers(&format!("{option}\n{mill}")), ["f6"]);
}
