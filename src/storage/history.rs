//! The finished games, a page at a time, and the player's standing against the levels.

use super::file_name::{Counted, FileName, GameStatus};
use super::games::{self, finished};
use super::saved_game::SavedGame;
use super::store::Store;
use crate::engine::Level;
use crate::game::rating;

pub const GAMES_PER_PAGE: usize = 25;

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
    /// The games won, drawn and lost against strangers.
    pub online: [usize; 3],
}

impl Standing {
    pub fn load(store: &mut Store) -> Standing {
        Standing::of(&games::results(store))
    }

    fn of(newest_first: &[FileName]) -> Standing {
        let rated = newest_first.iter().rev().filter_map(|name| match name.status {
            GameStatus::Finished { counted: Some((level, result)), is_rated: true, .. } => {
                Some(match result {
                    Counted::Won | Counted::WonWithHelp => (level, 1.0),
                    Counted::Drawn => (level, 0.5),
                    Counted::Lost => (level, 0.0),
                })
            }
            _ => None,
        });
        let online = [Counted::Won, Counted::Drawn, Counted::Lost].map(|result| {
            let is_it = |it: &&FileName| matches!(it.status, GameStatus::Finished { online, .. } if online == Some(result));
            newest_first.iter().filter(is_it).count()
        });
        Standing { totals: totals(newest_first), ratings: rating::ratings(rated), online }
    }

    pub fn rating(&self) -> Option<u32> {
        self.ratings.get(1..)?.last().copied()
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

#[derive(Default)]
pub struct HistoryPage {
    /// It covers the games of all pages.
    pub standing: Standing,
    /// The newest game comes first.
    pub games: Vec<SavedGame>,
    /// 0 is the newest page.
    pub number: usize,
    pub has_older: bool,
    /// Whether a browser is still loading the games of this page.
    pub is_loading: bool,
}

impl HistoryPage {
    /// The page with this number, or else the last. Only its own games are read.
    pub fn load(store: &mut Store, number: usize) -> HistoryPage {
        // A game that proves damaged or misnamed changes the list, which is then made again.
        loop {
            let names = finished(store);
            let number = number.min(names.len().saturating_sub(1) / GAMES_PER_PAGE);
            let shown = names.chunks(GAMES_PER_PAGE).nth(number).unwrap_or_default();
            let is_loading = !store.prefetch(shown);
            let as_named = |&name| {
                Some(games::load(store, name)?.game).filter(|game| FileName::of(game) == name)
            };

            let games: Vec<SavedGame> = shown.iter().filter_map(as_named).collect();
            if games.len() == shown.len() || finished(store) == names {
                let has_older = (number + 1) * GAMES_PER_PAGE < names.len();
                return HistoryPage {
                    standing: Standing::load(store),
                    games,
                    number,
                    has_older,
                    is_loading,
                };
            }
        }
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
