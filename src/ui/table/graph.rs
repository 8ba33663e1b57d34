//! The review's graph of who stood better.

use macroquad::math::{Rect, vec2};

use crate::platform::Role;
use crate::study::Severity;
use crate::ui::board::marks::severity_sign;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::scene::Handle;
use crate::ui::toolkit::theme::{GOLD, IVORY, SMALL, rgb};

pub struct Graph {
    /// White's expected score from 0 to 1 in each position, or `None` where it is not known yet.
    pub shares: Vec<Option<f32>>,
    pub current: usize,
    /// The position after each of the player's own mistakes, and how bad it was.
    pub mistakes: Vec<(usize, Severity)>,
    /// How far the analysis has come, while it runs.
    pub progress: String,
}

/// The handle by which the graph is dragged through the game.
#[derive(Clone, Copy, Hash)]
pub struct GraphCursor;

const MARGIN: f32 = 6.0;
const DOT: f32 = 7.0;
/// The area is filled in this many columns, so that a game of any length is cheap to draw.
const COLUMNS: usize = 160;

/// Returns which of `count` positions lies at `x` on a graph in `rect`.
pub fn index_at(rect: Rect, x: f32, count: usize) -> usize {
    let plot = inset(rect, MARGIN);
    (((x - plot.x) / plot.w).clamp(0.0, 1.0) * count.saturating_sub(1) as f32).round() as usize
}

pub fn draw(canvas: &mut Canvas, graph: &Graph, rect: Rect) {
    let (dark, pale, unknown) = (rgb(0x33261D), rgb(0xF1E4C8), rgb(0x8D7F6C));
    canvas.scene.handles.push(Handle { action: Action::new(GraphCursor), rect, is_slider: true });
    canvas.card(rect, 10.0, canvas.theme.card);
    let plot = inset(rect, MARGIN);
    let last = graph.shares.len().saturating_sub(1).max(1) as f32;
    let share_at = |place: f32| {
        let [before, after] =
            [place.floor(), place.ceil()].map(|at| *graph.shares.get(at as usize)?);
        Some(before? + (after? - before?) * place.fract())
    };
    let spot = |place: f32| {
        Some(vec2(plot.x + plot.w * place / last, plot.bottom() - plot.h * share_at(place)?))
    };
    canvas.paint(RoundedRect::new(plot, 0.0, dark));
    let width = plot.w / COLUMNS as f32;
    let mut previous = None;
    for column in 0..COLUMNS {
        let strip = Rect { x: plot.x + width * column as f32 - 0.5, w: width + 1.0, ..plot };
        let top = spot((column as f32 + 0.5) / COLUMNS as f32 * last);
        canvas.paint(match top {
            Some(top) => {
                RoundedRect::new(Rect { y: top.y, h: plot.bottom() - top.y, ..strip }, 0.0, pale)
            }
            None => RoundedRect::new(strip, 0.0, unknown),
        });
        if let Some((from, to)) = std::mem::replace(&mut previous, top).zip(top) {
            canvas.paint(RoundedRect::line(from, to, 2.0, pale));
        }
    }
    canvas.paint(RoundedRect::new(Rect { y: plot.center().y - 0.5, h: 1.0, ..plot }, 0.0, unknown));
    canvas.paint(RoundedRect::new(inset(plot, -0.5), 2.0, unknown).outlined(1.0));

    let x = plot.x + plot.w * graph.current as f32 / last;
    for (width, colour) in [(4.5, dark), (2.5, GOLD)] {
        canvas.paint(RoundedRect::line(vec2(x, plot.y), vec2(x, plot.bottom()), width, colour));
    }
    // The dots shrink until those of neighbouring mistakes are apart.
    let nearest = graph.mistakes.windows(2).map(|pair| pair[1].0 - pair[0].0).min();
    let radius = nearest.map_or(DOT, |turns| (turns as f32 * plot.w / last / 2.0).clamp(3.0, DOT));
    for &(index, severity) in &graph.mistakes {
        let Some(at) = spot(index as f32) else { continue };
        let at = vec2(at.x, at.y.max(plot.y + 3.0).min(plot.bottom() - 3.0));
        canvas.paint(RoundedRect::disc(at, radius, IVORY));
        canvas.paint(RoundedRect::disc(at, 0.78 * radius, severity_sign(severity).1));
    }
    if !graph.progress.is_empty() {
        let badge = Rect::new(plot.center().x - 90.0, plot.center().y - 12.0, 180.0, 24.0);
        canvas.plate(badge, 12.0, canvas.theme.card);
        canvas.text(
            &graph.progress,
            Style::body(SMALL, canvas.theme.text).centred(),
            inset(badge, 3.0),
        );
        canvas.describe(Role::Text, graph.progress.clone(), rect);
    }
}
