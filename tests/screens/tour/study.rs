//! The tour of a review and the analysis board. It starts and ends on the home screen.

use super::{Driver, Look, peek, visit};
use crate::ui::toolkit::events::{Direction, KeyPress};
use crate::ui::toolkit::text::Key::*;

pub fn review(driver: &mut Driver, look: Look) {
    driver.paste("[White \"Wilhelmina Wambugu\"]\nd6 f4 b6 b2 f6xf4 a4 d1 a1 a7 1-0");
    look(driver);
    driver.wait(0.1);
    look(driver);
    driver.key(KeyPress::End(Direction::Forward));
    driver.wait(1.0);
    look(driver);
    driver.choose(Mistakes);
    driver.choose(ShowWhy);
    driver.wait(2.0);
    look(driver);
    peek(driver, look, &[More]);
    visit(driver, look, &[AllMistakes, FindBetter]);
    driver.tap("f2");
    driver.wait(2.0);
    look(driver);
    visit(driver, look, &[Hint]);
    driver.tap("f6");
    driver.wait(2.0);
    look(driver);
    driver.back();
    driver.back();
}

pub fn analysis(driver: &mut Driver, look: Look) {
    driver.choose(Learn);
    peek(driver, look, &[YourLines, SavedAnalyses]);
    for step in [Analysis, Close, Openings, OpeningEarlyMill] {
        driver.choose(step);
        driver.wait(0.1);
        look(driver);
    }
    driver.choose(LineName);
    driver.write("The race");
    peek(driver, look, &[Practise]);
    driver.choose(Analyse);
    driver.play("f6");
    driver.choose(Previous);
    driver.wait(0.1);
    driver.play("b2");
    driver.wait(1.0);
    look(driver);
    driver.tap("f6");
    driver.wait(1.0);
    look(driver);
    driver.choose(Previous);
    peek(driver, look, &[AllMoves]);
    visit(driver, look, &[Notes]);
    driver.choose(Comment);
    driver.paste("Too slow: the mill on f6 cannot be stopped any more.");
    visit(driver, look, &[SignBad, Close, More]);
    peek(driver, look, &[InviteFriend]);
    visit(driver, look, &[SetUp, SetUpOptions, EmptyHands]);
    driver.back();
    look(driver);
    (0..4).for_each(|_| driver.back());
    peek(driver, look, &[YourLines, SavedAnalyses]);
    driver.back();
    for position in [
        "WW./.B./.W./.B..WB/B../.W./W.B w 0 0",
        "WW./.../B../B....W/W../.../..B w 0 0",
        "Variant: Twelve\nd6 {A crossing} f4",
    ] {
        driver.paste(position);
        driver.wait(0.1);
        look(driver);
        driver.back();
    }
}
