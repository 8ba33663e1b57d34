//! The table during a game: input becomes commands, and the game says what may be done.

mod view;

use super::clock::ClockSheet;
use super::review::ReviewScreen;
use super::start::show_new_game;
use crate::adviser::{Answer, Topic};
use crate::game::command::{Command, Refusal};
use crate::game::notes::unusual_mill;
use crate::game::players::Player;
use crate::game::session::Session;
use crate::rules::Position;
use crate::study::Reason;
use crate::ui::board::motion::{CAPTURE_DELAY, Pace};
use crate::ui::data::Data;
use crate::ui::engine_client::Question;
use crate::ui::feedback;
use crate::ui::records::{link_to, record_of};
use crate::ui::screen::{Effect, Input, Output, Screen};
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::Tone;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::text::{Key, Translations};
use view::{Control, View};

/// The least time between a person's turn and the computer's, so that the eye can follow.
const COMPUTER_DELAY: f64 = 0.65;
/// The same where there is a sentence to read, which the computer's turn will take away.
const READING_DELAY: f64 = 2.0;

#[derive(Default)]
pub struct PlayScreen {
    table: Table,
    /// The men for whom a hint has been asked, until it comes or they move.
    wants_hint: Option<Position>,
}

fn moment(session: &Session) -> Moment<'_> {
    Moment::latest(session.game(), session.partial())
}

fn access(session: &Session, words: &Translations) -> Access {
    match session.may_move(session.side_at_screen()) {
        Ok(()) => Access::Open,
        Err(Refusal::GameOver) => Access::Refused(words.get(Key::RefusedGameOver)),
        Err(Refusal::NotYourTurn) if session.players().opponent() == Player::Friend => {
            Access::Refused(words.get(Key::RefusedFriendsTurn))
        }
        Err(Refusal::NotYourTurn) => Access::Refused(words.get(Key::RefusedNotYourTurn)),
        Err(_) => Access::Closed,
    }
}

impl PlayScreen {
    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let link = || link_to(&record_of(session), data);
        let effect = match control {
            Control::Give(command) => {
                return feedback::command(data, session.side_at_screen(), command);
            }
            Control::Rematch => {
                let (finished, id) = (session.clone(), data.new_id());
                return show_new_game(finished.rematch(id), data);
            }
            Control::SeatClock(_) => Some(Effect::Open(Box::new(ClockSheet))),
            Control::Review => Some(Effect::Open(Box::new(ReviewScreen::of_session(session)))),
            Control::SendLink if data.abilities.share_sheet => Some(Output::Share(link()).into()),
            Control::SendLink => Some(Output::Copy(link()).into()),
            Control::Copy => Some(Output::Copy(record_of(session).to_string()).into()),
            Control::Hint => {
                self.wants_hint = Some(session.men());
                None
            }
            Control::Deselect => {
                self.table.deselect();
                None
            }
        };
        effect.into_iter().collect()
    }

    fn take_answer(&mut self, topic: Topic, answer: Answer, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let position = *session.game().position();
        match (topic, answer) {
            (Topic::Play(_), Answer::Turn(turn, _)) => {
                feedback::command(data, position.side_to_move(), Command::Play(turn))
            }
            (Topic::DrawOffer(side), Answer::Draw { accepted: true }) => {
                feedback::command(data, side, Command::AcceptDraw)
            }
            (Topic::DrawOffer(side), _) => {
                let mut effects = feedback::command(data, side, Command::DeclineDraw);
                self.table.remark(data.words.get(Key::DrawDeclined), Tone::Plain, &mut effects);
                effects
            }
            (Topic::Hint(_), Answer::Turn(turn, score)) => {
                self.wants_hint = None;
                self.table.show_hint(turn, score.map(|score| Reason::of(&position, turn, score)));
                feedback::command(data, position.side_to_move(), Command::TakeHint)
            }
            _ => Vec::new(),
        }
    }
}

impl Screen for PlayScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let (side, computer) = (session.side_at_screen(), session.players().computer());
        let mut effects = Vec::new();
        let entered = self.table.update(
            input,
            moment(session),
            access(session, &data.words),
            &data.words,
            &mut effects,
        );
        effects.extend(match (input, entered) {
            (_, Some(turn)) => feedback::command(data, side, Command::Play(turn)),
            (&Input::Tick(seconds), _) => {
                let events = data
                    .session_mut()
                    .map(|session| session.pass_time(seconds))
                    .unwrap_or_default();
                feedback::of_events(&events, Pace::Own, computer.map(|(side, _)| side), data)
            }
            (&Input::Answer(topic, answer), _) => self.take_answer(topic, answer, data),
            // A clock never runs on a player who is not there.
            (Input::Hidden, _) => feedback::command(data, side, Command::Pause),
            (Input::Closed, _) => {
                data.set_game(None);
                Vec::new()
            }
            _ => input.pressed().map(|control| self.press(control, data)).unwrap_or_default(),
        });
        if let Some(session) = data.session() {
            let pace = if matches!(input, Input::Answer(..)) { Pace::Watched } else { Pace::Own };
            self.table.follow(moment(session), pace, data);
            let may_hint = session.check(session.side_at_screen(), Command::TakeHint).is_ok();
            self.wants_hint.take_if(|men| *men != session.men() || !may_hint);
        }
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        if let Some(session) = data.session() {
            View { session, table: &self.table, awaits_hint: self.wants_hint.is_some(), data }
                .draw(canvas);
        }
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question(&self, data: &Data) -> Option<Question> {
        let session = data.session()?;
        let (game, computer) = (session.game(), session.players().computer());
        let (topic, delay) = match computer {
            Some((side, _)) if session.check(side, Command::AcceptDraw).is_ok() => {
                (Topic::DrawOffer(side), COMPUTER_DELAY)
            }
            _ if self.wants_hint.is_some() => (Topic::Hint(session.partial()), 0.0),
            Some((side, level)) if session.may_move(side).is_ok() => {
                let after_capture =
                    game.turns().last().is_some_and(|turn| !turn.captures().is_empty());
                let delay = match self.table.has_remark() || unusual_mill(game).is_some() {
                    true => READING_DELAY,
                    false if after_capture => COMPUTER_DELAY + CAPTURE_DELAY / 3.0,
                    false => COMPUTER_DELAY,
                };
                (Topic::Play(level), delay)
            }
            _ => return None,
        };
        Some(Question { topic, game: game.clone(), delay })
    }

    fn clock_runs(&self, data: &Data) -> bool {
        data.session().is_some_and(Session::clock_runs)
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        let running = data.session().filter(|session| session.clock_runs());
        let second =
            running.and_then(|session| Some(session.clock(session.mover()?)?.until_next_second()));
        self.table.next_wake().into_iter().chain(second).reduce(f64::min)
    }
}
