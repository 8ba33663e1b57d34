//! The four tabs, and finding one's way between the pages.

use super::sample_games::about_to_end;
use crate::rules::Side;
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::text::Key;
use macroquad::math::Vec2;

use super::driver::{Driver, PHONE, SMALLEST, screen};
use crate::platform::{HostEvent, Role};
use crate::ui::toolkit::events::KeyPress;

fn tabs(driver: &Driver) -> Vec<(String, bool, Vec2)> {
    let tab = |(_, item): (_, &Item)| match item.role {
        Role::Tab { on } => Some((item.label.clone(), on, item.rect.center())),
        _ => None,
    };
    driver.app.scene.controls().filter_map(tab).collect()
}

#[test]
fn tabs_lie_at_the_foot_of_a_phone_and_the_side_of_a_window_and_back_leads_to_play() {
    for (viewport, is_rail) in [(PHONE, false), (screen(1280.0, 800.0, 1.0), true)] {
        let mut driver = Driver::launch(Default::default(), viewport);
        for name in ["Puzzles", "You", "Learn"] {
            driver.press(name);
            let tabs = tabs(&driver);
            let chosen: Vec<&str> = tabs.iter().filter(|it| it.1).map(|it| &*it.0).collect();
            assert_eq!(chosen, [name]);
            assert!(tabs.iter().all(|(.., at)| if is_rail { at.x < 92.0 } else { at.y > 780.0 }));
        }
        driver.back();
        assert!(tabs(&driver)[0].1 && !driver.host.left);
    }
}

#[test]
fn the_menu_holds_only_what_concerns_the_game_and_new_game_keeps_its_kind() {
    let mut driver = Driver::after("d6");
    driver.press("Menu");
    driver.expect(
        "New game | Home | Offer a draw | Resign | Clock | Analyse | Share | Rules | Board",
    );
    driver.press("New game");
    driver.expect("White's name");
}

#[test]
fn the_rules_page_tells_of_a_handicap_and_a_whole_games_clock() {
    let driver = Driver::pressing(
        "Two players > Clock > Whole game > Back > More > Handicap: less > Start > Menu > Rules",
    );
    driver.expect("Black has 1 man fewer");
    driver.expect("your time for the whole game (10 minutes");
    driver.expect_no("for a move");
}

#[test]
fn the_list_of_languages_opens_at_the_chosen_one() {
    let mut driver = Driver::launch(Default::default(), SMALLEST);
    driver.app.data.settings.language = Some("zh".into());
    driver.frame(Vec::new());
    driver.choose(Key::Settings);
    driver.choose(Key::Language);
    driver.look();
    let scene = &driver.app.scene;
    let (_, chosen) = scene.controls().find(|it| it.1.role == Role::Radio { on: true }).unwrap();
    assert!(driver.app.stack.top().scroll.offset > 0.0 && scene.distance_to_reveal(chosen) == 0.0);
}

#[test]
fn down_stays_on_the_board_while_it_can_and_up_comes_back() {
    for (start, below) in [("c3", "b2"), ("a1", "")] {
        let mut driver = Driver::after("");
        let elements = driver.app.window_state().elements;
        driver.hear(HostEvent::Focus(
            elements.iter().find(|it| it.label.starts_with(start)).unwrap().id,
        ));
        driver.key(KeyPress::Arrow(Vec2::Y));
        assert!(
            driver.focused().label.starts_with(below) && !driver.focused().label.starts_with(start)
        );
        driver.key(KeyPress::Arrow(Vec2::NEG_Y));
        assert!(driver.focused().label.starts_with(start));
    }
}

#[test]
fn a_weak_theme_leads_to_its_puzzles() {
    let mut driver = Driver::pressing("Puzzles > Blockade > Hint > Close > You");
    driver.expect("Blockade. Right at the first try: 0 of 1");
    driver.press("Blockade");
    driver.expect("Difficulty ");
}

#[test]
fn play_shows_its_top_again_after_a_game() {
    let mut driver = Driver::launch(Default::default(), SMALLEST);
    driver.press("Two players > Start > d6 > Menu > Home");
    assert_eq!(driver.app.stack.top().scroll.offset, 0.0);
}

#[test]
fn a_reviewed_game_gives_an_accuracy_for_each_phase_which_leads_to_practice() {
    let (mut driver, game) = about_to_end(Side::White);
    driver.play_turn(*game.turns().last().unwrap());
    driver.press("Review");
    driver.wait(60.0);
    driver.press("Close > Menu > Home > You");
    driver.expect("Your accuracy | Placing · ");
    driver.expect("% · weakest. Practise with");
    driver.press("Placing");
    driver.expect("Some ways to start");
}
