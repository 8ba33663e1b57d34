//! Several games in one text.

use fastrand::Rng;
use merels::record::{MAX_RECORD_BYTES, Record, RecordError};
use merels::rules::{Side, Variant};

use super::support::*;

#[test]
fn our_own_records_read_back_from_one_text_however_they_are_joined() {
    let mut random = Rng::with_seed(41);
    for round in 0..600 {
        let record = |number: u8| {
            let mut record = Record::new(random_game(&mut random));
            if random.u8(..4) == 0 {
                record.game = record.game.truncated(0);
            }
            for name in ["Event", "White"].into_iter().filter(|_| random.bool()) {
                record.set_tag(name, &number.to_string()).unwrap();
            }
            record
        };
        let records: Vec<Record> = (0..4).map(record).collect();
        let texts: Vec<String> = records.iter().map(|it| it.to_string().trim().into()).collect();
        let text = texts.join(["\n\n", "\n", " ", "\r\n\r\n\r\n"][round % 4]);
        let text = if round % 3 == 0 { text.replace("\n\n", "\n") } else { text };
        let read: Result<Vec<_>, _> = read_all(&text).into_iter().map(|it| it.record).collect();
        assert!(read == Ok(records), "{text}\n{:#?}", games_of(&text));
    }
}

#[test]
fn games_need_no_tags_to_be_told_apart() {
    for text in [
        "1. d6 f4\n2. b4\n\n1. a1 g1",
        "1. d6 f4\n2. b4\n1. a1 g1",
        "1 d6 f4\n2 b4\n1 a1 g1",
        "1. d6 f4 2. b4 1-0 1. a1 g1 0-1",
        "1. d6 f4 2. b4 * 1. a1 g1 *",
        "d6 f4 b4 1-0\na1 g1 0-1",
        "d6 f4 b4 1-0\n[Result \"0-1\"]\n\na1 g1",
        "1. d6 f4 2. b4\n[Result \"1-0\"]\n\n1. a1 g1 0-1",
        "1. d6 f4 2. b4\n[Result \"0-1\"] 1. a1 g1",
        "d6 f4 b4 *\na1 g1 *",
        "d6 f4 b4\nWhite wins\n\na1 g1",
        "Game 1\nd6 f4 b4\nGame 2\na1 g1",
        "Partie 1: d6 f4 b4\nPartie 2: a1 g1",
        "Game 1: 1. d6 f4 2. b4\nGame 2: 1. a1 g1",
        "White: North\nd6 f4 b4\nResult: 1-0\n\nWhite: South\na1 g1\nResult: 0-1",
        "1. d6 f4 2. b4\n-----\nNice one.\n\n***\n1. a1 g1",
        "1. 5 14 2.\n11 1-0\n1. 22 24",
        "1. (2,1)\n2. (2,3)\n3. (2,7)\n\n1. (3,6)\n2. (3,4)",
    ] {
        assert_eq!(games_of(text), ["d6 f4 b4", "a1 g1"], "{text}");
    }
    for one_game in ["d6 f4\n\nb4 a1", "1. d6\n1... f4\n\n2. b4 a1", "*d6 f4*\n*b4 a1*"] {
        assert_eq!(games_of(one_game), ["d6 f4 b4 a1"], "{one_game}");
    }
}

#[test]
fn bare_turns_are_several_games_only_if_they_cannot_be_one() {
    let mut random = Rng::with_seed(42);
    let mut game = || turns_of(&Record::new(random_turns(Variant::Nine, 30, &mut random)));
    let games = [game(), game(), game()];
    for gap in ["\n", "\n\n"] {
        assert_eq!(games_of(&games.join(gap)), games);
    }
    assert_eq!(games_of("d6 f4\n\nd6 b4"), ["move 2, White: d6 is illegal: d6 is taken"]);
}

#[test]
fn each_game_keeps_its_own_title_result_and_rules() {
    let text = "North - South 1-0\n1. d6 f4\nWell played.\n\nLasker Morris\nSouth - North 0-1\n\n\
        1. d6 f4\nEast - West ½-½\n1. a1\n\n1. g1 g7";
    let facts = |record: Record| {
        (record.game.rules().variant(), record.game.outcome().map(|outcome| outcome.winner))
    };
    let games = read_all(text).into_iter().map(|it| (it.line, facts(it.record.unwrap())));
    let expected = [
        (1, (Variant::Nine, Some(Some(Side::White)))),
        (5, (Variant::Lasker, Some(Some(Side::Black)))),
        (9, (Variant::Nine, Some(None))),
        (12, (Variant::Nine, None)),
    ];
    assert_eq!(games.collect::<Vec<_>>(), expected);
}

#[test]
fn positions_are_games_of_their_own() {
    let [first, second] = ["d6", "d6 f4"].map(|turns| *game("nine", turns).position());
    let fen = fen_of(&second);
    for text in [
        format!("{first}\n{second}"),
        format!("{first} {fen}"),
        format!("Diagram 1\n{first}\nBlack to play\n\nDiagram 2\n{fen} 0 0 1"),
        format!("1. {first}\n2. {second}"),
        format!("[Position \"{first}\"]\n1... a1\n[FEN \"{fen}\"]\n[SetUp \"1\"]"),
        format!("{first}\na1 g1\n{second}\na1"),
    ] {
        let starts = read_all(&text).into_iter().map(|it| it.record.unwrap().game.positions()[0]);
        assert_eq!(starts.collect::<Vec<_>>(), [first, second], "{text}");
    }
}

#[test]
fn a_bad_game_is_named_with_its_cause_and_costs_no_other() {
    for (bad, cause) in [
        ("1. d6 d6", "move 1, Black: d6 is illegal"),
        ("1. d9 f4", "\"d9\" is not a turn"),
        ("1. d6 f4\n3. b4", "move number 3 does not fit"),
        ("1. d6 {oops\n2. b4", "\"{\" is never closed"),
        ("1. d6 (oops\n2. b4", "\"(\" is never closed"),
        ("[Site \"oops\n1. d6", "\"[\" is never closed"),
        ("[Variant \"Go\"]\n1. d6", "the rules \"Go\" are not known"),
        ("[FEN \"oops\"]\n1. d6", "the start position is refused"),
    ] {
        for head in ["[Event \"Club\"]\n", "\n"] {
            let text = format!("{head}1. a1 g1\n{head}{bad}\n{head}1. a7 {{ok}} (d7) g7");
            let games = games_of(&text);
            assert!(games.len() == 3 && games[1].contains(cause), "{text}: {games:?}");
            assert_eq!([&games[0], &games[2]], ["a1 g1", "a7 g7"], "{text}");
        }
    }
    assert!(games_of("1. a1 g1\n\n1. d6\n2. x")[1].starts_with("line 4: "));
}

#[test]
fn a_long_text_has_the_same_games_as_its_parts() {
    let mut random = Rng::with_seed(43);
    let part = |number| {
        let turns = untagged(&random_turns(Variant::Nine, random.usize(2..40), &mut random));
        let comment =
            "so\n\n1. a1 g1\n".repeat(if number == 700 { 9000 } else { random.usize(..9) });
        let head = random.choice(["[Round \"1\"]\n", "North - South 1-0\n", ""]).unwrap();
        format!("{head}{turns} {{{comment}}}\n\n")
    };
    let parts: Vec<String> = (0..1500).map(part).collect();
    let (games, mut line) = (read_all(&parts.concat()), 1);
    assert_eq!(games.len(), parts.len());
    for (game, part) in games.into_iter().zip(parts) {
        assert_eq!((game.line, game.record), (line, Ok(read(&part).unwrap())));
        line += part.matches('\n').count();
    }
}

#[test]
fn a_megabyte_of_games_is_read_and_one_game_at_a_time_is_refused() {
    let game = "[Round \"1\"]\n\n1. d6 f4 2. b4 1-0\n\n";
    let text = game.repeat(MAX_RECORD_BYTES / game.len());
    let games = games_of(&text);
    assert!(games.len() == text.len() / game.len() && games.iter().all(|it| it == "d6 f4 b4"));
    assert!(matches!(read(&text), Err(RecordError::SecondGame { line: 5, .. })));
}
