//! The variant of a record that names none.

use fastrand::Rng;
use merels::record::{Record, RecordError};
use merels::rules::{Game, Point, Turn, Variant};

use super::support::*;

fn variant_of(text: &str) -> Variant {
    read(text).expect(text).game.rules().variant()
}

#[test]
fn the_standard_game_comes_first_and_is_noted_only_for_custom() {
    assert_eq!((variant_of("d6 f4"), &*notes_of("d6 f4")), (Variant::Nine, ""));
    let custom = "[Variant \"Custom\"] d6 f4";
    assert_eq!(variant_of(custom), Variant::Nine);
    assert_eq!(notes_of(custom), "the variant was inferred: Nine Men's Morris");
}

#[test]
fn a_variant_is_inferred_and_those_that_fit_as_well_are_named() {
    for head in ["", "[Variant \"Custom\"]"] {
        assert_eq!(
            notes_of(&format!("{head} a7 d1 b6 d2 c5xd1")),
            "the variant was inferred: Twelve Men's Morris (it also fits Morabaraba)"
        );
    }
    assert_eq!(variant_of("d6 f4 d6-d5 f4-g4 a1"), Variant::Lasker);
    assert_eq!(variant_of("a7 a1 d7 d1 g7 1-0"), Variant::Three);
    assert_eq!(variant_of(".../.W./..../.../... b 5 6"), Variant::Six);
    assert_eq!(variant_of("********/********/******** w p p 0 12 0 12 0 0 1"), Variant::Twelve);
}

#[test]
fn whole_games_of_every_variant_are_read_without_a_tag() {
    let mut random = Rng::with_seed(21);
    for &variant in Variant::ALL {
        let mut named = 0;
        for _ in 0..200 {
            let game = random_turns(variant, 60, &mut random);
            let text = untagged(&game);
            let name = Record::new(game.clone()).to_string();
            let name =
                name.strip_prefix("[Variant \"").map_or("", |it| it.split('"').next().unwrap());
            named += usize::from(match read(&text) {
                Ok(record) => {
                    assert_eq!(record.game.turns(), game.turns());
                    assert!(notes_of(&text).contains(name), "{variant}: {text}");
                    true
                }
                Err(RecordError::AmbiguousVariant(variants)) => variants.contains(&variant),
                Err(_) => false,
            });
        }
        // The rest differ from another variant by one turn, which may be a slip.
        assert!(named >= 180, "{variant}: {named}");
    }
}

#[test]
fn variants_that_fit_with_different_results_are_named_until_the_result_decides() {
    let mut random = Rng::with_seed(22);
    let mut games = std::iter::repeat_with(|| random_turns(Variant::Morabaraba, 300, &mut random));
    let is_drawn_early =
        |game: &Game| game.turns_until_draw() == Some(0) && game.quiet_turns() == 10;
    let text = untagged(&games.find(is_drawn_early).unwrap());
    let both = vec![Variant::Twelve, Variant::Morabaraba];
    assert_eq!(read(&text), Err(RecordError::AmbiguousVariant(both)));
    assert!(games_of(&text)[0].contains("results: Twelve Men's Morris, Morabaraba; name one"));
    assert_eq!(variant_of(&format!("{text} 1-0")), Variant::Twelve);
}

#[test]
fn one_slip_is_never_explained_by_another_variant() {
    let mut random = Rng::with_seed(23);
    let mut refused = 0;
    for _ in 0..3000 {
        let game = random_turns(Variant::Nine, random.usize(2..50), &mut random);
        let index = random.usize(..game.turns().len());
        let (position, turn) = (game.positions()[index], game.turns()[index]);
        let men: Vec<Point> = position.men(position.side_to_move()).iter().collect();
        let to = turn.to().unwrap();
        let slip = match (random.u8(..3), random.choice(men)) {
            (0, _) => turn.step(),
            (1, Some(from)) => Turn::slide(from, to),
            _ => Turn::place(to),
        };
        let Err(reason) = position.check(slip) else { continue };
        let mut turns: Vec<String> = game.turns().iter().map(Turn::to_string).collect();
        turns[index] = slip.to_string();
        turns.truncate(if random.bool() { index + 1 } else { turns.len() });
        let (text, side) = (turns.join(" "), position.side_to_move());
        let expected = format!("move {}, {side:?}: {slip} is illegal: {reason}", index / 2 + 1);
        assert_eq!(games_of(&text), [expected], "{text}");
        refused += 1;
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn a_slip_in_another_variant_is_named_under_its_rules() {
    let text = "a7 d1 b6 d2 c5xd1 d1 g7 g7";
    assert_eq!(games_of(text), ["move 4, Black: g7 is illegal: g7 is taken"]);
    assert!(notes_of(text).contains("inferred: Twelve Men's Morris"));
    let named = "[Variant \"Nine Men's Morris\"] a7 d1 b6 d2 c5xd1";
    assert!(games_of(named)[0].starts_with("move 3, White: c5xd1 is illegal"));
    assert!(games_of(".../.../.../....../.../.../... w 10 9")[0].contains("White has more men"));
}
