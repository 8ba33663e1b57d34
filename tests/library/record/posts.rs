//! Posts as people write them: with settings, questions and odd positions.

use merels::record::{MAX_RECORD_BYTES, RecordError};
use merels::rules::{Cause, Outcome, Position, Rules, Side};

use super::support::*;
use crate::shared::shared_path;

const TEN_MEN: &str = "OOO*OO@@/OO*OO@@@/O*@@**** b m s 10 0 7 0 0 0 20";

/// The rules of each game, or why it is refused.
fn rules_of(text: &str) -> Vec<String> {
    let records = read_all(text).into_iter().map(|reading| reading.record);
    records.map(|it| it.map_or_else(|e| e.to_string(), |it| it.game.rules().to_string())).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn the_sample_posts_have_their_right_readings() {
    let folder = shared_path("records/posts");
    let post = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();

    let game = read(&post("settings-block.txt")).unwrap().game;
    assert_eq!(game.rules().to_string(), "nine flying=off");
    assert_eq!(game.positions()[0].to_string(), "BBW/.W./.../BW..../.../.../.W. w 0 0");
    assert_eq!(game.outcome(), Some(Outcome::win(Side::White, Cause::Blocked)));

    assert_eq!(games_of(&post("remark.txt")), ["f4 b4 d6 d2 g4 e4 f6 a1"]);
    assert!(notes_of(&post("remark.txt")).contains("away?\" was skipped"));

    assert_eq!(rules_of(&post("log-of-twelve.txt")), ["twelve", "twelve"]);
    assert_eq!(games_of(&post("log-of-twelve.txt"))[1], "");
    assert!(read(&post("ten-men.txt")).unwrap().game.rules().men() >= 10);

    let (position, mill) =
        Position::from_fen(Rules::default(), &post("owes-a-capture.txt")).unwrap();
    let mut victims: Vec<_> =
        position.removable(mill.unwrap()).iter().map(|it| it.to_string()).collect();
    victims.sort();
    assert_eq!((position.side_to_move(), victims.join(" ")), (Side::White, "d6 f4".into()));
}

#[test]
fn settings_give_the_rules_wherever_they_stand() {
    for (block, rules) in [
        ("PiecesCount = 12\nMayFly = false", "twelve flying=off"),
        ("PiecesCount = 10\nHasDiagonalLines = false\nMayMoveInPlacingPhase = true", "lasker"),
        ("PiecesCount=12\nMillFormationActionInPlacingPhase=1\nBoardFullAction=3", "dooz"),
        ("piecesCount: 9, mayRemoveMultiple: True", "nine double-mill=two"),
        ("setoption name NMoveRule value 30", "nine draw-limit=30"),
        ("MayRemoveFromMillsAlways = 1", "nine mill-capture=always"),
        ("SkillLevel = 1\nStalemateAction = 0\nFlyPieceCount = 3\nMayFly = true", "nine"),
    ] {
        for text in [
            format!("{block}\n1. d6 f4"),
            format!("Help!\n\n{block}\n\nposition startpos moves d6 f4"),
            format!("1. d6 f4\n\n{block}"),
        ] {
            assert_eq!(
                (rules_of(&text), notes_of(&text)),
                (vec![rules.into()], "".into()),
                "{text}"
            );
            assert_eq!(read(&text).unwrap().to_string().matches("sanmill").count(), 0);
        }
    }
    assert_eq!(
        notes_of("OneTimeUseMill = true\nd6"),
        "line 1: \"OneTimeUseMill = true\" was skipped as a remark"
    );
}

#[test]
fn a_setting_that_we_lack_is_refused_by_name() {
    for setting in [
        "HasBannedLocations = true",
        "IsDefenderMoveFirst = true",
        "StalemateAction = 2",
        "FlyPieceCount = 4",
        "PiecesAtLeastCount = 2",
        "PiecesCount = 11",
        "HasDiagonalLines = true",
        "MayFly = perhaps",
        "NMoveRule = -5",
        "NMoveRule = 2.5",
    ] {
        let text = format!("PiecesCount = 9\n{setting}\n1. d6");
        assert_eq!(read(&text), Err(RecordError::UnknownRules(setting.into())));
    }
}

#[test]
fn the_games_of_a_log_keep_its_rules_until_they_change() {
    let empty =
        |men| format!("position fen ********/********/******** w p p 0 {men} 0 {men} 0 0 1");
    let log = format!("{} moves d6\nposition fen {TEN_MEN}\n{} moves a1", empty(12), empty(9));
    assert_eq!(rules_of(&log), ["twelve", "twelve", "nine"]);
    let two = "position startpos moves d6\nposition startpos moves a1\n";
    assert_eq!(
        rules_of(&format!("MayFly = false\n{}", two.repeat(500))),
        ["nine flying=off"; 1000]
    );
    assert_eq!(rules_of("PiecesCount = 12\n\n1. d6\n\n1. a1 g1"), ["twelve"; 2]);
    let refusal = "the rules \"FlyPieceCount = 4\" are not known";
    assert_eq!(rules_of(&format!("FlyPieceCount = 4\n{two}")), [refusal; 2]);
}

#[test]
fn ten_men_are_no_slip() {
    let position = read(TEN_MEN).unwrap().game.positions()[0];
    assert_eq!(read(&position.to_string()).unwrap().game.positions()[0], position);
    assert!(notes_of(TEN_MEN).contains("Lasker Morris (it also fits Twelve Men's Morris"));
}

#[test]
fn a_question_after_an_unfinished_game_is_skipped_and_noted() {
    for question in [
        "Surely b4 throws the game away?",
        "Is b4 ok?",
        "I played b4 and the app crashed",
        "Why not 2... a1?",
        "I think that d2 was better.",
        "Warum nicht a1 oder g7?",
        "چرا a1 نه?",
    ] {
        for game in ["1. d6 f4\n2. d2 b4", "d6 f4 d2 b4"] {
            for gap in [" ", "\n", "\n\n"] {
                let text = format!("{game}{gap}{question}\nThanks for any help");
                assert_eq!(games_of(&text), ["d6 f4 d2 b4"], "{text}");
                assert!(notes_of(&text).contains(&format!("\"{question}\" was skipped")), "{text}");
            }
        }
    }
    for question in ["a1 is better, no?", "2... b4 was bad, right?", "1. d6 was bad, right?"] {
        let text = format!("1. d6 f4\n2. d2 b4\n\n{question}");
        assert_eq!(games_of(&text), ["d6 f4 d2 b4"], "{text}");
    }
    assert_eq!(games_of("1. d6 f4\n\n2. d2 and what now?"), ["d6 f4 d2"]);
    assert!(games_of("1. d6 oops f4 2. b4? a1")[0].contains("\"oops\" is not a turn"));
    assert!(games_of("1. d6 f4 2. d9 What now?")[0].contains("\"d9\" is not a turn"));
}

/// Reading would not end if its time grew with the square of the length.
#[test]
fn a_megabyte_of_brackets_in_one_line_is_read() {
    for piece in ["{a}", "{0-1}", "{｝}", "(a1)", "((", "｛a｝"] {
        let many = piece.repeat((MAX_RECORD_BYTES - 50) / piece.len());
        for text in [format!("1. d6 {many} 0-1"), format!("Our {many} game\n1. d6")] {
            assert_eq!(read(&text).is_ok(), piece != "((", "{piece}");
        }
    }
}

#[test]
fn numbers_after_a_command_cost_none_of_its_turns() {
    assert_eq!(games_of("position startpos moves (2,1) took 94 ms, 14 of 42 threads"), ["d6"]);
}
