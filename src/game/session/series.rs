//! What follows a finished game: a rematch, the score of a match, or playing on for practice.

use super::Session;
use crate::game::handicap;
use crate::game::players::{Player, Players};
use crate::game::state::{GameId, GameState};
use crate::rules::Side;

impl Session {
    /// A new game with this one's players, rules, handicap and time control. Two people at one
    /// device change colours, and their score goes with them.
    pub fn rematch(&self, id: GameId) -> Session {
        let GameState { players, alternates, .. } = self.state;
        let own_side = if alternates { !players.own_side() } else { players.own_side() };
        let players = Players::new(own_side, players.opponent());
        let swaps = players == Players::BOTH_LOCAL && self.score().is_some();
        let earlier = Side::BOTH.map(|side| if swaps { !side } else { side } as usize);
        let (given, score) = (handicap::men_given(self.game()), self.score().unwrap_or_default());
        let game = handicap::game_with(*self.game().rules(), earlier.map(|side| given[side]));
        let mut next = Session::start(id, players, game, self.time_control());
        next.state.earlier_score = earlier.map(|side| score[side]);
        next.alternating(alternates).named(earlier.map(|side| self.state.names[side].clone()))
    }

    /// The next game of two people at one device, once this one has counted. Its id follows from
    /// this one's, so every running copy finds the same game.
    pub fn next_in_match(&self) -> Option<Session> {
        let is_match = self.players() == Players::BOTH_LOCAL && self.has_counted();
        is_match.then(|| self.rematch(GameId::of_text(&self.id().to_string())))
    }

    /// How many games of its match were played before this one.
    pub fn earlier_games(&self) -> u32 {
        self.state.earlier_score.iter().map(|&half_points| u64::from(half_points)).sum::<u64>()
            as u32
            / 2
    }

    /// Whether it has a result that counts towards the player's standing or the score of a match.
    pub fn has_counted(&self) -> bool {
        let is_local = self.players().opponent() != Player::Friend;
        self.mover().is_none() && is_local && !self.state.help.practice
    }

    /// A copy in which turns can be taken back, while this game keeps its result.
    pub fn practice_copy(&self, id: GameId) -> Session {
        let mut copy = self.clone().with_id(id).for_practice();
        copy.state.earlier_score = [0; 2];
        copy
    }

    /// By side, the half points of two people over their rematches, once they have any.
    pub fn score(&self) -> Option<[u32; 2]> {
        let outcome = self.game().outcome().filter(|_| !self.state.help.practice);
        let gained = |side| {
            outcome.map_or(0, |outcome| {
                outcome.winner.map_or(1, |winner| 2 * u32::from(winner == side))
            })
        };
        let score = Side::BOTH
            .map(|side| self.state.earlier_score[side as usize].saturating_add(gained(side)));
        let counts = self.players() == Players::BOTH_LOCAL || self.friend().is_some();
        (counts && score != [0; 2]).then_some(score)
    }
}
