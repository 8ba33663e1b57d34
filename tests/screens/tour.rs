//! A walk through every screen, in whatever language the app is in.

use super::driver::Driver;
use super::sample_games::{PLACED, game_ending};
use crate::game::lessons::Lesson;
use crate::platform::HostEvent;
use crate::record::Record;
use crate::rules::{Cause, Side, Variant};
use crate::ui::action::{Action, Change, LearnAction, Mode, PlayAction, ReviewAction, Sheet};
use crate::ui::app::{Activity, KeyPress};

pub type Look<'a> = &'a mut dyn FnMut(&mut Driver);

/// Takes each action in turn, and looks at the screen after each.
fn visit(driver: &mut Driver, look: Look, actions: &[Action]) {
    for &action in actions {
        driver.choose(action);
        look(driver);
    }
}

fn peek(driver: &mut Driver, look: Look, sheet: Sheet) {
    visit(driver, look, &[Action::Open(sheet)]);
    driver.choose(Action::Back);
}

/// Starts on the welcome page of a first launch.
pub fn tour(driver: &mut Driver, look: Look) {
    use {Action::*, PlayAction as Game};
    look(driver);
    for sheet in [
        Sheet::Lessons,
        Sheet::Puzzles,
        Sheet::History,
        Sheet::Share,
        Sheet::Variants,
        Sheet::Rules,
    ] {
        peek(driver, look, sheet);
    }
    visit(driver, look, &[Open(Sheet::Settings)]);
    peek(driver, look, Sheet::Language);
    peek(driver, look, Sheet::About);
    driver.choose(Back);

    visit(driver, look, &[Play(Game::Start(Mode::Computer)), Point("d6".parse().unwrap())]);
    driver.wait(2.0);
    driver.choose(Play(Game::Hint));
    driver.wait(0.1);
    look(driver);
    visit(
        driver,
        look,
        &[Play(Game::Pause), Open(Sheet::Menu), Open(Sheet::ConfirmResign), Play(Game::Resign)],
    );
    visit(
        driver,
        look,
        &[Open(Sheet::Menu), Open(Sheet::NewGame), Play(Game::Start(Mode::TwoPlayers))],
    );
    driver.play(&format!("{PLACED} c5-c4 e3-e4 c4-c5 e4-e3 c5-c4 e3-e4 c4-c5"));
    driver.wait(52.0);
    look(driver);
    visit(driver, look, &[Point("e4".parse().unwrap()), Point("c3".parse().unwrap())]);
    driver.choose(Open(Sheet::Menu));
    [Sheet::ConfirmDraw, Sheet::Share, Sheet::History]
        .into_iter()
        .for_each(|sheet| peek(driver, look, sheet));
    driver.choose(Open(Sheet::NewGame));
    visit(
        driver,
        look,
        &[Play(Game::Start(Mode::ByLink)), Play(Game::Replace { mode: Mode::ByLink, keep: true })],
    );
    visit(
        driver,
        look,
        &[
            Point("d6".parse().unwrap()),
            Open(Sheet::Menu),
            Open(Sheet::Shelf),
            Open(Sheet::ConfirmDrop(0)),
        ],
    );
    driver.hear(HostEvent::Record(b"1. d6 f4 2. d6".into()));
    look(driver);

    driver.choose(Cancel);
    driver.paste(
        &Record::new(game_ending(Some(Side::Black), Cause::TwoMen).truncated(12)).to_string(),
    );
    look(driver);
    driver.wait(0.1);
    visit(
        driver,
        look,
        &[Review(ReviewAction::NextTurningPoint), Open(Sheet::Menu), Open(Sheet::Puzzles)],
    );
    visit(
        driver,
        look,
        &[Learn(LearnAction::DailyPuzzle), Learn(LearnAction::ShowSolution), ReturnToGame],
    );
}

/// The screens whose words differ from each other more than their controls.
pub fn tour_of_texts(driver: &mut Driver, look: Look) {
    use Action::*;
    driver.choose(Open(Sheet::Menu));
    driver.choose(Open(Sheet::Lessons));
    driver.choose(Learn(LearnAction::Lesson(Lesson::Placing)));
    while let Activity::Exercise(exercise) = &driver.app.activity {
        let solution = exercise.solution();
        look(driver);
        match solution {
            Some(turn) => driver.play_turn(turn),
            None => driver.choose(Learn(LearnAction::Next)),
        }
        driver.wait(1.0);
    }
    for &variant in Variant::ALL {
        driver.key(KeyPress::Escape);
        driver.choose(Open(Sheet::NewGame));
        driver.choose(Open(Sheet::Variants));
        driver.choose(Set(Change::Variant(variant)));
        driver.choose(Set(Change::Flying));
        visit(driver, look, &[Back]);
        driver.choose(Play(PlayAction::Start(Mode::TwoPlayers)));
        if driver.app.scene.sheet.is_some() {
            driver.choose(Play(PlayAction::Replace { mode: Mode::TwoPlayers, keep: false }));
        }
        driver.choose(Open(Sheet::Menu));
        peek(driver, look, Sheet::Rules);
        driver.choose(Back);
    }
}
