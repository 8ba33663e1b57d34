//! A game under review: the engine's findings so far, and what is on the board.

use crate::game::players::Player;
use crate::game::players::Players;
use crate::record::Record;
use crate::rules::Side;
use crate::rules::{Game, Turn};
use crate::screens::data::reviews::ReviewJob;
use crate::screens::shared::records::seat_names;
use crate::study::{Review, Severity, TurningPoint};
use crate::ui::table::state::Moment;
use crate::ui::toolkit::text::Translations;

pub struct ReviewState {
    pub record: Record,
    pub players: Players,
    /// A last turn that still owed a capture when the game ended.
    pub partial: Option<Turn>,
    pub job: ReviewJob,
    /// How many of the game's turns are on the board.
    pub played: usize,
    /// Whether the final position shows its turn's fault, and not the result.
    pub shows_last_turn: bool,
    pub playout: Option<Playout>,
}

/// The line that explains a mistake, while it is played out.
pub struct Playout {
    pub game: Game,
    /// How many turns are on the board when it starts, and now.
    pub start: usize,
    pub played: usize,
    /// The seconds until the next turn is played.
    pub until_next: f64,
}

impl Playout {
    /// The line of a blunder goes on from it. That of a missed win starts a turn earlier.
    pub fn of(point: &TurningPoint, game: &Game) -> Option<Playout> {
        let mut game = game.truncated(point.index);
        point.explanation.as_ref()?.line.iter().try_for_each(|&it| game.try_play_on(it)).ok()?;
        let start = point.index + usize::from(point.severity != Severity::Mistake);
        Some(Playout { game, start, played: start, until_next: 0.4 })
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.game.turns().len()
    }

    /// The seconds between its turns. A long line is played faster.
    pub fn pace(&self) -> f64 {
        (16.0 / (self.game.turns().len() - self.start) as f64).clamp(0.6, 1.3)
    }
}

impl ReviewState {
    pub fn review(&self) -> &Review {
        &self.job.review
    }

    /// What a sentence calls the player of `side`.
    pub fn name(&self, side: Side, words: &Translations) -> String {
        match self.players[side] {
            Player::Computer(level) => words.level(level),
            _ => words
                .name(&seat_names(&self.record)[side as usize])
                .unwrap_or_else(|| words.side(side)),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.record.game.turns().len()
    }

    pub fn show_turning_point(&mut self, index: usize) {
        (self.played, self.shows_last_turn) = (index + 1, true);
    }

    pub fn show(&mut self, played: usize) {
        (self.played, self.shows_last_turn, self.playout) = (played, false, None);
    }

    pub fn moment(&self) -> Moment<'_> {
        match &self.playout {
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
        let point = self.review().turning_points.iter().find(|it| it.index + 1 == self.played);
        point.filter(|_| self.shows_last_turn || !self.is_at_end())
    }

    /// The key turning points of those who sit at this device.
    pub fn own_points(&self) -> impl Iterator<Item = &TurningPoint> + Clone {
        self.review().key_points().filter(|point| self.players.is_local(point.side))
    }

    /// The turning point that the review opens at.
    pub fn first_point(&self) -> Option<&TurningPoint> {
        self.review().deciding_point(&self.record.game).or_else(|| self.own_points().next())
    }

    /// The next of the player's own mistakes, or else of the other side's, or else an inaccuracy.
    pub fn next_point(&self) -> Option<&TurningPoint> {
        let mut points: Vec<_> = self.own_points().collect();
        if points.is_empty() {
            points.extend(self.review().key_points());
        }
        if points.is_empty() {
            points.extend(&self.review().turning_points);
        }
        points.iter().find(|point| point.index >= self.played).or(points.first()).copied()
    }
}
