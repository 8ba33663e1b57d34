//! The table while a game is looked through, with the turns that changed its result.

mod control;
mod menu;
mod mistakes;
mod state;
mod view;

use control::Control;
use menu::ReviewMenuSheet;
use mistakes::MistakesSheet;
use state::{Playout, ReviewState};

use super::analysis::AnalysisScreen;
use super::better_move::BetterMoveScreen;
use crate::game::event::events_of_turn;
use crate::game::session::Session;
use crate::record::{FullLink, Record};
use crate::screens::data::Data;
use crate::screens::data::reviews::ReviewJob;
use crate::screens::screen::{Effect, Input, Output, Question, Reply, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::records::{players_of, record_of};
use crate::screens::shared::table_input::update_table;
use crate::storage::saved_game::SavedGame;
use crate::ui::board::motion::Pace;
use crate::ui::table::graph::{GraphCursor, index_at};
use crate::ui::table::state::{Access, Table};
use crate::ui::table::steps;
use crate::ui::toolkit::canvas::Canvas;

pub struct ReviewScreen {
    pub state: ReviewState,
    /// Whether the player has chosen what is on the board. Until then a finished review does.
    is_steered: bool,
    reply: Reply<Control>,
    table: Table,
}

impl ReviewScreen {
    /// Shows the final position until the review is finished.
    pub fn of_record(record: Record) -> ReviewScreen {
        let state = ReviewState {
            players: players_of(&record),
            partial: None,
            job: ReviewJob::new(record.game.clone()),
            played: record.game.turns().len(),
            shows_last_turn: false,
            playout: None,
            record,
        };
        ReviewScreen { state, is_steered: false, reply: Reply::default(), table: Table::default() }
    }

    /// Stays at the position that the sender had on the board.
    pub fn of_link(link: FullLink) -> ReviewScreen {
        let mut screen = ReviewScreen::of_record(link.record);
        screen.state.show(link.shown.min(screen.state.played));
        ReviewScreen { is_steered: true, ..screen }
    }

    pub fn of_session(session: &Session) -> ReviewScreen {
        ReviewScreen::of_saved(&SavedGame::new(session.clone(), 0))
    }

    pub fn of_saved(saved: &SavedGame) -> ReviewScreen {
        let mut screen = ReviewScreen::of_record(record_of(&saved.session));
        let state = &mut screen.state;
        (state.players, state.partial) = (saved.session.players(), saved.session.partial());
        state.job = ReviewJob::of_saved(saved);
        screen
    }

    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let state = &mut self.state;
        state.playout = None;
        self.is_steered |= matches!(control, Control::Show(_) | Control::NextMistake);
        match (control, state.turning_point()) {
            (Control::Show(index), _) => state.show_turning_point(index),
            (Control::NextMistake, _) => {
                if let Some(index) = state.next_point().map(|point| point.index) {
                    state.show_turning_point(index);
                }
            }
            (Control::AllMistakes, _) => {
                return vec![Effect::Open(Box::new(MistakesSheet::new(
                    state,
                    self.reply.clone(),
                    &data.words,
                )))];
            }
            (Control::ShowWhy, point) => {
                state.playout = point.and_then(|point| Playout::of(point, &state.record.game))
            }
            (Control::BackToGame, _) => {}
            (Control::FindBetter, _) => {
                let own = state.own_points().filter_map(|point| state.job.exercise(point));
                return BetterMoveScreen::of_review(own.collect())
                    .map(Effect::Open)
                    .into_iter()
                    .collect();
            }
            (Control::Analyse, point) => {
                // At a mistake, analysis starts from the position before it, to try other moves.
                let played = point.map_or(state.played, |point| point.index);
                return AnalysisScreen::opening_game(state.job.id, &state.record, played, data);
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

    /// Opens the story at the turn that decided the game, as soon as that is known.
    fn tell_story(&mut self) {
        if let Some(point) = self.state.first_point().filter(|_| !self.is_steered) {
            self.state.show_turning_point(point.index);
        }
    }

    /// The sounds of the last turn on the board.
    fn sounds(&self, pace: Pace, data: &Data) -> Vec<Effect> {
        let moment = self.state.moment();
        let (before, turn) =
            (&moment.game.positions()[moment.played - 1], moment.game.turns()[moment.played - 1]);
        feedback::of_events(&events_of_turn(before, None, turn), pace, None, data)
    }

    /// Advances the explaining line by `seconds`, and returns whether that played a turn.
    fn play_out(&mut self, seconds: f64) -> bool {
        let Some(line) = &mut self.state.playout else { return false };
        line.until_next -= seconds;
        let is_due = line.until_next <= 0.0 && !line.is_at_end();
        if is_due {
            (line.played, line.until_next) = (line.played + 1, line.pace());
        }
        is_due
    }

    /// Steps through the game, or through the explaining line, which then waits for the player.
    fn step(&mut self, input: &Input) -> bool {
        let (Input::Press(pressed), state) = (input, &mut self.state) else { return false };
        let (before, total) = (state.moment().played, state.moment().game.turns().len());
        let Some(wanted) = steps::wanted(pressed, before, total) else { return false };
        match &mut state.playout {
            Some(line) if wanted >= line.start => {
                (line.played, line.until_next) = (wanted, f64::INFINITY)
            }
            _ => state.show(wanted),
        }
        self.is_steered = true;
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
                self.is_steered = true;
            }
            Input::Answer(_, answer) => {
                data.advance_review(&mut self.state.job, answer);
                self.tell_story();
            }
            Input::Refresh => {
                data.catch_up_review(&mut self.state.job);
                self.tell_story();
                effects.extend(self.reply.take().into_iter().flat_map(|it| self.press(it, data)));
            }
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
        Some(Question::new(self.state.job.topic()?, &self.state.job.game))
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        let line = self.state.playout.as_ref().filter(|line| !line.is_at_end());
        let next_turn = line.map(|line| line.until_next.max(0.0)).filter(|wait| wait.is_finite());
        self.table.next_wake().into_iter().chain(next_turn).reduce(f64::min)
    }
}
