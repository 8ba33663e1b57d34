//! The card of the puzzle of the day, with the streak.

use std::hash::Hash;

use macroquad::math::{Rect, vec2};

use crate::rules::{Position, Rules};
use crate::screens::data::Data;
use crate::study::Puzzle;
use crate::study::task::puzzle_id;
use crate::ui::board::diagram::{diagram_of, with_tick};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::page::{Button, Card, Row};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{GOLD, LIGHT, SMALL};

const SIDE: f32 = 104.0;

pub fn card(data: &Data, control: impl Hash + 'static) -> Row {
    let (words, progress, today) = (&data.words, data.progress(), data.today());
    let Some(puzzle) = Puzzle::get(Puzzle::of_day(today)) else {
        let button = Button::new(None, words.get(Key::Loading), control).enabled(false);
        return Card::new(diagram_of(&Position::new(Rules::default())), SIDE, button).row();
    };
    let solved = progress.solved(&puzzle_id(&puzzle)).filter(|_| progress.has_solved_day(today));
    let streak = progress.streak(today);
    let state = match solved {
        Some(solved) => words.solved(solved, Key::Solved),
        None => words.to_play(puzzle.position.side_to_move()),
    };
    let facts: Vec<String> =
        [state].into_iter().chain((streak > 0).then(|| words.count(Key::Streak, streak))).collect();
    let button = Button::new(None, words.get(Key::PuzzleOfTheDay), control);
    let board = with_tick(diagram_of(&puzzle.position), solved.is_some());
    let picture = move |canvas: &mut Canvas, rect: Rect| {
        board(canvas, rect);
        if streak > 0 {
            draw_streak(canvas, streak, rect);
        }
    };
    let button = button.detail(words.list(&facts));
    Card::new(Box::new(picture), SIDE, if solved.is_none() { button.prominent() } else { button })
        .row()
}

/// A flame and the number of days, on the picture's top edge.
fn draw_streak(canvas: &mut Canvas, days: usize, picture: Rect) {
    let number = canvas.words.number(days);
    let digits = 8.0 * number.chars().count() as f32;
    let tag = Rect::new(picture.x - 4.0, picture.y - 4.0, 24.0 + digits, 19.0);
    canvas.card(tag, 9.5, GOLD);
    canvas.paint(RoundedRect::new(tag, 9.5, LIGHT.text).outlined(0.8));
    canvas.icon(Icon::Flame, vec2(tag.x + 11.0, tag.center().y), 13.0, LIGHT.text);
    let middle = vec2(tag.x + 18.5 + digits / 2.0, tag.center().y);
    canvas.label(&number, Style::body(SMALL, LIGHT.text), middle);
}
