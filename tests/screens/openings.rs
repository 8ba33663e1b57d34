//! The openings, and the lines that a player names and practises.

use super::driver::Driver;
use crate::platform::HostEvent;
use crate::ui::toolkit::events::KeyPress;

const DAY: f64 = 86_400.0;

fn with_line() -> Driver {
    let mut driver = Driver::pressing("Learn > Openings > The race for a mill > Name this line");
    driver.write("Race <1>");
    driver.relaunch();
    driver
}

#[test]
fn drawing_moves_come_in_the_order_of_their_traps() {
    let mut driver = Driver::pressing("Learn > Openings > Crossings face to face");
    driver.wait(1.0);
    let text = driver.screen_text();
    let count = |before: &str| before.rsplit(' ').next()?.parse().ok();
    let traps: Vec<u32> = text.split(" natural repl").map(|it| count(it).unwrap_or(0)).collect();
    assert!(traps[0] > 0 && traps.is_sorted_by(|a, b| a >= b), "{text}");
}

#[test]
fn a_line_comes_back_later_each_time_and_sooner_after_a_slip() {
    let mut driver = with_line();
    let mut waits = Vec::new();
    for has_slip in [false, false, true] {
        driver.press("Learn > Your lines");
        driver.expect("Race <1>\u{2069}. Practise it today");
        driver.press("Practise");
        if has_slip {
            driver.tap("a1");
            driver.expect("Your line has the marked move here.");
        }
        for point in ["d6", "b6"] {
            driver.tap(point);
            driver.wait(1.0);
        }
        let days = driver.app.data.lines()[0].days_left((driver.now * 1000.0) as u64);
        driver.relaunch();
        assert!(driver.app.data.due_lines().is_empty());
        driver.relaunch_after(days as f64 * DAY);
        waits.push(days);
    }
    assert!(waits[0] < waits[1] && waits[2] <= waits[0], "{waits:?}");
}

#[test]
fn lines_travel_in_a_backup_and_a_removed_one_can_be_brought_back() {
    let mut new = Driver::new();
    super::backups::restore(&mut new, &super::backups::back_up(&mut with_line()));
    super::backups::go_home(&mut new);
    new.press("Learn > Your lines > Remove the line");
    assert!(new.app.data.lines().is_empty());
    new.hear(HostEvent::Shown);
    new.press("Bring it back > \u{2068}Race > Name this line");
    (0..8).for_each(|_| new.key(KeyPress::Backspace));
    assert_eq!(new.app.data.lines()[0].name, "Race <1>");
}
