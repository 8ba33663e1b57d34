//! What the board points out. Each mark has a shape of its own, so none depends on colour.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::geometry::BoardGeometry;
use super::worth::{self, WorthMark};
use crate::rules::{Point, PointSet, Position, Turn};
use crate::study::Severity;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, square};
use crate::ui::toolkit::text::Icon;
use crate::ui::toolkit::theme::{ADVICE, GOLD, IVORY, TARGET, THREAT, rgb, shadow, translucent};

#[derive(Clone, Default)]
pub struct Marks {
    pub selected: Option<Point>,
    pub targets: PointSet,
    pub removable: PointSet,
    pub last: Option<Turn>,
    /// The mills that the last turn closed.
    pub mills: Vec<PointSet>,
    pub advice: Option<Turn>,
    /// Men or points that a hint or a lesson speaks of.
    pub pointed_out: PointSet,
    pub worths: Vec<WorthMark>,
    /// What was wrong with the last turn.
    pub fault: Option<Severity>,
    /// The turn that a review prefers to the last one. It is drawn as advice is.
    pub better: Option<Turn>,
    /// Where a mistake is punished.
    pub weak: PointSet,
    /// The loser's men are marked if they cannot move, or if only two are left.
    pub blocked: PointSet,
    pub too_few: PointSet,
}

impl Marks {
    /// The marks for `turn`, which may still owe a capture, played in `before`.
    pub fn after(before: &Position, turn: Turn) -> Marks {
        let men = before.play_unchecked(turn).men(before.side_to_move());
        let board = before.rules().board();
        let mills = turn.to().into_iter().flat_map(|to| board.mills_through(to, men)).collect();
        Marks { last: Some(turn), mills, ..Marks::default() }
    }
}

pub fn draw_beneath_men(canvas: &mut Canvas, board: &BoardGeometry, marks: &Marks) {
    let radius = board.man_radius();
    if let Some((from, to)) = marks.last.and_then(|turn| turn.from().zip(turn.to())) {
        let (from, to) = (board.at(from), board.at(to));
        canvas.paint(RoundedRect::line(from, to, 0.42 * radius, translucent(IVORY, 0.4)));
        canvas.paint(
            RoundedRect::disc(from, 0.66 * radius, translucent(IVORY, 0.85))
                .outlined(0.11 * radius),
        );
    }
    for mill in &marks.mills {
        let (from, to) = ends(board, *mill);
        canvas.paint(
            RoundedRect::line(from, to, 1.1 * radius, translucent(GOLD, 0.7)).blurred(radius),
        );
        canvas.paint(RoundedRect::line(from, to, 0.42 * radius, canvas.materials.inlay));
        canvas.paint(RoundedRect::line(from, to, 0.3 * radius, GOLD));
        mill.iter().for_each(|point| ring(canvas, board.at(point), 1.17 * radius, radius, GOLD));
    }
    if let Some(point) = marks.selected {
        ring(canvas, board.at(point), 1.24 * radius, radius, TARGET);
    }
    for point in marks.targets.iter() {
        if marks.selected.is_some() {
            canvas.paint(RoundedRect::disc(board.at(point), 0.56 * radius, IVORY));
            canvas.paint(RoundedRect::disc(board.at(point), 0.46 * radius, TARGET));
        }
        // Every empty point is a target while placing, so those marks stay quiet.
        canvas.paint(RoundedRect::disc(board.at(point), 0.06 * board.step(), IVORY));
    }
}

/// `unsettled` are the points that a man is still gliding to or from.
pub fn draw_above_men(
    canvas: &mut Canvas,
    board: &BoardGeometry,
    marks: &Marks,
    unsettled: PointSet,
) {
    let radius = board.man_radius();
    if let Some(last) = marks.last {
        for point in (PointSet::from(last.to()) - unsettled).iter() {
            let centre = board.at(point) - Vec2::Y * 0.04 * radius;
            canvas.paint(RoundedRect::disc(centre, 0.24 * radius, shadow(0.75)));
            canvas.paint(RoundedRect::disc(centre, 0.18 * radius, GOLD));
        }
        let advised = PointSet::from(marks.advice.or(marks.better).and_then(Turn::to));
        for point in (last.captures() - unsettled - advised).iter() {
            cross(canvas, board.at(point), 0.42 * radius, THREAT);
        }
    }
    for point in marks.removable.iter() {
        ring(canvas, board.at(point), 1.2 * radius, radius, THREAT);
        // The cross is left out where a worth mark or a hint is drawn on the man.
        if marks.worths.is_empty() && marks.advice.is_none() {
            cross(canvas, board.at(point) - Vec2::Y * 0.04 * radius, 0.28 * radius, THREAT);
        }
    }
    for point in (marks.blocked | marks.too_few).iter() {
        ring(canvas, board.at(point), 1.2 * radius, radius, THREAT);
    }
    for centre in marks.blocked.iter().map(|point| board.at(point) - Vec2::Y * 0.04 * radius) {
        canvas.paint(RoundedRect::disc(centre, 0.62 * radius, THREAT));
        canvas.icon(Icon::Lock, centre, 0.8 * radius, IVORY);
    }
    for point in marks.pointed_out.iter() {
        ring(canvas, board.at(point), 1.2 * radius, radius, ADVICE);
    }
    for point in marks.weak.iter() {
        let frame = |grown: f32, colour| {
            RoundedRect::new(square(board.at(point), (2.3 + grown) * radius), 0.3 * radius, colour)
        };
        canvas.paint(frame(0.08, IVORY).outlined(0.19 * radius));
        canvas.paint(frame(0.0, THREAT).outlined(0.11 * radius));
    }
    if let Some(turn) = marks.advice.or(marks.better) {
        advice(canvas, board, turn);
    }
    let faulty = marks.last.and_then(Turn::to).filter(|&point| !unsettled.contains(point));
    if let Some((point, severity)) = faulty.zip(marks.fault) {
        let ((sign, colour), centre) = (severity_sign(severity), board.at(point));
        ring(canvas, centre, 1.2 * radius, radius, colour);
        let badge = centre + vec2(0.9, -0.9) * radius;
        canvas.paint(RoundedRect::disc(badge, 0.64 * radius, IVORY));
        canvas.paint(RoundedRect::disc(badge, 0.56 * radius, colour));
        canvas.label(sign, Style::body(0.7 * radius, IVORY), badge);
    }
    worth::draw(canvas, board, &marks.worths);
}

/// Returns the sign that records give such a turn, and a background colour for ivory text.
pub fn severity_sign(severity: Severity) -> (&'static str, Color) {
    match severity {
        Severity::Inaccuracy => ("?!", ADVICE),
        Severity::Doubtful => ("~", rgb(0x5C5650)),
        Severity::Mistake => ("?", rgb(0x9A4A00)),
        Severity::Blunder => ("??", THREAT),
    }
}

/// An arrow for a slide, a plus for a placement, and a cross for each capture.
fn advice(canvas: &mut Canvas, board: &BoardGeometry, turn: Turn) {
    let radius = board.man_radius();
    if let Some(to) = turn.to().map(|to| board.at(to)) {
        ring(canvas, to, 0.9 * radius, radius, ADVICE);
        let lines = match turn.from().map(|from| board.at(from)) {
            Some(from) => {
                let back = (from - to).normalize() * radius;
                let tip = to + 0.3 * back;
                let barb = |angle| (tip, tip + Vec2::from_angle(angle).rotate(back) * 0.7);
                vec![(from, tip), barb(0.6), barb(-0.6)]
            }
            None => [Vec2::X, Vec2::Y]
                .map(|arm| (to - 0.4 * radius * arm, to + 0.4 * radius * arm))
                .into(),
        };
        strokes(canvas, &lines, 0.2 * radius, ADVICE);
    }
    turn.captures().iter().for_each(|victim| cross(canvas, board.at(victim), 0.4 * radius, ADVICE));
}

fn ends(board: &BoardGeometry, line: PointSet) -> (Vec2, Vec2) {
    let order = |point: &Point| (point.file(), point.rank());
    let at = |end: Option<Point>| end.map_or(Vec2::ZERO, |point| board.at(point));
    (at(line.iter().min_by_key(order)), at(line.iter().max_by_key(order)))
}

fn ring(canvas: &mut Canvas, centre: Vec2, size: f32, man_radius: f32, colour: Color) {
    let edge = if colour == GOLD { canvas.materials.inlay } else { IVORY };
    canvas.paint(
        RoundedRect::disc(centre, size + 0.04 * man_radius, edge).outlined(0.23 * man_radius),
    );
    canvas.paint(RoundedRect::disc(centre, size, colour).outlined(0.15 * man_radius));
}

fn cross(canvas: &mut Canvas, centre: Vec2, reach: f32, colour: Color) {
    let arms = [vec2(reach, reach), vec2(reach, -reach)].map(|arm| (centre - arm, centre + arm));
    strokes(canvas, &arms, 0.5 * reach, colour);
}

/// Lines with a pale edge, which show on wood and on men of both colours.
fn strokes(canvas: &mut Canvas, lines: &[(Vec2, Vec2)], width: f32, colour: Color) {
    for (width, colour) in [(1.7 * width, IVORY), (width, colour)] {
        lines
            .iter()
            .for_each(|&(from, to)| canvas.paint(RoundedRect::line(from, to, width, colour)));
    }
}
