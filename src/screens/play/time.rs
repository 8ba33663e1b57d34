//! The time control: of the next game, or of the one on the table.

use crate::game::clock::TimeControl;
use crate::game::command::Command;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Page, Row, step};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ClockOf {
    #[default]
    ThisGame,
    NextGame,
    NextWithFriend,
}

#[derive(Default)]
pub struct TimeSheet {
    pub clock: ClockOf,
    /// The player's choice so far. A running game gets it only once it is confirmed.
    chosen: Option<TimeControl>,
    /// The choices that the player has left for another kind, to return to.
    left: Vec<TimeControl>,
}

#[derive(Clone, Copy, Hash)]
struct Confirm;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Kind {
    PerTurn,
    PerGame,
    Days,
    Off,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Kind(Kind),
    Limit(Direction),
    Increment(Direction),
}

fn kind(time: TimeControl) -> Kind {
    match time {
        TimeControl::Off => Kind::Off,
        TimeControl::PerTurn(_) if time.is_slow() => Kind::Days,
        TimeControl::PerTurn(_) => Kind::PerTurn,
        TimeControl::PerGame { .. } => Kind::PerGame,
    }
}

/// What pressing `control` makes of `time`, if it changes it.
fn changed(time: TimeControl, control: Control) -> Option<TimeControl> {
    use TimeControl::{PerGame, PerTurn};
    let next = |offered: &[u32], seconds, way| step(offered, seconds, way, |seconds| seconds);
    Some(match (control, time) {
        (Control::Kind(chosen), _) if chosen == kind(time) => return None,
        (Control::Kind(Kind::PerTurn), _) => TimeControl::DEFAULT,
        (Control::Kind(Kind::PerGame), _) => TimeControl::DEFAULT_PER_GAME,
        (Control::Kind(Kind::Off), _) => TimeControl::Off,
        (Control::Kind(Kind::Days), _) => PerTurn(TimeControl::SLOW_LIMITS[1]),
        (Control::Limit(way), PerTurn(seconds)) if time.is_slow() => {
            PerTurn(next(&TimeControl::SLOW_LIMITS, seconds, way)?)
        }
        (Control::Limit(way), PerTurn(seconds)) => {
            PerTurn(next(&TimeControl::TURN_LIMITS, seconds, way)?)
        }
        (Control::Limit(way), PerGame { seconds, increment }) => {
            PerGame { seconds: next(&TimeControl::GAME_LIMITS, seconds, way)?, increment }
        }
        (Control::Increment(way), PerGame { seconds, increment }) => {
            PerGame { seconds, increment: next(&TimeControl::INCREMENTS, increment, way)? }
        }
        _ => return None,
    })
}

impl ClockOf {
    pub fn time(self, data: &Data) -> TimeControl {
        match (self, data.session()) {
            (ClockOf::ThisGame, Some(session)) => session.time_control(),
            (ClockOf::NextWithFriend, _) => data.settings.friend_time,
            _ => data.settings.time_control,
        }
    }

    pub fn sheet(self) -> Box<dyn Screen> {
        Box::new(TimeSheet { clock: self, ..TimeSheet::default() })
    }
}

impl Screen for TimeSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let old = self.chosen.unwrap_or(self.clock.time(data));
        if let (Some(Confirm), Some(session)) = (input.pressed(), data.session()) {
            return feedback::command_and_close(
                data,
                session.side_at_screen(),
                Command::SetTimeControl(old),
            );
        }
        let Some(mut time) = input.pressed().and_then(|control| changed(old, control)) else {
            return Vec::new();
        };
        if kind(time) != kind(old) {
            self.left.retain(|&left| kind(left) != kind(old));
            self.left.push(old);
            time = self.left.iter().copied().find(|&left| kind(left) == kind(time)).unwrap_or(time);
        }
        match self.clock {
            ClockOf::ThisGame => self.chosen = Some(time),
            ClockOf::NextGame => data.settings.time_control = time,
            ClockOf::NextWithFriend => data.settings.friend_time = time,
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, time) = (&data.words, self.chosen.unwrap_or(self.clock.time(data)));
        let stepper = |label, seconds, control: fn(Direction) -> Control| {
            Row::stepper(words.get(label), words.duration(seconds), control, |way| {
                changed(time, control(way)).is_some()
            })
        };
        let kinds = [
            (Key::PerTurn, Kind::PerTurn),
            (Key::WholeGame, Kind::PerGame),
            (Key::OverDays, Kind::Days),
            (Key::Off, Kind::Off),
        ];
        let kinds = kinds
            .into_iter()
            .filter(|it| it.1 != Kind::Days || self.clock == ClockOf::NextWithFriend);
        let mut rows = vec![
            Row::Text(words.get(match self.clock {
                ClockOf::ThisGame => Key::ClockThisGame,
                ClockOf::NextGame => Key::ClockHelp,
                ClockOf::NextWithFriend => Key::ClockWithFriend,
            })),
            Row::choice(
                words.get(Key::TimeLimit),
                kind(time),
                Control::Kind,
                kinds.map(|(key, kind)| (words.get(key), kind)),
            ),
        ];
        // Every kind takes the same room, so that the choice above stays under the finger.
        let steppers = match time {
            TimeControl::Off => vec![],
            TimeControl::PerTurn(seconds) => {
                vec![stepper(Key::TimePerTurn, seconds, Control::Limit)]
            }
            TimeControl::PerGame { seconds, increment } => {
                vec![
                    stepper(Key::TimePerPlayer, seconds, Control::Limit),
                    stepper(Key::Increment, increment, Control::Increment),
                ]
            }
        };
        rows.extend(steppers.into_iter().chain(std::iter::repeat_with(Row::blank)).take(2));
        let page = Page { title: words.get(Key::Clock), rows };
        if self.clock != ClockOf::ThisGame {
            return sheet::draw(canvas, &page);
        }
        let confirm = Button::new(Icon::Check, words.get(Key::SetClocks), Confirm).prominent();
        sheet::draw_with_footer(canvas, &page, confirm.enabled(time != self.clock.time(data)));
    }
}
