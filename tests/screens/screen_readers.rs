//! What assistive technology is told.

use super::driver::Driver;
use super::tour::tour;
use crate::platform::{HostEvent, Role};

#[test]
fn a_screen_reader_hears_each_move_and_can_press_a_point() {
    let mut driver = Driver::after("d6 f4 b6 f2");
    let f6 =
        driver.app.window_state().elements.into_iter().find(|element| element.label == "f6, empty");
    driver.hear(HostEvent::Activate(f6.unwrap().id));
    assert_eq!(driver.said(), "White places on f6. Mill! Remove one of the marked men.");
}

#[test]
fn text_that_a_screen_reader_moves_to_scrolls_into_sight() {
    let mut driver = Driver::pressing("Learn > Rules");
    let last = |driver: &Driver| driver.app.window_state().elements.pop().unwrap();
    assert!(last(&driver).bounds[1] > driver.viewport.height);
    driver.hear(HostEvent::Focus(last(&driver).id));
    let [_, top, _, height] = last(&driver).bounds;
    assert!(top > 0.0 && top + height < driver.viewport.height);
}

#[test]
fn every_sheet_is_a_dialog_that_says_its_name_and_every_radio_has_a_named_group() {
    let (mut dialogs, mut radios) = (0, 0);
    tour(&mut Driver::new(), &mut |driver| {
        let elements = driver.app.window_state().elements;
        let parent = |id| elements.iter().find(|element| Some(element.id) == id).unwrap();
        if driver.app.stack.top().screen.is_sheet() {
            assert_eq!(elements[0].role, Role::Dialog);
            assert!(driver.said().contains(&elements[0].label), "{}", driver.said());
            assert!(elements[1..].iter().all(|element| element.parent.is_some()));
            dialogs += 1;
        }
        for radio in elements.iter().filter(|element| matches!(element.role, Role::Radio { .. })) {
            assert!(
                parent(radio.parent).role == Role::RadioGroup
                    && !parent(radio.parent).label.is_empty()
            );
            radios += 1;
        }
    });
    assert!(dialogs > 15 && radios > 20);
}

#[test]
fn a_question_a_new_value_an_undo_and_the_computers_mill_are_said() {
    let mut driver = Driver::after("d6 f4");
    driver.press("Undo");
    assert!(driver.said().starts_with("f4 is taken back. Black to play."), "{}", driver.said());
    driver.press("Menu > Resign");
    assert_eq!(driver.said(), "Resign. Who resigns?");
    driver.press("Cancel > Home > Settings > Volume: less");
    assert_eq!(driver.said(), "Volume: 70%");

    let memory = crate::platform::memory::Memory::default();
    memory.put(
        "game-1.json",
        r#"{"turns":"d6 a1 b4 d1 e3","timer_seconds":0,"opponent":{"kind":"computer","level":7}}"#,
    );
    let mut driver = Driver::with_files(memory);
    driver.press("Continue");
    driver.wait(2.0);
    assert!(
        driver.said().starts_with("Black places on g1. Mill! Black removes the man on"),
        "{}",
        driver.said()
    );
}
