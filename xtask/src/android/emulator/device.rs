//! The device or emulator that adb is attached to.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::logcat;
use super::screen::Screen;
use crate::android::app::PACKAGE_ID;
use crate::android::tools;
use crate::shell;

const DUMP: &str = "/data/local/tmp/merels-screen.xml";

/// Lets the game act on an input before the screen is read.
const SETTLING: Duration = Duration::from_millis(700);

pub struct Device {
    adb: PathBuf,
    /// When the run began, in seconds on the device's clock. Earlier crashes are not its own.
    since: u64,
}

impl Device {
    pub fn attached() -> Result<Device> {
        let device = Device { adb: tools::adb()?, since: 0 };
        let advice = "attach one device or emulator, or name one in ANDROID_SERIAL";
        let time = device.shell("date +%s").context(advice)?;
        let since =
            time.trim().parse().with_context(|| format!("the device's time is {time:?}"))?;
        Ok(Device { since, ..device })
    }

    fn shell(&self, command: &str) -> Result<String> {
        let output = shell::output(Command::new(&self.adb).args(["shell", command]));
        output.with_context(|| format!("the device did not run `{command}`"))
    }

    /// Installs the package, and keeps the games that are saved on the device.
    pub fn install(&self, apk: &Path) -> Result<()> {
        let installed = shell::run(Command::new(&self.adb).args(["install", "-r"]).arg(apk));
        installed.with_context(|| format!("cannot install {}", apk.display()))
    }

    pub fn start(&self) -> Result<()> {
        // `am` reports some failures only in its output.
        let report = self.shell(&format!("am start -W -n {PACKAGE_ID}/.MainActivity 2>&1"))?;
        ensure!(!report.contains("Error"), "the app did not start: {report}");
        Ok(())
    }

    pub fn force_stop(&self) -> Result<()> {
        self.shell(&format!("am force-stop {PACKAGE_ID}")).map(drop)
    }

    pub fn tap(&self, [x, y]: [i32; 2]) -> Result<()> {
        self.shell(&format!("input tap {x} {y}")).map(drop)
    }

    pub fn back(&self) -> Result<()> {
        self.shell("input keyevent KEYCODE_BACK").map(drop)
    }

    /// The screen is empty if uiautomator gave up, as it does while a window is starting.
    pub fn screen(&self) -> Result<Screen> {
        thread::sleep(SETTLING);
        let command = format!("uiautomator dump {DUMP}; cat {DUMP}; rm -f {DUMP}");
        Ok(Screen::parse(&self.shell(&command)?))
    }

    /// As a PNG.
    pub fn screenshot(&self) -> Result<Vec<u8>> {
        thread::sleep(SETTLING);
        Ok(Command::new(&self.adb).args(["exec-out", "screencap", "-p"]).output()?.stdout)
    }

    pub fn check_log(&self) -> Result<()> {
        let log = self.shell(&format!("logcat -d -v brief -T {}.000 '*:E'", self.since))?;
        ensure!(!logcat::shows_crash(&log), "the app crashed. The errors in the log:\n{log}");
        Ok(())
    }
}
