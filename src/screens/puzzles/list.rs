//! The puzzles, by theme and difficulty.

use macroquad::math::Rect;

use super::daily;
use super::exercise::ExerciseScreen;
use crate::platform::Role;
use crate::screens::data::Data;
use crate::screens::learn::better_move::BetterMoveScreen;
use crate::screens::screen::{Effect, Input, Screen};
use crate::storage::progress::Solved;
use crate::study::puzzle_choice::Filter;
use crate::study::task::puzzle_id;
use crate::study::{Difficulty, Puzzle, Theme};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::page::{Button, Page, Picture, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{SMALL, TITLE};

#[derive(Default)]
pub struct PuzzlesSheet {
    /// With no difficulty chosen, puzzles follow the player's rating.
    difficulty: Option<Difficulty>,
    /// This list is cached, since making it reads every puzzle.
    puzzles: Vec<(Puzzle, Option<Solved>)>,
    mistakes_due: usize,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Daily,
    Mistakes,
    Start(Option<Theme>),
    Difficulty(Option<Difficulty>),
}

struct Tally {
    total: usize,
    solved: usize,
    /// How many of the solved puzzles needed help.
    with_help: usize,
}

impl Screen for PuzzlesSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            let with_state = |puzzle| {
                let solved = data.progress().solved(&puzzle_id(&puzzle));
                (puzzle, solved)
            };
            self.puzzles = Puzzle::all().map(with_state).collect();
            self.mistakes_due = data.due_mistakes().len();
        }
        match input.pressed() {
            Some(Control::Daily) => return ExerciseScreen::opening_daily(data),
            Some(Control::Mistakes) => {
                return BetterMoveScreen::next_due(None, data)
                    .map(Effect::Open)
                    .into_iter()
                    .collect();
            }
            Some(Control::Start(theme)) => {
                let filter = Filter { theme, difficulty: self.difficulty };
                return ExerciseScreen::opening_puzzles(filter, data);
            }
            Some(Control::Difficulty(difficulty)) => self.difficulty = difficulty,
            None => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let next = Button::new(Icon::Puzzle, words.get(Key::NextPuzzle), Control::Start(None));
        let difficulties = [None].into_iter().chain(Difficulty::ALL.map(Some));
        let mut rows = vec![
            self.figures(data),
            daily::card(data, Control::Daily),
            next.detail(words.difficulty(self.difficulty)).prominent().row(),
            Row::choice(
                words.get(Key::Difficulty),
                self.difficulty,
                Control::Difficulty,
                difficulties.map(|difficulty| (words.difficulty(difficulty), difficulty)),
            ),
            self.mistakes_row(data),
            Row::Heading(words.get(Key::Motifs)),
        ];
        rows.extend(Theme::ALL.map(|theme| self.theme_card(theme, data)));
        sheet::draw(canvas, &Page { title: words.get(Key::Puzzles), rows });
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        Some(data.until_date_check())
    }
}

impl PuzzlesSheet {
    fn tally(&self, filter: Filter) -> Tally {
        let states = self.puzzles.iter().filter(|it| filter.admits(&it.0)).map(|it| it.1);
        Tally {
            total: states.clone().count(),
            solved: states.clone().flatten().count(),
            with_help: states.filter(|&state| state == Some(Solved::WithHelp)).count(),
        }
    }

    fn mistakes_row(&self, data: &Data) -> Row {
        let words = &data.words;
        match self.mistakes_due {
            0 => Row::Text(words.get(Key::NoMistakesDue)),
            due => Button::new(Icon::Target, words.get(Key::YourMistakes), Control::Mistakes)
                .detail(words.count(Key::MistakesDue, due))
                .row(),
        }
    }

    /// The rating and the number solved, side by side.
    fn figures(&self, data: &Data) -> Row {
        let (words, tally) = (&data.words, self.tally(Filter::default()));
        let solved = words.number(format!("\u{2066}{} / {}\u{2069}", tally.solved, tally.total));
        let figures = [
            (words.number(data.progress().puzzle_rating()), words.get(Key::YourPuzzleRating)),
            (solved, words.get(Key::SolvedSoFar)),
        ];
        let draw = move |canvas: &mut Canvas, row: Rect| {
            let theme = canvas.theme;
            let w = row.w / 2.0 - 4.0;
            let texts = figures.each_ref().map(|(figure, name)| {
                [
                    (&**figure, Style::title(TITLE, theme.text).centred()),
                    (&**name, Style::body(SMALL, theme.soft_text).centred()),
                ]
            });
            let room = inset(Rect { w, ..row }, 4.0).size();
            let shrink = canvas.shared_shrink(texts.map(|texts| (texts, room)));
            for (index, (figure, name)) in figures.iter().enumerate() {
                let tile =
                    canvas.mirrored(Rect { x: row.x + (w + 8.0) * index as f32, w, ..row }, row);
                canvas.paint(RoundedRect::new(tile, 12.0, theme.border).outlined(1.0));
                canvas.shrunk_texts(&texts[index], inset(tile, 4.0), shrink);
                canvas.describe(Role::Text, format!("{name}: {figure}"), tile);
            }
        };
        Row::Drawing { height: 68.0, draw: Box::new(draw) }
    }

    fn theme_card(&self, theme: Theme, data: &Data) -> Row {
        let (words, (name, summary)) = (&data.words, data.words.theme(theme));
        let tally = self.tally(Filter { theme: Some(theme), difficulty: self.difficulty });
        let (solved, total) = (words.number(tally.solved), words.number(tally.total));
        let mut facts = vec![words.fill(Key::PuzzlesSolved, &[("n", &solved), ("total", &total)])];
        if tally.with_help > 0 {
            facts.push(words.fill(Key::WithHelp, &[("n", &words.number(tally.with_help))]));
        }
        let button = Button::new(None, name, Control::Start(Some(theme)))
            .detail(format!("{summary}\n{}", words.list(&facts)))
            .enabled(tally.total > 0);
        Row::badge(badge(theme, tally.solved as f32 / tally.total.max(1) as f32), button, None)
    }
}

/// The theme's sign, over a bar that shows the `share` of it that is solved.
fn badge(theme: Theme, share: f32) -> Picture {
    let icon = match theme {
        Theme::DoubleThreat => Icon::Zap,
        Theme::RunningMill => Icon::Repeat,
        Theme::Blockade => Icon::Lock,
        Theme::Sacrifice => Icon::Gift,
        Theme::RightCapture => Icon::Crosshair,
        Theme::Flying => Icon::Feather,
        Theme::SavingDraw => Icon::Shield,
    };
    Box::new(move |canvas, rect| {
        let colours = canvas.theme;
        canvas.plate(rect, 10.0, colours.card);
        canvas.icon(icon, Rect { h: rect.h - 10.0, ..rect }.center(), 27.0, colours.accent);
        let bar = Rect::new(rect.x + 9.0, rect.bottom() - 12.0, rect.w - 18.0, 4.0);
        canvas.paint(RoundedRect::new(bar, 2.0, colours.border));
        if share > 0.0 {
            let done = canvas.mirrored(Rect { w: (share * bar.w).max(bar.h), ..bar }, bar);
            canvas.paint(RoundedRect::new(done, 2.0, colours.accent));
        }
    })
}
