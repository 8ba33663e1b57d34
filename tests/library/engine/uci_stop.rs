//! `stop`, `quit`, `isready` and `ponderhit`, whatever runs.

use super::process::{Process, answers, talk};

/// Work that would outlast any test, and a start of the line with which it ends when stopped.
const LONG_WORK: [(&str, &str); 5] = [
    ("go depth 80", "bestmove"),
    ("go movetime 3600000", "bestmove"),
    ("go infinite", "bestmove"),
    ("go ponder wtime 3600000 btime 3600000", "bestmove"),
    ("go perft 30", "info string perft was stopped"),
];
/// The search of this position ends at once, with a win in one.
const SOLVED: &str = "position fen WW./.../B../B....W/W../.../..B w 0 0";

#[test]
fn isready_and_stop_are_heard_whatever_runs_or_waits() {
    let queued = [
        "",
        "ucinewgame",
        "setoption name Variant value six",
        "go depth 80",
        "go perft 30",
        "bench",
    ];
    for (work, end) in LONG_WORK {
        for queued in queued {
            let mut engine = Process::start();
            let mut output = engine.ask(&format!("{work}\n{queued}\nisready"), "readyok");
            // The last count is answered only once all before it has ended.
            output += &engine.ask("stop\ngo perft 0", "Nodes searched: 1");
            let searches = usize::from(end == "bestmove") + usize::from(queued == "go depth 80");
            assert_eq!(output.matches("bestmove").count(), searches, "{work}, {queued}: {output}");
            assert!(output.contains(end), "{work}, {queued}: {output}");
        }
    }
}

#[test]
fn quit_is_heard_whatever_runs_or_waits() {
    for (work, end) in LONG_WORK {
        let mut engine = Process::start();
        engine.send(format!("{work}\nucinewgame\ngo perft 30\nbench\nquit"));
        let output = engine.rest();
        assert!(output.contains(end) && !output.contains("Nodes searched"), "{work}: {output}");
    }
}

#[test]
fn a_script_gets_its_answers_in_order() {
    let output = talk("go depth 6\nucinewgame\ngo perft 1\ngo perft 6\ngo depth 2");
    let ends = ["info depth 6", "bestmove", "Nodes searched: 24", "Nodes searched: 99274176"];
    let places = ends.map(|end| output.find(end).unwrap_or_else(|| panic!("{end}: {output}")));
    assert!(places.is_sorted() && output.lines().last().unwrap().starts_with("bestmove"));
    assert!(talk("go perft 4\nisready\nquit").ends_with("Nodes searched: 255024\nreadyok\n"));
}

#[test]
fn an_endless_search_is_ended_by_the_next_job_or_the_end_of_input() {
    assert_eq!(answers("go infinite\ngo\nucinewgame\ngo ponder\ngo").len(), 4);
}

#[test]
fn an_infinite_or_pondering_search_keeps_its_answer_until_it_is_asked() {
    let finished = "position fen WWW/.../.../....../.../.../BB. b 0 0";
    let cases = [("infinite", "stop"), ("ponder depth 1", "stop"), ("ponder depth 1", "ponderhit")];
    for (go, release) in cases {
        for (position, answer) in [(SOLVED, "bestmove g4-g7"), (finished, "bestmove none")] {
            let mut engine = Process::start();
            let mut early = engine.ask(&format!("{position}\ngo {go}\nisready"), "readyok");
            // Time for a wrong answer to come. A slow machine cannot make this fail.
            std::thread::sleep(std::time::Duration::from_millis(100));
            early += &engine.ask("isready", "readyok");
            assert!(!early.contains("bestmove"), "{go}: {early}");
            assert!(engine.ask(release, "bestmove").trim_end().ends_with(answer));
        }
    }
}

#[test]
fn the_clock_runs_only_from_ponderhit() {
    let mut engine = Process::start();
    let pondered = engine.ask("go ponder wtime 0 btime 0", "info depth 9");
    assert!(!pondered.contains("bestmove"), "{pondered}");
    engine.ask("ponderhit", "bestmove");
}
