//! Browses the first turns of the standard game, whose results the engine has exactly.

use super::drill::LineDrill;

use crate::adviser::{Answer, Topic};
use crate::record::{Record, read_turns};
use crate::rules::{Game, Rules, Turn};
use crate::screens::data::Data;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::learn::choice_rows::{self, Listing};
use crate::screens::learn::deepening::Deepening;
use crate::screens::screen::{Effect, Input, Question, Screen};
use crate::storage::lines::Line;
use crate::study::opening::{EXACT_TURNS, Opening};
use crate::ui::board::diagram::{diagram_of, marked_diagram};
use crate::ui::board::marks::Marks;
use crate::ui::table::engine_status::{EngineStatus, RetryEngine, engine_status_text};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::full_page::{self, Frame};
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::text::{Icon, Key, Translations};
use crate::ui::toolkit::typing::TITLE_LIMITS;

pub struct OpeningsPage {
    game: Game,
    /// How many turns were on the board before each step, which Back takes back.
    steps: Vec<usize>,
    /// The verdicts, and how many natural replies to each drawing turn lose.
    worths: Option<(Deepening, Vec<(Turn, u32)>)>,
    /// The player's line that ends here.
    line: Option<Line>,
    /// That line before its name was typed in.
    line_before: Option<Line>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Play(Turn),
    Named(Opening),
    TakeBack(usize),
    Name,
    Practise,
    Analyse,
}

fn name(opening: Opening) -> Key {
    match opening {
        Opening::Facing => Key::OpeningFacing,
        Opening::SideBySide => Key::OpeningSideBySide,
        Opening::Corners => Key::OpeningCorners,
        Opening::MillRace => Key::OpeningEarlyMill,
    }
}

fn after(game: &Game, turns: &[Turn]) -> Game {
    let mut game = game.clone();
    turns.iter().try_for_each(|&turn| game.try_play(turn)).ok();
    game
}

impl Default for OpeningsPage {
    fn default() -> OpeningsPage {
        OpeningsPage::at(Game::new(Rules::default()))
    }
}

impl OpeningsPage {
    pub fn at(game: Game) -> OpeningsPage {
        OpeningsPage { game, steps: Vec::new(), worths: None, line: None, line_before: None }
    }

    fn is_at_end(&self) -> bool {
        self.game.turns().len() >= EXACT_TURNS
    }

    fn show(&mut self, game: Game) -> Vec<Effect> {
        (self.game, self.worths) = (game, None);
        vec![Effect::ScrollToTop, Effect::Tell(Input::Refresh)]
    }

    fn play(&mut self, turns: &[Turn]) -> Vec<Effect> {
        self.steps.push(self.game.turns().len());
        self.show(after(&self.game, turns))
    }

    fn start_rows(&self, words: &Translations) -> Vec<Row> {
        let card = |opening: Opening| {
            let game = after(&self.game, &read_turns(opening.turns()).unwrap_or_default());
            let button = Button::new(None, words.get(name(opening)), Control::Named(opening));
            Card::new(diagram_of(game.position()), 76.0, button.detail(words.turns(game.turns())))
        };
        vec![
            Row::Text(words.get(Key::OpeningsHelp)),
            Row::Heading(words.get(Key::SampleOpenings)),
            Row::Grid(Opening::ALL.map(card).into()),
        ]
    }

    fn position_rows(&self, canvas: &Canvas) -> Vec<Row> {
        let (words, position) = (canvas.words, self.game.position());
        let board = marked_diagram(
            position,
            Marks { last: self.game.turns().last().copied(), ..Marks::default() },
        );
        let draw = move |canvas: &mut Canvas, rect: macroquad::math::Rect| {
            board(canvas, square(rect.center(), rect.size().min_element()))
        };
        let height = canvas.placement.area.h * if full_page::is_wide(canvas) { 0.55 } else { 0.3 };
        let named = self.line.as_ref().map_or("", |line| &line.name);
        let practise = Button::new(Icon::Repeat, words.get(Key::Practise), Control::Practise);
        vec![
            Row::Drawing { height, draw: Box::new(draw) },
            Row::Text(
                words.list(&[
                    words.turns(self.game.turns()),
                    words.to_play(position.side_to_move()),
                ]),
            ),
            Row::field(words.get(Key::LineName), named, TITLE_LIMITS, Control::Name),
            Row::Buttons(vec![
                practise.enabled(self.line.is_some()),
                Button::new(Icon::Analyse, words.get(Key::Analyse), Control::Analyse),
            ]),
        ]
    }

    fn move_rows(&self, data: &Data) -> Vec<Row> {
        let words = &data.words;
        match &self.worths {
            _ if self.is_at_end() => vec![Row::Text(words.get(Key::OpeningsEnd))],
            Some((verdicts, traps)) => choice_rows::rows(
                self.game.position(),
                verdicts,
                Listing::Opening(traps),
                Control::Play,
                words,
            ),
            None => {
                let status = engine_status_text(&data.engine, words)
                    .map_or(words.get(Key::Thinking), |it| it.0);
                let retry =
                    Button::new(Icon::Again, words.get(Key::EngineRetry), RetryEngine).row();
                let has_failed = matches!(data.engine, EngineStatus::Failed(_));
                [Row::Text(status)].into_iter().chain(has_failed.then_some(retry)).collect()
            }
        }
    }
}

impl Screen for OpeningsPage {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input, input.edited()) {
            (Input::Refresh, _) => {
                self.line = data.lines().into_iter().find(|it| it.game == self.game);
                self.line_before = self.line.clone();
            }
            (Input::Answer(_, Answer::Opening(verdicts, traps)), _) => {
                let mut deepening = Deepening::default();
                deepening.accept(self.game.position(), verdicts);
                self.worths = Some((deepening, traps.clone()));
            }
            // Wiping the name takes the typing back. Only its own list removes a line.
            (_, Some((Control::Name, name))) => {
                self.line = self.line_before.clone();
                if !name.trim().is_empty() {
                    self.line
                        .get_or_insert_with(|| Line::new(self.game.clone(), String::new()))
                        .name = name.trim().into();
                }
                data.put_line(self.game.turns(), self.line.clone());
            }
            _ => {}
        }
        match input.pressed() {
            Some(Control::Play(turn)) => self.play(&[turn]),
            Some(Control::Named(opening)) => {
                self.play(&read_turns(opening.turns()).unwrap_or_default())
            }
            Some(Control::TakeBack(turns)) => {
                self.steps.pop();
                self.show(self.game.truncated(turns))
            }
            Some(Control::Practise) => LineDrill::opening(self.line.clone()),
            Some(Control::Analyse) => AnalysisScreen::opening(
                &Record::new(self.game.clone()),
                self.game.turns().len(),
                data,
            ),
            Some(Control::Name) | None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let first = if self.game.turns().is_empty() {
            self.start_rows(&data.words)
        } else {
            self.position_rows(canvas)
        };
        let page = Page {
            title: data.words.get(Key::Openings),
            rows: vec![Row::Columns([first, self.move_rows(data)])],
        };
        canvas.scene.back = self.steps.last().map(|&turns| Action::new(Control::TakeBack(turns)));
        full_page::draw(canvas, &page, Frame::default());
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        (self.worths.is_none() && !self.is_at_end())
            .then(|| Question::new(Topic::Opening, &self.game))
    }
}
