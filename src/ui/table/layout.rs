//! Shares the screen out among the parts of the table, in portrait or in landscape.

use macroquad::math::{Rect, Vec2, vec2};

use crate::rules::{Rules, Side};
use crate::ui::board::geometry::BoardGeometry;
use crate::ui::board::motion::Place;
use crate::ui::toolkit::gfx::shape::{inset, square};
use crate::ui::toolkit::scene::TOUCH_SIZE;

const LEAST_SEAT: f32 = 44.0;
const LEAST_PROMPT: f32 = 62.0;
const LEAST_TOOL: f32 = 50.0;
const LEAST_PANEL: f32 = 200.0;
const LEAST_GAP: f32 = 4.0;

/// What the table has to hold.
pub struct Needs {
    pub rules: Rules,
    pub near: Side,
    pub face_to_face: bool,
    /// By side, whether the seat has one.
    pub clocks: [bool; 2],
    pub graph: bool,
    pub tools: usize,
    pub text_scale: f32,
}

/// One player's part of the table.
#[derive(Clone, Copy)]
pub struct Seat {
    pub card: Rect,
    /// The tray of unplaced men.
    pub hand: Rect,
    /// A man of the player's colour, beside his name.
    pub token: Rect,
    pub name: Rect,
    /// The enemy men that this player has removed.
    pub captured: Rect,
    pub clock: Rect,
    pub upside_down: bool,
}

#[derive(Clone)]
pub struct Layout {
    pub board: BoardGeometry,
    /// By side.
    pub seats: [Seat; 2],
    pub prompt: Rect,
    pub tools: Vec<Rect>,
    pub graph: Option<Rect>,
    /// The list of turns, where there is room for one.
    pub moves: Option<Rect>,
    men_each: u8,
}

/// Hands out rows from the top of an area.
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
    /// Whichever arrangement gives the larger board.
    pub fn new(area: Rect, needs: &Needs) -> Layout {
        let area = inset(area, (area.size().min_element() * 0.018).clamp(4.0, 16.0));
        let (tall, wide) = (Layout::portrait(area, needs), Layout::landscape(area, needs));
        if tall.board.rect.w >= wide.board.rect.w { tall } else { wide }
    }

    fn portrait(area: Rect, needs: &Needs) -> Layout {
        let least_prompt = LEAST_PROMPT * needs.text_scale;
        let least_graph = if needs.graph { TOUCH_SIZE + LEAST_GAP } else { 0.0 };
        let least = 2.0 * LEAST_SEAT + least_prompt + LEAST_TOOL + least_graph + 4.0 * LEAST_GAP;
        let side = area.w.min(area.h - least).max(1.0);
        // Height that the board cannot use makes the rest roomier, up to a point.
        let roomiest = 2.0 * 18.0 + 34.0 + 14.0 + 4.0 * 8.0 + if needs.graph { 32.0 } else { 0.0 };
        let spare = area.h - least - side;
        let room = (spare / roomiest).clamp(0.0, 1.0);
        let width = side.max(area.w.min(360.0));
        let rest = Rect { x: area.center().x - width / 2.0, w: width, ..area };
        let mut column = Column { rest, gap: LEAST_GAP + 8.0 * room };

        let tools = column.take_from_bottom(LEAST_TOOL + 14.0 * room);
        column.rest.y += (spare - roomiest * room) * 0.6;
        let far = column.take(LEAST_SEAT + 18.0 * room);
        let board = Rect { x: area.center().x - side / 2.0, w: side, ..column.take(side) };
        let near = column.take(far.h);
        let graph = needs.graph.then(|| column.take(TOUCH_SIZE + 24.0 * room));
        let prompt = column.take(least_prompt + 34.0 * room);
        let seats = seats(needs, [far, near], None);
        Layout::of(needs, board, seats, prompt, tool_cells(tools, needs.tools, 1), graph, None)
    }

    fn landscape(area: Rect, needs: &Needs) -> Layout {
        let room = ((area.h - 310.0) / 330.0).clamp(0.0, 1.0);
        let (gap, tray_width) = (LEAST_GAP + 1.0 + 9.0 * room, 38.0 + 34.0 * room);
        let side = area.h.min(area.w - tray_width - LEAST_PANEL - 2.0 * gap).max(1.0);
        let panel_width = (area.w - tray_width - side - 2.0 * gap).min(360.0);
        let left = area.center().x - (tray_width + side + panel_width) / 2.0 - gap;
        let board = Rect::new(left + tray_width + gap, area.center().y - side / 2.0, side, side);
        let tray = |y| Rect::new(left, y, tray_width, (side - gap) / 2.0);
        let trays = [tray(board.y), tray(board.center().y + gap / 2.0)];

        let height = side.max(area.h.min(420.0));
        let rest =
            Rect::new(board.right() + gap, area.center().y - height / 2.0, panel_width, height);
        let mut column = Column { rest, gap };
        let rows = if panel_width < LEAST_TOOL * 1.15 * needs.tools as f32 { 2 } else { 1 };
        let tools = column.take_from_bottom((LEAST_TOOL + 14.0 * room) * rows as f32);
        // On the smallest screens the graph needs the room of the players' cards.
        let cramped = needs.graph && column.rest.h < 250.0;
        let seat = if cramped { 24.0 } else { LEAST_SEAT + 26.0 * room };
        let cards = [column.take(seat), column.take_from_bottom(seat)];
        let graph = needs.graph.then(|| column.take(TOUCH_SIZE + 60.0 * room));
        let roomy_prompt = 120.0 * needs.text_scale;
        let moves = (column.rest.h > roomy_prompt + 100.0)
            .then(|| column.take(column.rest.h - roomy_prompt - gap));
        let seats = seats(needs, cards, Some(trays));
        Layout::of(
            needs,
            board,
            seats,
            column.rest,
            tool_cells(tools, needs.tools, rows),
            graph,
            moves,
        )
    }

    fn of(
        needs: &Needs,
        board: Rect,
        seats: [Seat; 2],
        prompt: Rect,
        tools: Vec<Rect>,
        graph: Option<Rect>,
        moves: Option<Rect>,
    ) -> Layout {
        let board = BoardGeometry { rect: board, board: needs.rules.board() };
        Layout { board, seats, prompt, tools, graph, moves, men_each: needs.rules.men() }
    }

    /// The centre and radius of a man of `side` at `place`.
    pub fn locate(&self, side: Side, place: Place) -> (Vec2, f32) {
        match place {
            Place::Board(point) => (self.board.at(point), self.board.man_radius()),
            Place::Loose(at) => (at, self.board.man_radius()),
            Place::Hand(index) => {
                let seat = &self.seats[side as usize];
                let row = inset(seat.hand, seat.hand.size().min_element() * 0.13);
                slot(row, index, self.men_each, seat.upside_down)
            }
            Place::Captured(index) => {
                let seat = &self.seats[!side as usize];
                slot(seat.captured, index, self.men_each, seat.upside_down)
            }
        }
    }
}

/// One of `count` places along the length of `row`, which overlap if they must.
fn slot(row: Rect, index: u8, count: u8, reversed: bool) -> (Vec2, f32) {
    let (diameter, length) = (row.size().min_element(), row.size().max_element());
    let pitch = ((length - diameter) / f32::from(count - 1)).min(1.12 * diameter);
    let along = (diameter - length) / 2.0 + pitch * f32::from(index);
    let direction = if row.w >= row.h { Vec2::X } else { Vec2::Y };
    (row.center() + direction * if reversed { -along } else { along }, diameter / 2.0)
}

/// The seats by side, from the far and the near card. Without trays of their own, the unplaced
/// men lie at the left end of each card.
fn seats(needs: &Needs, cards: [Rect; 2], trays: Option<[Rect; 2]>) -> [Seat; 2] {
    Side::BOTH.map(|side| {
        let index = usize::from(side == needs.near);
        let card = cards[index];
        let inner = inset(card, (card.h * 0.09).min(6.0));
        let tray_width = if trays.is_some() { 0.0 } else { inner.w * 0.37 };
        let clock_width =
            if needs.clocks[side as usize] { (inner.h * 1.5).clamp(58.0, 84.0) } else { 0.0 };
        let diameter = (inner.h * if trays.is_some() { 0.62 } else { 0.4 }).max(14.0);
        let token =
            square(vec2(inner.x + tray_width + 6.0 + diameter / 2.0, inner.center().y), diameter);
        let words_left = token.right() + 0.3 * diameter;
        let words =
            Rect { x: words_left, w: inner.right() - clock_width - 4.0 - words_left, ..inner };
        let captured_height = if card.h < LEAST_SEAT { 0.0 } else { inner.h * 0.32 };
        let upside_down = needs.face_to_face && side != needs.near;
        let turn = |part: Rect| {
            let corner = 2.0 * card.center() - part.point() - part.size();
            if upside_down { Rect { x: corner.x, y: corner.y, ..part } } else { part }
        };
        Seat {
            card,
            hand: trays.map_or(turn(Rect { w: tray_width, ..inner }), |trays| trays[index]),
            token: turn(token),
            name: turn(Rect { h: words.h - captured_height, ..words }),
            captured: turn(Rect {
                y: words.bottom() - captured_height - 1.0,
                h: captured_height,
                ..words
            }),
            clock: turn(Rect { x: inner.right() - clock_width, w: clock_width, ..inner }),
            upside_down,
        }
    })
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
