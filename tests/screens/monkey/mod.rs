//! A seeded monkey at two copies of the app, which share their files.
//!
//! `cargo xtask monkey` runs it for longer, and shows that it catches faults that are put back.

mod checks;

use checks::Snapshot;
use fastrand::Rng;
use macroquad::math::{Vec2, vec2};

use super::driver::Driver;
use crate::platform::HostEvent;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::events::{Direction, KeyPress, WindowEvent};
use crate::ui::toolkit::scene::Item;

const STEPS: usize = 500;

#[derive(Clone, Debug)]
enum Step {
    Tap(Vec2),
    DoubleTap(Vec2),
    Drag(Vec2, Vec2),
    Key(KeyPress),
    /// Enters a legal turn, so that games get somewhere.
    Move,
    Wait(f64),
    Host(HostEvent),
    Restart,
}

/// The middle of a control that has been scrolled into sight, or now and then any place at all.
fn place(driver: &mut Driver, random: &mut Rng) -> Vec2 {
    let scene = &driver.app.scene;
    // Otherwise the many points would take nearly every tap.
    let wants_point = random.u8(..4) == 0;
    let suits =
        |(_, item): &(&Action, &Item)| item.enabled && (wants_point || item.reach.is_none());
    let controls: Vec<&Item> =
        scene.controls().filter(suits).map(|(_, item)| item).take(30).collect();
    let Some(item) = random.choice(controls).filter(|_| random.u8(..10) > 0) else {
        return driver.size() * vec2(random.f32(), random.f32());
    };
    let (distance, centre) = (scene.distance_to_reveal(item), item.rect.center());
    driver.frame(vec![WindowEvent::Wheel(distance)]);
    (centre - Vec2::Y * distance) * driver.scale()
}

fn choose_step(driver: &mut Driver, random: &mut Rng) -> Step {
    use KeyPress::*;
    let keys = [
        Arrow(Vec2::Y),
        Tab(Direction::Forward),
        Enter,
        Space,
        Escape,
        Undo,
        Redo,
        Copy,
        Paste,
        Character('p'),
    ];
    let can_move = driver.shows("Menu | Undo")
        && !driver.shows("Looking back")
        && driver.session().may_move(driver.session().side_at_screen()).is_ok();
    if driver.app.window_state().field.is_some() && random.bool() {
        let letters =
            ['{', '}', '｛', '｝', '(', ';', '\\', '"', '\n', ' ', '?', '良', 'é', 'd', '6'];
        let text = (0..random.u8(..12)).map(|_| letters[random.usize(..letters.len())]).collect();
        return Step::Host(HostEvent::Edited(Some(text)));
    }
    match random.u8(..100) {
        0..45 if can_move => Step::Move,
        0..62 => Step::Tap(place(driver, random)),
        62..72 => Step::DoubleTap(place(driver, random)),
        72..74 => Step::Drag(place(driver, random), place(driver, random)),
        74..81 => Step::Key(keys[random.usize(..keys.len())]),
        81..89 => Step::Wait(random.f64().powi(4) * 70.0),
        89..95 => Step::Host(HostEvent::Back),
        95 => Step::Host(HostEvent::Hidden { at: driver.now }),
        96..98 => {
            Step::Host(if random.bool() { HostEvent::Shown } else { HostEvent::FilesChanged })
        }
        _ => Step::Restart,
    }
}

fn take(step: &Step, driver: &mut Driver, random: &mut Rng) {
    match *step {
        Step::Tap(at) => driver.tap_at(at),
        Step::DoubleTap(at) => {
            let before = checks::visible_state(driver);
            driver.tap_at(at);
            let between = checks::visible_state(driver);
            // No time passes between the taps, so that whatever changes is the second one's doing.
            driver.frame(super::driver::tap_events(at));
            checks::second_tap(&before, &between, &checks::visible_state(driver));
        }
        Step::Drag(from, to) => driver.drag(from, to),
        Step::Key(key) => driver.key(key),
        Step::Move => {
            let (position, begun) = (driver.game().position(), driver.session().partial());
            let taps: Vec<_> = match begun {
                Some(turn) => random
                    .choice(position.removable(turn).iter().collect::<Vec<_>>())
                    .into_iter()
                    .collect(),
                None => {
                    let turns = position.legal_turns();
                    let mill = turns
                        .iter()
                        .find(|&&turn| position.closes_mill(turn))
                        .filter(|_| random.bool());
                    let turn = mill.copied().unwrap_or(turns[random.usize(..turns.len())]);
                    turn.from()
                        .into_iter()
                        .chain(turn.to().or(turn.captures().iter().next()))
                        .collect()
                }
            };
            taps.iter().for_each(|point| driver.tap_at(driver.pixel_of(&point.to_string())));
        }
        Step::Wait(seconds) => drop(driver.wait(seconds)),
        Step::Host(ref event) => driver.hear(event.clone()),
        Step::Restart => driver.relaunch(),
    }
}

/// Returns how many games there are in the end, and how many of them are finished.
fn run(seed: u64) -> (usize, usize) {
    let mut random = Rng::with_seed(seed);
    let first = Driver::new();
    let mut copies = [first.another_copy(), first];
    copies.iter_mut().for_each(|copy| copy.host.exported = "d6 f4 b4".into());
    for number in 0..STEPS {
        if random.u8(..15) == 0 {
            copies[1].now = copies[0].now;
            copies.swap(0, 1);
        }
        let driver = &mut copies[0];
        let mut before = Snapshot::of(driver);
        // Usually the monkey pauses to look, which is checked as a step of its own.
        let pause = Step::Wait(if random.u8(..5) == 0 { 0.01 } else { 0.7 });
        for step in [Some(pause), None] {
            let step = step.unwrap_or_else(|| choose_step(driver, &mut random));
            let report =
                Report(format!("seed {seed}, step {number}: {step:?} on {}", driver.screen_text()));
            take(&step, driver, &mut random);
            let after = Snapshot::of(driver);
            checks::step(&before, &step, &after);
            checks::prompt(driver);
            before = after;
            drop(report);
        }
    }
    super::backups::moves_to_an_empty_device(&mut copies[0]);
    let counts =
        (copies[0].unfinished().len() + copies[0].finished_count(), copies[0].finished_count());
    super::full_disk::imports_only_what_fits(&mut copies[0], random.usize(..8));
    counts
}

/// Says where the monkey was, if a check fails.
struct Report(String);

impl Drop for Report {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.0);
        }
    }
}

#[test]
fn a_monkey_loses_no_game_and_finds_nothing_untrue() {
    let seeds = std::env::var("MERELS_MONKEY_SEEDS").map_or(12, |seeds| seeds.parse().unwrap());
    let counts: Vec<(usize, usize)> = (0..seeds).map(run).collect();
    let (games, finished) =
        counts.iter().fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
    println!("{seeds} seeds of {STEPS} steps: {games} games, {finished} of them finished");
    assert!(games > 2 * counts.len() && finished > 0, "the monkey must get somewhere");
}
