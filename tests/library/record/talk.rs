//! Headings, remarks and comments: none is taken for a turn or a result.

use merels::rules::{Cause, Outcome, Side};

use super::support::*;

#[test]
fn a_heading_may_hold_a_number() {
    for heading in [
        "Diagram 112b",
        "Diagram 5a",
        "Problem No. 7c (hard)",
        "2nd round, 3rd board",
        "Game #12",
        "Exercise 4.2b",
        "Chapter 3 – page 41f",
        "Aufgabe 17a:",
        "Диаграмма 12б",
        "Study R2D2",
        "12b. Endings",
    ] {
        for turns in ["1. d6 f4\n2. b4", "d6 f4 b4"] {
            for gap in ["\n", "\n\n"] {
                assert_eq!(games_of(&format!("{heading}{gap}{turns}")), ["d6 f4 b4"], "{heading}");
            }
        }
    }
    // Move number 1 shows that no turn hides in these.
    for heading in ["112b", "No. 12", "Table B2", "R3 #4", "17", "3-4"] {
        assert_eq!(games_of(&format!("{heading}\n1. d6 f4\n2. b4")), ["d6 f4 b4"], "{heading}");
    }
    for heading in ["Diagram 112b", "Diagram 5a", "Game 12", "Round 3, table 4"] {
        assert_eq!(games_of(&format!("{heading}\n1. 5 13")), ["d6 e4"], "{heading}");
        assert_eq!(games_of(&format!("1. d6 f4\n{heading}\n2. b4")), ["d6 f4 b4"], "{heading}");
    }
}

#[test]
fn talk_of_a_result_is_skipped_and_noted() {
    for talk in [
        "Draw offered and declined",
        "White wins next time, I hope",
        "Black wins if White is careless",
        "Black wins, if White is careless",
        "White offers a draw",
        "White wins in 3",
        "White wins with best play",
        "White wins if Black plays d2",
        "White lost a man here",
        "White loses time",
        "White lost two men",
        "Black resigns too early as a rule",
        "White wins... maybe",
        "Draw?",
        "Draw. No thanks.",
        "No draw",
        "I think White wins",
        "Drawn positions are dull",
        "1-0 would have been fair",
        "He led 1-0 in the match",
        "Page 1/2",
    ] {
        for (text, turns) in [
            (format!("1. d6 f4\n{talk}"), "d6 f4"),
            (format!("d6 f4\n\n{talk}\n"), "d6 f4"),
            (format!("1. d6 f4\n{talk}\n2. b4"), "d6 f4 b4"),
            (format!("d6 f4\n{talk}\nb4"), "d6 f4 b4"),
        ] {
            let record = read(&text).expect(&text);
            assert_eq!((&*turns_of(&record), record.game.outcome()), (turns, None), "{text}");
            assert!(notes_of(&text).ends_with(&format!("\"{talk}\" was skipped as a remark")));
        }
    }
    assert_eq!(read("d6 f4\nBlack wins (if White is careless)"), read("d6 f4"));
    assert_eq!(read("White: Al\n1. d6 f4\nWhite: oops\n2. b4"), read("White: Al\nd6 f4 b4"));
    let text = "1. d6 f4 draw offered\n2. b4 g4\nWhite wins\n3. d2 0-1\nd3 was better";
    assert_eq!(read(text).unwrap().game.outcome().unwrap().winner, Some(Side::Black));
    assert_eq!(notes_of(text).lines().count(), 3);
}

#[test]
fn a_result_keeps_its_cause() {
    let [on_time, resigned] =
        [Cause::Time, Cause::Resignation].map(|cause| Some(Outcome::win(Side::Black, cause)));
    for (ending, outcome) in [
        ("0-1 (time)", on_time),
        ("0-1 (on time)", on_time),
        ("0-1 [time]", on_time),
        ("0-1 {White lost on time}", on_time),
        ("{Black wins on time} 0-1", on_time),
        ("0-1, time forfeit", on_time),
        ("\nResult: 0-1 (time)", on_time),
        ("\nWhite ran out of time.", on_time),
        ("\nBlack wins (timeout)", on_time),
        ("0-1 (resignation)", resigned),
        ("0-1 Next time I win", resigned),
        ("{time} 0-1", resigned),
        ("0-1 {what a waste of time}", resigned),
        ("\nBlack wins after 2 moves", resigned),
        ("\nBlack won in 2 moves", resigned),
        ("\nWhite resigned after a long fight", resigned),
        ("\nFinal score 0-1", resigned),
        ("\nBlack wins, well played", resigned),
        ("\nWhite resigns. It was high time.", resigned),
        ("\nGame drawn by agreement", Some(Outcome::draw(Cause::Agreement))),
    ] {
        assert_eq!(
            read(&format!("1. d6 f4 {ending}")).unwrap().game.outcome(),
            outcome,
            "{ending}"
        );
    }
    assert_eq!(read("[Result \"0-1 (time)\"] d6").unwrap().game.outcome(), on_time);
    assert_eq!(notes_of("d6 0-1 (Zeit)"), "line 1: \"Zeit\" was skipped as a remark");
}

#[test]
fn a_title_gives_the_result_that_the_game_leaves_open() {
    let winner = |text: &str| read(text).unwrap().game.outcome().map(|outcome| outcome.winner);
    for (title, expected) in [
        ("North - South 1-0", Some(Some(Side::White))),
        ("north vs south, club night, 0:1", Some(Some(Side::Black))),
        ("North – South (½-½)", Some(None)),
        ("Al 1-0 Bo", Some(Some(Side::White))),
        ("North - South, 0-1, Berlin 1998", Some(Some(Side::Black))),
        ("Game 3: 0-1", Some(Some(Side::Black))),
        ("Yesterday I lost 0-1", None),
        ("North - South 1-0 after one round", None),
        ("Game 1/2", None),
    ] {
        let text = format!("{title}\n1. d6 f4");
        assert_eq!(winner(&text), expected, "{title}");
        assert_eq!(notes_of(&text).is_empty(), expected.is_some(), "{title}");
    }
    let contradicted = "North - South 1-0\n1. d6 f4 0-1";
    assert_eq!(winner(contradicted), Some(Some(Side::Black)));
    assert!(notes_of(contradicted).contains("North - South 1-0"));
    assert_eq!(winner("WW./.../B../B....W/W../.../..B b 0 0\nWhite wins\n1... c5-d5"), None);
}

#[test]
fn move_numbers_tell_a_comment_after_a_semicolon_from_turns() {
    for text in [
        "1. d6 f4 ; d2\n2. b4 g4",
        "1. d6 f4; d2\n2. b4 g4",
        "1. d6 f4 # d2\n2. b4 g4",
        "1. d6 f4 ; d2 d3\n2. b4 g4",
        "1. d6 f4 ; 2. d2 d3\n2. b4 g4",
        "1. d6 ; d2\n1... f4\n2. b4 g4",
        "1 d6 f4 ; d2\n2 b4 g4",
        "d6 f4; d2 is better\nb4 g4",
        "1. d6 ; f4\n2. b4 g4",
        "1. d6; f4;\n2. b4; g4;",
        "1. d6 f4 ; 2. b4 g4",
    ] {
        assert_eq!(
            (games_of(text), notes_of(text)),
            (vec!["d6 f4 b4 g4".into()], "".into()),
            "{text}"
        );
    }
    for (text, turns, note) in [
        ("1. d6 f4 ; d2", "d6 f4", "line 1: \"d2\" was skipped"),
        ("1. d6 f4 ; 1... d2", "d6 f4", "line 1: \"1... d2\" was skipped"),
        ("1. d6 f4 ; 1-0\n2. b4", "d6 f4 b4", "line 1: \"1-0\" was skipped"),
        ("1. d6 f4 ; xd6", "d6 f4", "line 1: \"xd6\" was skipped"),
        ("d6 f4 ; d2\nb4", "d6 f4 d2 b4", "line 1: \"d2\" was played"),
    ] {
        assert_eq!(games_of(text), [turns]);
        assert!(notes_of(text).starts_with(note), "{text}");
    }
}

#[test]
fn nothing_in_a_comment_or_a_variation_misleads() {
    let link = read("a1").unwrap().to_link();
    for inside in [
        "1-0",
        "White wins on time",
        "time",
        "1. a1 g1",
        "a\n1. a1 g1 0-1\nb",
        "a\n\n1. a1 g1\n\nb",
        "a\n[Event \"next\"]\nb",
        "[Variant \"Lasker\"]",
        "Lasker Morris",
        "position fen ********/********/******** b p p 0 9 0 9 0 0 1 moves (2,1)",
        "\n.../.W./.../....../.../.../... b 8 9\n",
        &format!("https://example.org/#{link}"),
        "2,1",
    ] {
        for aside in [format!("{{{inside}}}"), format!("(a1 (g1 {{) ; ( {inside}}}) g7)")] {
            let text = format!("{aside} 1. d6 {aside} 1... f4 {aside}\n2. b4 {aside}");
            assert_eq!(read(&text), read("d6 f4 b4"), "{text}");
            assert_eq!(notes_of(&text), "", "{text}");
            let position = "[Position \".../.W./.../....../.../.../... b 8 9\"]\n[Result \"*\"]";
            assert_eq!(read(&format!("{position}\n\n{aside}\n*")), read(position), "{aside}");
        }
    }
    assert_eq!(games_of("d6 (1,5) f4 (0,25)"), ["d6 f4"]);
}
