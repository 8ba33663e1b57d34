//! A walk through every screen, in whatever language the app is in.

mod learning;
mod records;
mod study;

use super::driver::Driver;
use super::sample_games::{PLACED, about_to_end, game_ending};
use crate::game::clock::TimeControl;
use crate::platform::{EngineFailure, HostEvent};
use crate::rules::{Cause, Side, Variant};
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
    peek(driver, look, &[Opponents]);
    visit(driver, look, &[TabYou]);
    peek(driver, look, &[History]);
    driver.back();
    visit(driver, look, &[Settings]);
    peek(driver, look, &[Language, BoardLook, Relays, About]);
    driver.back();
    in_the_lobby(driver, look);
    against_the_computer(driver, look);
    between_two_players(driver, look);
    with_other_games(driver, look);
    study::review(driver, look);
    study::analysis(driver, look);
    records::records(driver, look);
    learning::learning(driver, look);
}

fn in_the_lobby(driver: &mut Driver, look: Look) {
    let mut stranger = driver.friend("");
    visit(driver, look, &[PlayOnline]);
    stranger.app.data.settings.online_time = TimeControl::ONLINE[0];
    stranger.press("Play online");
    driver.meet(&mut stranger);
    look(driver);
    driver.choose(PuzzleOfTheDay);
    stranger.press("5 minutes");
    driver.meet(&mut stranger);
    look(driver);
    driver.choose(Decline);
    driver.back();
}

fn against_the_computer(driver: &mut Driver, look: Look) {
    visit(driver, look, &[GameChoices]);
    peek(driver, look, &[Game, Clock]);
    visit(driver, look, &[Start]);
    driver.tap("d6");
    look(driver);
    driver.hear(HostEvent::EngineFailed(EngineFailure::NoConnection));
    look(driver);
    driver.wait(2.0);
    driver.choose(Hint);
    driver.wait(0.1);
    look(driver);
    visit(driver, look, &[Pause, Menu, Resign]);
    driver.back();
    driver.back();
    driver.choose(Resume);
    driver.wait(65.0);
    look(driver);
    driver.back();
    driver.back();

    let (won, _) = about_to_end(Side::White);
    driver.host.memory.put("game-1.json", won.host.memory.text("game-1.json"));
    driver.hear(HostEvent::FilesChanged);
    look(driver);
    driver.choose(Continue);
    driver.play_turn(*game_ending(Some(Side::White), Cause::TwoMen).turns().last().unwrap());
    driver.wait(1.2);
    look(driver);
    driver.wait(1.0);
    look(driver);
    driver.back();
    driver.back();
}

fn between_two_players(driver: &mut Driver, look: Look) {
    driver.choose(TwoPlayers);
    driver.choose(WhitesName);
    driver.paste("Wilhelmina Wambugu");
    look(driver);
    driver.hear(HostEvent::Edited(None));
    visit(driver, look, &[More]);
    peek(driver, look, &[HouseRules]);
    driver.choose(Start);
    driver.play("d6 f4 b6 f2");
    driver.tap("f6");
    look(driver);
    driver.choose(Menu);
    peek(driver, look, &[Resign]);
    visit(driver, look, &[Share]);
    driver.choose(SharePicture);
    driver.wait(0.1);
    look(driver);
    driver.back();
    driver.back();
    driver.choose(Clock);
    visit(driver, look, &[WholeGame]);
    driver.back();
    for control in [NewGame, TwoPlayers, More, FaceToFace, Start] {
        driver.choose(control);
    }
    driver.play(PLACED);
    look(driver);
    driver.play("c5-c4 e3-e4 c4-c5 e4-e3 c5-c4 e3-e4 c4-c5");
    driver.wait(52.0);
    driver.tap("e4 c3");
    look(driver);
    driver.choose(Menu);
    visit(driver, look, &[OfferDraw, BlackOffers]);
    driver.back();
}

/// Starts on the card for a friend, and ends at the table of a rematch.
fn with_a_friend(driver: &mut Driver, look: Look) {
    let mut friend = driver.friend("Wilhelmina Wambugu");
    driver.choose(Clock);
    visit(driver, look, &[OverDays, PerTurn]);
    driver.back();
    visit(driver, look, &[Invite]);
    driver.choose(CopyLink);
    friend.paste(&driver.host.clipboard);
    friend.press("Accept");
    let mut meet = |driver: &mut Driver, presses: &str| {
        friend.press(presses);
        driver.meet(&mut friend);
        look(driver);
    };
    meet(driver, "Say > Hello!");
    driver.tap("d6");
    meet(driver, "Say > Oops!");
    meet(driver, "f4 > Menu > Offer a draw");
    visit(driver, look, &[Answer]);
    driver.choose(PlayOn);
    peek(driver, look, &[Say]);
    driver.choose(Menu);
    visit(driver, look, &[Connection]);
    driver.back();
    driver.back();
    driver.tap("b4");
    driver.wait(105.0);
    look(driver);
    driver.choose(Claim);
    driver.wait(3.0);
    look(driver);
    driver.choose(Rematch);

    let mut host = driver.friend("Wilhelmina Wambugu");
    host.app.data.settings.relays = "wss://nostr.example.org".into();
    host.press("A friend > Invite > Copy link");
    driver.paste(&host.host.clipboard);
    look(driver);
    driver.back();
}

/// Starts in the menu.
fn with_other_games(driver: &mut Driver, look: Look) {
    driver.choose(NewGame);
    visit(driver, look, &[AFriend]);
    with_a_friend(driver, look);
    driver.back();
    look(driver);
    visit(driver, look, &[TabYou, History, FilterUnfinished, RemoveGame]);
    driver.back();
    driver.back();
}

/// The screens whose words differ from each other more than their controls.
pub fn tour_of_texts(driver: &mut Driver, look: Look) {
    learning::every_lesson(driver, look);
    driver.choose(GameChoices);
    driver.choose(More);
    for &variant in Variant::ALL {
        driver.choose(Game);
        driver.press(&driver.app.data.words.variant(variant).0);
        driver.back();
        driver.choose(HouseRules);
        driver.choose(HouseFlying);
        visit(driver, look, &[Back]);
        peek(driver, look, &[Rules]);
    }
}
