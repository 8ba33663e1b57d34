//! What a record writes, and that it reads back the same.

use merels::record::{NotationError, Record};
use merels::rules::{Cause, Game, Outcome, Side};

use super::support::*;

#[test]
fn a_standard_game_has_only_its_result_for_a_tag() {
    let text = Record::new(game("nine", "d6 f4 b6 f2 f6xf4")).to_string();
    assert_eq!(text, "[Result \"*\"]\n\n1. d6 f4\n2. b6 f2\n3. f6xf4\n*\n");
}

#[test]
fn rules_start_and_cause_are_written_as_tags() {
    let mut game = Game::from_position(*game("lasker flying=off", "d6").position());
    game.try_play("f4".parse().unwrap()).unwrap();
    game.try_play("d6-d5".parse().unwrap()).unwrap();
    game.declare(Outcome::win(Side::White, Cause::Time));
    let expected = r#"[Variant "Lasker Morris"]
[Rules "flying=off"]
[Position ".../.W./.../....../.../.../... b 9 10"]
[Result "1-0"]
[Termination "time"]

1... f4
2. d6-d5
1-0
"#;
    assert_eq!(Record::new(game).to_string(), expected);
}

#[test]
fn every_game_reads_back_the_same_from_text_and_from_a_link() {
    let mut random = fastrand::Rng::with_seed(7);
    let (mut removals, mut bars) = (0, 0);
    for _ in 0..3000 {
        let record = Record::new(random_game(&mut random));
        assert_eq!(read(&record.to_string()).as_ref(), Ok(&record), "{record}");
        assert_eq!(Record::from_link(&record.to_link()).as_ref(), Ok(&record), "{record}");
        removals += record.game.turns().iter().filter(|turn| turn.to().is_none()).count();
        let is_barred = |side| record.game.positions()[0].barred(side).is_some();
        bars += usize::from(Side::BOTH.into_iter().any(is_barred));
    }
    assert!(removals > 0 && bars > 0, "{removals} removals, {bars} barred starts");
}

#[test]
fn any_tag_value_reads_back_the_same() {
    let link = format!("https://example.org/#{}", Record::new(game("six", "d6")).to_link());
    for value in ["", " ", r#"a "b"] \ {c} (d) ; e\"#, "“سارا”] ۱۲", "1. d6 f4", &link] {
        for turns in ["", "d6"] {
            let mut record = Record::new(game("nine", turns));
            record.set_tag("White", value).unwrap();
            assert_eq!(read(&record.to_string()).unwrap(), record);
        }
    }
}

#[test]
fn a_tag_is_replaced_and_found_in_any_letter_case() {
    let mut record = Record::new(game("nine", ""));
    record.set_tag("Event", "first").unwrap();
    record.set_tag("EVENT", "two\nlines").unwrap();
    assert_eq!((record.tag("event"), record.tag("Site")), (Some("two lines"), None));
}

#[test]
fn malformed_and_derived_tags_cannot_be_set() {
    for name in ["", "two words", "1st", "é", "Result", "variant"] {
        let refusal = Record::new(game("nine", "")).set_tag(name, "x");
        assert_eq!(refusal, Err(NotationError::TagName(name.into())));
    }
}
