//! The table while a game is looked through, with the turns that changed its result.

mod control;
mod menu;
mod state;
mod view;

use control::Control;
use menu::ReviewMenuSheet;
use state::ReviewState;

use super::analysis::AnalysisScreen;
use super::better_move::BetterMoveScreen;
use crate::adviser::{Answer, Topic};
use crate::game::event::events_of_turn;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::record::Record;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Question, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::records::{players_of, record_of};
use crate::screens::shared::table_input::update_table;
use crate::storage::saved_game::SavedGame;
use crate::study::{Review, TurningPoint};
use crate::ui::board::motion::Pace;
use crate::ui::table::graph::{GraphCursor, index_at};
use crate::ui::table::state::{Access, Table};
use crate::ui::table::steps;
use crate::ui::toolkit::canvas::Canvas;

/// The seconds between the turns of a punishment.
const PUNISHMENT_PACE: f64 = 1.3;

pub struct ReviewScreen {
    pub state: ReviewState,
    /// Whether the game was played here, so that the local players' mistakes are their own.
    is_own_game: bool,
    /// The saved game that it shows, if it is one.
    game: Option<GameId>,
    table: Table,
}

impl ReviewScreen {
    /// Opens at the final position.
    pub fn of_record(record: Record) -> ReviewScreen {
        let state = ReviewState {
            players: players_of(&record),
            partial: None,
            review: Review::new(&record.game),
            turning_points: Vec::new(),
            replies: Default::default(),
            played: record.game.turns().len(),
            shows_last_turn: false,
            punishment: None,
            record,
        };
        ReviewScreen { state, is_own_game: false, game: None, table: Table::default() }
    }

    pub fn of_session(session: &Session) -> ReviewScreen {
        let mut screen = ReviewScreen::of_record(record_of(session));
        (screen.state.players, screen.state.partial) = (session.players(), session.partial());
        ReviewScreen { is_own_game: !session.is_watched(), game: Some(session.id()), ..screen }
    }

    pub fn of_saved(saved: &SavedGame) -> ReviewScreen {
        let screen = ReviewScreen::of_session(&saved.session);
        ReviewScreen { is_own_game: screen.is_own_game && !saved.is_imported, ..screen }
    }

    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let state = &mut self.state;
        let point = state.turning_point().copied();
        let was_playing_out = state.punishment.take().is_some();
        // At a mistake, analysis starts from the position before it, to try other moves.
        let played = point.map_or(state.played, |point| point.index);
        match (control, point) {
            (Control::Show(index), _) => state.show_turning_point(index),
            (Control::NextMistake, _) => {
                let has_changes = state.changes().next().is_some();
                let mut points: Vec<&TurningPoint> = state.changes().collect();
                points.extend(state.turning_points.iter().filter(|_| !has_changes));
                let later = points.iter().find(|point| point.index >= state.played);
                if let Some(index) = later.or(points.first()).map(|point| point.index) {
                    state.show_turning_point(index);
                }
            }
            (Control::ShowWhy, Some(point)) if !was_playing_out => {
                state.punishment = state.punishment_of(&point)
            }
            (Control::FindBetter, Some(point)) => {
                return vec![Effect::Open(Box::new(BetterMoveScreen::of_review(
                    state.mistake(&point),
                )))];
            }
            (Control::ShowWhy | Control::FindBetter, _) => {}
            (Control::Analyse, _) => {
                return AnalysisScreen::opening_game(self.game, &state.record, played, data);
            }
            (Control::Menu, _) => {
                let (record, game) =
                    (state.record.clone(), state.record.game.truncated(state.played));
                return vec![Effect::Open(Box::new(ReviewMenuSheet {
                    record,
                    players: state.players,
                    game,
                }))];
            }
            (Control::Copy, _) => return vec![Output::Copy(state.record.to_string()).into()],
        }
        Vec::new()
    }

    fn take_answer(&mut self, answer: &Answer, data: &mut Data) {
        let state = &mut self.state;
        match (answer, state.review.next_search(), state.turning_point().copied()) {
            (&Answer::Turn(best, Some(score)), Some((index, _)), _) => {
                state.review.accept(index, best, score);
                if state.review.next_search().is_some() {
                    return;
                }
                state.turning_points = state.review.turning_points();
                let is_own = |point: &&TurningPoint| {
                    self.is_own_game && state.players.is_local(state.side_of(point))
                };
                let own = state.changes().filter(is_own).map(|point| state.mistake(point));
                data.add_mistakes(own.collect());
            }
            (Answer::Verdicts(verdicts), _, Some(point)) => {
                state.replies.extend(verdicts.turns.first().map(|best| (point.index, best.clone())))
            }
            _ => {}
        }
    }

    /// The sounds of the last turn on the board.
    fn sounds(&self, pace: Pace, data: &Data) -> Vec<Effect> {
        let moment = self.state.moment();
        let (before, turn) =
            (&moment.game.positions()[moment.played - 1], moment.game.turns()[moment.played - 1]);
        feedback::of_events(&events_of_turn(before, None, turn), pace, None, data)
    }

    /// Advances the punishing line by `seconds`, and returns whether that played a turn.
    fn play_out(&mut self, seconds: f64) -> bool {
        let Some(line) = &mut self.state.punishment else { return false };
        line.until_next -= seconds;
        let is_due = line.until_next <= 0.0 && line.played < line.game.turns().len();
        if is_due {
            (line.played, line.until_next) = (line.played + 1, PUNISHMENT_PACE);
        }
        is_due
    }

    /// Steps through the game, or through the punishment, which then waits for the player.
    fn step(&mut self, input: &Input) -> bool {
        let (Input::Press(pressed), state) = (input, &mut self.state) else { return false };
        let (before, total) = (state.moment().played, state.moment().game.turns().len());
        let Some(wanted) = steps::wanted(pressed, before, total) else { return false };
        match &mut state.punishment {
            Some(line) if wanted >= state.played => {
                (line.played, line.until_next) = (wanted, f64::INFINITY)
            }
            _ => state.show(wanted),
        }
        wanted == before + 1
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let (_, mut effects) =
            update_table(&mut self.table, input, self.state.moment(), Access::Closed, &data.words);
        let mut pace = Pace::Own;
        match input {
            Input::Drag(drag) if drag.handle.get::<GraphCursor>().is_some() => {
                let count = self.state.record.game.positions().len();
                self.state.show(index_at(drag.handle_rect, drag.at.x, count));
            }
            Input::Answer(_, answer) => self.take_answer(answer, data),
            Input::Tick(seconds) if self.play_out(*seconds) => {
                pace = Pace::Watched;
                effects.extend(self.sounds(pace, data));
            }
            _ if self.step(input) => effects.extend(self.sounds(pace, data)),
            _ => effects
                .extend(input.pressed().into_iter().flat_map(|control| self.press(control, data))),
        }
        self.table.show(self.state.moment(), pace, data.table_look());
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        view::draw(&self.state, &self.table, data, canvas);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        let state = &self.state;
        let (topic, played) = match state.review.next_search() {
            Some((index, nodes)) => (Topic::Review(nodes), index),
            None => {
                state.turning_point().filter(|point| !state.replies.contains_key(&point.index))?;
                (Topic::Advice(None), state.played)
            }
        };
        let game = &state.record.game;
        let goes_on = game.positions()[played].outcome().is_none();
        goes_on.then(|| Question { played, ..Question::new(topic, game) })
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        let line =
            self.state.punishment.as_ref().filter(|line| line.played < line.game.turns().len());
        let next_turn = line.map(|line| line.until_next.max(0.0)).filter(|wait| wait.is_finite());
        self.table.next_wake().into_iter().chain(next_turn).reduce(f64::min)
    }
}
