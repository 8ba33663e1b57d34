//! Installing the package on a real Android through adb, and playing it.

mod device;
mod logcat;
mod screen;
mod screenshot;

use crate::files::write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use self::device::Device;
use self::screen::Screen;
use super::app::{apk_path, scratch};
use crate::catalogues::{self, Catalogues};
use crate::task::optional_argument;

/// This can be long, since a wait that succeeds ends at once.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn run(arguments: &[String]) -> Result<()> {
    let apk = optional_argument(arguments)?.map_or_else(apk_path, PathBuf::from);
    ensure!(apk.is_file(), "there is no {} (`cargo xtask android` builds it)", apk.display());
    let player = Player { device: Device::attached()?, catalogues: catalogues::read()? };
    player.device.install(&apk)?;
    let outcome = player.play();
    // A crash says more than the wait that it made fail.
    player.device.check_log()?;
    println!("ok   the log shows no crash");
    outcome
}

struct Player {
    device: Device,
    catalogues: Catalogues,
}

impl Player {
    fn play(&self) -> Result<()> {
        self.device.start()?;
        self.go_home()?;
        self.play_to_a_capture()?;
        self.look_at_the_men()?;
        self.go_home()?;
        let men = self.play_the_computer()?;
        self.device.force_stop()?;
        self.device.start()?;
        let labels = self.men_labels()?;
        self.tap_until("the game is resumed", None, |screen| screen.men(&labels) == men).map(drop)
    }

    fn play_to_a_capture(&self) -> Result<()> {
        let (two_players, start) = (self.text("two-players")?, self.text("start")?);
        self.tap_for(&self.text("game-choices")?, &start)?;
        self.tap_until("two people play", Some(&two_players), |screen| {
            screen.is_chosen(&two_players)
        })?;
        self.switch_the_clock_off()?;
        self.tap_for(&start, &self.point("point-empty", "d6")?)?;
        let colours = ["point-white", "point-black"].into_iter().cycle();
        for (point, colour) in ["d6", "f4", "b6", "f2", "f6"].into_iter().zip(colours) {
            self.tap_for(&self.point("point-empty", point)?, &self.point(colour, point)?)?;
        }
        self.tap_for(&self.point("point-black", "f4")?, &self.point("point-empty", "f4")?)
    }

    fn look_at_the_men(&self) -> Result<()> {
        let (screen, picture) = (self.device.screen()?, self.device.screenshot()?);
        write(&scratch("emulator.png"), &picture)?;
        let place =
            |key, point| screen.control(&self.point(key, point)?).context("a man is missing");
        screenshot::check_men(&picture, place("point-white", "d6")?, place("point-black", "f2")?)?;
        println!("ok   a screenshot shows the men");
        Ok(())
    }

    /// uiautomator reads a screen only after a second without change, which a clock never leaves.
    fn switch_the_clock_off(&self) -> Result<()> {
        let (off, start) = (self.text("off")?, self.text("start")?);
        self.tap_for(&self.text("clock")?, &off)?;
        self.tap_until("the clock is off", Some(&off), |screen| screen.is_chosen(&off))?;
        self.tap_for(&self.text("back")?, &start)
    }

    /// Returns the men on the board after the computer's reply.
    fn play_the_computer(&self) -> Result<Vec<String>> {
        let (labels, your_turn) = (self.men_labels()?, self.text("your-turn")?);
        let play = self.text("play-computer")?;
        let opening =
            self.tap_until("a game against the computer begins", Some(&play), |screen| {
                screen.control(&play).is_none() && screen.says(&your_turn)
            })?;
        // The computer has placed a man already if it is White.
        let men = opening.men(&labels).len();
        let mut empty = self.point("point-empty", "d6")?;
        if opening.control(&empty).is_none() {
            empty = self.point("point-empty", "d2")?;
        }
        let replied = |screen: &Screen| screen.men(&labels).len() == men + 2;
        Ok(self.tap_until("the computer replies", Some(&empty), replied)?.men(&labels))
    }

    /// Presses Back until the home screen shows, since the app may open on a saved game.
    fn go_home(&self) -> Result<()> {
        let play = self.text("play-computer")?;
        let back = |screen: &Screen| if screen.is_empty() { Ok(()) } else { self.device.back() };
        self.until("the home screen shows", back, |screen| screen.control(&play).is_some())
            .map(drop)
    }

    fn tap_for(&self, label: &str, next: &str) -> Result<()> {
        let claim = format!("a tap on \"{label}\" brings \"{next}\"");
        self.tap_until(&claim, Some(label), |screen| screen.control(next).is_some()).map(drop)
    }

    /// Taps for as long as the control is there, since the game drops a tap on what has only just
    /// changed. It also ends any pause, which hides the board.
    fn tap_until(
        &self,
        claim: &str,
        label: Option<&str>,
        holds: impl Fn(&Screen) -> bool,
    ) -> Result<Screen> {
        let resume = self.text("resume")?;
        let tap = |screen: &Screen| match screen.control(&resume).or_else(|| screen.control(label?))
        {
            Some(centre) => self.device.tap(centre),
            None => Ok(()),
        };
        self.until(claim, tap, holds)
    }

    fn until(
        &self,
        claim: &str,
        act: impl Fn(&Screen) -> Result<()>,
        holds: impl Fn(&Screen) -> bool,
    ) -> Result<Screen> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let screen = self.device.screen()?;
            if holds(&screen) {
                println!("ok   {claim}");
                return Ok(screen);
            }
            self.device.check_log()?;
            ensure!(Instant::now() < deadline, "never: {claim}. On the screen: {screen}");
            act(&screen)?;
        }
    }

    /// The English text. The app must be set to English.
    fn text(&self, key: &str) -> Result<String> {
        Ok(self.catalogues.text(&self.catalogues.0[0], key)?)
    }

    fn point(&self, key: &str, point: &str) -> Result<String> {
        Ok(self.text(key)?.replace("{point}", point))
    }

    /// What follows a point's name where a man stands on it.
    fn men_labels(&self) -> Result<[String; 2]> {
        Ok([self.point("point-white", "")?, self.point("point-black", "")?])
    }
}
