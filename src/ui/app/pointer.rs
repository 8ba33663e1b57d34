//! Taps, drags and scrolling, by mouse or by any number of fingers.

use macroquad::math::Vec2;

use super::{Activity, App};
use crate::game::entry::Gesture;
use crate::platform::Host;
use crate::rules::{Side, Turn};
use crate::ui::action::{Action, ReviewAction, Sheet};
use crate::ui::table::{Drag, Place, index_at};

/// How far a tap may wander, in dp.
const SLOP: f32 = 10.0;
/// Scrolling that is let go slows by a factor of e in this many seconds.
const COASTING: f32 = 0.3;
const SLOWEST_COAST: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// `None` is the mouse.
    pub finger: Option<u64>,
    pub phase: Phase,
    /// In physical pixels.
    pub at: Vec2,
}

#[derive(Clone, Copy)]
enum Grip {
    /// So far a tap.
    Still,
    /// It has wandered off with nothing in tow.
    Astray,
    Man(Side, Place),
    Sheet,
    Graph,
}

#[derive(Clone, Copy)]
struct Press {
    finger: Option<u64>,
    start: Vec2,
    at: Vec2,
    target: Option<Action>,
    grip: Grip,
    /// An uptime shortly past, and how far down the pointer was then.
    earlier: (f64, f32),
}

#[derive(Default)]
pub struct Pointers {
    presses: Vec<Press>,
    pub mouse: Option<Vec2>,
    /// In dp a second.
    scroll_speed: f32,
}

impl Pointers {
    /// Forgets the presses, which began on a screen that is gone.
    pub fn cancel(&mut self) {
        self.presses.clear();
        self.scroll_speed = 0.0;
    }

    pub fn is_coasting(&self) -> bool {
        self.scroll_speed != 0.0 && self.presses.is_empty()
    }

    pub fn pressed(&self) -> Option<Action> {
        self.presses.iter().find(|press| matches!(press.grip, Grip::Still))?.target
    }

    pub fn drag(&self) -> Option<Drag> {
        self.presses.iter().find_map(|press| match press.grip {
            Grip::Man(side, from) => Some(Drag { side, from, at: press.at }),
            _ => None,
        })
    }
}

impl App {
    pub(super) fn point(&mut self, host: &mut dyn Host, Pointer { finger, phase, at }: Pointer) {
        let at = at / self.scale();
        self.pointers.mouse = finger.is_none().then_some(at);
        let held = self.pointers.presses.iter().position(|press| press.finger == finger);
        let held = held.map(|index| self.pointers.presses.remove(index));
        match (phase, held) {
            (Phase::Down, _) => {
                self.keyboard.focus_shows = false;
                let on_graph = self
                    .scene
                    .table
                    .as_ref()
                    .and_then(|table| table.graph)
                    .is_some_and(|g| g.contains(at));
                let was_coasting =
                    std::mem::take(&mut self.pointers.scroll_speed).abs() > 10.0 * SLOWEST_COAST;
                let grip = match (on_graph, was_coasting) {
                    (true, _) => Grip::Graph,
                    (_, true) => Grip::Sheet,
                    _ => Grip::Still,
                };
                let (target, earlier) = (self.scene.hit(at), (self.uptime, at.y));
                let press =
                    self.follow(host, Press { finger, start: at, at, target, grip, earlier }, at);
                self.pointers.presses.push(press);
            }
            (Phase::Move, Some(press)) => {
                let press = self.follow(host, press, at);
                self.pointers.presses.push(press);
            }
            (Phase::Up, Some(press)) => {
                let press = self.follow(host, press, at);
                self.release(host, press);
            }
            _ => {}
        }
    }

    fn follow(&mut self, host: &mut dyn Host, mut press: Press, at: Vec2) -> Press {
        if matches!(press.grip, Grip::Still) && at.distance(press.start) > SLOP {
            press.grip = self.take_hold(&press);
        }
        match press.grip {
            Grip::Sheet => {
                self.scroll_by(press.at.y - at.y);
                let (then, y) = press.earlier;
                if self.uptime - then > 0.03 {
                    self.pointers.scroll_speed = (y - at.y) / (self.uptime - then) as f32;
                    press.earlier = (self.uptime, at.y);
                }
            }
            Grip::Graph => {
                if let Some(graph) = self.scene.table.as_ref().and_then(|table| table.graph) {
                    let index = index_at(graph, at.x, self.game_in_view().positions().len());
                    self.act(host, Action::Review(ReviewAction::Seek(index)));
                }
            }
            _ => {}
        }
        Press { at, ..press }
    }

    /// What a press that has begun to move takes with it.
    fn take_hold(&mut self, press: &Press) -> Grip {
        if self
            .scene
            .sheet
            .is_some_and(|sheet| sheet.max_scroll > 0.0 && sheet.card.contains(press.start))
        {
            return Grip::Sheet;
        }
        let position = *self.game_in_view().position();
        let mover = position.side_to_move();
        let from_tray = self
            .scene
            .table
            .as_ref()
            .is_some_and(|table| table.seats[mover as usize].hand.contains(press.start));
        let busy = self.pointers.drag().is_some();
        let entry = match &mut self.activity {
            Activity::Play if self.games.current.awaits_person() => &mut self.games.current.entry,
            Activity::Exercise(exercise) if exercise.awaits_learner() => &mut exercise.entry,
            _ => return Grip::Astray,
        };
        match (press.target, position.in_hand(mover)) {
            _ if busy || !entry.removable(&position).is_empty() => Grip::Astray,
            (Some(Action::Point(man)), _) if !position.destinations(man).is_empty() => {
                entry.selected = Some(man);
                Grip::Man(mover, Place::Board(man))
            }
            (None, in_hand @ 1..) if from_tray => {
                entry.selected = None;
                Grip::Man(mover, Place::Hand(in_hand - 1))
            }
            _ => Grip::Astray,
        }
    }

    fn release(&mut self, host: &mut dyn Host, press: Press) {
        let under = self.scene.hit(press.at);
        match (press.grip, press.target) {
            (Grip::Still, Some(action)) if self.scene.is_enabled(action) => self.tap(host, action),
            (Grip::Astray, Some(action)) if under == press.target => self.tap(host, action),
            // A man who cannot be dragged is told why.
            (Grip::Astray, Some(action @ Action::Point(point)))
                if self.position_in_view().owner(point)
                    == Some(self.game_in_view().position().side_to_move()) =>
            {
                self.tap(host, action);
            }
            (Grip::Still, None) => {
                let outside =
                    self.scene.sheet.is_some_and(|sheet| !sheet.card.contains(press.start));
                if outside && self.top_sheet() != Some(Sheet::Notice) {
                    self.close_sheets(host);
                }
            }
            (Grip::Man(side, from), _) => {
                match (from, under) {
                    (Place::Board(man), Some(Action::Point(to))) if man != to => {
                        self.enter(Gesture::Drop(Turn::slide(man, to)));
                    }
                    (Place::Hand(_), Some(Action::Point(to))) => {
                        self.enter(Gesture::Drop(Turn::place(to)))
                    }
                    _ => {}
                }
                self.settle(host);
                if !self.reduced_motion() {
                    self.motion.let_go(side, from, press.at);
                }
            }
            _ => {}
        }
    }

    fn tap(&mut self, host: &mut dyn Host, action: Action) {
        self.keyboard.focus = Some(action);
        self.act(host, action);
    }

    pub(super) fn scroll_by(&mut self, distance: f32) {
        let limit = self.scene.sheet.map_or(0.0, |sheet| sheet.max_scroll);
        let scroll = self.scroll_mut();
        *scroll = (scroll.min(limit) + distance).clamp(0.0, limit);
    }

    pub(super) fn coast(&mut self, seconds: f64) {
        if self.pointers.is_coasting() {
            let speed = self.pointers.scroll_speed;
            let slower = speed * (-seconds as f32 / COASTING).exp();
            let before = *self.scroll_mut();
            self.scroll_by((speed - slower) * COASTING);
            let stuck = seconds > 0.0 && before == *self.scroll_mut();
            let stops = stuck || slower.abs() < SLOWEST_COAST || self.reduced_motion();
            self.pointers.scroll_speed = if stops { 0.0 } else { slower };
        }
    }

    fn scroll_mut(&mut self) -> &mut f32 {
        match self.sheets.last_mut() {
            Some(open) if self.notices.is_empty() => &mut open.scroll,
            _ => &mut self.notice_scroll,
        }
    }
}
