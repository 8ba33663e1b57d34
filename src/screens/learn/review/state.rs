//! A game under review: the engine's findings so far, and what is on the board.

use std::collections::HashMap;

use crate::engine::{GameResult, TurnVerdict};
use crate::game::players::Players;
use crate::record::Record;
use crate::rules::{Game, Side, Turn};
use crate::storage::mistakes::Mistake;
use crate::study::{Gain, Review, Severity, TurningPoint};
use crate::ui::table::state::Moment;

/// A punishment with nothing simple to show is played out for this many turns.
const USUAL_PUNISHMENT: usize = 7;
const LONGEST_PUNISHMENT: usize = 21;

pub struct ReviewState {
    pub record: Record,
    pub players: Players,
    /// A last turn that still owed a capture when the game ended.
    pub partial: Option<Turn>,
    pub review: Review,
    /// This is empty until the review is complete, since a later search can overturn one.
    pub turning_points: Vec<TurningPoint>,
    /// The best reply to each turning point, keyed by the point's index.
    pub replies: HashMap<usize, TurnVerdict>,
    /// How many of the game's turns are on the board.
    pub played: usize,
    /// Whether the final position shows its turn's fault, and not the summary.
    pub shows_last_turn: bool,
    pub punishment: Option<Punishment>,
}

/// The best play after a turning point, while it is played out.
pub struct Punishment {
    pub game: Game,
    pub played: usize,
    /// The seconds until the next turn is played.
    pub until_next: f64,
}

impl ReviewState {
    pub fn is_at_end(&self) -> bool {
        self.played == self.record.game.turns().len()
    }

    pub fn shows_summary(&self) -> bool {
        self.is_at_end() && self.turning_point().is_none() && self.review.next_search().is_none()
    }

    pub fn show_turning_point(&mut self, index: usize) {
        (self.played, self.shows_last_turn) = (index + 1, true);
    }

    pub fn show(&mut self, played: usize) {
        (self.played, self.shows_last_turn, self.punishment) = (played, false, None);
    }

    pub fn moment(&self) -> Moment<'_> {
        match &self.punishment {
            Some(line) => Moment { game: &line.game, played: line.played, partial: None },
            None => Moment {
                game: &self.record.game,
                played: self.played,
                partial: self.partial.filter(|_| self.is_at_end()),
            },
        }
    }

    /// Returns the last turn on the board as a turning point, if it was one.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        let point = self.turning_points.iter().find(|point| point.index + 1 == self.played);
        point.filter(|_| self.shows_last_turn || !self.is_at_end())
    }

    /// The turning points that changed the result.
    pub fn changes(&self) -> impl Iterator<Item = &TurningPoint> + Clone {
        self.turning_points.iter().filter(|point| point.severity >= Severity::Mistake)
    }

    pub fn side_of(&self, point: &TurningPoint) -> Side {
        self.record.game.positions()[point.index].side_to_move()
    }

    /// What the other side gets after `point`, and in how many turns.
    pub fn gain_after(&self, point: &TurningPoint) -> Option<(Gain, usize)> {
        let after = &self.record.game.positions()[point.index + 1];
        Gain::in_line(after, self.replies.get(&point.index)?, after.side_to_move(), 0)
    }

    pub fn punishment_of(&self, point: &TurningPoint) -> Option<Punishment> {
        let shown = self.gain_after(point).map_or(USUAL_PUNISHMENT, |(_, turns)| turns);
        let line = self.replies.get(&point.index)?.line.iter().take(shown.min(LONGEST_PUNISHMENT));
        let mut game = self.record.game.truncated(point.index + 1);
        line.copied().try_for_each(|turn| game.try_play_on(turn)).ok()?;
        Some(Punishment { game, played: point.index + 1, until_next: 0.0 })
    }

    pub fn mistake(&self, point: &TurningPoint) -> Mistake {
        Mistake {
            game: self.record.game.truncated(point.index),
            played: point.played,
            better: point.better,
            result: self.review.result(point.index).unwrap_or(GameResult::Draw),
        }
    }
}
