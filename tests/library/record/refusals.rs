//! Input that is refused, with a message that names the cause.

use merels::record::{MAX_RECORD_BYTES, Record, RecordError};

use super::support::*;

#[track_caller]
fn assert_refused(text: &str, start_of_message: &str) {
    let message = read(text).expect_err(text).to_string();
    assert!(message.starts_with(start_of_message), "{text}: {message}");
}

#[test]
fn input_over_the_limit_is_refused() {
    let mut text = format!("d6{}", " ".repeat(MAX_RECORD_BYTES - 2));
    assert_eq!(turns_of(&read(&text).unwrap()), "d6");
    text.push(' ');
    assert_eq!(read(&text), Err(RecordError::TooLarge));
    assert_eq!(Record::from_link(&text), Err(RecordError::TooLarge));
}

#[test]
fn input_without_turns_is_refused() {
    for text in ["", " \r\n", "Shopping list", "{d6}", "[Result \"1-0\"]\n", "1-0"] {
        assert_eq!(read(text), Err(RecordError::NoTurns), "{text}");
    }
}

#[test]
fn binary_input_is_refused() {
    for bytes in
        [&b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"[..], b"d\x006\0", b"\xFF\xFE\0\0d\0\0\x006\0\0\0"]
    {
        assert_eq!(Record::read(bytes), Err(RecordError::NotText));
    }
}

#[test]
fn an_illegal_turn_is_refused_with_its_number_and_reason() {
    assert_refused("d6 f4 b4 D6", "move 2, Black: D6 is illegal: d6 is taken");
    assert_refused("d6 f4 b6 f2 f6", "move 3, White: f6 is illegal: the turn must remove a man");
    assert_refused("d6 f4 b4 xf4", "move 2, White: b4 xf4 is illegal: no mill earns");
    assert_refused("1. 5 5", "move 1, Black: 5 is illegal: d6 is taken");
    assert_refused("Rules: first=black\n1... d6 2. d6", "move 2, White: d6 is illegal");
    assert_refused("Variant: Six\nd5", "move 1, White: d5 is illegal: this board has no point d5");
}

#[test]
fn a_mistyped_turn_is_never_skipped() {
    for word in ["d9", "h4", "dd6", "d", "6d", "d6-", "d6x", "d6-d9", "d6xx", "a2", "d6xxxb4", "б6"]
    {
        assert_refused(&format!("{word}\nf4 b4"), &format!("line 1: \"{word}\" is not a turn"));
        assert_refused(&format!("1. {word}, f4\n2. b4"), "line 1: ");
        assert_refused(&format!("a1\n{word}\nf4"), "line 2: ");
        assert_refused(&format!("a1 g1\n\n{word}"), "line 3: ");
        assert_refused(&format!("a1; g1; {word}; f4"), "line 1: ");
    }
    assert_refused("first we played d6\nf4 b4", "line 1: \"first\"");
    assert_refused("1. d6\nBlack f4\n2. b4", "line 2: \"Black\"");
    assert_refused("1. 5 25", "line 1: \"25\"");
    assert_refused("d6 f4\nand then came b4", "line 2: \"and\"");
}

#[test]
fn a_long_word_is_cut_in_the_message() {
    let message = read(&format!("d6 \x1B{}", "z".repeat(9000))).unwrap_err().to_string();
    assert!(message.len() < 200 && !message.contains('\x1B'), "{message}");
}

#[test]
fn a_missing_turn_is_found_by_the_move_numbers() {
    assert_refused("1. d6 f4\n3. b4 g4", "line 2: move number 3 does not fit");
    assert_refused("1. d6 f4\n2. b4\n3. g4 e4", "line 3: move number 3 does not fit");
    assert_refused("1. d6 f4 d2\n2. b4 g4", "line 2: move number 2 does not fit");
    assert_refused("2. b4 g4", "line 1: move number 2 does not fit");
}

#[test]
fn an_unclosed_bracket_is_refused() {
    assert_refused("d6\n{ f4\nb4", "line 2: \"{\" is never closed");
    assert_refused("d6 (f4 (b4)\nd2", "line 1: \"(\" is never closed");
    assert_refused("[Variant \"Lasker\nd6", "line 1: \"[\" is never closed");
}

#[test]
fn a_second_game_is_refused() {
    assert_refused("d6 f4 1-0\nb4", "line 2: a second game starts");
    assert_refused("d6 f4\n[Event \"next\"]\nb4", "line 2: a second game starts");
}

#[test]
fn unknown_rules_are_refused() {
    for (tag, named) in [
        ("Variant \"Cham Gonu\"", "Cham Gonu"),
        ("Variant \"五子棋\"", "五子棋"),
        ("Rules \"hopping=on\"", "hopping=on"),
        ("GameType \"20,0\"", "GameType 20,0"),
    ] {
        assert_eq!(read(&format!("[{tag}] d6")), Err(RecordError::UnknownRules(named.into())));
    }
}

#[test]
fn a_start_position_that_is_cut_short_is_refused() {
    assert_refused("[FEN \"********/********/******** w p p 0 9\"] d6", "the start position");
}

#[test]
fn a_result_that_contradicts_the_game_is_refused() {
    for text in ["[Result \"1-0\"] d6 0-1", "Variant: Three\na7 a1 d7 d1 g7 0-1"] {
        assert_eq!(read(text), Err(RecordError::WrongResult), "{text}");
    }
}
