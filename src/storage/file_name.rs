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

/// In a name, this stands in place of the computer's level.
const ONLINE: &str = "online";

/// How a game against the computer or a stranger went for the player.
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

/// What a game adds to the player's record against strangers.
fn counted_online(session: &Session) -> Option<Counted> {
    let game = session.friend().filter(|game| game.kept().stranger.is_some())?;
    let result = match session.game().outcome()?.winner {
        None => Counted::Drawn,
        winner if winner == game.kept().side => Counted::Won,
        Some(_) => Counted::Lost,
    };
    (game.merged().has_started && !game.merged().is_disputed).then_some(result)
}

/// Only the standard game without help is rated, since the levels' strengths were measured in it.
pub fn is_rated(session: &Session) -> bool {
    counted(session).is_some()
        && session.state().help == Help::default()
        && *session.game().rules() == Rules::default()
}

/// What is left of a finished game. Its result counts in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Listed,
    Removed,
    /// The game is deleted, and an empty file keeps its name.
    ResultOnly,
}

impl Kept {
    const ALL: [Kept; 3] = [Kept::Listed, Kept::Removed, Kept::ResultOnly];

    fn word(self) -> &'static str {
        ["finished", "removed", "result"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Unfinished,
    Removed,
    Finished {
        time: u64,
        counted: Option<(Level, Counted)>,
        online: Option<Counted>,
        is_rated: bool,
        kept: Kept,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileName {
    pub id: GameId,
    pub status: GameStatus,
}

impl FileName {
    pub fn of(game: &SavedGame) -> FileName {
        let status = match (game.session.mover(), game.removed) {
            (None, removed) => {
                // Format 1, whose games have no revision, did not note hints.
                let is_rated = is_rated(&game.session) && game.revision > 0;
                GameStatus::Finished {
                    time: game.changed,
                    counted: counted(&game.session),
                    online: counted_online(&game.session),
                    is_rated,
                    kept: if removed.is_some() { Kept::Removed } else { Kept::Listed },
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

    pub fn kept(&self) -> Kept {
        match self.status {
            GameStatus::Unfinished => Kept::Listed,
            GameStatus::Removed => Kept::Removed,
            GameStatus::Finished { kept, .. } => kept,
        }
    }

    /// Another spelling of the same numbers is refused, since that file could not be found again.
    pub fn parse(name: &str) -> Option<FileName> {
        let is_plain = |letter: u8| letter.is_ascii_digit() || letter.is_ascii_lowercase();
        let is_canonical =
            |word: &&str| word.bytes().all(is_plain) && (*word == "0" || !word.starts_with('0'));
        let mut words = name.strip_suffix(".json")?.split('-');
        let words: [Option<&str>; 7] = std::array::from_fn(|_| words.next());
        words.iter().flatten().all(is_canonical).then_some(())?;
        let status = match words {
            [Some("game"), _, None, ..] => GameStatus::Unfinished,
            [Some("removed"), _, None, ..] => GameStatus::Removed,
            [Some(kept), _, Some(time), level, result, rated @ (None | Some("rated")), None] => {
                let result = Counted::ALL.into_iter().find(|it| Some(it.word()) == result);
                let (counted, online) = match level {
                    Some(ONLINE) => (None, Some(result?)),
                    Some(level) => (Some((Level::new(level.parse().ok()?)?, result?)), None),
                    None => (None, None),
                };
                let kept = Kept::ALL.into_iter().find(|it| it.word() == kept)?;
                GameStatus::Finished {
                    time: time.parse().ok()?,
                    counted,
                    online,
                    is_rated: rated.is_some(),
                    kept,
                }
            }
            _ => return None,
        };
        Some(FileName { id: GameId::parse(words[1]?)?, status })
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = self.id;
        match self.status {
            GameStatus::Unfinished => write!(f, "game-{id}")?,
            GameStatus::Removed => write!(f, "removed-{id}")?,
            GameStatus::Finished { time, counted, online, is_rated, kept } => {
                write!(f, "{}-{id}-{time}", kept.word())?;
                if let Some((level, result)) = counted {
                    let rated = if is_rated { "-rated" } else { "" };
                    write!(f, "-{}-{}{rated}", level.number(), result.word())?;
                } else if let Some(result) = online {
                    write!(f, "-{ONLINE}-{}", result.word())?;
                }
            }
        }
        f.write_str(".json")
    }
}
