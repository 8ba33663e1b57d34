//! The pictures of the store, the README and the site's preview: `cargo xtask store`.

use super::super::driver::{Driver, screen};
use super::super::sample_games::about_to_end;
use super::camera::{Camera, Picture, launch};
use crate::platform::Viewport;
use crate::rules::Side;
use crate::ui::toolkit::text::Key::*;

const IMAGES: &str = "fastlane/metadata/android/en-US/images";
const OPENING: &str = "d6 f4 b4 d2 d7 d5 a4 c4 g7 a7 b6 b2";

fn home(viewport: Viewport) -> Driver {
    launch("en", false, viewport)
}

/// White has just closed a mill, and chooses a man to remove.
fn mill(viewport: Viewport, dark: bool) -> Driver {
    let mut driver = launch("en", dark, viewport);
    driver.choose(TwoPlayers);
    driver.choose(Start);
    driver.play(OPENING);
    driver.tap("f6");
    driver.wait(2.0);
    driver
}

/// After a dozen rated games, of which the last is reviewed.
fn progress(viewport: Viewport) -> Driver {
    let (mut driver, game) = about_to_end(Side::White);
    for (day, won) in (1_u64..).zip("011011011101".chars()) {
        let (result, winner) = if won == '1' { ("won", "white") } else { ("lost", "black") };
        let (time, level) = (1_798_800_000_000 + day * 86_400_000, 1 + day / 4);
        let opponent = format!(r#"{{"kind":"computer","level":{level},"side":"black"}}"#);
        driver.host.memory.put(
            &format!("finished-{day}0-{time}-{level}-{result}-rated.json"),
            format!(r#"{{"version":2,"revision":2,"changed_ms":{time},"opponent":{opponent},"turns":"{OPENING}","ended_by":"resignation","winner":"{winner}"}}"#),
        );
    }
    driver.play_turn(*game.turns().last().unwrap());
    driver.press("Review");
    driver.wait(60.0);
    driver.relaunch();
    driver.resize(viewport);
    driver.choose(TabYou);
    driver
}

fn review(viewport: Viewport) -> Driver {
    let mut driver = launch("en", true, viewport);
    driver.paste("d6 f4 b6 b2 f6xf4 a4 d1 a1 a7 1-0");
    driver.wait(1.0);
    driver.choose(Mistakes);
    driver.wait(2.0);
    driver
}

fn analysis(viewport: Viewport) -> Driver {
    let mut driver = home(viewport);
    driver.choose(Learn);
    driver.choose(Analysis);
    driver.play("d6 f4 b4 d2");
    driver.wait(2.0);
    driver
}

#[test]
#[ignore = "needs a display"]
fn draw_store_pictures() {
    Camera::open(1920, |camera| {
        let phone = screen(405.0, 720.0, 1080.0 / 405.0);
        let shown =
            [mill(phone, false), home(phone), progress(phone), review(phone), analysis(phone)];
        for (number, mut driver) in (1..).zip(shown) {
            camera.photograph(&mut driver).save(&format!("{IMAGES}/phoneScreenshots/{number}.jpg"));
        }
        let mut photograph = |mut driver| camera.photograph(&mut driver);
        photograph(mill(screen(1024.0, 500.0, 1.0), false))
            .save(&format!("{IMAGES}/featureGraphic.jpg"));
        photograph(mill(screen(1200.0, 630.0, 1.0), false)).save("docs/images/preview.jpg");
        let (phone, desktop) = (screen(370.0, 700.0, 1.0), screen(1060.0, 700.0, 1.0));
        let row = [home(phone), mill(phone, true), analysis(desktop)].map(photograph);
        Picture::grid(&row, 3, 12, [255; 4]).save("docs/images/merels.jpg");
    });
}
