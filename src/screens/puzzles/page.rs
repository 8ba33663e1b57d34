//! The Puzzles tab: what is due today, the timed run, and the puzzles by theme and difficulty.

use super::daily;
use super::exercise::ExerciseScreen;
use super::run::RunScreen;
use super::themes::{self, Tally};
use crate::screens::data::Data;
use crate::screens::learn::better_move::BetterMoveScreen;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::bars;
use crate::screens::shared::start::play_computer;
use crate::screens::shared::tabs::{self, Tab};
use crate::study::puzzle::Difficulty;
use crate::study::puzzle_choice::Filter;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct PuzzlesPage {
    /// With no difficulty chosen, puzzles follow the player's rating.
    difficulty: Option<Difficulty>,
    tallies: Vec<Tally>,
    mistakes_due: usize,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Daily,
    Mistakes,
    PlayComputer,
    Run,
    Difficulty(Option<Difficulty>),
}

impl Screen for PuzzlesPage {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input, input.pressed()) {
            (_, Some(Control::Daily)) => return ExerciseScreen::opening_daily(data),
            (_, Some(Control::Mistakes)) => {
                return BetterMoveScreen::next_due(None, data)
                    .map(Effect::Open)
                    .into_iter()
                    .collect();
            }
            (_, Some(Control::PlayComputer)) => return play_computer(data),
            (_, Some(Control::Run)) => {
                return RunScreen::new(data).map(|it| Effect::Open(it)).into_iter().collect();
            }
            (_, Some(Control::Difficulty(difficulty))) => self.difficulty = difficulty,
            (Input::Refresh, _) => self.mistakes_due = data.due_mistakes().len(),
            _ => {
                return input
                    .pressed()
                    .map(|filter| ExerciseScreen::opening_puzzles(filter, data))
                    .unwrap_or_default();
            }
        }
        self.tallies = themes::tallies(self.difficulty, data);
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let theme_card = |tally: &Tally| {
            let counts =
                [("n", &*words.number(tally.solved)), ("total", &*words.number(tally.total))];
            let detail =
                |summary| format!("{summary}\n{}", words.fill(Key::PuzzlesSolved, &counts));
            themes::card(tally, [tally.solved, tally.total - tally.solved, 0], detail, words)
        };
        let rows = vec![
            Row::Columns([self.todays_rows(data), self.choice_rows(data)]),
            Row::Heading(words.get(Key::Motifs)),
            Row::Grid(self.tallies.iter().filter_map(theme_card).collect()),
        ];
        tabs::draw(canvas, Tab::Puzzles, &Page { title: words.get(Key::Puzzles), rows });
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        Some(data.until_date_check())
    }
}

impl PuzzlesPage {
    fn todays_rows(&self, data: &Data) -> Vec<Row> {
        let words = &data.words;
        let button = |label, control| Button::new(None, words.get(label), control);
        let mistakes = match self.mistakes_due {
            0 => button(Key::YourMistakes, Control::PlayComputer)
                .detail(words.get(Key::NoMistakesDue)),
            due => button(Key::YourMistakes, Control::Mistakes)
                .detail(words.count(Key::MistakesDue, due)),
        };
        let best = words.fill(Key::RunBest, &[("n", &words.number(data.progress().best_run()))]);
        let run =
            button(Key::Run, Control::Run).detail(format!("{}\n{best}", words.get(Key::RunDetail)));
        vec![
            daily::card(data, Control::Daily),
            Card::badge(Emblem::coloured(Icon::Target, 0x9E1F2E).picture(), mistakes).row(),
            Card::badge(Emblem::coloured(Icon::Timer, 0x9C5A0A).picture(), run).row(),
        ]
    }

    fn choice_rows(&self, data: &Data) -> Vec<Row> {
        let (words, all) = (&data.words, self.tallies.first().copied().unwrap_or_default());
        let next = Button::new(
            Icon::Puzzle,
            words.get(Key::NextPuzzle),
            Filter { theme: None, difficulty: self.difficulty },
        );
        let difficulties = [None].into_iter().chain(Difficulty::ALL.map(Some));
        let solved = words.number(format!("\u{2066}{} / {}\u{2069}", all.solved, all.total));
        vec![
            bars::figures(vec![
                [words.number(data.progress().puzzle_rating()), words.get(Key::PuzzleRating)],
                [solved, words.get(Key::SolvedSoFar)],
            ]),
            next.detail(words.difficulty(self.difficulty)).row(),
            Row::choice(
                words.get(Key::Difficulty),
                self.difficulty,
                Control::Difficulty,
                difficulties.map(|it| (words.difficulty(it), it)),
            ),
        ]
    }
}
