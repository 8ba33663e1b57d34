//! Play without a pointer.

use std::collections::HashSet;

use macroquad::math::Vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

use super::driver::Driver;
use super::sample_games::game_ending;
use super::tour::tour;
use crate::platform::HostEvent;
use crate::rules::{Cause, Side};
use crate::ui::toolkit::events::{Direction, KeyPress, WindowEvent};
use crate::ui::toolkit::input::{EventCollector, KeyCodes};

#[test]
fn a_whole_game_is_typed() {
    let game = game_ending(Some(Side::Black), Cause::TwoMen);
    let mut driver = Driver::new();
    (0..20)
        .find(|_| {
            driver.key(KeyPress::Tab(Direction::Forward));
            driver.focused().label.starts_with("Two players")
        })
        .unwrap();
    for _ in 0..2 {
        driver.key(KeyPress::Enter);
        driver.wait(1.0);
    }
    game.turns().iter().for_each(|turn| driver.type_text(&turn.to_string()));
    driver.expect("Black wins");
    driver.key(KeyPress::Undo);
    assert_eq!(driver.game().outcome(), None);
    driver.key(KeyPress::Redo);
    assert_eq!(driver.game(), &game);
}

#[test]
fn arrows_follow_the_lines_and_enter_places() {
    let mut driver = Driver::after("");
    driver.key(KeyPress::Arrow(Vec2::X));
    assert_eq!(driver.focused().label, "a7, empty");
    for (way, point) in [
        (Vec2::X, "d7"),
        (Vec2::Y, "d6"),
        (Vec2::NEG_X, "b6"),
        (Vec2::Y, "b4"),
        (Vec2::X, "c4"),
        (Vec2::X, "e4"),
    ] {
        driver.key(KeyPress::Arrow(way));
        assert!(driver.focused().label.starts_with(point));
    }
    driver.key(KeyPress::Enter);
    assert_eq!(driver.turns(), "e4");
    driver.type_text("b7");
    driver.expect("The board has no such point.");
}

#[test]
fn escape_opens_the_menu_and_leaves_it_with_the_focus_where_it_was() {
    let mut driver = Driver::after("");
    driver.type_text("d6");
    driver.key(KeyPress::Escape);
    assert_eq!(driver.focused().label, "New game");
    driver.key(KeyPress::Escape);
    assert_eq!(driver.focused().label, "d6, white man");
}

#[test]
fn tab_and_the_arrows_reach_every_control_of_every_screen() {
    // No time passes, or the clock would run out on the way.
    let press = |driver: &mut Driver, key| driver.frame(vec![WindowEvent::Key(key)]);
    tour(&mut Driver::new(), &mut |driver| {
        let controls = driver.app.scene.controls().filter(|(_, item)| item.enabled).count();
        press(driver, KeyPress::Tab(Direction::Forward));
        let mut by_tab = HashSet::new();
        for _ in 0..controls {
            press(driver, KeyPress::Tab(Direction::Forward));
            let [_, top, _, height] = driver.focused().bounds;
            assert!(top >= 0.0 && top + height <= driver.viewport.height, "{:?}", driver.focused());
            by_tab.insert(driver.focused().id);
        }
        assert_eq!(by_tab.len(), controls, "{}", driver.screen_text());

        // In a review or an analysis, left and right step through the game.
        if driver.table().is_some_and(|table| table.panel.is_some()) {
            return;
        }
        let mut by_arrows = vec![driver.focused().id];
        let mut explored = 0;
        while let Some(&id) = by_arrows.get(explored) {
            explored += 1;
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                driver.hear(HostEvent::Focus(id));
                let mut presses = 0..if way.x == 0.0 { 12 } else { 1 };
                while presses.next().is_some() && driver.focused().id == id {
                    press(driver, KeyPress::Arrow(way));
                }
                by_arrows.extend(Some(driver.focused().id).filter(|id| !by_arrows.contains(id)));
            }
        }
        assert_eq!(by_arrows.len(), controls, "{}", driver.screen_text());
    });
}

#[test]
fn points_can_be_typed_on_a_persian_layout() {
    let typed = |key, character| {
        let mut input = EventCollector::default();
        input.char_event(character, KeyMods::default(), false);
        input.key_down_event(key, KeyMods::default(), false);
        input
            .take_events()
            .into_iter()
            .filter(|event| matches!(event, WindowEvent::Key(_)))
            .collect::<Vec<_>>()
    };
    assert_eq!(typed(KeyCode::D, 'ی'), [WindowEvent::Key(KeyPress::Character('d'))]);
    assert_eq!(typed(KeyCode::Key6, '۶'), [WindowEvent::Key(KeyPress::Character('6'))]);
    assert_eq!(typed(KeyCode::Q, 'A'), [WindowEvent::Key(KeyPress::Character('a'))]);
}

#[test]
fn shortcuts_go_by_the_letter_and_without_one_by_the_place() {
    use KeyCodes::{FirstLayout, Letters, Places};
    use KeyPress::{Copy, Paste, Redo, Undo};
    let ctrl = KeyMods { ctrl: true, ..KeyMods::default() };
    let command = KeyMods { logo: true, ..KeyMods::default() };
    for (codes, key, character, modifiers, expected) in [
        // German, French, Dvorak and Russian on a Mac.
        (Places, KeyCode::Y, 'z', command, Some(Undo)),
        (Places, KeyCode::Y, 'Z', KeyMods { shift: true, ..command }, Some(Redo)),
        (Places, KeyCode::Z, '\u{19}', ctrl, Some(Redo)),
        (Places, KeyCode::Z, 'w', command, None),
        (Places, KeyCode::Z, ';', command, None),
        (Places, KeyCode::I, 'c', command, Some(Copy)),
        (Places, KeyCode::V, 'м', command, Some(Paste)),
        // German and French as the second layout on X11.
        (FirstLayout, KeyCode::Y, 'z', ctrl, Some(Undo)),
        (FirstLayout, KeyCode::Z, 'w', ctrl, None),
        (Letters, KeyCode::Z, '\u{1a}', ctrl, Some(Undo)),
        // AltGr types a Hungarian's @ on Windows.
        (Letters, KeyCode::V, '@', KeyMods { alt: true, ..ctrl }, None),
    ] {
        let mut input = EventCollector::reading(codes);
        if codes == FirstLayout {
            input.char_event(character, modifiers, false);
            input.key_down_event(key, modifiers, false);
        } else {
            input.key_down_event(key, modifiers, false);
            input.char_event(character, modifiers, false);
        }
        let mut presses = input.take_events();
        presses.retain(|event| matches!(event, WindowEvent::Key(_)));
        assert_eq!(presses, Vec::from_iter(expected.map(WindowEvent::Key)), "{character:?}");
    }
}

#[test]
fn a_dropped_folder_is_refused_in_words() {
    let mut driver = Driver::after("d6");
    driver.hear(HostEvent::FolderDropped);
    assert!(driver.screen_text().contains("It is a folder, not a file."));
    assert_eq!(driver.turns(), "d6");
}

#[test]
fn home_and_end_take_the_focus_along_and_space_reads_on() {
    let mut driver = Driver::pressing("Puzzles");
    driver.key(KeyPress::Tab(Direction::Forward));
    for way in [Direction::Forward, Direction::Backward] {
        driver.key(KeyPress::End(way));
        let [_, top, _, height] = driver.focused().bounds;
        assert!(top >= 0.0 && top + height <= driver.viewport.height, "{way:?}");
    }
    assert!(driver.focused().label.starts_with("Puzzle of the day"));

    driver.press("Learn > Rules");
    (0..3).for_each(|_| driver.key(KeyPress::Space));
    assert!(driver.shows("The end of the game") && driver.app.stack.top().scroll.offset > 0.0);
}

#[test]
fn the_focus_comes_back_after_a_pause() {
    for resume in [KeyPress::Character('p'), KeyPress::Enter] {
        let mut driver = Driver::after("");
        driver.type_text("d6p");
        assert_eq!(driver.focused().label, "Resume");
        driver.key(resume);
        assert_eq!(driver.focused().label, "d6, white man");
    }
}

#[test]
fn the_focus_moves_to_what_undoes_a_pause_or_a_removal() {
    let mut driver = Driver::after("d6");
    for (way, control, next) in [
        ("", "Pause", "Resume"),
        ("Menu > Home > You > Your games > Unfinished", "Remove the game", "Bring it back"),
    ] {
        way.split_terminator(" > ").for_each(|label| driver.press(label));
        let element = driver
            .app
            .window_state()
            .elements
            .into_iter()
            .find(|element| element.label.starts_with(control));
        driver.hear(HostEvent::Focus(element.unwrap().id));
        driver.look();
        driver.key(KeyPress::Enter);
        assert!(driver.focused().label.starts_with(next));
    }
    driver.look();
    driver.key(KeyPress::Enter);
    assert_eq!(driver.said(), "The game is back.");
}
