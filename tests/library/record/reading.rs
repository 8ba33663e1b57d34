//! Records as other programs write them, and as people type and save them.

use merels::record::Record;
use merels::rules::{Cause, Outcome, Side, Variant};

use super::support::*;
use crate::shared::{shared_path, shared_table};

/// A game of Lasker Morris, in which a slide and a capture come early.
const TURNS: &str = "d6 f4 b6 f2 f6xf4 f2-d2";

#[track_caller]
fn assert_all_read(texts: &[&str]) {
    for text in texts {
        let record = read(&format!("[Variant \"Lasker\"]\n{text}"));
        assert_eq!(record.as_ref().map(turns_of).as_deref(), Ok(TURNS), "{text}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn records_of_other_programs_have_their_expected_turns() {
    for row in shared_table("records/expected.tsv") {
        let bytes = std::fs::read(shared_path(&format!("records/{}", row[0]))).unwrap();
        assert_eq!(turns_of(&Record::read(&bytes).unwrap()), row[1], "{}", row[0]);
    }
}

#[test]
fn letter_case_dashes_and_spacing_do_not_matter() {
    assert_all_read(&[
        "1. D6 F4 2. B6 F2 3. F6XF4 F2-D2",
        "1.d6 f4 2.b6 f2 3.f6 x f4 f2 - d2",
        "d6\tf4\u{A0}b6  f2 f6×f4 f2–d2",
        "d6 f4 b6 f2 f6 xf4 f2d2",
        "d6 f4 b6 f2 f6\nxf4 f2 -> d2.",
        "d6 f4 b6 f2 f6хf4 f2→d2",
        "ｄ６ ｆ４ b6 f2 f6xf4 f2−d2",
    ]);
}

#[test]
fn any_list_of_turns_is_read() {
    assert_all_read(&[
        "d6, f4, b6, f2, f6xf4, f2-d2",
        "d6; f4; b6; f2; f6xf4; f2-d2",
        "d6 f4 ; b6 f2 ; f6xf4 f2-d2",
        "1) d6 f4\r2) b6 f2\r3) f6xf4 f2-d2",
        "1 d6 f4\r\n2 b6 f2\r\n3 f6xf4 f2-d2",
        "1- d6 f4\n2- b6 f2\n3- f6xf4 f2-d2",
        "1. d6 2. f4 3. b6 4. f2 5. f6xf4 6. f2-d2",
        "1. d6 1... f4 2. b6 2… f2 3. f6xf4 3. ... f2-d2",
        "- d6 f4\n- b6 f2\n- f6xf4 f2-d2",
        "> 1. d6 f4\n> 2. b6 f2\n> 3. f6xf4 f2-d2",
        "White: d6\nBlack: f4\nb6 f2 f6xf4 f2-d2",
    ]);
}

#[test]
fn persian_and_arabic_digits_are_digits() {
    assert_all_read(&["\u{200F}۱. d۶ f۴، ۲. b۶ f۲ ۳. f٦xf٤ \u{202A}f۲-d۲\u{202C}"]);
}

#[test]
fn comments_variations_and_marks_are_skipped() {
    assert_all_read(&[
        "1. d6!? {or d2 (so\nthey say} f4?! $6 2. b6 (2. d2 {)} b4 (2... a1)) 2... f2 3. f6xf4!! f2-d2 +-",
        "% escaped\nd6 f4 ; d2 was better (really\nb6 f2 // a1\n# b4\nf6xf4# f2-d2 # the end",
    ]);
}

#[test]
fn titles_and_remarks_are_skipped() {
    for title in [
        "Club night, round 3",
        "My best game with d6",
        "2026-03-11",
        "11.03.2026 19:16",
        "12 March 2026",
        "1. Round",
        "بازی دوز ۱",
        "White vs Black 1-0\n=========",
        "[Draft] final",
        "A vs B",
    ] {
        assert_all_read(&[&format!("{title}\n\n{TURNS}")]);
        assert_eq!(turns_of(&read(&format!("{title}\n1. 5 13")).unwrap()), "d6 e4", "{title}");
    }
    assert_all_read(&[&format!("Moves: {TURNS}\n\nSent from my phone")]);
}

#[test]
fn playok_numbers_the_points_and_breaks_lines_anywhere() {
    assert_all_read(&["[GameType \"70,0\"]\n\n1. 5 14 2.\n4 21 3. 6x14\n21-20 1-0"]);
    assert_eq!(turns_of(&read("1 24 12 13").unwrap()), "a7 g1 c4 e4");
    assert_all_read(&["1 5 14\n2 4 21\n3 6x14 21-20\n1-0"]);
}

#[test]
fn the_variant_is_named_by_a_tag_a_label_or_a_title() {
    for (head, variant) in [
        ("[Variant \"Nine Men's Morris\"]", Variant::Nine),
        ("[Variant \"Twelve Men's Morris\"]", Variant::Twelve),
        ("[variant “twelve men’s morris”]", Variant::Twelve),
        ("[Variant \"Morabaraba\"]", Variant::Morabaraba),
        ("[Variant Dooz]", Variant::Dooz),
        ("Variant: 6 men's morris", Variant::Six),
        ("Lasker Morris", Variant::Lasker),
        ("Twelve Men's Morris, club night", Variant::Twelve),
        ("A doozy of a game", Variant::Nine),
        ("Notes on a Lasker game", Variant::Nine),
    ] {
        assert_eq!(read(&format!("{head}\nd6")).unwrap().game.rules().variant(), variant, "{head}");
    }
}

#[test]
fn a_common_tag_needs_no_quotes() {
    assert_eq!(read("[White Guest]\nd6").unwrap().tag("White"), Some("Guest"));
}

#[test]
fn a_tag_in_brackets_comes_before_a_label() {
    assert_eq!(read("White: Al\n\n[White \"Bo\"]\nd6").unwrap().tag("White"), Some("Bo"));
}

#[test]
fn two_captures_are_read_in_either_order() {
    for captures in ["g7xb6xd2", "g7xd2xb6", "g7 xd2 xb6"] {
        let text = format!("[Rules \"double-mill=two\"] a7 b6 d7 d6 g4 b2 g1 d2 {captures}");
        assert_eq!(read(&text).unwrap().game.position().men(Side::Black).len(), 2);
    }
}

#[test]
fn a_result_without_a_cause_is_a_resignation_or_an_agreement() {
    let resigned = Some(Outcome::win(Side::Black, Cause::Resignation));
    let agreed = Some(Outcome::draw(Cause::Agreement));
    let on_time = Some(Outcome::win(Side::White, Cause::Time));
    for (text, outcome) in [
        ("d6 0-1", resigned),
        ("d6 0 – 1 White resigned", resigned),
        ("d6\nResult: 0:1", resigned),
        ("d6 White resigns.", resigned),
        ("d6\nBlack wins 0-1", resigned),
        ("d6 White wins on time.", on_time),
        ("d6 Draw agreed", agreed),
        ("d6 ½-½", agreed),
        ("[Result \"1/2-1/2\"] d6", agreed),
        ("[Termination \"Time forfeit\"] d6 1-0", on_time),
        ("[Result \"*\"] d6 *", None),
    ] {
        assert_eq!(read(text).unwrap().game.outcome(), outcome, "{text}");
    }
}

#[test]
fn a_record_may_play_on_past_a_draw() {
    let repeated = format!("Variant: Lasker\nd6 f4 {}", "d6-d5 f4-g4 d5-d6 g4-f4 ".repeat(3));
    let played_on = read(&format!("{repeated} a1 1-0")).unwrap();
    assert_eq!(played_on.game.outcome(), Some(Outcome::win(Side::White, Cause::Resignation)));
    let drawn = read(&format!("{repeated} 1-0")).unwrap();
    assert_eq!(drawn.game.outcome(), Some(Outcome::draw(Cause::Repetition)));
    assert_eq!(drawn.tag("StatedResult"), Some("1-0"));
}
