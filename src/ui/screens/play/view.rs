//! What the table shows and offers during a game. All of it follows from the game's state.

use crate::game::command::Command;
use crate::game::links::owes_link;
use crate::game::notes::{ComingDraw, UnusualMill, coming_draw, unusual_mill};
use crate::game::players::Player;
use crate::game::session::Session;
use crate::rules::Side;
use crate::ui::data::Data;
use crate::ui::screen::open;
use crate::ui::screens::clock::ClockSheet;
use crate::ui::screens::menu::MenuSheet;
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Moment, Table};
use crate::ui::table::view::{Cover, Prompt, Tone, Tool};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// A command from the side at the screen.
    Give(Command),
    Hint,
    Deselect,
    Review,
    Rematch,
    SendLink,
    Copy,
    SeatClock(Side),
}

pub struct View<'a> {
    pub session: &'a Session,
    pub table: &'a Table,
    pub awaits_hint: bool,
    pub data: &'a Data,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (session, words) = (self.session, &self.data.words);
        let mut view = self.table.view(
            self.moment(),
            session.may_move(session.side_at_screen()).is_ok(),
            words,
        );
        view.seat(session.players(), words);
        view.face_to_face =
            self.data.settings.face_to_face && session.players().opponent() == Player::Local;
        let can_set_clock = self.allows(Command::SetTimeControl(session.time_control()));
        let opener = |side| can_set_clock.then(|| Action::new(Control::SeatClock(side)));
        view.clocks = Side::BOTH.map(|side| Some((session.clock(side)?, opener(side))));
        view.cover = match canvas.placement.is_covered && session.is_timed() {
            _ if session.is_paused() => Cover::Paused(Action::new(Control::Give(Command::Resume))),
            true => Cover::MenHidden,
            false => Cover::None,
        };
        (view.prompt, view.tools) = (self.prompt(), self.tools());
        view.show_engine_status(&self.data.engine, Key::Hint, words);
        self.table.add_messages(&mut view, words);
        self.add_shortcuts(canvas);
        draw(canvas, view);
    }

    fn moment(&self) -> Moment<'_> {
        Moment::latest(self.session.game(), self.session.partial())
    }

    fn allows(&self, command: Command) -> bool {
        self.session.check(self.session.side_at_screen(), command).is_ok()
    }

    fn prompt(&self) -> Prompt {
        let (session, words) = (self.session, &self.data.words);
        let (game, players) = (session.game(), session.players());
        if let Some(outcome) = game.outcome() {
            let title = words.result(outcome, players.computer().map(|(side, _)| side));
            return Prompt {
                title,
                detail: words.cause(outcome),
                note: String::new(),
                tone: Tone::Finale,
            };
        }
        let mover = game.position().side_to_move();
        let (to_play, thinks) = (words.to_play(mover), words.get(Key::ComputerThinks));
        let is_offering = session.draw_offer().is_some() && players.computer().is_some();
        let instruction = self.table.instruction(self.moment(), words);
        let (title, detail) = match (players[mover], players.opponent()) {
            _ if session.is_paused() => {
                return Prompt {
                    title: words.get(Key::Paused),
                    detail: to_play,
                    ..Prompt::default()
                };
            }
            _ if is_offering && session.partial().is_none() => (words.get(Key::OfferDraw), thinks),
            _ if self.awaits_hint => (words.get(Key::Hint), thinks),
            (Player::Computer(_), _) => (to_play, thinks),
            (Player::Friend, _) => (to_play, words.get(Key::DoSendLink)),
            (Player::Local, Player::Local) => (to_play, instruction),
            (Player::Local, _) => (words.get(Key::YourTurn), instruction),
        };
        let (note, tone) = match (unusual_mill(game), coming_draw(game)) {
            _ if session.partial().is_some() => (String::new(), Tone::Plain),
            (Some(UnusualMill::TookFromHand(side)), _) => {
                (words.by_side(side, Key::MillFromHandWhite, Key::MillFromHandBlack), Tone::Plain)
            }
            (Some(UnusualMill::AllProtected), _) => (words.get(Key::MillAllSafe), Tone::Plain),
            (None, Some(ComingDraw::Repetition)) => (words.get(Key::WarnRepetition), Tone::Warning),
            (None, Some(ComingDraw::MoveLimit(turns))) => {
                (words.count(Key::WarnMoveLimit, turns), Tone::Warning)
            }
            (None, None) => (String::new(), Tone::Plain),
        };
        Prompt { title, detail, note, tone }
    }

    fn tools(&self) -> Vec<Tool> {
        let (session, has_turns) = (self.session, !self.session.game().turns().is_empty());
        let command = |icon, label, command| {
            Tool::new(icon, label, Control::Give(command)).enabled(self.allows(command))
        };
        let send = (session.players().opponent() == Player::Friend).then(|| {
            // A turn that still owes its capture is in no link.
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
                false => Tool::new(Icon::Timer, Key::Clock, open::<ClockSheet>()),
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
        let escape = if self.table.has_selection() {
            Action::new(Control::Deselect)
        } else {
            Action::new(open::<MenuSheet>())
        };
        canvas.shortcut(KeyPress::Escape, escape);
    }
}
