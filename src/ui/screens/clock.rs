//! The time control of the game on the table, and the stepper that chooses one.

use std::hash::Hash;

use crate::game::clock::TimeControl;
use crate::game::command::Command;
use crate::ui::data::Data;
use crate::ui::feedback;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Page, Row, step};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Key, Translations};

#[derive(Default)]
pub struct ClockSheet;

#[derive(Clone, Copy, Hash)]
struct Step(Direction);

pub fn next_time_control(control: TimeControl, way: Direction) -> Option<TimeControl> {
    step(&TimeControl::OFFERED, control, way, |control| control.seconds().unwrap_or(u32::MAX))
}

pub fn stepper<C: Hash + 'static>(
    words: &Translations,
    chosen: TimeControl,
    control: impl Fn(Direction) -> C,
) -> Row {
    let can_step = |way| next_time_control(chosen, way).is_some();
    Row::stepper(words.get(Key::TimePerTurn), words.time_control(chosen), control, can_step)
}

impl Screen for ClockSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let (Some(Step(way)), Some(session)) = (input.pressed(), data.session()) else {
            return Vec::new();
        };
        let control =
            next_time_control(session.time_control(), way).unwrap_or(session.time_control());
        feedback::command(data, session.side_at_screen(), Command::SetTimeControl(control))
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (Some(session), words) = (data.session(), &data.words) else { return };
        let rows = vec![
            Row::Text(words.get(Key::ClockThisGame)),
            stepper(words, session.time_control(), Step),
        ];
        sheet::draw(canvas, &Page { title: words.get(Key::Clock), rows });
    }
}
