//! The strict notation of points, turns, positions and rules.

use merels::record::NotationError;
use merels::rules::{Point, Position, Rules, SetupError, Side, Turn};

use super::support::*;

const EMPTY: &str = ".../.../.../....../.../.../...";

fn read(text: &str) -> Result<Position, NotationError> {
    Position::from_text(Rules::default(), text)
}

#[test]
fn a_position_lists_its_rows_from_the_top() {
    let text = after(start("nine"), "a7 g1 e4").to_string();
    assert_eq!(text, "W../.../.../...W../.../.../..B b 7 8");
    assert_eq!(after(start("three"), "g7 d4").to_string(), "..W/.B./... w 2 2");
    assert_eq!(after(start("six"), "f4").to_string(), ".../.../..W./.../... b 5 6");
}

#[test]
fn a_turn_names_its_origin_its_destination_and_its_captures() {
    let expected = Turn::slide(point("d6"), point("d5")).capturing(point("b4"));
    assert_eq!(turn("d6-d5xb4"), expected);
    assert_eq!(turn("xb4"), Turn::REMOVAL.capturing(point("b4")));
}

#[test]
fn a_name_of_no_point_is_refused() {
    for text in ["", "a2", "h1", "d8", "D6", "d66", "é"] {
        assert_eq!(text.parse::<Point>(), Err(NotationError::Point(text.into())));
    }
    assert_eq!("d6-a2".parse::<Turn>(), Err(NotationError::Point("a2".into())));
}

#[test]
fn a_malformed_turn_is_refused() {
    for text in ["", "x", "d6-", "-d6", "d6x", "d6d5", "d6-d5-c5", "d6xb4xb4", "d6 "] {
        assert_eq!(text.parse::<Turn>(), Err(NotationError::Turn(text.into())));
    }
}

#[test]
fn rows_that_do_not_fit_the_board_are_refused() {
    for rows in [".../.../...", "..../../.../....../.../.../...", &EMPTY.replacen('.', "w", 1)] {
        assert_eq!(read(&format!("{rows} w 9 9")), Err(NotationError::Rows(rows.into())));
    }
}

#[test]
fn missing_or_malformed_fields_are_refused() {
    for fields in ["", "w 9", "x 9 9", "w -1 9", "w 9 256", "w 9 9 -", "w 9 9 d6 -"] {
        assert_eq!(read(&format!("{EMPTY} {fields}")), Err(NotationError::Fields(fields.into())));
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_reason() {
    let reason = SetupError::TooManyMen(Side::White);
    assert_eq!(read(&format!("{EMPTY} w 10 9")), Err(NotationError::Setup(reason)));
}

#[test]
fn rules_name_only_what_differs_from_their_variant() {
    let written = |text: &str| text.parse::<Rules>().unwrap().to_string();
    assert_eq!(written("Dooz mill-capture=always FLYING=off"), "dooz flying=off");
    assert_eq!(written("six flying=off"), "six");
}

#[test]
fn unknown_variants_and_house_rules_are_refused() {
    assert_eq!("chess".parse::<Rules>(), Err(NotationError::Variant("chess".into())));
    for rule in ["flying", "flying=maybe", "draw-limit=65536", "hopping=on"] {
        let refusal = Err(NotationError::HouseRule(rule.into()));
        assert_eq!(format!("nine {rule}").parse::<Rules>(), refusal);
    }
}
