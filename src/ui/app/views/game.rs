//! The table during a game.

use crate::adviser::Topic;
use crate::game::session::{ComingDraw, Opponent};
use crate::ui::action::{Action, PlayAction, ReviewAction, Sheet, Transfer};
use crate::ui::app::App;
use crate::ui::table::{Cover, Prompt, TableView, Tone, Tool};
use crate::ui::text::{Icon, Key};

impl App {
    pub(super) fn game_view(&self) -> TableView<'_> {
        let session = &self.games.current;
        let mut view = self.plain_view(session.awaits_person());
        self.seat_against_computer(&mut view, session.opponent);
        if session.opponent == Opponent::ByLink {
            view.near = session.acting_side();
        }
        view.face_to_face = self.settings.face_to_face && session.opponent == Opponent::Person;
        view.clock = session.clock.limit.map(|_| session.clock);
        view.cover = match self.top_sheet() {
            _ if session.paused => Cover::Paused,
            Some(_) if session.is_timed() => Cover::MenHidden,
            _ => Cover::None,
        };
        view.prompt = self.game_prompt();
        view.tools = self.game_tools();
        view
    }

    /// Whether the player has moved in a game by link, and the friend has yet to hear of it.
    fn owes_link(&self) -> bool {
        let session = &self.games.current;
        let moved = session.game.turns().len() > session.turns_received;
        session.opponent == Opponent::ByLink && (moved || session.game.declared().is_some())
    }

    fn game_prompt(&self) -> Prompt {
        let (session, words) = (&self.games.current, &self.words);
        let computer = session.opponent.computer_side();
        if let Some(outcome) = session.game.outcome() {
            let (title, detail) = (words.result(outcome, computer), words.cause(outcome));
            return Prompt { title, detail, warning: String::new(), tone: Tone::Finale };
        }
        let mover = session.game.position().side_to_move();
        let to_play = words.by_side(mover, Key::WhiteToPlay, Key::BlackToPlay);
        if session.paused {
            return Prompt { title: words.get(Key::Paused), detail: to_play, ..Prompt::default() };
        }
        let offering =
            computer.is_some_and(|side| self.consulting.is_asked(Topic::DrawOffer(side)));
        let idle = session.entry == Default::default();
        let (title, detail) = match computer {
            _ if offering => (words.get(Key::OfferDraw), words.get(Key::ComputerThinks)),
            _ if self.consulting.is_asked(Topic::Hint(session.entry.partial)) => {
                (words.get(Key::Hint), words.get(Key::ComputerThinks))
            }
            Some(side) if side == mover => (to_play, words.get(Key::ComputerThinks)),
            Some(_) => (words.get(Key::YourTurn), self.instruction()),
            None if self.owes_link() && idle => (to_play, words.get(Key::DoSendLink)),
            None => (to_play, self.instruction()),
        };
        let warning = match session.coming_draw().filter(|_| session.entry.partial.is_none()) {
            Some(ComingDraw::Repetition) => words.get(Key::WarnRepetition),
            Some(ComingDraw::MoveLimit(turns)) => words.count(Key::WarnMoveLimit, turns),
            None => String::new(),
        };
        Prompt { title, detail, warning, tone: Tone::Plain }
    }

    fn game_tools(&self) -> Vec<Tool> {
        let session = &self.games.current;
        let play = |icon, label, action| Tool::new(icon, label, Action::Play(action));
        let link =
            if self.abilities.share_sheet { Transfer::ShareLink } else { Transfer::CopyLink };
        let send = (session.opponent == Opponent::ByLink).then(|| {
            Tool::new(Icon::Link, Key::SendLink, Action::Transfer(link)).prominent(self.owes_link())
        });
        let mut tools = vec![
            Tool::new(Icon::Menu, Key::Menu, Action::Open(Sheet::Menu)),
            play(Icon::Undo, Key::Undo, PlayAction::Undo).enabled(session.can_undo()),
        ];
        if session.game.outcome().is_some() {
            let review =
                Tool::new(Icon::Chart, Key::Review, Action::Review(ReviewAction::OpenCurrent));
            tools.push(review.enabled(!session.game.turns().is_empty()));
            tools.push(
                play(Icon::Again, Key::Rematch, PlayAction::Rematch).prominent(!self.owes_link()),
            );
            tools.extend(send);
        } else {
            let pause = play(Icon::Pause, Key::Pause, PlayAction::Pause);
            tools.push(play(Icon::Redo, Key::Redo, PlayAction::Redo).enabled(session.can_redo()));
            tools.push(
                play(Icon::Hint, Key::Hint, PlayAction::Hint).enabled(session.awaits_person()),
            );
            tools.push(send.unwrap_or(pause.enabled(session.in_progress() && !session.paused)));
        }
        tools
    }
}
