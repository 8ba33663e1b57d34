//! Marks what each move is worth. The shape gives the result, and is filled if that is proved.
//! Where only a lead is known, a tag shows that.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::geometry::BoardGeometry;
use crate::engine::{GameResult, Score, TurnVerdict};
use crate::rules::{Point, Position, Turn};
use crate::study::winners_moves;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, square};
use crate::ui::toolkit::text::{Key, Translations};
use crate::ui::toolkit::theme::{IVORY, TARGET, THREAT, rgb};

const SLATE: Color = rgb(0x3F4A5A);
const FEW_MARKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub result: GameResult,
    pub proved: bool,
    /// The most moves that the winner needs, where that is known.
    pub moves: Option<u32>,
    /// Where no result is known, the lead is shown in its place.
    pub lead: Option<i32>,
}

/// The mark lies on `point`, or beside it in the direction of `towards`.
#[derive(Clone, Copy)]
pub struct WorthMark {
    pub point: Point,
    pub towards: Option<Point>,
    pub worth: Worth,
}

impl Worth {
    pub fn of(verdict: &TurnVerdict) -> Worth {
        let (moves, lead) = match verdict.score {
            Score::Win(turns) | Score::Loss(turns) => (Some(winners_moves(turns)), None),
            Score::Estimate(lead) => (None, Some(lead).filter(|_| !verdict.has_result)),
        };
        Worth { result: verdict.result, proved: verdict.proved, moves, lead }
    }

    /// The result in one word.
    pub fn name(self, words: &Translations) -> String {
        words.get(match self.result {
            GameResult::Win => Key::WorthWins,
            GameResult::Draw => Key::WorthHolds,
            GameResult::Loss => Key::WorthLoses,
        })
    }

    pub fn text(self, words: &Translations) -> String {
        if let Some(lead) = self.lead {
            return words.fill(Key::WorthLead, &[("n", &signed(lead, words))]);
        }
        let worth = self.name(words);
        match self.moves {
            Some(moves) => words.count(Key::WorthWithin, moves as usize).replace("{worth}", &worth),
            None if self.proved => words.fill(Key::WorthProved, &[("worth", &worth)]),
            None => words.fill(Key::WorthJudged, &[("worth", &worth)]),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, centre: Vec2, radius: f32) {
        if let Some(lead) = self.lead {
            let (ink, tag) =
                (SLATE, Rect::new(-1.4 * radius, -0.72 * radius, 2.8 * radius, 1.44 * radius));
            canvas.paint(RoundedRect::new(tag.offset(centre), 0.5 * radius, IVORY));
            canvas.paint(
                RoundedRect::new(tag.offset(centre), 0.5 * radius, ink).outlined(0.08 * radius),
            );
            return canvas.label(
                &signed(lead, canvas.words),
                Style::body(1.05 * radius, ink),
                centre,
            );
        }
        let (colour, size, corner, turn) = match self.result {
            GameResult::Win => (TARGET, 1.05, 2.0, 0.0),
            GameResult::Draw => (SLATE, 0.88, 0.16, 0.0),
            GameResult::Loss => (THREAT, 0.88, 0.16, std::f32::consts::FRAC_PI_4),
        };
        let (ground, ink) = if self.proved { (colour, IVORY) } else { (IVORY, colour) };
        for (size, colour) in [(size + 0.05, ink), (size - 0.1, ground)] {
            let shape =
                RoundedRect::new(square(centre, 2.0 * size * radius), corner * radius, colour);
            canvas.paint(RoundedRect { direction: Vec2::from_angle(turn), ..shape });
        }
        if let Some(moves) = self.moves.filter(|&moves| moves < 100) {
            let size = radius * if moves < 10 { 1.2 } else { 0.98 };
            return canvas.label(&canvas.words.number(moves), Style::body(size, ink), centre);
        }
        let (across, apart) = (Vec2::X * 0.36 * radius, Vec2::Y * 0.2 * radius);
        let strokes: &[(Vec2, Vec2)] = match self.result {
            GameResult::Win => &[(centre, across), (centre, across.perp())],
            GameResult::Draw => &[(centre - apart, across), (centre + apart, across)],
            GameResult::Loss => &[(centre, across)],
        };
        for &(middle, arm) in strokes {
            canvas.paint(RoundedRect::line(middle - arm, middle + arm, 0.18 * radius, ink));
        }
    }
}

fn signed(lead: i32, words: &Translations) -> String {
    let sign = if lead >= 5 {
        "+"
    } else if lead <= -5 {
        "-"
    } else {
        ""
    };
    format!("\u{2066}{sign}{}\u{2069}", words.men(lead))
}

/// A mark for each thing that the player can do next, with the worth of the best turn that
/// starts so. `partial` is a turn that owes a capture, and `verdicts` have the best first.
pub fn marks(
    position: &Position,
    partial: Option<Turn>,
    selected: Option<Point>,
    verdicts: &[TurnVerdict],
) -> Vec<WorthMark> {
    let begun = partial.unwrap_or(Turn::REMOVAL);
    let (removable, flies) = (position.removable(begun), position.flies(position.side_to_move()));
    let places = |turn: Turn| match (turn.from(), turn.to()) {
        _ if !removable.is_empty() => {
            let goes_on =
                turn.step() == begun.step() && (begun.captures() - turn.captures()).is_empty();
            (turn.captures() & removable)
                .iter()
                .filter(|_| goes_on)
                .map(|man| (man, None))
                .collect()
        }
        (from, Some(to)) if from == selected => vec![(to, None)],
        (Some(from), to) if selected.is_none() => vec![(from, to.filter(|_| !flies))],
        _ => Vec::new(),
    };
    let mut marks: Vec<WorthMark> = Vec::new();
    for verdict in verdicts {
        for (point, towards) in places(verdict.turn) {
            if marks.iter().all(|mark| (mark.point, mark.towards) != (point, towards)) {
                marks.push(WorthMark { point, towards, worth: Worth::of(verdict) });
            }
        }
    }
    marks
}

/// Takes out the marks of the commonest kind, if they are so many that they would hide the others.
/// Returns one of them. Its best stay if they show a higher lead or a quicker win than the rest.
pub fn drop_common(marks: &mut Vec<WorthMark>) -> Option<Worth> {
    let kind = |worth: Worth| worth.lead.is_none().then_some(worth.result);
    let count = |worth: Worth| marks.iter().filter(|it| kind(it.worth) == kind(worth)).count();
    let common = marks.iter().map(|it| it.worth).max_by_key(|&it| count(it))?;
    (count(common) > FEW_MARKS && 2 * count(common) >= marks.len()).then_some(())?;
    let (mut place, mut proved, mut last_lead) = (0, true, None);
    marks.retain(|&WorthMark { worth, .. }| {
        let is_better = worth.lead > common.lead
            || worth.result == GameResult::Win && worth.moves != common.moves;
        place += usize::from(kind(worth) == kind(common));
        let is_near_top = place <= FEW_MARKS || worth.lead.is_some() && worth.lead == last_lead;
        let stays = kind(worth) != kind(common) || is_better && is_near_top;
        last_lead = if stays { worth.lead } else { last_lead };
        proved &= stays || worth.proved;
        stays
    });
    Some(Worth { proved, moves: None, ..common })
}

pub fn draw(canvas: &mut Canvas, board: &BoardGeometry, marks: &[WorthMark]) {
    let radius = 0.54 * board.man_radius();
    for mark in marks {
        let at = board.at(mark.point);
        let way = mark.towards.map_or(Vec2::ZERO, |to| (board.at(to) - at).normalize());
        mark.worth.draw(canvas, at + way * (board.man_radius() + 0.3 * radius), radius);
    }
}
