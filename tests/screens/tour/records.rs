//! The tour of records that are opened. It starts and ends on the home screen.

use super::super::sharing::fits_two_variants;
use super::{Driver, Look, peek, visit};
use crate::platform::HostEvent;
use crate::ui::toolkit::text::Key::*;

pub fn records(driver: &mut Driver, look: Look) {
    let open = |driver: &mut Driver, text: &str| driver.hear(HostEvent::Record(text.into()));
    for refused in ["1. d6 f4 2. d6", "[Position \"WW./.../B.. b 0 0\"]"] {
        open(driver, refused);
        look(driver);
        driver.choose(Ok);
    }
    open(driver, "a7 d1 b6 d2 c5xd1\nWhite offers a draw");
    look(driver);
    driver.choose(Ok);
    driver.back();
    open(driver, &fits_two_variants());
    look(driver);
    driver.back();

    driver.choose(TabYou);
    driver.choose(History);
    visit(driver, look, &[More]);
    peek(driver, look, &[Backup, Import]);
    driver.choose(More);
    peek(driver, look, &[Export]);
    let named =
        "[White \"Wilhelmina Wambugu\"] [Black \"North\"] [Date \"2026.03.11\"] 1. d6 f4 1-0";
    let others = "North - South 0-1\n1. a7 d1 2. b6 d2 3. c5xd1\n\n1. d6 d6\n\n1. a1 g1";
    open(driver, &format!("{named}\n\n{others}"));
    look(driver);
    visit(driver, look, &[AddToHistory]);
    driver.choose(Ok);
    driver.choose(RemoveGame);
    driver.choose(More);
    visit(driver, look, &[RemovedGames, DeleteRemoved]);
    (0..4).for_each(|_| driver.back());
}
