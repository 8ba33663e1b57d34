//! What the table shows besides the game: the last moves, its moments, and its two sides.

use macroquad::math::Rect;

use super::driver::{Driver, PHONE, screen};
use super::sample_games::{PLACED, game_ending, random_game};
use crate::game::notes::new_phase;
use crate::rules::{Cause, Rules, Side, Variant};
use crate::ui::sound::Sound;
use crate::ui::toolkit::gfx::shape::{Paint, Pattern, Shape};

/// How many lines of text in `area` are upright, and how many upside down.
fn lines_in(driver: &Driver, area: Rect) -> [usize; 2] {
    let count = |upside_down| {
        let is_such = |shape: &&Shape| matches!(shape, Shape::TextRun(text) if area.contains(text.origin) && text.upside_down == upside_down);
        driver.app.scene.shapes.iter().filter(is_such).count()
    };
    [false, true].map(count)
}

#[test]
fn a_tap_on_the_strip_looks_back_and_changes_nothing() {
    let mut driver = Driver::after("d6 f4 b4");
    assert!(driver.layout().strip.is_some());
    driver.press("Show move 1, d6");
    driver.expect("Looking back");
    driver.expect("f4, empty");
    driver.tap("a1");
    driver.expect("Black to play");
    assert_eq!((driver.turns(), driver.session().state().undone.len()), ("d6 f4 b4".into(), 0));

    driver.press("Show move 1, f4");
    driver.wait(56.0);
    driver.expect("Black to play");
}

#[test]
fn the_computer_shows_that_it_thinks_and_no_clock() {
    let mut driver = Driver::against_computer();
    let clocks = |driver: &Driver| driver.layout().seats.map(|seat| seat.clock.w > 0.0);
    assert_eq!(clocks(&driver), [true, false]);
    driver.tap("d6");
    assert_eq!(
        (clocks(&driver), lines_in(&driver, driver.layout().seats[1].clock)),
        ([true; 2], [0; 2])
    );
    driver.expect("Snail. Black. In hand: 9.");
}

#[test]
fn each_moment_is_seen_heard_and_felt_and_moves_nothing_under_reduced_motion() {
    let game = game_ending(Some(Side::White), Cause::TwoMen);
    let last_phase =
        (0..game.turns().len()).rfind(|&played| new_phase(&game.truncated(played)).is_some());
    let flying: Vec<String> =
        game.turns()[..last_phase.unwrap()].iter().map(ToString::to_string).collect();
    for (turns, seen, heard) in [
        ("d6 f4 b6 f2 f6", "Mill! | Remove one", Sound::Mill),
        ("d6 f4 b6 f2 f6 f4", "Men taken: 1", Sound::Capture),
        (PLACED, "Now the men slide | White to play. Choose a man", Sound::Sliding),
        (&flying.join(" ").replace(['-', 'x'], " "), "Black can fly!", Sound::Flying),
    ] {
        for reduced in [false, true] {
            let (mut driver, (before, last)) = (Driver::after(""), turns.rsplit_once(' ').unwrap());
            driver.app.data.settings.reduced_motion = Some(reduced);
            driver.tap(before);
            driver.wait(1.5);
            let ticks = driver.host.haptic_ticks;
            driver.tap(last);
            driver.expect(seen);
            driver.wait(0.5);
            assert_eq!(driver.next_wake == Some(0.0), !reduced, "{seen}");
            driver.wait(1.0);
            assert!(
                driver.heard().pop() == Some(heard) && driver.host.haptic_ticks > ticks,
                "{seen}"
            );
        }
    }
}

#[test]
fn face_to_face_the_far_player_has_his_own_side() {
    for viewport in [PHONE, screen(844.0, 390.0, 2.0)] {
        let mut driver =
            Driver::pressing("Two players > More > Players sit face to face > Start > d6");
        driver.app.data.settings.knows_clock = true;
        driver.resize(viewport);
        driver.wait(1.0);
        let (table, [near, far]) = (driver.layout().clone(), driver.layout().seats);
        let far_prompt = table.far_prompt.unwrap();
        assert!(far_prompt.center().y < table.board.rect.center().y && far.count.y < near.count.y);
        assert_eq!(
            [far_prompt, far.count, far.clock].map(|part| lines_in(&driver, part)),
            [[0, 2], [0, 1], [0, 1]]
        );
        assert_eq!(
            [table.prompt, near.count, near.clock].map(|part| lines_in(&driver, part)),
            [[1, 0]; 3]
        );

        for (question, answer) in
            [("Offer a draw > White offers", "Play on"), ("Resign > Black resigns", "Resign")]
        {
            driver.press(&format!("Menu > {question}"));
            let top = |label| {
                driver
                    .app
                    .scene
                    .items
                    .iter()
                    .rfind(|item| item.label.contains(label))
                    .unwrap()
                    .rect
                    .y
            };
            assert!(top(answer) < top("?"), "{question}");
            driver.press(answer);
        }
        driver.expect("Black resigned.");
    }
}

#[test]
fn the_board_turns_round_hides_its_coordinates_and_changes_its_set() {
    let mut driver = Driver::after("");
    let (a1, board) = (driver.pixel_of("a1"), driver.layout().board.rect);
    assert_eq!(lines_in(&driver, board), [14, 0]);
    driver.press(
        "Menu > Board > Turn the board round > Letters and numbers > Stone > Back > Close > a1",
    );
    driver.relaunch();
    driver.press("Resume");
    assert_eq!(
        (driver.pixel_of("g7"), lines_in(&driver, board), driver.turns()),
        (a1, [0; 2], "a1".into())
    );
    assert!(driver.layout().seats[0].card.y < board.y);
    let is_wood = |shape: &Shape| matches!(shape, Shape::RoundedRect(shape) if matches!(shape.paint, Paint::Pattern { pattern: Pattern::Grain, .. }));
    assert!(!driver.app.scene.shapes.iter().any(is_wood));
}

#[test]
fn dragging_a_man_while_placing_says_that_all_are_placed_first() {
    let mut driver = Driver::after("d6 f4");
    driver.drag(driver.pixel_of("d6"), driver.pixel_of("d5"));
    driver.expect("All men must be placed first.");
}

#[test]
fn three_mens_morris_never_speaks_of_captures() {
    let mut driver =
        Driver::pressing("Two players > Game > Three Men's > Back > More > House rules");
    (0..3).for_each(|_| driver.press("Draw after: less"));
    let mut said = driver.screen_text();
    driver.press("Back > Rules");
    said += &driver.screen_text();
    driver.press("Back > Start");
    let mut rules = Rules::new(Variant::Three);
    rules.draw_limit = 20;
    let goes_on = |game: &crate::rules::Game, turn| {
        !game.position().closes_mill(turn)
            && game.occurrences(&game.position().play_unchecked(turn)) == 0
    };
    let game = (0..)
        .map(|seed| random_game(rules, seed, goes_on))
        .find(|game| game.outcome().unwrap().cause == Cause::MoveLimit);
    for &turn in game.unwrap().turns() {
        driver.play_turn(turn);
        said += &driver.screen_text();
    }
    assert!(said.contains("Draw after 3 more turns.") && said.contains("Too many moves passed"));
    assert!(!["captur", "emove", "taken"].iter().any(|word| said.contains(word)), "{said}");
}
