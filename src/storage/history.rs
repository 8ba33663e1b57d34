//! What the finished games add up to: the player's rating, and the results against each opponent.

use super::file_name::{Counted, FileName, GameStatus};
use super::games;
use super::store::Store;
use crate::engine::Level;
use crate::game::rating;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub level: Level,
    /// The index is a [`Counted`].
    counts: [u32; 4],
}

impl Totals {
    pub fn count(&self, result: Counted) -> u32 {
        self.counts[result as usize]
    }
}

/// What all finished games add up to.
#[derive(Clone, Default)]
pub struct Standing {
    /// There is one for each level that was played, the easiest first.
    pub totals: Vec<Totals>,
    /// The rating before the first rated game, and after each one.
    pub ratings: Vec<u32>,
    /// When each rated game ended.
    rated_times: Vec<u64>,
    /// The latest game against the computer.
    pub latest: Option<(Level, Counted)>,
    /// The games won, drawn and lost against strangers.
    pub online: [usize; 3],
}

impl Standing {
    pub fn load(store: &mut Store) -> Standing {
        Standing::of(&games::results(store))
    }

    fn of(newest_first: &[FileName]) -> Standing {
        let rated = newest_first.iter().rev().filter_map(|name| match name.status {
            GameStatus::Finished {
                time, counted: Some((level, result)), is_rated: true, ..
            } => Some((time, (level, [1.0, 1.0, 0.5, 0.0][result as usize]))),
            _ => None,
        });
        let (rated_times, rated): (Vec<_>, Vec<_>) = rated.unzip();
        let latest = newest_first.iter().find_map(|name| match name.status {
            GameStatus::Finished { counted, .. } => counted,
            _ => None,
        });
        let online = [Counted::Won, Counted::Drawn, Counted::Lost].map(|result| {
            let is_it = |it: &&FileName| matches!(it.status, GameStatus::Finished { online, .. } if online == Some(result));
            newest_first.iter().filter(is_it).count()
        });
        Standing {
            totals: totals(newest_first),
            ratings: rating::ratings(rated),
            rated_times,
            latest,
            online,
        }
    }

    pub fn rating(&self) -> Option<u32> {
        self.ratings.get(1..)?.last().copied()
    }

    /// The time of each rated game, and the rating after it.
    pub fn dated_ratings(&self) -> Vec<(u64, u32)> {
        self.rated_times.iter().copied().zip(self.ratings.iter().skip(1).copied()).collect()
    }

    /// A win with hints or undo does not count.
    pub fn has_beaten(&self, level: Level) -> bool {
        self.totals.iter().any(|totals| totals.level == level && totals.count(Counted::Won) > 0)
    }

    /// The level above the strongest that the player has beaten.
    pub fn next_level(&self) -> Option<Level> {
        let strongest = self.totals.iter().rfind(|totals| self.has_beaten(totals.level));
        Level::new(strongest.map_or(1, |totals| totals.level.number() + 1))
    }
}

fn totals(names: &[FileName]) -> Vec<Totals> {
    let mut totals: Vec<Totals> =
        (1..).map_while(Level::new).map(|level| Totals { level, counts: [0; 4] }).collect();
    for name in names {
        if let GameStatus::Finished { counted: Some((level, result)), .. } = name.status {
            totals[usize::from(level.number()) - 1].counts[result as usize] += 1;
        }
    }
    totals.retain(|level| level.counts != [0; 4]);
    totals
}
