//! Commands for the game on the table, and the results that they must leave standing.

use super::Data;
use crate::game::command::Command;
use crate::game::event::Event;
use crate::game::players::Players;
use crate::game::session::Session;
use crate::rules::Side;
use crate::storage::games;
use crate::storage::open_game::OpenGame;

impl Data {
    /// A result that has counted stays, so an undo after it goes on in a copy, for practice.
    /// Redoing all the way returns to the game itself.
    pub fn apply(&mut self, side: Side, command: Command) -> Vec<Event> {
        let undoes_result = |session: &&Session| {
            command == Command::Undo
                && session.has_counted()
                && session.check(side, command).is_ok()
        };
        if let Some(session) = self.session().filter(undoes_result).cloned() {
            let id = session.id().twin();
            // Another running copy may be practising already.
            let id = if self.load_game(id).is_some() { self.new_id() } else { id };
            self.set_game(Some(OpenGame::new(session.practice_copy(id))));
        }
        let events = self.session_mut().and_then(|session| session.apply(side, command).ok());
        if let Some(ended) =
            self.session().filter(|it| it.mover().is_none() && it.state().help.practice).cloned()
            && let Some(first) = self.load_game(ended.id().twin())
            && first.session.game() == ended.game()
        {
            self.game = Some(first);
            if let Some(copy) = games::find(&mut self.store, ended.id()) {
                games::delete(&mut self.store, copy.game);
            }
        }
        events.unwrap_or_default()
    }

    /// The game that follows the finished one on the table, between the same players.
    pub fn rematch(&mut self) -> Option<OpenGame> {
        let id = self.new_id();
        let finished = self.session()?.clone();
        // After a copy for practice, the match goes on from the game itself.
        let practised = self.load_game(finished.id().twin()).map(|game| game.session);
        let in_match = finished.next_in_match().or_else(|| practised?.next_in_match());
        let next = in_match.unwrap_or_else(|| finished.rematch(id));
        Some(self.load_game(next.id()).unwrap_or_else(|| OpenGame::new(next)))
    }

    /// Saves the next game of a match as soon as one ends, so that the score waits under Continue.
    pub(super) fn keep_next_in_match(&mut self) {
        let Some(next) = self.session().and_then(Session::next_in_match) else { return };
        if self.load_game(next.id()).is_some() {
            return;
        }
        // Most games get no rematch, so only the latest such offer to the same two people stays
        // under Continue. The others go to the removed games.
        let is_in_next = |name: &String| next.state().names.contains(name);
        for old in self.unfinished_games() {
            let (game, state) = (&old.session, old.session.state());
            let is_offer =
                game.earlier_games() == 1 && !game.has_begun() && state.undone.is_empty();
            if is_offer
                && game.players() == Players::BOTH_LOCAL
                && state.names.iter().all(is_in_next)
            {
                self.remove_game(game.id());
            }
        }
        self.save_other_game(&mut OpenGame::new(next));
    }
}
