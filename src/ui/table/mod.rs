//! The table: the board, the players' men and clocks, the prompt and the tools.
//!
//! A game, a lesson, a puzzle and a review all describe themselves as a [`TableView`].

pub mod board;
mod geometry;
mod graph;
mod layout;
pub mod marks;
pub mod men;
mod motion;
mod panel;
mod seats;

use macroquad::math::{Rect, Vec2};

pub use geometry::BoardGeometry;
pub use graph::{Graph, index_at};
pub use layout::{Layout, Needs};
pub use motion::{CAPTURE_DELAY, Motion, Place};
pub use panel::{Prompt, Tone, Tool};

use super::action::{Action, PlayAction};
use super::canvas::{Canvas, Style};
use super::gfx::shape::Slab;
use super::text::{Icon, Key};
use crate::game::clock::TurnClock;
use crate::platform::Role;
use crate::rules::{Game, Position, Side};
use marks::Marks;

pub struct TableView<'a> {
    /// The men as they stand, even in the middle of a turn.
    pub position: Position,
    /// The game whose turns are listed, and how many of them have been played on the board.
    pub record: (&'a Game, usize),
    pub marks: Marks,
    /// Whose turn it is, while the game goes on.
    pub mover: Option<Side>,
    /// By side.
    pub names: [String; 2],
    /// The side at the bottom.
    pub near: Side,
    pub face_to_face: bool,
    pub clock: Option<TurnClock>,
    pub prompt: Prompt,
    pub tools: Vec<Tool>,
    pub graph: Option<Graph>,
    pub cover: Cover,
}

/// What keeps the players from studying the board while the clock stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    None,
    MenHidden,
    Paused,
}

/// A man that follows the pointer.
#[derive(Clone, Copy)]
pub struct Drag {
    pub side: Side,
    pub from: Place,
    pub at: Vec2,
}

pub fn draw(
    canvas: &mut Canvas,
    view: &TableView,
    area: Rect,
    motion: &Motion,
    drag: Option<Drag>,
) {
    let needs = Needs {
        rules: *view.position.rules(),
        near: view.near,
        face_to_face: view.face_to_face,
        clocks: view.clock.is_some(),
        graph: view.graph.is_some(),
        tools: view.tools.len(),
        text_scale: canvas.text_scale(),
    };
    let layout = Layout::new(area, &needs);
    let open = view.cover == Cover::None;

    panel::prompt(canvas, view, &layout);
    board::draw(canvas, &layout.board, true);
    for side in [!view.near, view.near] {
        seats::draw(canvas, view, &layout.seats[side as usize], side);
    }
    if open {
        marks::draw_beneath_men(canvas, &layout.board, &view.marks);
    }
    men::draw_resting(canvas, view, &layout, motion, drag);
    if open {
        marks::draw_above_men(canvas, &layout.board, &view.marks, motion.arrivals());
        board::add_controls(canvas, view, &layout.board);
        layout.moves.iter().for_each(|&rect| panel::moves(canvas, view.record, rect));
    } else if view.cover == Cover::Paused {
        resume_button(canvas, layout.board.rect);
    }
    if let Some((graph, rect)) = view.graph.as_ref().zip(layout.graph) {
        graph::draw(canvas, graph, rect);
    }
    panel::tools(canvas, view, &layout.tools);
    if open {
        men::draw_moving(canvas, &layout, motion, drag);
    }
    canvas.scene.table = Some(layout);
}

fn resume_button(canvas: &mut Canvas, board: Rect) {
    let theme = canvas.theme;
    canvas.slab(Slab::new(board, board.w * board::CORNER, super::theme::shadow(0.45)));
    let size = Vec2::new((board.w * 0.7).min(240.0), 60.0);
    let corner = board.center() - size / 2.0;
    let button = Rect::new(corner.x, corner.y, size.x, size.y);
    canvas.card(button, 14.0, theme.accent);
    let label = canvas.words.get(Key::Resume);
    canvas.icon(Icon::Play, button.point() + size.y / 2.0, 22.0, theme.on_accent);
    let room = Rect { x: button.x + 48.0, w: button.w - 72.0, ..button };
    canvas.text(&label, Style::body(18.0, theme.on_accent).centred(), room);
    canvas.control(Action::Play(PlayAction::Resume), Role::Button, label, button, true);
}
