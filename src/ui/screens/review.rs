//! The table while a game is looked through, and its review fills in.

use macroquad::math::Vec2;

use super::play_on::{PlayOnSheet, play_on};
use super::share::ShareSheet;
use crate::adviser::{Answer, Topic};
use crate::engine::Score;
use crate::game::event::events_of_turn;
use crate::game::players::LONGEST_NAME;
use crate::game::players::Players;
use crate::game::session::Session;
use crate::record::Record;
use crate::rules::Turn;
use crate::study::{Review, Severity, TurningPoint, winners_moves};
use crate::ui::board::motion::Pace;
use crate::ui::data::Data;
use crate::ui::engine_client::Question;
use crate::ui::feedback;
use crate::ui::records::{names_of, players_of, record_of};
use crate::ui::screen::{Effect, Input, Output, Screen};
use crate::ui::table::draw::draw;
use crate::ui::table::graph::{Cursor, Graph, index_at};
use crate::ui::table::moves::ShowTurns;
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::{Prompt, Tool, shortened};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::{Direction, KeyPress};
use crate::ui::toolkit::text::{Icon, Key, Translations};
use crate::ui::wording::move_number;

/// White's expectation beyond which he stands better, and below one less which Black does.
const BETTER: f32 = 0.62;

pub struct ReviewScreen {
    pub record: Record,
    players: Players,
    /// By side.
    names: [String; 2],
    /// A last turn that still owed a capture when the game ended.
    partial: Option<Turn>,
    review: Review,
    turning_points: Vec<TurningPoint>,
    /// How many turns are on the board.
    played: usize,
    table: Table,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Step(Direction),
    End(Direction),
    NextMistake,
    PlayOn,
    Share,
    Copy,
}

impl ReviewScreen {
    /// Opens at the final position.
    pub fn of_record(record: Record) -> ReviewScreen {
        ReviewScreen {
            players: players_of(&record),
            names: names_of(&record).map(|name| shortened(name, LONGEST_NAME)),
            partial: None,
            review: Review::new(&record.game),
            turning_points: Vec::new(),
            played: record.game.turns().len(),
            table: Table::default(),
            record,
        }
    }

    pub fn of_session(session: &Session) -> ReviewScreen {
        ReviewScreen {
            players: session.players(),
            partial: session.partial(),
            ..ReviewScreen::of_record(record_of(session))
        }
    }

    fn is_at_end(&self) -> bool {
        self.played == self.record.game.turns().len()
    }

    /// The mistake that was made in the position on the board.
    fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_points.iter().find(|point| point.index == self.played)
    }

    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let game = &self.record.game;
        match control {
            Control::Step(Direction::Backward) => self.played = self.played.saturating_sub(1),
            Control::Step(Direction::Forward) => {
                let Some(&turn) = game.turns().get(self.played) else { return Vec::new() };
                let events = events_of_turn(&game.positions()[self.played], None, turn);
                self.played += 1;
                return feedback::of_events(&events, Pace::Own, None, data);
            }
            Control::End(Direction::Backward) => self.played = 0,
            Control::End(Direction::Forward) => self.played = game.turns().len(),
            Control::NextMistake => {
                let later = self.turning_points.iter().find(|point| point.index > self.played);
                self.played =
                    later.or(self.turning_points.first()).map_or(self.played, |point| point.index);
            }
            Control::PlayOn if self.players.computer().is_some() => {
                return play_on(game.truncated(self.played), self.players, data);
            }
            Control::PlayOn => {
                return vec![Effect::Open(Box::new(PlayOnSheet(game.truncated(self.played))))];
            }
            Control::Share => {
                return vec![Effect::Open(Box::new(ShareSheet(Some(self.record.clone()))))];
            }
            Control::Copy => return vec![Output::Copy(self.record.to_string()).into()],
        }
        Vec::new()
    }

    fn prompt(&self, words: &Translations) -> Prompt {
        let game = &self.record.game;
        let (title, detail) =
            match (self.turning_point(), game.outcome().filter(|_| self.is_at_end())) {
                (_, Some(outcome)) => (
                    words.result(outcome, self.players, self.names.each_ref().map(String::as_str)),
                    words.cause(outcome, game.rules()),
                ),
                (Some(point), _) => {
                    let verdict = match point.severity {
                        Severity::Inaccuracy => Key::WasInaccuracy,
                        Severity::Mistake => Key::WasMistake,
                        Severity::Blunder => Key::WasBlunder,
                    };
                    let better = words.fill(Key::BetterWas, &[("turn", &point.better.to_string())]);
                    let detail = format!("{better} {}", words.reason(point.reason));
                    (words.fill(verdict, &[("turn", &point.played.to_string())]), detail)
                }
                (None, None) => {
                    let number = words.fill(
                        Key::MoveNumbered,
                        &[("n", &words.number(move_number(game, self.played)))],
                    );
                    let to_play = words.to_play(game.positions()[self.played].side_to_move());
                    (
                        words.list(&[number, to_play]),
                        standing(self.review.white_score(self.played), words),
                    )
                }
            };
        Prompt { title, detail, ..Prompt::default() }
    }

    fn graph(&self, words: &Translations) -> Graph {
        let (done, total) = self.review.progress();
        let progress = words
            .fill(Key::Analysing, &[("n", &words.number(done)), ("total", &words.number(total))]);
        Graph {
            shares: self.review.graph(),
            current: self.played,
            turning_points: self.turning_points.iter().map(|point| point.index).collect(),
            progress: if done < total { progress } else { String::new() },
        }
    }

    fn tools(&self) -> Vec<Tool> {
        let can_go_on = self.record.game.truncated(self.played).outcome().is_none();
        vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Left, Key::Previous, Control::Step(Direction::Backward))
                .enabled(self.played > 0),
            Tool::new(Icon::Right, Key::Next, Control::Step(Direction::Forward))
                .enabled(!self.is_at_end()),
            Tool::new(Icon::Skip, Key::Mistakes, Control::NextMistake)
                .enabled(!self.turning_points.is_empty()),
            Tool::new(Icon::Play, Key::TryAgain, Control::PlayOn)
                .enabled(can_go_on)
                .prominent(self.turning_point().is_some()),
            Tool::new(Icon::Share, Key::Share, Control::Share),
        ]
    }
}

fn moment(record: &Record, played: usize, partial: Option<Turn>) -> Moment<'_> {
    Moment {
        game: &record.game,
        played,
        partial: partial.filter(|_| played == record.game.turns().len()),
    }
}

fn standing(for_white: Option<Score>, words: &Translations) -> String {
    match for_white {
        None => String::new(),
        Some(Score::Win(turns)) => words.count(Key::WhiteWinsIn, winners_moves(turns) as usize),
        Some(Score::Loss(turns)) => words.count(Key::BlackWinsIn, winners_moves(turns) as usize),
        Some(score) if score.expectation() > BETTER => words.get(Key::WhiteBetter),
        Some(score) if score.expectation() < 1.0 - BETTER => words.get(Key::BlackBetter),
        Some(_) => words.get(Key::LevelGame),
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let mut effects = Vec::new();
        let before = moment(&self.record, self.played, self.partial);
        self.table.update(input, before, Access::Closed, &data.words, &mut effects);
        if let Some(ShowTurns(played)) = input.pressed() {
            self.played = played;
        }
        match (input, self.review.next_search()) {
            (Input::Drag(drag), _) if drag.handle.get::<Cursor>().is_some() => {
                self.played =
                    index_at(drag.handle_rect, drag.at.x, self.record.game.positions().len());
            }
            (
                &Input::Answer(Topic::Review(_), Answer::Turn(best, Some(score))),
                Some((index, _)),
            ) => {
                self.review.accept(index, best, score);
                self.turning_points = self.review.turning_points();
            }
            _ => effects
                .extend(input.pressed().into_iter().flat_map(|control| self.press(control, data))),
        }
        self.table.follow(moment(&self.record, self.played, self.partial), Pace::Own, data);
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let mut view =
            self.table.view(moment(&self.record, self.played, self.partial), false, data);
        view.seat(self.players, self.names.each_ref().map(String::as_str), words);
        view.caption = words.rules(self.record.game.rules());
        view.marks.advice = self.turning_point().map(|point| point.better);
        (view.prompt, view.graph, view.tools) =
            (self.prompt(words), Some(self.graph(words)), self.tools());
        view.show_engine_status(&data.engine, Key::Mistakes, words);
        self.table.add_messages(&mut view, words);
        for (way, arrow, key) in [
            (Direction::Backward, Vec2::NEG_X, KeyPress::Undo),
            (Direction::Forward, Vec2::X, KeyPress::Redo),
        ] {
            canvas.shortcut(KeyPress::Arrow(arrow), Action::new(Control::Step(way)));
            canvas.shortcut(key, Action::new(Control::Step(way)));
            canvas.shortcut(KeyPress::End(way), Action::new(Control::End(way)));
        }
        canvas.shortcut(KeyPress::Copy, Action::new(Control::Copy));
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question(&self, _data: &Data) -> Option<Question> {
        let (index, nodes) = self.review.next_search()?;
        let game = self.record.game.truncated(index);
        Some(Question { topic: Topic::Review(nodes), game, delay: 0.0 })
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.table.next_wake()
    }
}
