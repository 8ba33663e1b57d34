//! Shares the screen out among the parts of the table, in portrait or in landscape.

use macroquad::math::{Rect, Vec2, vec2};

use super::panel::PanelBody;
use super::view::TableView;
use crate::game::handicap::men_given;
use crate::rules::Side;
use crate::ui::board::geometry::{BoardGeometry, FRAME, STEPS_ACROSS};
use crate::ui::board::motion::Place;
use crate::ui::toolkit::gfx::shape::{inset, square};
use crate::ui::toolkit::scene::TOUCH_SIZE;

const LEAST_SEAT: f32 = 44.0;
/// A seat is only this tall when there is a panel, which needs the room more.
const SLIM_SEAT: f32 = 30.0;
/// A seat this tall has its captures beneath its name, and not beside it.
const TALL_SEAT: f32 = 62.0;
/// This height has room for a graph or three lines, and a row of buttons.
const TALL_PANEL: f32 = 132.0;
/// Beside the board of a large window, a graph may make the panel this tall, and the column this wide.
const GRAPH_PANEL: Vec2 = vec2(560.0, 250.0);
const WIDEST_COLUMN: f32 = 380.0;
const LEAST_PROMPT: f32 = 62.0;
const LEAST_STRIP: f32 = 34.0;
const LEAST_TOOL: f32 = 50.0;
const LEAST_COLUMN: f32 = 200.0;
const LEAST_GAP: f32 = 4.0;
/// The rack adds this many steps to the board's width, in portrait and in landscape.
const SLIM_RACK: f32 = 0.42;
const WIDE_RACK: f32 = 0.66;

/// One player's part of the table.
#[derive(Clone, Copy)]
pub struct Seat {
    pub card: Rect,
    /// The rack's groove for this player's unplaced men. `count` is where their number goes.
    pub hand: Rect,
    pub count: Rect,
    pub emblem: Rect,
    pub name: Rect,
    /// The enemy men that this player has removed.
    pub captured: Rect,
    pub clock: Rect,
    pub upside_down: bool,
}

#[derive(Clone)]
pub struct Layout {
    pub board: BoardGeometry,
    /// The board's left rim, widened to hold the unplaced men.
    pub rack: Rect,
    /// Indexed by side.
    pub seats: [Seat; 2],
    pub prompt: Rect,
    /// The far player has a prompt of their own when the two sit face to face.
    pub far_prompt: Option<Rect>,
    pub tools: Vec<Rect>,
    /// From the top of the table to its foot, as wide as the prompt.
    pub column: Rect,
    pub panel: Option<Rect>,
    /// The turns, where there is room: as a list on a wide screen, as a strip on a tall one.
    pub moves: Option<Rect>,
    pub strip: Option<Rect>,
    men_each: u8,
    men_given: [u8; 2],
}

/// Hands out rows from an area.
struct Column {
    rest: Rect,
    gap: f32,
}

impl Column {
    fn take(&mut self, height: f32) -> Rect {
        let row = Rect { h: height, ..self.rest };
        self.rest.y += height + self.gap;
        self.rest.h -= height + self.gap;
        row
    }

    fn take_from_bottom(&mut self, height: f32) -> Rect {
        self.rest.h -= height + self.gap;
        Rect { y: self.rest.bottom() + self.gap, h: height, ..self.rest }
    }
}

impl Layout {
    /// Chooses portrait or landscape, whichever gives the larger board.
    pub fn new(area: Rect, view: &TableView, text_scale: f32) -> Layout {
        let area = inset(area, ((area.size().min_element() - 280.0) * 0.035).clamp(3.0, 16.0));
        let (tall, wide) =
            (Layout::portrait(area, view, text_scale), Layout::landscape(area, view, text_scale));
        if tall.board.rect.w >= wide.board.rect.w { tall } else { wide }
    }

    /// For a picture: the seats and the board, with one line beneath them.
    pub fn still(area: Rect, view: &TableView) -> Layout {
        let mut column = Column { rest: inset(area, 12.0), gap: 8.0 };
        let side = column.rest.w / (1.0 + SLIM_RACK / STEPS_ACROSS);
        let (far, row, near) =
            (column.take(LEAST_SEAT), column.take(side), column.take(LEAST_SEAT));
        let board = Rect { x: row.right() - side, w: side, ..row };
        Layout { prompt: column.rest, ..Layout::of(view, board, SLIM_RACK, [far, near]) }
    }

    fn portrait(area: Rect, view: &TableView, text_scale: f32) -> Layout {
        let (widening, least_prompt) = (1.0 + SLIM_RACK / STEPS_ACROSS, LEAST_PROMPT * text_scale);
        let (prompts, panels) =
            (if view.face_to_face { 2.0 } else { 1.0 }, f32::from(view.panel.is_some()));
        let (seat, seat_growth) =
            if view.panel.is_some() { (SLIM_SEAT, 12.0) } else { (LEAST_SEAT, 32.0) };
        let panel_growth = panel_height(view).map_or(0.0, |height| height - TOUCH_SIZE);
        let mut least = 2.0 * seat + LEAST_TOOL + 3.0 * LEAST_GAP;
        least += prompts * (least_prompt + LEAST_GAP) + panels * (TOUCH_SIZE + LEAST_GAP);
        let wants_strip = view.lists_turns && !view.face_to_face;
        // During a game the strip of turns is left out if it would make the board small.
        let has_strip = wants_strip
            && (view.panel.is_some()
                || area.h - least - LEAST_STRIP - LEAST_GAP >= (area.w / widening).min(420.0));
        let strips = f32::from(has_strip);
        least += strips * (LEAST_STRIP + LEAST_GAP);
        let side = (area.w / widening).min(area.h - least).max(1.0);

        // Height that the board cannot use makes the rest roomier, up to a point.
        let gaps = 3.0 + prompts + panels + strips;
        let roomiest =
            2.0 * seat_growth + 16.0 + prompts * 50.0 + panel_growth + strips * 14.0 + gaps * 10.0;
        let spare = area.h - least - side;
        let room = (spare / roomiest).clamp(0.0, 1.0);
        let width = (side * widening).max(area.w.min(360.0));
        let margin = (spare - roomiest * room) / 2.0;
        let rest =
            Rect::new(area.center().x - width / 2.0, area.y + margin, width, area.h - 2.0 * margin);
        let mut column = Column { rest, gap: LEAST_GAP + 10.0 * room };

        let tools = column.take_from_bottom(LEAST_TOOL + 16.0 * room);
        let far_prompt = view.face_to_face.then(|| column.take(least_prompt + 50.0 * room));
        let strip = has_strip.then(|| column.take(LEAST_STRIP + 14.0 * room));
        let far = column.take(seat + seat_growth * room);
        let board = Rect {
            x: area.center().x + side * (widening / 2.0 - 1.0),
            w: side,
            ..column.take(side)
        };
        let near = column.take(far.h);
        let panel = panel_height(view).map(|_| column.take(TOUCH_SIZE + panel_growth * room));
        let (prompt, tools) = (column.rest, tool_cells(tools, view.tools.len(), 1));
        Layout {
            prompt,
            far_prompt,
            tools,
            panel,
            strip,
            column: rest,
            ..Layout::of(view, board, SLIM_RACK, [far, near])
        }
    }

    fn landscape(area: Rect, view: &TableView, text_scale: f32) -> Layout {
        let room = ((area.h - 310.0) / 330.0).clamp(0.0, 1.0);
        let (gap, widening) = (LEAST_GAP + 1.0 + 9.0 * room, 1.0 + WIDE_RACK / STEPS_ACROSS);
        // Taller cards have larger emblems and clocks, and must still hold a name.
        let least_column = LEAST_COLUMN + 60.0 * room;
        let side = area.h.min((area.w - least_column - 2.0 * gap) / widening).max(1.0);
        let has_graph =
            view.panel.as_ref().is_some_and(|it| matches!(it.body, Some(PanelBody::Graph(_))));
        let widest = if has_graph { GRAPH_PANEL.x } else { WIDEST_COLUMN };
        let column_width = (area.w - side * widening - 2.0 * gap).min(widest);
        let column_left = area.center().x + (side * widening - column_width) / 2.0 + gap;
        let board =
            Rect::new(column_left - 2.0 * gap - side, area.center().y - side / 2.0, side, side);

        let height = side.max(area.h.min(420.0));
        let rest = Rect::new(column_left, area.center().y - height / 2.0, column_width, height);
        let mut column = Column { rest, gap };
        let rows = if column_width < TOUCH_SIZE * view.tools.len() as f32 { 2 } else { 1 };
        let tools = column.take_from_bottom((LEAST_TOOL + 14.0 * room) * rows as f32);
        // On the smallest screens the players' cards shrink to make room for a second prompt.
        let seat = match view.panel {
            Some(_) => 28.0 + 16.0 * room,
            None if view.face_to_face && column.rest.h < 220.0 => 28.0,
            None => LEAST_SEAT + 4.0 + 28.0 * room,
        };
        let cards = [column.take(seat), column.take_from_bottom(seat)];
        let for_graph =
            f32::from(has_graph) * (height - 620.0).clamp(0.0, GRAPH_PANEL.y - TALL_PANEL);
        let panel = panel_height(view)
            .map(|most| column.take(TOUCH_SIZE + (most - TOUCH_SIZE) * room + for_graph));
        let far_prompt = view.face_to_face.then(|| column.take((column.rest.h - gap) / 2.0));
        let roomy_prompt = 116.0 * text_scale;
        let has_list =
            view.lists_turns && far_prompt.is_none() && column.rest.h > roomy_prompt + 70.0;
        let moves = has_list.then(|| column.take(column.rest.h - roomy_prompt - gap));
        let has_strip = view.lists_turns
            && !has_list
            && panel.is_some()
            && column.rest.h > LEAST_STRIP + gap + 90.0 * text_scale;
        let strip = has_strip.then(|| column.take(LEAST_STRIP));
        let (prompt, tools) = (column.rest, tool_cells(tools, view.tools.len(), rows));
        Layout {
            prompt,
            far_prompt,
            tools,
            panel,
            moves,
            strip,
            column: rest,
            ..Layout::of(view, board, WIDE_RACK, cards)
        }
    }

    /// Places the board, a rack that adds `rack` steps to it, and the far and near seats' cards.
    fn of(view: &TableView, board: Rect, rack: f32, cards: [Rect; 2]) -> Layout {
        let board = BoardGeometry {
            rect: board,
            board: view.position.rules().board(),
            is_turned: view.is_turned,
        };
        let step = board.step();
        let rack = Rect { x: board.rect.x - rack * step, w: (rack + FRAME) * step, ..board.rect };
        Layout {
            board,
            rack,
            seats: Side::BOTH
                .map(|side| seat(view, side, cards[usize::from(side == view.near)], rack)),
            prompt: Rect::default(),
            far_prompt: None,
            tools: Vec::new(),
            column: Rect::default(),
            panel: None,
            moves: None,
            strip: None,
            men_each: view.position.rules().men(),
            men_given: men_given(view.record.0),
        }
    }

    /// Returns the centre and radius of a man at `place`. One given up as a handicap has radius 0.
    pub fn locate(&self, side: Side, place: Place) -> (Vec2, f32) {
        match place {
            Place::Board(point) => (self.board.at(point), self.board.man_radius()),
            Place::Loose(at) => (at, self.board.man_radius()),
            Place::Hand(index) => {
                // The men fill the groove from the end that is nearest to their player.
                let groove = self.seats[side as usize].hand;
                slot(
                    inset(groove, groove.w * 0.04),
                    index,
                    self.men_each,
                    groove.y > self.rack.center().y,
                )
            }
            Place::Captured(index) => {
                let (seat, given) = (&self.seats[!side as usize], self.men_given[side as usize]);
                let (centre, radius) = slot(
                    seat.captured,
                    index.saturating_sub(given),
                    self.men_each - 2,
                    seat.upside_down,
                );
                (centre, if index < given { 0.0 } else { radius })
            }
        }
    }
}

/// The preferred height of the panel, if any. It may shrink to the height of one control.
fn panel_height(view: &TableView) -> Option<f32> {
    view.panel.as_ref().map(|panel| if panel.body.is_some() { TALL_PANEL } else { TOUCH_SIZE })
}

/// Returns the centre and radius of one of `count` places along `row`, which may overlap.
fn slot(row: Rect, index: u8, count: u8, reversed: bool) -> (Vec2, f32) {
    let (diameter, length) = (row.size().min_element(), row.size().max_element());
    let pitch = ((length - diameter) / f32::from(count.max(2) - 1)).min(1.1 * diameter);
    let along = (diameter - length) / 2.0 + pitch * f32::from(index.min(count - 1));
    let direction = if row.w >= row.h { Vec2::X } else { Vec2::Y };
    (row.center() + direction * if reversed { -along } else { along }, diameter / 2.0)
}

fn seat(view: &TableView, side: Side, card: Rect, rack: Rect) -> Seat {
    let (is_far, player) = (side != view.near, &view.players[side as usize]);
    let lane = inset(rack, rack.w * 0.1);
    let count = Rect { y: lane.bottom() - lane.w * 0.9, h: lane.w * 0.85, ..lane };
    let top = rack.center().y + lane.w * 0.15;
    let hand = Rect { y: top, h: count.y - top, ..lane };
    let [count, hand] = [count, hand].map(|part| if is_far { opposite(part, rack) } else { part });

    let inner = inset(card, (card.h * 0.1).min(7.0));
    let emblem = square(inner.point() + inner.h / 2.0, inner.h.min(54.0));
    let clock_width = if player.clock.is_some() || player.thinking.is_some() {
        (inner.h * 1.5).min(card.w * 0.29).clamp(58.0, 88.0)
    } else {
        0.0
    };
    let clock = Rect { x: inner.right() - clock_width, w: clock_width, ..inner };
    let left = inner.x + inner.h + 6.0;
    let words = Rect { x: left, w: clock.x - 6.0 - left, ..inner };
    let man = inner.h.min(26.0);
    let (name, captured) = if card.h >= TALL_SEAT && words.w > 120.0 {
        (Rect { h: words.h - man, ..words }, Rect { y: words.bottom() - man, h: man, ..words })
    } else {
        // With too little room for a row, the captured men lie in one pile.
        let w = if words.w > 170.0 { words.w * 0.55 } else { man };
        (
            Rect { w: words.w - w - 2.0, ..words },
            Rect::new(words.right() - w, words.center().y - man / 2.0, w, man),
        )
    };
    let upside_down = view.face_to_face && is_far;
    let [emblem, name, captured, clock] = [emblem, name, captured, clock]
        .map(|part| if upside_down { opposite(part, card) } else { part });
    Seat { card, hand, count, emblem, name, captured, clock, upside_down }
}

/// Where `part` lies once `whole` is turned half round.
fn opposite(part: Rect, whole: Rect) -> Rect {
    part.offset(2.0 * (whole.center() - part.center()))
}

fn tool_cells(bar: Rect, count: usize, rows: usize) -> Vec<Rect> {
    let per_row = count.div_ceil(rows).max(1);
    let cell = |index: usize| {
        let (row, column) = (index / per_row, index % per_row);
        let size = bar.size() / vec2((count - row * per_row).min(per_row) as f32, rows as f32);
        Rect::new(bar.x + size.x * column as f32, bar.y + size.y * row as f32, size.x, size.y)
    };
    (0..count).map(cell).collect()
}
