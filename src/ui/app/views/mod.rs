//! Describes each activity to the table.

mod exercise;
mod game;
mod review;

use super::{Activity, App};
use crate::game::entry::TurnEntry;
use crate::game::session::Opponent;
use crate::rules::{Game, Position, Side};
use crate::ui::table::marks::Marks;
use crate::ui::table::{Cover, Prompt, TableView, Tone};
use crate::ui::text::Key;

impl App {
    /// The game in view, how many of its turns are on the board, and the turn being entered.
    fn moment_in_view(&self) -> (&Game, usize, TurnEntry) {
        let game = self.game_in_view();
        match &self.activity {
            Activity::Play => (game, game.turns().len(), self.games.current.entry),
            Activity::Exercise(exercise) => (game, game.turns().len(), exercise.entry),
            Activity::Review(replay) => (game, replay.at(), TurnEntry::default()),
        }
    }

    /// The men as they stand, even in the middle of a turn.
    pub(super) fn position_in_view(&self) -> Position {
        let (game, played, entry) = self.moment_in_view();
        let position = &game.positions()[played];
        entry.partial.map_or(*position, |turn| position.play_unchecked(turn))
    }

    pub fn table_view(&self) -> TableView<'_> {
        let mut view = match &self.activity {
            Activity::Play => self.game_view(),
            Activity::Exercise(exercise) => self.exercise_view(exercise),
            Activity::Review(replay) => self.review_view(replay),
        };
        if let Some(advice) = self.feedback.advice.as_ref().filter(|_| view.cover == Cover::None) {
            let partial = self.moment_in_view().2.partial;
            if partial.is_none_or(|begun| begun.step() == advice.turn.step()) {
                view.marks.advice = Some(advice.turn);
                let turn = self.words.fill(Key::TryTurn, &[("turn", &advice.turn.to_string())]);
                let reason =
                    advice.reason.map(|reason| self.words.reason(reason)).unwrap_or_default();
                view.prompt.detail = format!("{turn} {reason}").trim_end().into();
            }
        }
        if let Some(remark) = &self.feedback.remark {
            view.prompt.detail = remark.text.clone();
            view.prompt.warning.clear();
            if view.prompt.tone != Tone::Finale {
                view.prompt.tone = remark.tone;
            }
        }
        view
    }

    /// What every activity shows. With `takes_input`, the points that may be tapped are marked.
    fn plain_view(&self, takes_input: bool) -> TableView<'_> {
        let (game, played, entry) = self.moment_in_view();
        let position = &game.positions()[played];
        let mut marks = match (entry.partial, played.checked_sub(1)) {
            (Some(turn), _) => Marks::after(position, turn),
            (None, Some(last)) => Marks::after(&game.positions()[last], game.turns()[last]),
            (None, None) => Marks::default(),
        };
        if takes_input {
            marks.selected = entry.selected;
            marks.targets = entry.targets(position);
            marks.removable = entry.removable(position);
        }
        let ended = played == game.turns().len() && game.outcome().is_some();
        TableView {
            position: self.position_in_view(),
            record: (game, played),
            marks,
            mover: (!ended).then_some(position.side_to_move()),
            names: Side::BOTH.map(|side| self.words.side(side)),
            near: Side::White,
            face_to_face: false,
            clock: None,
            prompt: Prompt::default(),
            tools: Vec::new(),
            graph: None,
            cover: Cover::None,
        }
    }

    /// Seats the person at the bottom, opposite the computer.
    fn seat_against_computer(&self, view: &mut TableView, opponent: Opponent) {
        if let Opponent::Computer { level, side } = opponent {
            view.near = !side;
            view.names[side as usize] = self.words.level(level);
            view.names[!side as usize] = self.words.get(Key::You);
        }
    }

    /// What the player to move has to do now.
    fn instruction(&self) -> String {
        let (game, played, entry) = self.moment_in_view();
        let position = &game.positions()[played];
        let mover = position.side_to_move();
        self.words.get(match (entry.partial, entry.selected) {
            _ if position.must_open_full_board() => Key::DoOpenBoard,
            (Some(turn), _) if turn.captures().is_empty() => Key::DoCapture,
            (Some(_), _) => Key::DoCaptureAgain,
            (None, Some(_)) => Key::DoSlide,
            _ if position.flies(mover) => Key::DoChooseFlying,
            _ if position.in_hand(mover) == 0 => Key::DoChoose,
            _ if position.movable_men().is_empty() => Key::DoPlace,
            _ => Key::DoPlaceOrSlide,
        })
    }
}
