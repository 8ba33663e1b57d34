//! The table during a game: input becomes commands, and the game says what may be done.

mod control;
mod friend;
mod prompt;
mod view;

use crate::game::clock::TimeControl;
use control::Control;
use view::{GameView, THINKING_BEAT, moment};

use super::result::ResultSheet;
use super::time::TimeSheet;
use crate::adviser::{Answer, Topic};
use crate::game::command::{Command, Refusal};
use crate::game::notes::{new_phase, unusual_mill};
use crate::game::session::Session;
use crate::rules::{Point, Position};
use crate::screens::data::Data;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::online::send_invitation::send_link;
use crate::screens::screen::{Effect, Input, Output, Question, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::records::record_of;
use crate::screens::shared::start::rematch;
use crate::screens::shared::table_input::update_table;
use crate::study::Reason;
use crate::ui::board::motion::{CAPTURE_DELAY, Pace};
use crate::ui::table::engine_status::EngineStatus;
use crate::ui::table::moves::ShowTurns;
use crate::ui::table::state::{Access, Table};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::text::{Key, Translations};

/// The least time between a person's turn and the computer's, so that the eye can follow.
const COMPUTER_DELAY: f64 = 0.65;
/// The computer waits this long if there is a message to read, which its turn will clear.
const READING_DELAY: f64 = 2.0;

/// How long a finished game is left to be seen, before the result's sheet comes.
const RESULT_DELAY: f64 = 1.8;

/// The table explains the clock until so many turns of a timed game have been played.
const INTRODUCTION_TURNS: usize = 4;

#[derive(Default)]
pub struct PlayScreen {
    table: Table,
    /// The position for which a hint was asked, until the hint comes or the position changes.
    wants_hint: Option<Position>,
    /// How many turns are on the board, while the player looks back.
    looks_back: Option<usize>,
    /// The seconds until the result's sheet opens, if the player does nothing meanwhile.
    until_result: Option<f64>,
    /// Whether the game was still going on at the last update.
    was_on: bool,
}

fn access(session: &Session, words: &Translations) -> Access {
    match session.may_move(session.side_at_screen()) {
        Ok(()) => Access::Open,
        Err(Refusal::GameOver) => Access::Refused(words.get(Key::RefusedGameOver)),
        Err(Refusal::NotLocal) => Access::Refused(words.get(Key::Watching)),
        Err(Refusal::NotYourTurn) => Access::Refused(words.get(Key::RefusedNotYourTurn)),
        Err(_) => Access::Closed,
    }
}

impl PlayScreen {
    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let effect = match control {
            Control::Give(command) => {
                return feedback::command(data, session.side_at_screen(), command);
            }
            Control::Rematch => return rematch(data),
            Control::SeatClock(_) => Some(Effect::Open(Box::new(TimeSheet::default()))),
            Control::Review => Some(Effect::Open(Box::new(ReviewScreen::of_session(session)))),
            Control::SendLink => Some(send_link(session, data)),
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

    /// Starts or ends a look at an earlier position, and returns whether that consumed `input`.
    fn look_back(&mut self, input: &Input, session: &Session) -> bool {
        if let Some(ShowTurns(played)) = input.pressed() {
            self.looks_back = Some(played).filter(|&played| played < session.game().turns().len());
            return true;
        }
        // A tap on an earlier position returns to the present, and must not also play a man.
        let is_on_board =
            input.pressed::<Point>().is_some() || matches!(input, Input::Character(_));
        let returns = matches!(input, Input::Press(_) | Input::Character(_) | Input::Hidden);
        self.looks_back.take_if(|_| returns).is_some() && is_on_board
    }

    /// Opens the result's sheet, a while after the game has ended.
    fn await_result(&mut self, input: &Input, session: &Session) -> Option<Effect> {
        let has_ended =
            std::mem::replace(&mut self.was_on, session.mover().is_some()) && !self.was_on;
        self.until_result = match input {
            _ if self.was_on => None,
            _ if has_ended => Some(RESULT_DELAY),
            Input::Tick(seconds) => self.until_result.map(|left| left - seconds),
            // Any control cancels the result's sheet, but a stray tap on the board does not.
            Input::Press(_) if input.pressed::<Point>().is_none() => None,
            _ => self.until_result,
        };
        self.until_result
            .take_if(|left| *left <= 0.0)
            .map(|_| Effect::Open(Box::new(ResultSheet::default())))
    }

    fn take_answer(&mut self, topic: &Topic, answer: &Answer, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let (position, opponent) = (*session.game().position(), data.words.opponent_name(session));
        match (topic, answer) {
            (Topic::Play(_), &Answer::Turn(turn, _)) => {
                feedback::command(data, position.side_to_move(), Command::Play(turn))
            }
            (&Topic::DrawOffer(side), Answer::Draw { accepted: true }) => {
                feedback::command(data, side, Command::AcceptDraw)
            }
            (&Topic::DrawOffer(side), _) => {
                let mut effects = feedback::command(data, side, Command::DeclineDraw);
                effects.push(Effect::remark(
                    data.words.fill(Key::DrawDeclined, &[("name", &opponent)]),
                ));
                effects
            }
            (Topic::Advice(_), Answer::Verdicts(verdicts)) => {
                self.wants_hint = None;
                let Some(best) = verdicts.turns.first() else { return Vec::new() };
                self.table.show_hint(best.turn, Reason::of(&position, verdicts));
                feedback::command(data, position.side_to_move(), Command::TakeHint)
            }
            _ => Vec::new(),
        }
    }
}

impl Screen for PlayScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(session) = data.session() else { return Vec::new() };
        let (side, far_side) = (session.side_at_screen(), session.far_side());
        let (men_before, is_used) = (session.men(), self.look_back(input, session));
        let access = if is_used || self.looks_back.is_some() {
            Access::Closed
        } else {
            access(session, &data.words)
        };
        let shown = moment(session, self.looks_back);
        let (entered, mut effects) =
            update_table(&mut self.table, input, shown, access, &data.words);
        effects.extend(match (input, entered) {
            (_, Some(turn)) => feedback::command(data, side, Command::Play(turn)),
            (&Input::Tick(seconds), _) => {
                let events = data
                    .session_mut()
                    .map(|session| session.pass_time(seconds))
                    .unwrap_or_default();
                feedback::of_events(&events, Pace::Own, far_side, data)
            }
            (Input::Answer(topic, answer), _) => self.take_answer(topic, answer, data),
            // The game pauses when the player leaves, so that their clock stops.
            (Input::Hidden, _) => feedback::command(data, side, Command::Pause),
            (Input::Closed, _) => {
                data.set_game(None);
                Vec::new()
            }
            _ => input.pressed().map(|control| self.press(control, data)).unwrap_or_default(),
        });
        if let Some(session) = data.session() {
            let pace = if matches!(input, Input::Answer(..) | Input::FriendActed) {
                Pace::Watched
            } else {
                Pace::Own
            };
            // Looking back ends when the position changes, or when time is short.
            let is_urgent = session.clock_runs()
                && session.clock(side).is_some_and(|clock| clock.seconds_left() <= 5);
            self.looks_back.take_if(|&mut played| {
                session.men() != men_before || played >= session.game().turns().len() || is_urgent
            });
            self.table.show(moment(session, self.looks_back), pace, data.table_look());
            effects.extend(self.await_result(input, session));
            let may_hint = session.check(session.side_at_screen(), Command::TakeHint).is_ok();
            self.wants_hint.take_if(|men| *men != session.men() || !may_hint);
            let has_met_clock = session.game().turns().len() >= INTRODUCTION_TURNS
                && session.friend().is_none()
                && matches!(session.time_control(), TimeControl::PerTurn(_));
            data.settings.knows_clock |= has_met_clock;
        }
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        if let Some(session) = data.session() {
            GameView {
                session,
                table: &self.table,
                awaits_hint: self.wants_hint.is_some(),
                looks_back: self.looks_back,
                data,
            }
            .draw(canvas);
        }
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question<'a>(&'a self, data: &'a Data) -> Option<Question<'a>> {
        let session = data.session()?;
        let (game, computer) = (session.game(), session.players().computer());
        let (topic, delay) = match computer {
            Some((side, _)) if session.check(side, Command::AcceptDraw).is_ok() => {
                (Topic::DrawOffer(side), COMPUTER_DELAY)
            }
            _ if self.wants_hint.is_some() => (Topic::Advice(session.partial()), 0.0),
            Some((side, level)) if session.may_move(side).is_ok() => {
                let after_capture =
                    game.turns().last().is_some_and(|turn| !turn.captures().is_empty());
                let delay = match self.table.has_remark()
                    || unusual_mill(game).is_some()
                    || new_phase(game).is_some()
                {
                    true => READING_DELAY,
                    false if after_capture => COMPUTER_DELAY + CAPTURE_DELAY / 3.0,
                    false => COMPUTER_DELAY,
                };
                (Topic::Play(level), delay)
            }
            _ => return None,
        };
        Some(Question { delay, ..Question::new(topic, game) })
    }

    fn clock_runs(&self, data: &Data) -> bool {
        data.session().is_some_and(|it| it.clock_runs() && !it.time_control().is_slow())
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        let running = data.session().filter(|session| session.clock_runs());
        let second =
            running.and_then(|session| Some(session.clock(session.mover()?)?.until_next_second()));
        let thinks =
            self.question(data).is_some_and(|question| matches!(question.topic, Topic::Play(_)));
        let beat = (thinks && data.engine == EngineStatus::Ready && !data.reduced_motion())
            .then_some(THINKING_BEAT);
        let live = data.friend_game().and_then(|game| data.friends.live(game));
        let greeting = live.and_then(|live| live.greeting(data.now)).map(|(_, left)| left);
        [self.table.next_wake(), greeting, second, beat, self.until_result]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }
}
