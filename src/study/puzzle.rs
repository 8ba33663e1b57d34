//! The collection of puzzles, which `cargo xtask puzzles` mines.

use std::fmt;
use std::sync::OnceLock;

use super::theme::Theme;
use crate::record::rows;
use crate::rules::{Position, Rules, Turn};

/// A line is a [`Puzzle`] as it is displayed.
const COLLECTION: &str = if cfg!(all(target_arch = "wasm32", feature = "gui")) {
    ""
} else {
    include_str!("../../assets/puzzles.txt")
};

/// The browser game fetches the collection after its first frame, and has no puzzles until then.
pub(crate) static FETCHED: OnceLock<String> = OnceLock::new();

/// What the side to move must do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win in this many of its own moves. Only one first step does so.
    Win(u8),
    /// Draw, where every turn but one loses.
    Draw {
        /// The turns that draw, with the replies between them.
        line: Vec<Turn>,
        /// Where a wrong turn loses too slowly to search, the first of these that is legal wins.
        punishments: Vec<Turn>,
    },
}

/// A band of puzzles' ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
}

/// A position of the standard game, with a goal that is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The player has its side to move.
    pub position: Position,
    pub goal: Goal,
    /// What the solution shows, which may be none of them.
    pub themes: Vec<Theme>,
    /// An estimate of the rating of a player who solves it half the time.
    pub rating: u32,
}

fn lines() -> impl Iterator<Item = &'static str> {
    FETCHED.get().map_or(COLLECTION, String::as_str).lines().filter(|line| !line.starts_with('#'))
}

impl Goal {
    /// How many moves the player has to find.
    pub fn moves(&self) -> u8 {
        match self {
            Goal::Win(moves) => *moves,
            Goal::Draw { line, .. } => line.len().div_ceil(2) as u8,
        }
    }
}

impl Puzzle {
    pub fn count() -> usize {
        lines().count()
    }

    /// The puzzle at `index`. They rise in rating.
    pub fn get(index: usize) -> Option<Puzzle> {
        Puzzle::from_line(lines().nth(index)?)
    }

    pub fn all() -> impl Iterator<Item = Puzzle> {
        lines().filter_map(Puzzle::from_line)
    }

    /// The index of a day's puzzle. None comes twice before all have come.
    pub fn of_day(days_since_1970: u32) -> usize {
        // A stride that shares no factor with the count visits every index. One near the golden
        // section mixes easy days with hard ones.
        let count = Puzzle::count().max(1) as u64;
        let shares_factor = |n: u64| (2..=n).any(|factor| n % factor + count % factor == 0);
        let stride = (count * 38 / 100..).find(|&stride| !shares_factor(stride)).unwrap_or(1);
        (u64::from(days_since_1970) * stride % count) as usize
    }

    /// A number below 2⁵³ that only this position has, whatever its place in the collection.
    pub fn id(&self) -> u64 {
        let position = &self.position;
        let mover = position.side_to_move();
        let hands = position.in_hand(mover) * 10 + position.in_hand(!mover);
        let points = rows(position.rules().board()).concat();
        let owners = points.iter().map(|&point| position.owner(point).map_or(0, |s| s as u64 + 1));
        owners.fold(u64::from(hands) * 2 + mover as u64, |id, owner| id * 3 + owner)
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.rating {
            ..1100 => Difficulty::Easy,
            1100..1500 => Difficulty::Medium,
            1500.. => Difficulty::Hard,
        }
    }

    fn from_line(line: &str) -> Option<Puzzle> {
        let mut fields = line.splitn(4, ' ');
        let (rating, letters, goal) = (fields.next()?, fields.next()?, fields.next()?);
        let turns = |list: &str| -> Option<Vec<Turn>> {
            list.split_terminator(',').map(|turn| turn.parse().ok()).collect()
        };
        let goal = match goal.split_once(';') {
            Some((line, rest)) => Goal::Draw { line: turns(line)?, punishments: turns(rest)? },
            None => Goal::Win(goal.parse().ok()?),
        };
        Some(Puzzle {
            position: Position::from_text(Rules::default(), fields.next()?).ok()?,
            goal,
            themes: Theme::ALL.into_iter().filter(|it| letters.contains(it.letter())).collect(),
            rating: rating.parse().ok()?,
        })
    }
}

/// The rating, the themes' letters, the goal, and the position.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = self.themes.iter().map(|theme| theme.letter()).collect();
        let list = |turns: &[Turn]| turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(",");
        let goal = match &self.goal {
            Goal::Win(moves) => moves.to_string(),
            Goal::Draw { line, punishments } => format!("{};{}", list(line), list(punishments)),
        };
        write!(f, "{} {letters:-<1} {goal} {}", self.rating, self.position)
    }
}
