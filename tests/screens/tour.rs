//! A walk through every screen, in whatever language the app is in.

use super::driver::Driver;
use super::sample_games::{PLACED, game_ending};
use crate::platform::{EngineFailure, HostEvent};
use crate::record::Record;
use crate::rules::{Cause, Side, Variant};
use crate::ui::screens::exercise::ExerciseScreen;
use crate::ui::toolkit::text::Key::{self, *};

pub type Look<'a> = &'a mut dyn FnMut(&mut Driver);

/// Presses each control in turn, and looks at the screen after each.
fn visit(driver: &mut Driver, look: Look, controls: &[Key]) {
    for &control in controls {
        driver.choose(control);
        look(driver);
    }
}

fn peek(driver: &mut Driver, look: Look, pages: &[Key]) {
    for &page in pages {
        visit(driver, look, &[page]);
        driver.back();
    }
}

/// Starts on the home screen of a first launch, and ends there.
pub fn tour(driver: &mut Driver, look: Look) {
    look(driver);
    peek(driver, look, &[Learn, Puzzles, History, ShareAndOpen, VariantNine, Rules]);
    visit(driver, look, &[Settings]);
    peek(driver, look, &[Language, About]);
    driver.back();

    visit(driver, look, &[PlayComputer]);
    driver.tap("d6");
    look(driver);
    driver.hear(HostEvent::EngineFailed(EngineFailure::NoConnection));
    look(driver);
    driver.wait(2.0);
    driver.choose(Hint);
    driver.wait(0.1);
    look(driver);
    visit(driver, look, &[Pause, Menu, Resign, Resign, Menu, NewGame, TwoPlayers]);
    driver.play(&format!("{PLACED} c5-c4 e3-e4 c4-c5 e4-e3 c5-c4 e3-e4 c4-c5"));
    driver.wait(52.0);
    look(driver);
    driver.tap("e4 c3");
    look(driver);
    driver.choose(Menu);
    peek(driver, look, &[Resign, Clock, ShareAndOpen, History]);
    visit(driver, look, &[OfferDraw, WhiteOffers]);
    driver.back();
    visit(driver, look, &[NewGame, PlayByLink]);
    driver.tap("d6");
    look(driver);
    visit(driver, look, &[Menu, Home, UnfinishedGames]);
    driver.choose(RemoveGame);
    driver.back();
    visit(driver, look, &[UnfinishedGames]);
    driver.hear(HostEvent::Record(b"1. d6 f4 2. d6".into()));
    look(driver);

    driver.choose(Ok);
    driver.paste(
        &Record::new(game_ending(Some(Side::Black), Cause::TwoMen).truncated(12)).to_string(),
    );
    look(driver);
    driver.wait(0.1);
    visit(driver, look, &[Mistakes]);
    peek(driver, look, &[TryAgain]);
    visit(driver, look, &[Close, Puzzles, PuzzleOfTheDay, Hint, Close, Close]);
}

/// The screens whose words differ from each other more than their controls.
pub fn tour_of_texts(driver: &mut Driver, look: Look) {
    driver.choose(Learn);
    driver.choose(LessonPlacing);
    while let Some(screen) = driver.top::<ExerciseScreen>() {
        let solution = screen.exercise.solution();
        look(driver);
        match solution {
            Some(turn) => driver.play_turn(turn),
            None => driver.choose(Next),
        }
        driver.wait(1.0);
    }
    driver.back();
    for &variant in Variant::ALL {
        driver.press(&driver.app.data.words.rules(&driver.app.data.settings.rules));
        driver.press(&driver.app.data.words.variant(variant).0);
        driver.choose(HouseFlying);
        visit(driver, look, &[Close]);
        peek(driver, look, &[Rules]);
    }
}
