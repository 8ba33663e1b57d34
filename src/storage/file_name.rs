//! What a game's file is called.
//!
//! The name follows from the content, and says enough to order and count the history, so that
//! neither needs a cache or a reading of every file.

use std::fmt;

use super::saved_game::SavedGame;
use crate::engine::Level;
use crate::game::session::Session;
use crate::game::state::{GameId, Help};
use crate::rules::Rules;

/// How a game against the computer went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Won,
    /// The player won with hints or undo.
    WonWithHelp,
    Drawn,
    Lost,
}

impl Counted {
    const ALL: [Counted; 4] = [Counted::Won, Counted::WonWithHelp, Counted::Drawn, Counted::Lost];

    fn word(self) -> &'static str {
        ["won", "helped", "drawn", "lost"][self as usize]
    }
}

/// What a game adds to the totals. Only whole games against the computer count.
pub fn counted(session: &Session) -> Option<(Level, Counted)> {
    let help = session.state().help;
    let (computer, level) = session.players().computer().filter(|_| !help.practice)?;
    let result = match session.game().outcome()?.winner {
        None => Counted::Drawn,
        Some(winner) if winner == computer => Counted::Lost,
        Some(_) if help.hints || help.undo => Counted::WonWithHelp,
        Some(_) => Counted::Won,
    };
    Some((level, result))
}

/// Only the standard game without help is rated, since the levels' strengths were measured in it.
pub fn is_rated(session: &Session) -> bool {
    counted(session).is_some()
        && session.state().help == Help::default()
        && *session.game().rules() == Rules::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Unfinished,
    Removed,
    Finished { time: u64, counted: Option<(Level, Counted)>, is_rated: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileName {
    pub id: GameId,
    pub status: GameStatus,
}

impl FileName {
    pub fn of(game: &SavedGame) -> FileName {
        let status = match (game.session.mover(), game.removed) {
            (None, _) => {
                // Format 1, whose games have no revision, did not note hints.
                let is_rated = is_rated(&game.session) && game.revision > 0;
                GameStatus::Finished {
                    time: game.changed,
                    counted: counted(&game.session),
                    is_rated,
                }
            }
            (_, None) => GameStatus::Unfinished,
            (_, Some(_)) => GameStatus::Removed,
        };
        FileName { id: game.session.id(), status }
    }

    /// When the game ended, if it has.
    pub fn end_time(&self) -> Option<u64> {
        match self.status {
            GameStatus::Finished { time, .. } => Some(time),
            GameStatus::Unfinished | GameStatus::Removed => None,
        }
    }

    pub fn parse(name: &str) -> Option<FileName> {
        let words: Vec<&str> = name.strip_suffix(".json")?.split('-').collect();
        let status = match *words {
            ["game", _] => GameStatus::Unfinished,
            ["removed", _] => GameStatus::Removed,
            ["finished", _, time] => {
                GameStatus::Finished { time: time.parse().ok()?, counted: None, is_rated: false }
            }
            ["finished", _, time, level, result]
            | ["finished", _, time, level, result, "rated"] => {
                let result = Counted::ALL.into_iter().find(|it| it.word() == result)?;
                let counted = (Level::new(level.parse().ok()?)?, result);
                GameStatus::Finished {
                    time: time.parse().ok()?,
                    counted: Some(counted),
                    is_rated: words.len() == 6,
                }
            }
            _ => return None,
        };
        // Another spelling of the same numbers would be a file that we could not find again.
        Some(FileName { id: GameId::parse(words[1])?, status })
            .filter(|own| own.to_string() == name)
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = self.id;
        match self.status {
            GameStatus::Unfinished => write!(f, "game-{id}.json"),
            GameStatus::Removed => write!(f, "removed-{id}.json"),
            GameStatus::Finished { time, counted: None, .. } => {
                write!(f, "finished-{id}-{time}.json")
            }
            GameStatus::Finished { time, counted: Some((level, result)), is_rated } => {
                let rated = if is_rated { "-rated" } else { "" };
                let result = result.word();
                write!(f, "finished-{id}-{time}-{}-{result}{rated}.json", level.number())
            }
        }
    }
}
