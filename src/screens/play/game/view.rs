//! What the table shows and offers during a game. All of it follows from the game's state.

use super::control::Control;
use super::friend::FriendView;
use super::prompt::{prompt, with_clock};
use crate::game::command::Command;
use crate::game::links::owes_link;
use crate::game::players::Player;
use crate::game::players::Players;
use crate::game::session::Session;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::play::menu::MenuSheet;
use crate::screens::play::time::TimeSheet;
use crate::screens::screen::open;
use crate::screens::shared::game_summary::is_between_games;
use crate::ui::table::draw::draw;
use crate::ui::table::engine_status::EngineStatus;
use crate::ui::table::state::{Moment, Table};
use crate::ui::table::view::{Cover, Prompt, TableView, Tool};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key};

/// The seconds for which each of the computer's dots stands out.
pub const THINKING_BEAT: f64 = 0.3;

pub struct GameView<'a> {
    pub session: &'a Session,
    pub table: &'a Table,
    pub awaits_hint: bool,
    pub looks_back: Option<usize>,
    pub data: &'a Data,
}

/// What is on the board: the game as it stands, or as it stood after `looks_back` turns.
pub fn moment(session: &Session, looks_back: Option<usize>) -> Moment<'_> {
    match looks_back.filter(|&played| played < session.game().turns().len()) {
        Some(played) => Moment { game: session.game(), played, partial: None },
        None => Moment::latest(session.game(), session.partial()),
    }
}

impl GameView<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (session, words) = (self.session, &self.data.words);
        let takes_moves =
            session.may_move(session.side_at_screen()).is_ok() && self.looks_back.is_none();
        let mut view = self.table.view(
            moment(session, self.looks_back),
            takes_moves,
            self.data.table_look(),
            words,
        );
        view.mover = session.mover();
        view.caption = words.list(&[
            words.rules(session.game().rules()),
            words.time_control(session.time_control()),
        ]);
        self.seat(&mut view);
        view.cover = match canvas.placement.is_covered && session.is_timed() {
            _ if session.is_paused() => Cover::Paused(Action::new(Control::Give(Command::Resume))),
            true => Cover::MenHidden,
            false => Cover::None,
        };
        let friend = FriendView::of(session, self.data);
        view.tools = friend.as_ref().map_or_else(|| self.tools(), FriendView::tools);
        view.prompt = match self.looks_back {
            Some(_) => Prompt {
                title: words.get(Key::LookingBack),
                detail: words.get(Key::DoReturn),
                ..Prompt::default()
            },
            None => prompt(
                session,
                &view,
                self.table.instruction(moment(session, None), words),
                self.awaits_hint,
                words,
            ),
        };
        if let Some(friend) = friend {
            friend.add_presence(&mut view);
            if self.looks_back.is_none() {
                view.prompt = friend.prompt(std::mem::take(&mut view.prompt));
            }
        }
        if self.looks_back.is_none() {
            if is_between_games(session) && session.players() == Players::BOTH_LOCAL {
                view.prompt.note = words.get(Key::ColoursChanged);
            }
            let is_newcomer = !self.data.settings.knows_clock && session.friend().is_none();
            view.prompt = with_clock(std::mem::take(&mut view.prompt), session, is_newcomer, words);
        }
        view.show_engine_status(&self.data.engine, Key::Hint, words);
        self.table.add_messages(&mut view, words);
        self.add_shortcuts(canvas);
        draw(canvas, view);
    }

    fn seat(&self, view: &mut TableView) {
        let (session, data) = (self.session, self.data);
        view.is_turned = data.is_game_turned();
        view.seat(session.players(), Side::BOTH.map(|side| session.name(side)), &data.words);
        if session.is_watched() {
            for side in Side::BOTH.into_iter().filter(|&side| session.name(side).is_empty()) {
                view.players[side as usize].name = data.words.side(side);
            }
        }
        view.face_to_face = data.is_across(!view.near);
        let can_set_clock = self.allows(Command::SetTimeControl(session.time_control()));
        for (side, seat) in Side::BOTH.into_iter().zip(&mut view.players) {
            let opener = can_set_clock.then(|| Action::new(Control::SeatClock(side)));
            seat.clock = session.clock(side).map(|clock| (clock, opener));
            seat.score = session.score().map(|score| data.words.points(score[side as usize]));
            let is_computer = matches!(session.players()[side], Player::Computer(_));
            let thinks =
                is_computer && session.may_move(side).is_ok() && data.engine == EngineStatus::Ready;
            seat.thinking = thinks.then(|| (data.now / THINKING_BEAT % 3.0) as u8);
        }
    }

    fn allows(&self, command: Command) -> bool {
        self.session.check(self.session.side_at_screen(), command).is_ok()
    }

    fn tools(&self) -> Vec<Tool> {
        let (session, has_turns) = (self.session, !self.session.game().turns().is_empty());
        let command = |icon, label, command| {
            Tool::new(icon, label, Control::Give(command)).enabled(self.allows(command))
        };
        let send = (session.players().opponent() == Player::Friend).then(|| {
            // A link cannot carry a turn that still owes its capture.
            let is_whole = session.mover().is_none() || has_turns && session.partial().is_none();
            Tool::new(Icon::Link, Key::SendLink, Control::SendLink)
                .enabled(is_whole)
                .prominent(owes_link(session))
        });
        let mut tools = vec![
            Tool::new(Icon::Menu, Key::Menu, open::<MenuSheet>()),
            command(Icon::Undo, Key::Undo, Command::Undo),
        ];
        if session.mover().is_none() {
            tools.push(Tool::new(Icon::Chart, Key::Review, Control::Review).enabled(has_turns));
            tools.push(
                Tool::new(Icon::Again, Key::Rematch, Control::Rematch)
                    .prominent(!owes_link(session)),
            );
            tools.extend(send);
        } else {
            tools.push(command(Icon::Redo, Key::Redo, Command::Redo));
            tools.push(
                Tool::new(Icon::Hint, Key::Hint, Control::Hint)
                    .enabled(self.allows(Command::TakeHint)),
            );
            tools.push(send.unwrap_or_else(|| match session.is_timed() {
                true => command(Icon::Pause, Key::Pause, Command::Pause),
                false => Tool::new(Icon::Timer, Key::Clock, open::<TimeSheet>()),
            }));
        }
        tools
    }

    fn add_shortcuts(&self, canvas: &mut Canvas) {
        let pause = if self.session.is_paused() { Command::Resume } else { Command::Pause };
        for (key, command) in [
            (KeyPress::Undo, Command::Undo),
            (KeyPress::Redo, Command::Redo),
            (KeyPress::Character('p'), pause),
        ] {
            canvas.shortcut(key, Action::new(Control::Give(command)));
        }
        canvas.shortcut(KeyPress::Character('h'), Action::new(Control::Hint));
        if !self.session.game().turns().is_empty() {
            canvas.shortcut(KeyPress::Copy, Action::new(Control::Copy));
        }
        let escape = if self.table.selection().is_some() || self.looks_back.is_some() {
            Action::new(Control::Deselect)
        } else {
            Action::new(open::<MenuSheet>())
        };
        canvas.shortcut(KeyPress::Escape, escape);
    }
}
