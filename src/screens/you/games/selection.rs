//! The games that a filter admits. Only those in sight are read, unless the filter needs more.

use std::collections::HashMap;
use std::ops::Range;

use crate::engine::GameResult;
use crate::game::players::Players;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::data::reviews::ReviewJob;
use crate::storage::file_name::{Counted, FileName, GameStatus};
use crate::storage::saved_game::SavedGame;

/// A filter looks at so many games in a frame.
const SIFTED_PER_FRAME: usize = 100;

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Shown {
    #[default]
    Finished,
    Unfinished,
    Won,
    Lost,
    Computer,
    People,
    Removed,
}

/// How a finished game went for the player. Two people at this device have no one result.
pub fn own_result(session: &Session) -> Option<GameResult> {
    let is_disputed = session.friend().is_some_and(|game| game.merged().is_disputed);
    let has_own = session.players() != Players::BOTH_LOCAL && !session.is_watched() && !is_disputed;
    Some(match session.game().outcome().filter(|_| has_own)?.winner {
        None => GameResult::Draw,
        Some(winner) if winner == session.players().own_side() => GameResult::Win,
        Some(_) => GameResult::Loss,
    })
}

impl Shown {
    fn admits(self, result: Option<GameResult>, has_computer: bool) -> bool {
        match self {
            Shown::Won => result == Some(GameResult::Win),
            Shown::Lost => result == Some(GameResult::Loss),
            Shown::Computer => has_computer,
            Shown::People => !has_computer,
            Shown::Finished | Shown::Unfinished | Shown::Removed => true,
        }
    }

    /// `None` if the name of the file does not tell.
    fn admits_name(self, name: &FileName) -> Option<bool> {
        let GameStatus::Finished { counted, online, .. } = name.status else { return None };
        let result = match counted.map(|it| it.1).or(online)? {
            Counted::Won | Counted::WonWithHelp => GameResult::Win,
            Counted::Drawn => GameResult::Draw,
            Counted::Lost => GameResult::Loss,
        };
        Some(self.admits(Some(result), counted.is_some()))
    }
}

pub struct ListedGame {
    pub saved: SavedGame,
    /// The player's own, if the game has a review.
    pub accuracy: Option<usize>,
}

impl ListedGame {
    fn new(saved: SavedGame) -> (GameId, ListedGame) {
        let players = saved.session.players();
        let has_own = players != Players::BOTH_LOCAL && saved.review.is_some();
        let accuracy =
            has_own.then(|| ReviewJob::of_saved(&saved).accuracy[players.own_side() as usize]);
        (saved.session.id(), ListedGame { saved, accuracy: accuracy.flatten() })
    }
}

#[derive(Default)]
pub struct Selection {
    pub shown: Shown,
    /// The games that are admitted so far, the latest first.
    pub names: Vec<FileName>,
    /// The games to choose from, and how many of them have been looked at.
    candidates: Vec<FileName>,
    sifted: usize,
    loaded: HashMap<GameId, ListedGame>,
    /// Whether a browser is still loading files. It refreshes the page once they have come.
    awaits_files: bool,
}

impl Selection {
    pub fn new(shown: Shown) -> Selection {
        Selection { shown, ..Selection::default() }
    }

    /// Lists the games anew. If they are the same, the sifting goes on where it was.
    pub fn reload(&mut self, data: &mut Data) {
        let whole = match self.shown {
            Shown::Unfinished => Some(data.unfinished_games()),
            Shown::Removed => Some(data.removed_games()),
            _ => None,
        };
        let names = whole
            .as_ref()
            .map_or_else(|| data.list_finished_games(), |it| it.iter().map(FileName::of).collect());
        (self.loaded, self.awaits_files) =
            (whole.into_iter().flatten().map(ListedGame::new).collect(), false);
        if matches!(self.shown, Shown::Finished | Shown::Unfinished | Shown::Removed) {
            self.names = names;
        } else if names != self.candidates {
            (self.names, self.candidates, self.sifted) = (Vec::new(), names, 0);
        }
    }

    pub fn game(&self, id: GameId) -> Option<&ListedGame> {
        self.loaded.get(&id)
    }

    pub fn is_sifting(&self) -> bool {
        self.sifted < self.candidates.len()
    }

    fn unread(&self, wanted: Range<usize>) -> Vec<FileName> {
        let names = self.names.iter().take(wanted.end).skip(wanted.start);
        names.filter(|name| !self.loaded.contains_key(&name.id)).copied().collect()
    }

    pub fn has_work(&self, wanted: Range<usize>) -> bool {
        !self.awaits_files && (self.is_sifting() || !self.unread(wanted).is_empty())
    }

    /// Sifts some more games, and reads those at the `wanted` places of the list.
    pub fn work(&mut self, wanted: Range<usize>, data: &mut Data) {
        self.awaits_files = self.sift(data).and(self.read(wanted, data)).is_none();
    }

    fn sift(&mut self, data: &mut Data) -> Option<()> {
        let (shown, end) = (self.shown, self.candidates.len().min(self.sifted + SIFTED_PER_FRAME));
        let batch = &self.candidates[self.sifted..end];
        let unclear: Vec<FileName> =
            batch.iter().filter(|it| shown.admits_name(it).is_none()).copied().collect();
        let games = data.read_listed_games(&unclear)?;
        let admits =
            |game: &Session| shown.admits(own_result(game), game.players().computer().is_some());
        let by_content = |name: &FileName| {
            games.iter().any(|it| it.session.id() == name.id && admits(&it.session))
        };
        self.names.extend(
            batch.iter().filter(|it| shown.admits_name(it).unwrap_or_else(|| by_content(it))),
        );
        self.sifted = end;
        Some(())
    }

    fn read(&mut self, wanted: Range<usize>, data: &mut Data) -> Option<()> {
        let unread = self.unread(wanted);
        self.loaded.extend(data.read_listed_games(&unread)?.into_iter().map(ListedGame::new));
        // A game that proves to be damaged leaves the list.
        for lost in unread.iter().filter(|name| !self.loaded.contains_key(&name.id)) {
            self.names.retain(|name| name != lost);
        }
        Some(())
    }
}
