//! Stepping through a game's turns, by tools, keys and the list of turns.

use macroquad::math::Vec2;

use super::moves::ShowTurns;
use super::view::Tool;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::{Direction, KeyPress};
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Clone, Copy, Hash)]
pub enum Navigate {
    Step(Direction),
    End(Direction),
}

/// Returns how many turns to show after `pressed`, or `None` if it is not a stepping control.
pub fn wanted(pressed: &Action, played: usize, total: usize) -> Option<usize> {
    let wanted = match pressed.get() {
        Some(Navigate::Step(Direction::Backward)) => played.saturating_sub(1),
        Some(Navigate::Step(Direction::Forward)) => played + 1,
        Some(Navigate::End(Direction::Backward)) => 0,
        Some(Navigate::End(Direction::Forward)) => total,
        None => pressed.get::<ShowTurns>()?.0,
    };
    Some(wanted.min(total))
}

pub fn tools(can_go_back: bool, can_go_on: bool) -> [Tool; 2] {
    [
        Tool::new(Icon::Left, Key::Previous, Navigate::Step(Direction::Backward))
            .enabled(can_go_back),
        Tool::new(Icon::Right, Key::Next, Navigate::Step(Direction::Forward)).enabled(can_go_on),
    ]
}

pub fn add_shortcuts(canvas: &mut Canvas) {
    for (way, arrow, key) in [
        (Direction::Backward, Vec2::NEG_X, KeyPress::Undo),
        (Direction::Forward, Vec2::X, KeyPress::Redo),
    ] {
        canvas.shortcut(KeyPress::Arrow(arrow), Action::new(Navigate::Step(way)));
        canvas.shortcut(key, Action::new(Navigate::Step(way)));
        canvas.shortcut(KeyPress::End(way), Action::new(Navigate::End(way)));
    }
}
